//! `termhost doctor`: what works on this machine, and the fix for what does not.

mod agents;
mod finding;
mod plugins;
mod profile;
mod terminals;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use termhost_command::report::Format;
use termhost_command::settings;
use termhost_os::{Executor, files};
use termhost_types::{Failure, Sandbox};

use self::finding::{Finding, Level};

/// The command line of `termhost doctor`.
#[derive(clap::Args)]
pub struct Args {
    /// The sandbox to try: auto, bwrap, landlock, seatbelt or token
    #[arg(long, value_name = "BACKEND", env = "TERMHOST_SANDBOX", value_parser = settings::sandbox)]
    #[arg(default_value_t = Sandbox::Auto)]
    sandbox: Sandbox,
    /// How to report the outcome.
    #[command(flatten)]
    pub format: Format,
}

/// Runs the command.
pub fn run(Args { sandbox, format }: Args) -> Result<Value> {
    let home = files::home()?;
    let executor = Executor::inline()?;
    let mut findings = executor.block_on(terminals::examine(&home, sandbox))?;
    findings.extend(executor.block_on(plugins::examine(&home)));
    findings.extend(agents::examine());

    format.show(&String::from_iter(findings.iter().map(Finding::describe)))?;
    let problems = findings.iter().filter(|finding| finding.level == Level::Problem);
    let subjects = Vec::from_iter(problems.map(|finding| &*finding.subject));
    let problem = format!("these need a fix: {}", subjects.join(", "));
    ensure!(subjects.is_empty(), Failure::new("unhealthy", problem));
    Ok(json!({ "findings": findings }))
}
