//! `terminal_open`.

use std::collections::BTreeMap;

use termhost_guest_sdk::terminal::{self, Open, Report, Shell, State};
use termhost_guest_sdk::{Output, Result, arguments, tool};

use super::given;
use crate::budget::Budget;
use crate::fields::Fields;
use crate::fit::fit;
use crate::note::Note;
use crate::status;

/// Open a terminal with its own name, shell, folder, variables or size. It is used only by calls
/// that give its sessionId. To run a command you need none: use terminal_send.
#[tool(title = "Open terminal")]
pub fn terminal_open(arguments: Arguments) -> Result<Output> {
    let report = terminal::open(&Open {
        shell: match arguments.r#type {
            None | Some(Type::Shell) => Shell::Default,
            Some(Type::Bash) => Shell::Bash,
            Some(Type::Zsh) => Shell::Zsh,
            Some(Type::Pwsh) => Shell::Pwsh,
        },
        name: given(arguments.name),
        cwd: given(arguments.cwd),
        env: arguments.env.into_iter().flatten().collect(),
        writable: arguments.writable.into_iter().flatten().filter(|it| !it.is_empty()).collect(),
        rows: arguments.rows,
        cols: arguments.cols,
    })?;
    let fitted = fit(&report.content, &report.findings, &opened(&report), Budget::of_call());
    Ok(Output::new(fitted.text)
        .with_info(&report.info)
        .field("motd", fitted.output)
        .field("mode", report.info.mode.as_str())
        .field("enforcement", report.info.enforcement.as_str())
        .field("gaps", report.info.gaps.as_slice())
        .field("withheld", report.info.withheld.as_slice())
        .with_status("status", &report.status))
}

#[arguments]
pub struct Arguments {
    /// shell (default) is Bash, or PowerShell on Windows.
    r#type: Option<Type>,
    /// A unique name, usable as sessionId.
    #[main]
    name: Option<String>,
    /// Starting folder, relative to the workspace.
    cwd: Option<String>,
    /// Extra environment variables.
    env: Option<BTreeMap<String, String>>,
    /// Default 40.
    #[schemars(range(min = 1))]
    rows: Option<u32>,
    /// Default 160.
    #[schemars(range(min = 2))]
    cols: Option<u32>,
    /// Further folders to write to. The user is asked to allow them.
    #[needs_person]
    writable: Option<Vec<String>>,
}

#[arguments]
#[schemars(extend("x-aliases" = {"powershell": "pwsh"}))]
enum Type {
    Shell,
    Bash,
    Zsh,
    Pwsh,
}

fn opened<T>(Report { info, status, .. }: &Report<T>) -> Note {
    let note = Note::new(format!("opened {} in {}", status::label(info), status.cwd))
        .then(status::shortcomings(status))
        .detail(format!("mode: {}", info.mode))
        .detail_if(
            (!info.gaps.is_empty())
                .then(|| format!("not enforced on this machine: {}", info.gaps.join(", "))),
        );
    match status.state {
        State::Prompt { .. } => note,
        _ => note.then(status::describe(status)),
    }
}
