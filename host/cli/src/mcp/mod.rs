//! `termhost mcp`: the tools, served over MCP on stdin and stdout.
//!
//! A message passes through [`lines`] (framing and limits), [`message`] (parsing) and [`calls`]
//! (who calls, and in what order), all driven by [`transport`]. rmcp then runs it on [`server`],
//! and the answer leaves through [`outbox`]. [`tools`] runs each call. A question for the person
//! goes through [`elicitation`], and may split its call into [`rounds`], with [`parking`] between.

mod agents;
mod calls;
mod elicitation;
mod lines;
mod message;
mod outbox;
mod outline;
mod parking;
mod rounds;
mod server;
mod tools;
mod transport;

use std::time::Duration;

use anyhow::Context;
use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;
use termhost_os::process::Stdio;
use termhost_os::{Executor, process};
use tokio_util::sync::CancellationToken;

use self::agents::Agents;
use self::calls::Calls;
use self::outbox::Outbox;
use self::server::{Results, Server};
use self::transport::LineTransport;
use crate::settings::Settings;

/// How long a server that is stopping waits for the client to read its last messages.
const LAST_MESSAGES: Duration = Duration::from_secs(2);

/// The command line of `termhost mcp`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Settings,

    /// Send each result's fields beside its text, for a client that is a program
    ///
    /// Some agents then show their model the fields in place of the text.
    #[arg(long, env = "TERMHOST_FIELDS", value_parser = switch)]
    fields: bool,

    /// Let the client name the owner, workspace and mode of each call; implies --fields
    #[arg(long)]
    multi_agent: bool,

    /// Stop when the client has sent nothing for this long; 0 lifts the limit
    ///
    /// For a client that pings over a link which can die without closing.
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_silence_ms: u32,
}

/// Serves until the client leaves or a signal arrives, then ends every terminal.
pub fn run(args: Args) -> anyhow::Result<()> {
    Executor::with_worker()?.block_on(serve(args))
}

async fn serve(args: Args) -> anyhow::Result<()> {
    let Args { settings, fields, multi_agent, max_silence_ms } = args;
    let stop = CancellationToken::new();
    let signal = process::stop_signal().context("cannot catch signals")?;
    let (_stdio, input, output) = Stdio::take().context("cannot use stdin and stdout")?;
    let outbox = Outbox::new(output, stop.clone());

    let agents = if multi_agent { Agents::Many } else { Agents::One(settings.sole_caller()?) };
    let host = settings.start({
        let outbox = outbox.clone();
        move |owner, open| {
            if multi_agent {
                outbox.push(&agents::count_notification(owner, open));
            }
        }
    })?;
    let calls = Calls::new(agents, stop.clone());
    let max_silence = (max_silence_ms > 0).then(|| Duration::from_millis(max_silence_ms.into()));
    let transport = LineTransport::new(input, outbox.clone(), calls, max_silence, stop.clone());
    let results = if fields || multi_agent { Results::WithFields } else { Results::TextAlone };
    let server = Server::new(host.clone(), results, outbox.clone(), stop.clone());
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

/// An empty variable counts as unset.
fn switch(text: &str) -> Result<bool, &'static str> {
    match text.trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "t" | "yes" | "y" | "on" => Ok(true),
        "" | "0" | "false" | "f" | "no" | "n" | "off" => Ok(false),
        _ => Err("set TERMHOST_FIELDS to 1 or 0"),
    }
}
