//! `terminal_handover`.

use std::time::Duration;

use termhost_guest_sdk::terminal::{self, Control};
use termhost_guest_sdk::{Output, Result, arguments, host, tool};

use crate::advice::advise;
use crate::fields::Fields;
use crate::note::Note;
use crate::status;

/// Ask the user to type in a terminal, for a login or a passphrase, and wait until they hand it
/// back. Also waits for a user who took the terminal over.
#[tool(title = "Hand terminal to the user", needs_person)]
pub fn terminal_handover(arguments: Arguments) -> Result<Output> {
    let Arguments { session_id, reason, secret, timeout_ms } = arguments;
    let (secret, timeout) = (secret.unwrap_or(false), timeout_ms.map(Duration::from_millis));
    let report = terminal::handover(&session_id, &reason, secret, timeout).map_err(advise)?;
    let (outcome, note) = if report.content {
        ("returned", Note::new("the person handed the terminal back"))
    } else {
        let unheeded = report.status.control == Some(Control::Agent);
        let hint = "tell the user to run `termhost attach` or `termhost ui`";
        ("timeout", Note::new("not handed back in time").detail_if(unheeded.then_some(hint)))
    };
    Ok(Output::new(note.then(status::describe(&report.status)).within(host::budget_bytes()))
        .field("outcome", outcome)
        .with_status("sessionStatus", &report.status))
}

#[arguments]
pub struct Arguments {
    /// The terminal's id or name.
    session_id: String,
    /// What the user should do there, and why.
    #[main]
    reason: String,
    /// Keep all that is typed and shown from you. Use it for any secret.
    secret: Option<bool>,
    /// Default 600000.
    timeout_ms: Option<u64>,
}
