//! `terminal_close`.

use termhost_guest_sdk::{Output, Result, arguments, terminal, tool};

use crate::advice::advise;

/// Close a terminal, ending every process it started and dropping its history.
#[tool(title = "Close terminal")]
pub fn terminal_close(arguments: Arguments) -> Result<Output> {
    let id = terminal::close(&arguments.session_id).map_err(advise)?;
    Ok(Output::new(format!("[closed {id}]")).field("sessionId", id).field("outcome", "closed"))
}

#[arguments]
pub struct Arguments {
    /// The terminal's id or name.
    #[main]
    session_id: String,
}
