//! Reading a response: a stream of events, one JSON object, or an error.

use std::num::NonZeroUsize;
use std::time::Duration;

use reqwest::Response;
use reqwest::header::CONTENT_TYPE;
use serde_json::Value;
use sse_core::{MessageEvent, SseDecoder, SseEvent};
use termhost_protocol::json;
use tokio::time::{Instant, timeout, timeout_at};

use super::draft::Draft;
use super::fault::Fault;
use super::limits::MAX_REPLY_BYTES;
use super::{Event, Reply};

const MAX_EVENT_BYTES: NonZeroUsize = NonZeroUsize::new(MAX_REPLY_BYTES).unwrap();
const MAX_ERROR_BYTES: usize = 64 << 10;
/// How long to wait, once the outcome is known, for an error's body or the count of tokens.
const MAX_AFTERWORD: Duration = Duration::from_secs(5);

pub async fn read(mut response: Response, on: &mut dyn FnMut(Event)) -> Result<Reply, Fault> {
    let mut body = Vec::new();
    if !response.status().is_success() {
        // Whatever part of the body comes will do.
        let _ = timeout(MAX_AFTERWORD, fill(&mut body, &mut response, MAX_ERROR_BYTES)).await;
        return Err(Fault::refusal(&response, &String::from_utf8_lossy(&body)));
    }

    // The first byte tells more than the content type. Blank lines before it are keep-alives.
    while body.is_empty() {
        let Some(chunk) = response.chunk().await? else { return Err(Fault::broken_off()) };
        body.extend_from_slice(chunk.trim_ascii_start());
    }
    let content_type = response.headers().get(CONTENT_TYPE).map(|it| it.as_bytes());
    let is_stream = match body.first() {
        Some(b'{') => false,
        Some(b'd' | b':') => true,
        _ => content_type.is_some_and(|it| it.starts_with(b"text/event-stream")),
    };
    let mut draft = Draft::default();
    if is_stream {
        stream(body, response, &mut draft, on).await?;
    } else {
        draft.add(&completion(body, response).await?, on)?;
    }
    draft.finish()
}

/// Adds to `body` until it is complete or over `limit`.
async fn fill(body: &mut Vec<u8>, response: &mut Response, limit: usize) -> reqwest::Result<()> {
    while body.len() <= limit
        && let Some(chunk) = response.chunk().await?
    {
        body.extend_from_slice(&chunk);
    }
    Ok(())
}

async fn completion(mut body: Vec<u8>, mut response: Response) -> Result<Value, Fault> {
    fill(&mut body, &mut response, MAX_REPLY_BYTES).await?;
    if body.len() > MAX_REPLY_BYTES {
        return Err(Fault::too_large());
    }
    let body = String::from_utf8_lossy(&body);
    let completion = json::parse(&body).unwrap_or_default();
    if completion["choices"].is_null() && completion["error"].is_null() {
        return Err(Fault::malformed(&body));
    }
    Ok(completion)
}

/// Adds each event to `draft`. Fails unless the reply is whole.
async fn stream(
    start: Vec<u8>,
    mut response: Response,
    draft: &mut Draft,
    on: &mut dyn FnMut(Event),
) -> Result<(), Fault> {
    let mut decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
    let (mut chunk, mut deadline) = (Some(start.into()), None);
    while let Some(mut bytes) = chunk {
        while let Some(event) = decoder.next(&mut bytes) {
            match event.map_err(|_| Fault::too_large())? {
                SseEvent::Message(message) if is_done(&message) => return Ok(()),
                SseEvent::Message(message) => take(&message, draft, on)?,
                SseEvent::Retry(_) => {}
            }
        }
        chunk = if draft.has_ended {
            // The reply is whole, so no failure counts from here.
            let deadline = *deadline.get_or_insert_with(|| Instant::now() + MAX_AFTERWORD);
            timeout_at(deadline, response.chunk()).await.ok().and_then(Result::ok).flatten()
        } else {
            response.chunk().await?
        };
    }
    // The last event may lack only its blank line.
    match decoder.next(&mut &b"\n\n"[..]) {
        Some(Ok(SseEvent::Message(last))) if is_done(&last) => return Ok(()),
        Some(Ok(SseEvent::Message(last))) if json::parse(&last.data).is_ok() => {
            take(&last, draft, on)?
        }
        _ => {}
    }
    if draft.has_ended { Ok(()) } else { Err(Fault::broken_off()) }
}

fn is_done(message: &MessageEvent) -> bool {
    message.data.trim() == "[DONE]" && !matches!(&*message.event, "error" | "ping")
}

fn take(message: &MessageEvent, draft: &mut Draft, on: &mut dyn FnMut(Event)) -> Result<(), Fault> {
    match (&*message.event, message.data.trim()) {
        ("error", data) => Err(Fault::reported(data)),
        ("ping", _) | (_, "") => Ok(()),
        // To skip a bad event would be to lose a piece of a command.
        (_, data) => draft.add(&json::parse(data).map_err(|_| Fault::malformed(data))?, on),
    }
}
