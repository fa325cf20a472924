//! Tries the shells and the sandbox, by opening terminals in the current folder.

use std::path::Path;

use anyhow::{Context, Result};
use termhost_terminal::{Config, Terminals};
use termhost_types::{Caller, Enforcement, Error, Mode, Open, Sandbox, Shell};

use super::finding::{Finding, Level};

/// In the order in which `auto` prefers them. Each system refuses those of the others.
const BACKENDS: [Sandbox; 4] =
    [Sandbox::Bubblewrap, Sandbox::Landlock, Sandbox::Seatbelt, Sandbox::Token];

struct Trial<'a> {
    home: &'a Path,
    workspace: &'a Path,
}

pub async fn examine(home: &Path, sandbox: Sandbox) -> Result<Vec<Finding>> {
    let workspace = std::env::current_dir().context("cannot read the current folder")?;
    let trial = Trial { home, workspace: &workspace };
    let mut findings = Vec::new();
    for shell in [Shell::Default, Shell::Bash, Shell::Pwsh] {
        findings.push(trial.shell(shell).await);
    }
    findings.push(trial.sandbox(sandbox).await);
    Ok(findings)
}

impl Trial<'_> {
    async fn shell(&self, shell: Shell) -> Finding {
        let (subject, level, program) = match shell {
            Shell::Default => ("default shell", Level::Problem, "Bash (PowerShell on Windows)"),
            Shell::Bash => ("bash", Level::Note, "Bash"),
            Shell::Pwsh => ("pwsh", Level::Note, "PowerShell 7"),
        };
        // Unconfined, so that a missing sandbox is not blamed on the shell.
        match self.open(shell, Mode::FullAccess, Sandbox::Auto).await {
            Ok(_) => Level::Ok.of(subject, "starts"),
            Err(error) => level.of(subject, error.message).fix(format!("put {program} on PATH")),
        }
    }

    async fn sandbox(&self, asked: Sandbox) -> Finding {
        let confine = |sandbox| self.open(Shell::Default, Mode::WorkspaceWrite, sandbox);
        let enforcement = match confine(asked).await {
            Ok(enforcement) => enforcement,
            Err(error) => {
                return Level::Problem.of("sandbox", error.message).fix(
                    "correct that cause, or run `termhost mcp --mode danger-full-access`, \
                     which confines nothing",
                );
            }
        };
        let mut backend = asked;
        for candidate in BACKENDS {
            if backend == Sandbox::Auto && confine(candidate).await.is_ok() {
                backend = candidate;
            }
        }
        let detail = format!("{backend}, with {enforcement} enforcement");
        match (enforcement, backend) {
            (Enforcement::Full, _) => Level::Ok.of("sandbox", detail),
            (Enforcement::Partial, Sandbox::Landlock) => Level::Note
                .of("sandbox", format!("{detail}: permissions and timestamps can be changed"))
                .fix(match confine(Sandbox::Bubblewrap).await {
                    Ok(_) => "choose the sandbox auto or bwrap".to_owned(),
                    Err(error) => format!("get bubblewrap to work ({})", error.message),
                }),
            (Enforcement::Partial, _) => Level::Note.of("sandbox", detail),
        }
    }

    async fn open(&self, shell: Shell, mode: Mode, sandbox: Sandbox) -> Result<Enforcement, Error> {
        let home = self.home.to_owned();
        let config = Config::new(home, sandbox);
        let terminals = Terminals::new(config, |_, _| ());
        let workspace = self.workspace.to_owned();
        let caller = Caller { owner: "doctor".to_owned(), workspace, mode, writable: Vec::new() };
        let opened =
            terminals.scope(caller, "doctor").open(Open { shell, ..Open::default() }).await;
        terminals.shut_down().await;
        Ok(opened?.info.enforcement)
    }
}
