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

/// What lies behind a socket. Each connection gets a clone.
pub trait Service: Clone + Send + 'static {
    /// That of every connection.
    const ROLE: Role;

    /// Serves a process that has been welcomed.
    fn serve(self, input: Reader, output: Output) -> impl Future<Output = ()> + Send;
}

/// The hosts under termhost's own folder.
pub fn hosts() -> anyhow::Result<Hosts> {
    Ok(Hosts::new(&files::home()?, is_agents_process))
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
    let is_outside = move || process.is_some_and(|it| !is_agents_process(it));
    if !tokio::task::spawn_blocking(is_outside).await.unwrap_or(false) {
        tracing::info!(process, "refused a connection that may be from a terminal");
        let _ = lines::write(&mut output, &Greeting::Refused(S::ROLE.refusal())).await;
    } else if lines::write(&mut output, &Greeting::WELCOME).await.is_ok() {
        service.serve(Reader::of_requests(input), output).await;
    }
}
