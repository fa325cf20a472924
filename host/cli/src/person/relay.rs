//! `termhost relay`: the far end of `--host`. On stdin and stdout, it is all local hosts as one.

use anyhow::Result;
use termhost_os::Executor;
use termhost_types::Failure;
use tokio::io::BufReader;
use tokio::sync::mpsc;

use super::client::{Client, Target};
use super::protocol::{self, Message, VERSION};
use crate::channel::Greeting;

pub fn run() -> Result<()> {
    Executor::inline()?.block_on(relay())
}

async fn relay() -> Result<()> {
    let mut output = tokio::io::stdout();
    let mut client = match Client::connect(&Target::default()).await {
        Ok(client) => client,
        Err(error) => {
            let Failure { code, message } = error
                .downcast()
                .unwrap_or_else(|error| Failure::new("failed", format!("{error:#}")));
            return Ok(protocol::write(&mut output, &Greeting::Refused { code, message }).await?);
        }
    };
    protocol::write(&mut output, &Greeting::Welcome { version: VERSION }).await?;

    let (heard, mut requests) = mpsc::channel(1);
    tokio::spawn(async move {
        let mut input = BufReader::new(tokio::io::stdin());
        while let Ok(Some(request)) = protocol::read(&mut input).await
            && heard.send(request).await.is_ok()
        {}
    });
    let (outbox, mut queue) = mpsc::channel::<Message>(1);
    tokio::spawn(async move {
        while let Some(message) = queue.recv().await
            && protocol::write(&mut output, &message).await.is_ok()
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
            request = requests.recv() => match request {
                Some(request) => client.send(request),
                None => break,
            },
            forwarded = forward => if forwarded.is_err() {
                break;
            },
        }
    }
    client.finish().await;
    Ok(())
}
