//! `termhost plugin`: writing plugins, and choosing which ones run.

mod add;
mod consent;
mod list;
mod publish;
mod source;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use termhost_command::report::Format;
use termhost_os::{Executor, files};
use termhost_runtime::{Installed, Switched};

use crate::author;

/// The command line of `termhost plugin`.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// How to report the outcome.
    #[command(flatten)]
    pub format: Format,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Install or replace a plugin, once you allow what it requests
    Add(add::Add),
    /// Fetch a plugin again from where it came
    Update(add::Update),
    /// Show each plugin, its source, tools and settings, and what it may do
    List,
    /// Offer a plugin's tools again
    Enable(Switch),
    /// Withdraw a plugin's tools, and end its calls and terminals
    Disable(Switch),
    /// Uninstall a plugin, and delete its grant and its store
    Remove(Named),
    #[command(flatten)]
    Author(author::Command),
    /// Push a packed plugin to an OCI registry
    Publish(publish::Args),
}

#[derive(clap::Args)]
struct Switch {
    #[command(flatten)]
    plugin: Named,

    /// Only in this folder, and those under it
    #[arg(long, value_name = "DIR", value_parser = workspace)]
    workspace: Option<PathBuf>,
}

#[derive(clap::Args)]
struct Named {
    /// The plugin, as `plugin list` names it
    name: String,
}

/// Runs the command.
pub fn run(Args { command, format }: Args) -> Result<Value> {
    let installed = || Installed::new(&files::home()?);
    match command {
        Command::Add(args) => block_on(add::add(&installed()?, args, format)),
        Command::Update(args) => block_on(add::update(&installed()?, args, format)),
        Command::Publish(args) => block_on(publish::run(args, format)),
        Command::List => block_on(list::run(&installed()?, format)),
        Command::Enable(args) => switch(&installed()?, args, true, format),
        Command::Disable(args) => switch(&installed()?, args, false, format),
        Command::Remove(Named { name }) => {
            let name = installed()?.remove(&name)?;
            format.say(&format!("Removed {name}."))?;
            Ok(json!({ "name": name }))
        }
        Command::Author(command) => author::run(command, format),
    }
}

fn switch(
    installed: &Installed,
    Switch { plugin, workspace }: Switch,
    enabled: bool,
    format: Format,
) -> Result<Value> {
    let Switched { name, changed, workspaces } =
        installed.set_enabled(&plugin.name, enabled, workspace.as_deref())?;
    let when = if changed { "now" } else { "already" };
    let place = match workspace {
        Some(folder) => format!(" in {}", folder.display()),
        None => list::folders(", except in", &workspaces, !enabled),
    };
    format.say(&format!("{name} is {when} {}{place}.", list::state(enabled)))?;
    Ok(json!({ "name": name, "enabled": enabled, "changed": changed }))
}

fn workspace(text: &str) -> Result<PathBuf> {
    let folder = dunce::canonicalize(files::locate(text)?).context("name a folder that exists")?;
    ensure!(folder.is_dir(), "this is a file; name a folder");
    ensure!(folder.to_str().is_some(), "its real path is not UTF-8, so it cannot be recorded");
    Ok(folder)
}

fn block_on(command: impl Future<Output = Result<Value>>) -> Result<Value> {
    Executor::inline()?.block_on(command)
}
