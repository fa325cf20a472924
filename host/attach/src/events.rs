//! `termhost events`: what happens in the terminals, as JSON lines for programs.

use std::io;

use anyhow::{Context, Result};
use serde_json::json;
use termhost_os::Executor;
use termhost_protocol::person::{Client, Target};
use termhost_protocol::{Change, Message, lines};

/// Prints until it is stopped, or its reader leaves.
pub fn run(target: &Target) -> Result<()> {
    Executor::inline()?.block_on(async {
        let mut client = Client::connect(target).await?;
        let mut output = tokio::io::stdout();
        let mut is_first = true;
        loop {
            let events = match client.next().await? {
                Message::Terminals { terminals } if std::mem::take(&mut is_first) => {
                    terminals.iter().map(|it| json!(it.event(Change::Opened))).collect()
                }
                Message::Event(event) => vec![json!(event)],
                Message::Missed { events } => vec![json!({ "event": "missed", "count": events })],
                _ => continue,
            };
            for event in events {
                match lines::write(&mut output, &event).await {
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
                    written => written.context("cannot write the output")?,
                }
            }
        }
    })
}
