//! Joins one page to the hosts. Its end gives control back, as any dropped connection does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use termhost_protocol::lines::encode;
use termhost_protocol::person::Client;
use termhost_protocol::{Message, Request};
use tokio::sync::mpsc;
use tokio::time::MissedTickBehavior;

use super::pages::Page;

/// How often the page hears that its connection lives, and how long its token has left.
const PULSE_PERIOD: Duration = Duration::from_secs(1);

/// Returns the JSON lines for the page. Dropping them ends the feed.
pub fn start(page: Arc<Page>, tab: &str, mut client: Client) -> mpsc::Receiver<Vec<u8>> {
    let (requester, requests) = mpsc::channel(1);
    // With no room for a backlog, a slow page gets fewer frames and not older ones.
    let (output, lines) = mpsc::channel(1);
    page.replace_feed(tab, requester);
    tokio::spawn(async move {
        if let Err(error) = relay(&page, &mut client, requests, output).await {
            tracing::warn!("a page lost its terminals: {error:#}");
        }
        client.finish().await;
    });
    lines
}

async fn relay(
    page: &Page,
    client: &mut Client,
    mut requests: mpsc::Receiver<Request>,
    output: mpsc::Sender<Vec<u8>>,
) -> Result<()> {
    let mut pulse = tokio::time::interval(PULSE_PERIOD);
    pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // Keys must get through even while the page is not reading.
    let mut unsent = None;
    while !page.token().has_expired() {
        tokio::select! {
            request = requests.recv() => match request {
                Some(request) => client.send(request),
                None => break,
            },
            message = client.next(), if unsent.is_none() => match message? {
                Message::Event(_) | Message::Missed { .. } => {}
                message => unsent = Some(encode(&message)?),
            },
            Ok(room) = output.reserve(), if unsent.is_some() => {
                room.send(unsent.take().unwrap_or_default());
            }
            _ = pulse.tick() => if unsent.is_none() {
                let seconds_left = page.token().time_left().map(|left| left.as_secs());
                unsent = Some(encode(&json!({ "type": "pulse", "secondsLeft": seconds_left }))?);
            },
            () = output.closed() => break,
        }
    }
    Ok(())
}
