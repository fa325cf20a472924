//! MCP's stdio transport, made so that no line can end it or exhaust memory.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::TryStreamExt;
use rmcp::RoleServer;
use rmcp::model::{
    ClientJsonRpcMessage, ClientNotification, ClientRequest, GetExtensions, GetMeta,
    JsonRpcMessage, JsonRpcRequest, ServerJsonRpcMessage,
};
use rmcp::transport::Transport;
use termhost_os::{Input, stdio};
use termhost_protocol::rpc::Lines;
use tokio::time::{Instant, timeout_at};
use tokio_util::codec::FramedRead;
use tokio_util::sync::CancellationToken;

use super::agents::RELEASE;
use super::calls::Calls;
use super::message;
use super::outbox::Outbox;

/// One JSON-RPC message a line, each way.
pub struct LineTransport {
    lines: FramedRead<Input, Lines>,
    outbox: Outbox,
    calls: Calls,
    max_silence: Option<Duration>,
    last_heard: Instant,
    stop: CancellationToken,
}

impl Transport<RoleServer> for LineTransport {
    type Error = Infallible;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = Result<(), Infallible>> + Send + 'static {
        self.outbox.push(&message);
        std::future::ready(Ok(()))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let stop = self.stop.clone();
        let mut message = stop.run_until_cancelled(self.next_message_in_time()).await.flatten();
        match &mut message {
            Some(message) => self.admit(message),
            None => stop.cancel(),
        }
        message
    }

    async fn close(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

impl LineTransport {
    /// The transport ends when `stop` is cancelled, and cancels it when `input` ends, or brings
    /// no message for `max_silence`.
    pub fn new(
        input: Input,
        outbox: Outbox,
        calls: Calls,
        max_silence: Option<Duration>,
        stop: CancellationToken,
    ) -> Self {
        let lines = FramedRead::with_capacity(input, Lines::default(), 64 << 10);
        Self { lines, outbox, calls, max_silence, last_heard: Instant::now(), stop }
    }

    async fn next_message_in_time(&mut self) -> Option<ClientJsonRpcMessage> {
        let Some(limit) = self.max_silence else { return self.next_message().await };
        let Ok(message) = timeout_at(self.last_heard + limit, self.next_message()).await else {
            tracing::warn!(?limit, "the client has gone silent");
            return None;
        };
        self.last_heard = Instant::now();
        message
    }

    /// Cancel safe, as rmcp drops this future whenever it has something else to do.
    async fn next_message(&mut self) -> Option<ClientJsonRpcMessage> {
        loop {
            // Lets earlier requests reach the outbox, whose room is all that bounds them.
            tokio::task::yield_now().await;
            tokio::select! {
                biased;
                () = self.outbox.has_room() => {}
                Ok(()) = stdio::stdin_closed() => return None,
            }
            let line = self.lines.try_next().await.unwrap_or_else(|error| {
                tracing::warn!(%error, "stdin is broken");
                None
            })?;
            match message::parse(line) {
                Ok(Some(message)) => return Some(message),
                Ok(None) => {}
                Err(reply) => self.outbox.push(&reply),
            }
        }
    }

    /// Attaches to a request what [`Calls`] decides about it, for the server to act on.
    fn admit(&mut self, message: &mut ClientJsonRpcMessage) {
        match message {
            JsonRpcMessage::Request(JsonRpcRequest { id, request, .. }) => match request {
                ClientRequest::CallToolRequest(_) => {
                    let call = self.calls.call(id, request.get_meta());
                    request.extensions_mut().insert(call);
                }
                ClientRequest::CustomRequest(custom) if custom.method == RELEASE => {
                    let release = self.calls.release(id, custom);
                    request.extensions_mut().insert(release);
                }
                _ => {}
            },
            JsonRpcMessage::Notification(message) => {
                if let ClientNotification::CancelledNotification(cancelled) = &message.notification
                    && let Some(id) = &cancelled.params.request_id
                {
                    self.calls.cancel(id);
                }
            }
            JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_) => {}
        }
    }
}
