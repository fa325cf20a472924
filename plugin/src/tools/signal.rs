//! `terminal_signal`.

use termhost_guest_sdk::terminal::{self, Signal, State};
use termhost_guest_sdk::{Output, Result, arguments, host, tool};

use crate::advice::advise_signal;
use crate::fields::Fields;
use crate::note::Note;
use crate::status;

/// Signal the program running in a terminal, and report whether it stopped. Try SIGINT first. The
/// shell stays open.
#[tool(title = "Signal terminal")]
pub fn terminal_signal(arguments: Arguments) -> Result<Output> {
    let signal = match arguments.signal {
        Name::Interrupt => Signal::Interrupt,
        Name::Terminate => Signal::Terminate,
        Name::Kill => Signal::Kill,
        Name::Suspend => Signal::Suspend,
        Name::HangUp => Signal::HangUp,
    };
    let report = terminal::signal(&arguments.session_id, signal.clone()).map_err(advise_signal)?;
    let effect = status::describe(&report.status);
    let effect = match report.status.state {
        State::Running if signal != Signal::Kill => {
            effect.brief().detail("wait with terminal_read, or send SIGKILL")
        }
        State::Prompt { .. } if signal == Signal::Suspend => {
            effect.detail("fg or bg resumes a stopped program")
        }
        _ => effect,
    };
    Ok(Output::new(Note::new(format!("sent {signal}")).then(effect).within(host::budget_bytes()))
        .field("delivered", true)
        .field("targetPgid", report.content.group)
        .with_status("sessionStatus", &report.status))
}

#[arguments]
pub struct Arguments {
    /// The terminal's id or name.
    session_id: String,
    #[main]
    signal: Name,
}

// Only numbers that mean the same on every system are aliases.
#[arguments]
#[schemars(extend("x-aliases" = {
    "1": "SIGHUP", "2": "SIGINT", "9": "SIGKILL", "15": "SIGTERM",
    "interrupt": "SIGINT", "Ctrl-C": "SIGINT", "C-c": "SIGINT", "^C": "SIGINT",
    "terminate": "SIGTERM", "Ctrl-Z": "SIGTSTP", "C-z": "SIGTSTP", "^Z": "SIGTSTP",
}))]
enum Name {
    #[serde(rename = "SIGINT")]
    Interrupt,
    #[serde(rename = "SIGTERM")]
    Terminate,
    #[serde(rename = "SIGKILL")]
    Kill,
    #[serde(rename = "SIGTSTP")]
    Suspend,
    #[serde(rename = "SIGHUP")]
    HangUp,
}
