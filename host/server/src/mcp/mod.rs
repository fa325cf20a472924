//! `termhost mcp`: the tools, served over MCP on stdin and stdout.
//!
//! `transport` takes each line through `message` (parsing) and `calls` (who calls, and in what
//! order). rmcp then runs it on `server`, and the answer leaves through `outbox`. `tools` runs each
//! call. A question for the person goes through `elicitation`, and may split its call into `rounds`,
//! with `parking` between.

mod agents;
mod calls;
mod elicitation;
mod form;
mod message;
mod outbox;
mod panel;
mod parking;
mod rounds;
mod server;
mod tools;
mod transport;

use std::time::Duration;

use anyhow::Context;
use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;
use termhost_os::signals;
use termhost_os::stdio::Stdio;
use termhost_types::Caller;
use tokio_util::sync::CancellationToken;

use self::agents::Agents;
use self::calls::Calls;
use self::outbox::Outbox;
use self::panel::Panel;
use self::server::Server;
use self::transport::LineTransport;
use crate::host::{Config, Host};

/// How long a server that is stopping waits for the client to read its last messages.
const LAST_MESSAGES: Duration = Duration::from_secs(2);

/// Whom a server works for, and how.
pub struct Options {
    /// The one caller, or `None` to let the client name that of each call.
    pub caller: Option<Caller>,
    /// Whether results have fields beside their text. With many callers they always do.
    pub fields: bool,
    /// Whether the client may show the terminals to a person.
    pub panel: bool,
    /// How long the client may send nothing.
    pub max_silence: Option<Duration>,
}

/// Serves until the client leaves or a signal arrives, then ends every terminal.
pub async fn serve(mut config: Config, options: Options) -> anyhow::Result<()> {
    let Options { caller, fields, panel, max_silence } = options;
    config.runtime.person |= panel;
    config.runtime.workspace = caller.as_ref().map(|caller| caller.workspace.clone());
    // MCP clients give up on a call. A command line or a chat just waits.
    config.runtime.max_call = config.terminals.max_wait;
    let multi_agent = caller.is_none();
    let stop = CancellationToken::new();
    let signal = signals::stop().context("cannot catch signals")?;
    let (_stdio, input, output) = Stdio::take().context("cannot use stdin and stdout")?;
    let outbox = Outbox::new(output, stop.clone());

    let host = Host::start(config, {
        let outbox = outbox.clone();
        move |owner, open| {
            if multi_agent {
                outbox.push(&agents::count_notification(owner, open));
            }
        }
    })?;
    host.terminals.work_ahead();
    let calls = Calls::new(caller.map_or(Agents::Many, Agents::One), stop.clone());
    let transport = LineTransport::new(input, outbox.clone(), calls, max_silence, stop.clone());
    let panel = host.office.clone().filter(|_| panel).map(Panel::new);
    let server =
        Server::new(host.clone(), fields || multi_agent, panel, outbox.clone(), stop.clone());
    tracing::info!(version = env!("CARGO_PKG_VERSION"), multi_agent, "serving");

    let answer = async {
        let _stop_afterwards = stop.drop_guard_ref();
        host.runtime.check_confirmed_tools().await?;
        answer(server, transport).await
    };
    let shut_down = async {
        stop.run_until_cancelled(signal).await;
        tracing::info!("stopping");
        stop.cancel();
        host.terminals.shut_down().await;
    };
    let (outcome, ()) = tokio::join!(answer, shut_down);
    if tokio::time::timeout(LAST_MESSAGES, outbox.flushed()).await.is_err() {
        tracing::warn!("the client did not read the last messages");
    }
    outcome
}

/// Answers requests until the transport ends.
async fn answer(server: Server, transport: LineTransport) -> anyhow::Result<()> {
    match server.serve(transport).await {
        Ok(service) => service.waiting().await.map(drop).context("the server failed"),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => Err(error).context("the MCP handshake failed"),
    }
}
