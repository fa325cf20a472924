//! `termhost relay`: the far end of `--host`. On stdin and stdout, it is all local hosts as one.

use anyhow::Result;
use termhost_types::Failure;
use tokio::sync::mpsc;

use super::client::{Client, Target};
use crate::greeting::Greeting;
use crate::hosts::Hosts;
use crate::lines::{self, Reader};
use crate::message::{Message, Request};
use crate::role::Role;

/// Relays until stdin ends.
pub async fn relay(hosts: Hosts) -> Result<()> {
    let mut output = tokio::io::stdout();
    let mut client = match Client::connect(&Target { hosts, remote: None }).await {
        Ok(client) => client,
        Err(error) => {
            let failure = error
                .downcast()
                .unwrap_or_else(|error| Failure::new("failed", format!("{error:#}")));
            return Ok(lines::write(&mut output, &Greeting::Refused(failure)).await?);
        }
    };
    lines::write(&mut output, &Greeting::WELCOME).await?;

    let mut input = Reader::of_requests(Box::new(tokio::io::stdin()));
    let (outbox, mut queue) = mpsc::channel::<Message>(1);
    tokio::spawn(async move {
        while let Some(message) = queue.recv().await
            && lines::write(&mut output, &message).await.is_ok()
        {}
    });
    // Keys pass even while the link is too slow for the frames.
    loop {
        let forward = async {
            let room = outbox.reserve().await?;
            room.send(client.next().await?);
            anyhow::Ok(())
        };
        tokio::select! {
            request = input.read::<Request>() => match request {
                Ok(Some(request)) if request.suits(Role::Person) => client.send(request),
                _ => break,
            },
            forwarded = forward => if forwarded.is_err() {
                break;
            },
        }
    }
    client.finish().await;
    Ok(())
}
