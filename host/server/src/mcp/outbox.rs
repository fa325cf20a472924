//! The one queue of messages to the client, which keeps them in order.

use serde::Serialize;
use termhost_os::Output;
use termhost_protocol::lines;
use tokio::io::AsyncWriteExt;
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

/// With this many bytes unwritten, the server takes on no more work.
const MAX_BACKLOG_BYTES: usize = 4 << 20;

/// Queues messages without waiting, from any thread.
///
/// Nothing is ever dropped. Memory is bounded by those who cause messages: they first wait for
/// [`Outbox::has_room`].
#[derive(Clone)]
pub struct Outbox {
    lines: mpsc::UnboundedSender<Vec<u8>>,
    backlog: watch::Sender<usize>,
}

impl Outbox {
    /// Starts writing to `output`, and cancels `stop` if that fails.
    pub fn new(output: Output, stop: CancellationToken) -> Self {
        let (lines, queue) = mpsc::unbounded_channel();
        let backlog = watch::Sender::new(0);
        tokio::spawn(write_all(queue, output, backlog.clone(), stop));
        Self { lines, backlog }
    }

    /// Queues `message` behind all that were pushed before it.
    pub fn push(&self, message: &impl Serialize) {
        let line = lines::encode(message).expect("messages have only string keys");
        self.backlog.send_modify(|bytes| *bytes += line.len());
        // The writer outlives every outbox, unless the process is exiting.
        let _ = self.lines.send(line);
    }

    /// Waits until the client has read enough for the server to take on more.
    pub async fn has_room(&self) {
        self.backlog_under(MAX_BACKLOG_BYTES).await;
    }

    /// Waits until every message is written, or cannot be.
    pub async fn flushed(&self) {
        self.backlog_under(1).await;
    }

    async fn backlog_under(&self, limit: usize) {
        // The channel cannot close while `self` holds a sender.
        let _ = self.backlog.subscribe().wait_for(|&bytes| bytes < limit).await;
    }
}

async fn write_all(
    mut queue: mpsc::UnboundedReceiver<Vec<u8>>,
    mut output: Output,
    backlog: watch::Sender<usize>,
    stop: CancellationToken,
) {
    while let Some(line) = queue.recv().await {
        let written = async {
            output.write_all(&line).await?;
            output.flush().await
        };
        if let Err(error) = written.await {
            tracing::info!(%error, "stdout is broken");
            stop.cancel();
            output = Box::new(tokio::io::sink());
        }
        backlog.send_modify(|bytes| *bytes -= line.len());
    }
}
