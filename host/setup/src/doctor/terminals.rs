//! Tries the shells and the sandbox, by opening terminals in the current folder.

use std::path::Path;

use anyhow::{Context, Result};
use termhost_terminal::{Config, Terminals};
use termhost_types::{Caller, Error, Mode, Open, Sandbox, Shell, Shortfall};

use super::finding::{Finding, Level};

struct Trial<'a> {
    home: &'a Path,
    workspace: &'a Path,
}

pub async fn examine(home: &Path, sandbox: Sandbox) -> Result<Vec<Finding>> {
    let workspace = std::env::current_dir().context("cannot read the current folder")?;
    let (mut findings, stand_in) = (Vec::new(), tempfile::tempdir());
    let mut trial = Trial { home, workspace: &workspace };
    if let (Some(_), Ok(stand_in)) =
        (std::env::home_dir().filter(|it| it.starts_with(&workspace)), &stand_in)
    {
        let detail = "this folder holds your home folder, so workspace-write cannot write here";
        findings
            .push(Level::Note.of("workspace", detail).fix("start agents in a project's folder"));
        trial.workspace = stand_in.path();
    }
    for shell in [Shell::Default, Shell::Bash, Shell::Zsh, Shell::Pwsh] {
        findings.push(trial.shell(shell).await);
    }
    findings.push(super::profile::examine(home));
    findings.extend(trial.sandbox(sandbox).await);
    Ok(findings)
}

impl Trial<'_> {
    async fn shell(&self, shell: Shell) -> Finding {
        let (subject, level, program) = match shell {
            Shell::Default => ("default shell", Level::Problem, "Bash (PowerShell on Windows)"),
            Shell::Bash => ("bash", Level::Note, "Bash"),
            Shell::Zsh => ("zsh", Level::Note, "zsh"),
            Shell::Pwsh => ("pwsh", Level::Note, "PowerShell 7"),
        };
        // Unconfined, so that a missing sandbox is not blamed on the shell.
        match self.open(shell, Mode::FullAccess, Sandbox::Auto).await {
            Ok(_) => Level::Ok.of(subject, "starts"),
            Err(error) => level.of(subject, error.message).fix(format!("put {program} on PATH")),
        }
    }

    async fn sandbox(&self, asked: Sandbox) -> Vec<Finding> {
        let (backend, shortfalls) =
            match self.open(Shell::Default, Mode::WorkspaceWrite, asked).await {
                Ok((backend, shortfalls)) => (backend.unwrap_or(asked), shortfalls),
                Err(error) => {
                    return vec![Level::Problem.of("sandbox", error.message).fix(
                        "correct that cause, or run `termhost mcp --mode danger-full-access`, \
                     which confines nothing",
                    )];
                }
            };
        let summary = match shortfalls.is_empty() {
            true => Level::Ok.of("sandbox", format!("{backend}, with full enforcement")),
            false => Level::Note.of("sandbox", format!("{backend}, with partial enforcement")),
        };
        let gap = |it: Shortfall| {
            Level::Note.of(&format!("gap in {}", it.safeguard), it.cause).fix(it.cure)
        };
        [summary].into_iter().chain(shortfalls.into_iter().map(gap)).collect()
    }

    async fn open(
        &self,
        shell: Shell,
        mode: Mode,
        sandbox: Sandbox,
    ) -> Result<(Option<Sandbox>, Vec<Shortfall>), Error> {
        let terminals = Terminals::new(Config::new(self.home.into(), sandbox), |_, _| ());
        let scope = terminals.scope(Caller::new("doctor", self.workspace.into(), mode), "doctor");
        let outcome = match scope.open(Open { shell, ..Open::default() }).await {
            Ok(_) => scope.confinement().await,
            Err(error) => Err(error),
        };
        terminals.shut_down().await;
        outcome
    }
}
