//! The `termhost` command: the MCP server, and the commands around it.

mod author;
mod call;
mod channel;
mod chat;
mod doctor;
mod help;
mod input;
mod install;
mod json;
mod logging;
mod mcp;
mod person;
mod plugin;
mod report;
mod serve;
mod settings;
mod skill;
mod ui;
mod uninstall;
mod user_file;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use termhost_os::files;

use self::report::Format;

/// Persistent, confined terminals for coding agents.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the tools over MCP on stdin and stdout
    Mcp {
        /// Move to this folder first, for a client that starts servers outside the project
        #[arg(long, value_name = "DIR")]
        workspace: Option<PathBuf>,
        #[command(flatten)]
        args: mcp::Args,
    },
    /// Run one tool, with flags from its schema
    Call(call::Args),
    /// Keep this folder's terminals alive between calls, until stopped
    Serve(serve::Args),
    /// Talk to an agent that has the tools, on any OpenAI-compatible server
    Chat(Box<chat::Args>),
    /// Watch a terminal, take it over and answer questions, where a server has --person
    Attach(person::attach::Args),
    /// Show every terminal on a web page, where a server has --person
    Ui(ui::Args),
    /// Print what happens in the terminals as JSON lines, where a server has --person
    Events(person::client::Target),
    /// The far end of --host
    #[command(hide = true)]
    Relay,
    /// Add termhost to an agent
    Install(install::Args),
    /// Remove termhost from agents
    Uninstall(uninstall::Args),
    /// Teach agents when to use a terminal, and how to recover one
    Skill(skill::Args),
    /// Add, list, turn off and write plugins
    Plugin(plugin::Args),
    /// Check the shells, the sandbox, the plugins and the agents, and show how to fix them
    Doctor(doctor::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell that will load it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

fn main() -> ExitCode {
    // This binary is also each terminal's keeper, which must start with no other thread.
    termhost_terminal::run_helper();
    termhost_os::process::survive_file_size_limit();

    let cli = match command()
        .try_get_matches_from(chat::without_agent_flags())
        .and_then(|it| Cli::from_arg_matches(&it))
    {
        Ok(cli) => cli,
        Err(error) => return report::reject(error.into()),
    };
    logging::init();
    let plain = |outcome: Result<()>| Format::default().finish(outcome.map(Into::into));
    match cli.command {
        Command::Mcp { workspace, args } => plain(enter(workspace).and_then(|()| mcp::run(args))),
        Command::Call(args) => call::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Chat(args) => chat::run(*args),
        Command::Attach(args) => plain(person::attach::run(args)),
        Command::Ui(args) => plain(ui::run(args)),
        Command::Events(target) => plain(person::events::run(&target)),
        Command::Relay => plain(person::relay::run()),
        Command::Install(args) => install::run(args),
        Command::Uninstall(args) => plain(uninstall::run(args)),
        Command::Skill(args) => args.format.finish(skill::run(args)),
        Command::Plugin(args) => args.format.finish(plugin::run(args)),
        Command::Doctor(args) => args.format.finish(doctor::run(args)),
        Command::Completions { shell } => plain(print_completions(shell)),
    }
}

fn command() -> clap::Command {
    help::with_examples(Cli::command())
}

fn enter(workspace: Option<PathBuf>) -> Result<()> {
    let Some(folder) = workspace else { return Ok(()) };
    std::env::set_current_dir(files::locate(&folder)?)
        .with_context(|| format!("cannot use {} as the workspace", folder.display()))
}

fn print_completions(shell: Shell) -> Result<()> {
    // Written straight to a closed pipe, it would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "termhost", &mut script);
    Format::default().show(&String::from_utf8(script)?)
}
