//! `termhost plugin`: writing plugins, and choosing which ones run.

mod add;
mod list;

use anyhow::Result;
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
    /// Install or update the plugin in a folder, once you allow what it requests
    Add(add::Args),
    /// Show each plugin, its tools and what it may do
    List,
    /// Offer a plugin's tools again
    Enable(Named),
    /// Withdraw a plugin's tools, and end its calls and terminals
    Disable(Named),
    /// Uninstall a plugin, and delete its grant and its store
    Remove(Named),
    #[command(flatten)]
    Author(author::Command),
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
        Command::Add(args) => block_on(add::run(&installed()?, args, format)),
        Command::List => block_on(list::run(&installed()?, format)),
        Command::Enable(Named { name }) => switch(&installed()?, &name, true, format),
        Command::Disable(Named { name }) => switch(&installed()?, &name, false, format),
        Command::Remove(Named { name }) => {
            let name = installed()?.remove(&name)?;
            format.say(&format!("Removed {name}."))?;
            Ok(json!({ "name": name }))
        }
        Command::Author(command) => author::run(command, format),
    }
}

fn switch(installed: &Installed, name: &str, enabled: bool, format: Format) -> Result<Value> {
    let Switched { name, changed } = installed.set_enabled(name, enabled)?;
    let when = if changed { "now" } else { "already" };
    format.say(&format!("{name} is {when} {}.", list::state(enabled)))?;
    Ok(json!({ "name": name, "enabled": enabled, "changed": changed }))
}

fn block_on(command: impl Future<Output = Result<Value>>) -> Result<Value> {
    Executor::inline()?.block_on(command)
}
