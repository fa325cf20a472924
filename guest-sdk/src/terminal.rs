//! Shells on pseudo-terminals, confined to the caller's mode.
//!
//! The manifest must request `terminals`; otherwise every function fails as
//! [`NotGranted`](crate::Code::NotGranted). A plugin sees only the terminals that it opened for the
//! current caller. They close when the call ends, unless the manifest requests `lasting` ones.
//!
//! `session` is a terminal's id or name. `max_bytes` bounds the text that comes back: it defaults
//! to [`max_result_bytes`](crate::host::max_result_bytes), and is at most 8 MiB.
//!
//! ```no_run
//! use termhost_guest_sdk::terminal::{self, Input, Wait};
//!
//! let started = terminal::run(&Input::command("npm run dev"), &Wait::pattern("ready"), None)?;
//! let port = started.status.ports.first();
//! # Ok::<(), termhost_guest_sdk::Error>(())
//! ```

mod commands;
mod excerpt;
mod findings;
mod report;
mod request;

use std::time::Duration;

pub use commands::{Command, Commands, Job};
pub use excerpt::{Excerpt, Gap};
pub use findings::{Background, ErrorLine, Findings};
pub use report::{
    Awaiting, Control, Delivery, Enforcement, Info, Lines, Report, Screen, State, Status,
    WaitReason, WorkspaceChange,
};
pub use request::{Grant, GrantKind, Guard, Input, Open, Page, Position, Shell, Signal, Wait};

use crate::bindings::termhost::plugin::terminal as raw;
use crate::{Result, saturate};

/// Starts a shell and waits for its first prompt. The content is what it printed meanwhile.
pub fn open(open: &Open) -> Result<Report<Excerpt>> {
    Ok(Report::read(&raw::open(&open.to_raw())?, Excerpt::read))
}

/// Types, then waits. The content is the output since the last send or [`read_new`], without the
/// prompt, the echo of the command or [`Findings::background`]. While a full-screen program runs, it is the screen.
pub fn send(
    session: &str,
    input: &Input,
    wait: &Wait,
    max_bytes: Option<usize>,
) -> Result<Report<Excerpt>> {
    let report =
        raw::send(session, &input.to_raw(), Some(&wait.to_raw()), max_bytes.map(saturate))?;
    Ok(Report::read(&report, Excerpt::read))
}

/// Like [`send`], for an [`Input::command`], in the caller's current terminal. That opens on demand.
/// If anything holds it, a new one starts from its folder, variables and functions.
pub fn run(input: &Input, wait: &Wait, max_bytes: Option<usize>) -> Result<Report<Excerpt>> {
    let report = raw::run(&input.to_raw(), Some(&wait.to_raw()), max_bytes.map(saturate))?;
    Ok(Report::read(&report, Excerpt::read))
}

/// The id of the current terminal, if there is one.
pub fn current() -> Result<Option<String>> {
    Ok(raw::current()?)
}

/// Returns the new output, with what jobs printed, and types nothing. It waits only if given a `wait`.
pub fn read_new(
    session: &str,
    wait: Option<&Wait>,
    max_bytes: Option<usize>,
) -> Result<Report<Excerpt>> {
    let report = raw::read_new(session, wait.map(Wait::to_raw).as_ref(), max_bytes.map(saturate))?;
    Ok(Report::read(&report, Excerpt::read))
}

/// Returns a page of the commands and their output, or the matches of a search.
pub fn read_history(session: &str, page: &Page, max_bytes: Option<usize>) -> Result<Report<Lines>> {
    let report = raw::read_history(session, &page.to_raw(), max_bytes.map(saturate))?;
    Ok(Report::read(&report, Lines::read))
}

/// Returns a page of the command log. The page's lines stand for commands, and their numbers for ids.
pub fn read_commands(session: &str, page: &Page) -> Result<Report<Commands>> {
    Ok(Report::read(&raw::read_commands(session, &page.to_raw())?, Commands::read))
}

/// Returns the screen, as a person would see it.
pub fn read_screen(session: &str, max_bytes: Option<usize>) -> Result<Report<Screen>> {
    Ok(Report::read(&raw::read_screen(session, max_bytes.map(saturate))?, Screen::read))
}

/// Signals the foreground process group, and waits briefly for the effect.
pub fn signal(session: &str, signal: Signal) -> Result<Report<Delivery>> {
    Ok(Report::read(&raw::signal(session, signal.as_str())?, Delivery::read))
}

/// Reports on every terminal, oldest first. With a `timeout`, it first waits up to that long until
/// one has [changed](Status::changed), unless nothing runs.
pub fn list(timeout: Option<Duration>) -> Result<Vec<Report>> {
    let reports = raw::list(timeout.map(|timeout| saturate(timeout.as_millis())))?;
    Ok(reports.iter().map(|report| Report::read(report, |_| ())).collect())
}

/// Ends the shell and everything it started. Returns the terminal's id once all are gone.
pub fn close(session: &str) -> Result<String> {
    Ok(raw::close(session)?)
}

/// Shows a person `reason`, and waits until they hand the terminal back, by default for 10 minutes.
/// The content is whether they did. `secret` starts secret input, which only they can end.
///
/// It needs a host with `--person`, where [`Status::control`] has a value.
pub fn handover(
    session: &str,
    reason: &str,
    secret: bool,
    timeout: Option<Duration>,
) -> Result<Report<bool>> {
    let timeout_ms = timeout.map(|timeout| saturate(timeout.as_millis()));
    Ok(Report::read(&raw::handover(session, reason, secret, timeout_ms)?, raw::Report::returned))
}
