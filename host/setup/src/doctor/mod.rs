//! `termhost doctor`: what works on this machine, and the fix for what does not.

mod agents;
mod plugins;
mod terminals;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use termhost_command::report::Format;
use termhost_command::settings;
use termhost_os::{Executor, files};
use termhost_types::{Failure, Sandbox, one_line};

const MAX_DETAIL_CHARS: usize = 1000;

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

#[derive(Serialize)]
struct Finding {
    subject: String,
    level: Level,
    detail: String,
    fix: Option<String>,
}

#[derive(Serialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Level {
    Ok,
    /// Something optional is missing, or weaker than it could be.
    Note,
    Problem,
}

impl Level {
    fn of(self, subject: &str, detail: impl Into<String>) -> Finding {
        Finding { subject: subject.to_owned(), level: self, detail: detail.into(), fix: None }
    }
}

impl Finding {
    fn fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    fn describe(&self) -> String {
        let level = match self.level {
            Level::Ok => "ok",
            Level::Note => "note",
            Level::Problem => "PROBLEM",
        };
        let detail = one_line(&self.detail, MAX_DETAIL_CHARS);
        let fix = self.fix.as_ref().map(|fix| format!("{:9}fix: {fix}\n", ""));
        format!("{level:9}{}: {detail}\n{}", self.subject, fix.unwrap_or_default())
    }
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
