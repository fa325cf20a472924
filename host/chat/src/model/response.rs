//! Reading a response: a stream of events, one JSON object, or an error.

use std::num::NonZeroUsize;
use std::time::Duration;

use reqwest::Response;
use reqwest::header::CONTENT_TYPE;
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
    if is_stream { stream(&body, response, on).await } else { whole(body, response, on).await }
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

async fn whole(
    mut body: Vec<u8>,
    mut response: Response,
    on: &mut dyn FnMut(Event),
) -> Result<Reply, Fault> {
    fill(&mut body, &mut response, MAX_REPLY_BYTES).await?;
    if body.len() > MAX_REPLY_BYTES {
        return Err(Fault::too_large());
    }
    let body = String::from_utf8_lossy(&body);
    let completion = json::parse(&body).unwrap_or_default();
    if completion["choices"].is_null() && completion["error"].is_null() {
        return Err(Fault::malformed(&body));
    }
    let mut draft = Draft::default();
    draft.add(&completion, on)?;
    draft.finish()
}

async fn stream(
    start: &[u8],
    mut response: Response,
    on: &mut dyn FnMut(Event),
) -> Result<Reply, Fault> {
    let decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
    let mut events = Events { decoder, draft: Draft::default(), is_done: false };
    events.feed(start, on)?;
    let mut deadline = None;
    while !events.is_done {
        let chunk = if events.draft.has_ended() {
            // The reply is whole, so no failure counts from here.
            let deadline = *deadline.get_or_insert_with(|| Instant::now() + MAX_AFTERWORD);
            timeout_at(deadline, response.chunk()).await.ok().and_then(Result::ok).flatten()
        } else {
            response.chunk().await?
        };
        let Some(chunk) = chunk else { return events.close(on) };
        events.feed(&chunk, on)?;
    }
    events.draft.finish()
}

struct Events {
    decoder: SseDecoder,
    draft: Draft,
    is_done: bool,
}

impl Events {
    fn feed(&mut self, mut bytes: &[u8], on: &mut dyn FnMut(Event)) -> Result<(), Fault> {
        while !self.is_done
            && let Some(event) = self.decoder.next(&mut bytes)
        {
            if let SseEvent::Message(message) = event.map_err(|_| Fault::too_large())? {
                self.take(&message, on)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, message: &MessageEvent, on: &mut dyn FnMut(Event)) -> Result<(), Fault> {
        match (&*message.event, message.data.trim()) {
            ("error", data) => return Err(Fault::reported(data)),
            ("ping", _) | (_, "") => {}
            (_, "[DONE]") => self.is_done = true,
            // To skip a bad event would be to lose a piece of a command.
            (_, data) => {
                let chunk = json::parse(data).map_err(|_| Fault::malformed(data))?;
                self.draft.add(&chunk, on)?;
            }
        }
        Ok(())
    }

    /// Ends a stream that has had no `[DONE]`.
    fn close(mut self, on: &mut dyn FnMut(Event)) -> Result<Reply, Fault> {
        // The last event may lack only its blank line.
        if let Some(Ok(SseEvent::Message(last))) = self.decoder.next(&mut &b"\n\n"[..])
            && (last.data.trim() == "[DONE]" || json::parse(&last.data).is_ok())
        {
            self.take(&last, on)?;
        }
        let is_whole = self.is_done || self.draft.has_ended();
        if is_whole { self.draft.finish() } else { Err(Fault::broken_off()) }
    }
}
