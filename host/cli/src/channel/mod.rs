//! A host's socket, which lets in the user's own processes unless they run in an agent's terminal.
//!
//! The person's channel and `serve` each have one. A connection starts with a [`Greeting`].

pub mod lines;

use std::convert::Infallible;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use termhost_os::socket::Listener;
use termhost_os::{Input, Output, Peer};
use termhost_types::Failure;
use tokio::task::JoinSet;

/// Only a host that has been suspended takes this long.
pub const GREETING_LIMIT: Duration = Duration::from_secs(10);
/// Accepting fails while descriptors run short, and would fail again at once.
const RETRY_PAUSE: Duration = Duration::from_millis(200);

/// A host's first line.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Greeting {
    Welcome { version: u32 },
    Refused { code: String, message: String },
}

/// What lies behind a socket. Each connection gets a clone.
pub trait Service: Clone + Send + 'static {
    /// Changes when the two ends would no longer understand each other.
    const VERSION: u32;

    /// What a process in an agent's terminal is told.
    fn refusal() -> Failure;

    /// Serves a process that has been welcomed.
    fn serve(self, input: Input, output: Output) -> impl Future<Output = ()> + Send;
}

/// Serves all who may come in. Dropping the future ends every connection.
pub async fn accept(listener: Listener, service: impl Service) -> Infallible {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok(peer) => drop(connections.spawn(admit(peer, service.clone()))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(RETRY_PAUSE).await;
                }
            },
            Some(_) = connections.join_next() => {}
        }
    }
}

async fn admit<S: Service>(Peer { process, input, mut output }: Peer, service: S) {
    let is_outside = move || process.is_some_and(|it| !termhost_terminal::is_agents_process(it));
    if !tokio::task::spawn_blocking(is_outside).await.unwrap_or(false) {
        tracing::info!(process, "refused a connection that may be from a terminal");
        let Failure { code, message } = S::refusal();
        let _ = lines::write(&mut output, &Greeting::Refused { code, message }).await;
    } else if lines::write(&mut output, &Greeting::Welcome { version: S::VERSION }).await.is_ok() {
        service.serve(input, output).await;
    }
}
