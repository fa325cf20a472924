//! A host's socket, which lets in the user's own processes unless they run in an agent's terminal.

use std::convert::Infallible;
use std::time::Duration;

use termhost_os::socket::Listener;
use termhost_os::{Output, Peer, files};
use termhost_protocol::lines::{self, Reader};
use termhost_protocol::{Greeting, Hosts, Role};
use termhost_terminal::is_agents_process;
use tokio::task::JoinSet;

/// Accepting fails while descriptors run short, and would fail again at once.
const RETRY_PAUSE: Duration = Duration::from_millis(200);

/// The hosts under termhost's own folder.
pub fn hosts() -> anyhow::Result<Hosts> {
    Ok(Hosts::new(&files::home()?, is_agents_process))
}

/// Gives `role` to all who may come in, and has `serve` look after each. Dropping the future ends
/// every connection.
pub async fn accept<F: Future<Output = ()> + Send + 'static>(
    listener: Listener,
    role: Role,
    serve: impl FnOnce(Reader, Output) -> F + Clone + Send + 'static,
) -> Infallible {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok(peer) => drop(connections.spawn(admit(peer, role, serve.clone()))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(RETRY_PAUSE).await;
                }
            },
            Some(_) = connections.join_next() => {}
        }
    }
}

async fn admit<F: Future>(peer: Peer, role: Role, serve: impl FnOnce(Reader, Output) -> F) {
    let Peer { process, input, mut output } = peer;
    let is_outside = move || process.is_some_and(|it| !is_agents_process(it));
    if !tokio::task::spawn_blocking(is_outside).await.unwrap_or(false) {
        tracing::info!(process, "refused a connection that may be from a terminal");
        let _ = lines::write(&mut output, &Greeting::Refused(role.refusal())).await;
    } else if lines::write(&mut output, &Greeting::WELCOME).await.is_ok() {
        serve(Reader::of_requests(input), output).await;
    }
}
