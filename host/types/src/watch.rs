//! What a person who watches a terminal is told.

use std::path::PathBuf;

use crate::{Awaiting, Control, Info, Size, Status};

/// A terminal as a person is told of it. Its status is live, even during secret input.
#[derive(Debug, Clone)]
pub struct Overview {
    /// Which terminal.
    pub info: Info,
    /// The agent that opened it.
    pub owner: String,
    /// Where that agent works.
    pub workspace: PathBuf,
    /// Its latest command, or the start of that.
    pub command: Option<String>,
    /// What it is doing.
    pub status: Status,
    /// Why the agent asks a person to step in. This is the agent's text.
    pub request: Option<String>,
}

/// One picture of a terminal.
#[derive(Debug, Clone)]
pub struct Frame {
    /// What it is doing.
    pub overview: Overview,
    /// The size of its screen.
    pub size: Size,
    /// Clears and repaints a screen of that size, and sets its cursor and input modes.
    pub screen: String,
}

/// Something that has happened to a terminal. It holds no output.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// The terminal's id.
    pub id: String,
    /// The terminal's name.
    pub name: Option<String>,
    /// The agent that opened it.
    pub owner: String,
    /// What happened.
    pub kind: EventKind,
}

/// The kinds of [`Event`]. During secret input, only its end and a close are told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EventKind {
    /// Its shell has started.
    Opened,
    /// It has printed something since the last such event.
    ScreenChanged,
    /// The shell has reported the end of a command.
    CommandFinished {
        /// The command's.
        exit_code: Option<i32>,
    },
    /// A program has begun to wait for input.
    WaitingForInput(Awaiting),
    /// It has passed to the agent, or to a person.
    ControlChanged(Control),
    /// Secret input has been turned on or off.
    SecretInput(bool),
    /// It is gone.
    Closed,
}
