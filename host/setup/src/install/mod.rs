//! `termhost install`: adds termhost to an agent.

mod bundle;
mod client;
pub(crate) mod dsh;
mod servers;
mod variables;

use std::process::ExitCode;

use anyhow::Result;
use termhost_command::report::{self, Format};
use termhost_os::{Executor, files};
use termhost_runtime::Installed;

pub(crate) use self::client::{Client, Settings};
pub(crate) use self::servers::Registered;

/// The command line of `termhost install`.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    agent: Agent,
}

#[derive(clap::Subcommand)]
enum Agent {
    /// Add the plugin to DeepSeek Harness
    Dsh(dsh::Args),
    /// Add the MCP server to Claude Code
    Claude(Format),
    /// Add the MCP server to Codex
    Codex(Format),
    /// Add the MCP server to OpenCode
    Opencode(Format),
    /// Add the MCP server to Cursor
    Cursor(Format),
    /// Add the MCP server to Gemini CLI
    Gemini(Format),
}

/// Runs the command.
pub fn run(args: Args) -> ExitCode {
    let (client, format) = match args.agent {
        Agent::Dsh(args) => return report::finish(dsh::run(args)),
        Agent::Claude(format) => (Client::Claude, format),
        Agent::Codex(format) => (Client::Codex, format),
        Agent::Opencode(format) => (Client::Opencode, format),
        Agent::Cursor(format) => (Client::Cursor, format),
        Agent::Gemini(format) => (Client::Gemini, format),
    };
    let installed = client.install(format);
    if installed.is_ok()
        && let Err(error) = compile_plugins()
    {
        tracing::warn!("cannot prepare the plugins: {error:#}; run `termhost doctor`");
    }
    format.finish(installed)
}

/// Fills the compile cache. Codex and Claude Code start their first turn without a server that is
/// slow to list its tools.
fn compile_plugins() -> Result<()> {
    let home = files::home()?;
    Executor::inline()?.block_on(async { Installed::new(&home)?.list(&home).await.map(drop) })
}
