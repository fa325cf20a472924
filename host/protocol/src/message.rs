//! What a host and a client say to each other after the greeting. To a person, a host starts with
//! [`Message::Terminals`].
//!
//! A `key` is `HOST/ID`, and so names one terminal or question among those of all hosts.
//! Names, folders, reasons and questions come from agents. Show them only as text.

#![expect(
    missing_docs,
    reason = "the names are the wire's, and a comment says only what they cannot"
)]

use serde::{Deserialize, Serialize};
use serde_json::Value;
use termhost_schema::Tool;
use termhost_types::{Answer, Failure, Output, Query, Question, Record};

use crate::role::Role;

/// From a client. It may hold a secret, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    ListTools,
    Call(Call),
    /// A person is here, and can be asked questions for as long as the connection lasts.
    Attend,
    /// Starts a terminal's frames. Keys, handing back and secret input need this first.
    Watch {
        key: String,
    },
    /// Ends the frames. It gives control back, but does not end secret input.
    Unwatch {
        key: String,
    },
    /// Types, and so takes control.
    Keys {
        key: String,
        bytes: Vec<u8>,
    },
    /// Gives control back, and ends secret input.
    HandBack {
        key: String,
    },
    Secret {
        key: String,
        on: bool,
    },
    Close {
        key: String,
    },
    Answer {
        key: String,
        reply: Answer,
    },
    /// Its [`Message::Record`] has the same `ticket`.
    Query {
        key: String,
        ticket: u64,
        query: Query,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    pub tool: String,
    pub arguments: Value,
    /// Tools to confirm besides the server's. It is the one setting that can only restrict a call.
    pub confirm: Vec<String>,
    /// Whether a program reads the result, which then has the cap as its budget.
    pub for_program: bool,
}

/// From a host.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Tools {
        tools: Vec<Tool>,
    },
    /// The last message to a caller.
    Done {
        outcome: Result<Output, Failure>,
    },
    /// Every terminal, whenever any of them changes.
    Terminals {
        terminals: Vec<Terminal>,
    },
    /// Every pending question, whenever one comes or goes: the host's after [`Request::Attend`],
    /// and a call's own to its caller.
    Questions {
        questions: Vec<Posted>,
    },
    Frame(Box<Frame>),
    Record {
        ticket: u64,
        outcome: Result<Record, String>,
    },
    /// Each second, to show that the host does not hang.
    Pulse,
    /// From a client that joins several hosts, whenever this changes: how many run, and the names of
    /// those that have sent no pulse.
    Hosts {
        running: usize,
        silent: Vec<String>,
    },
    Event(Event),
    /// The reader was too slow for this many events.
    Missed {
        events: u64,
    },
    /// A request about `key` had no effect.
    Failed {
        key: String,
        message: String,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terminal {
    pub key: String,
    pub id: String,
    pub name: Option<String>,
    pub owner: String,
    pub workspace: String,
    pub mode: String,
    /// `prompt`, `input`, `running` or `exited`.
    pub state: String,
    /// With `input`: `text`, `hidden` or `continuation`.
    pub awaiting: Option<String>,
    /// The latest command's, or with `exited` the shell's.
    pub exit_code: Option<i32>,
    /// With `exited`: the signal that ended the shell.
    pub signal: Option<String>,
    /// The latest, or its start.
    pub command: Option<String>,
    pub command_id: Option<u64>,
    pub cwd: String,
    /// The program that leads to a nested shell.
    pub via: Option<String>,
    /// Those of the foreground program and of the background jobs.
    pub ports: Vec<u16>,
    pub full_screen: bool,
    /// The foreground program, unless that is the shell.
    pub program: Option<String>,
    pub control: Control,
    /// Why the agent wants the person to take over.
    pub request: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Agent,
    Person,
    Secret,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Frame {
    pub terminal: Terminal,
    pub rows: u16,
    pub cols: u16,
    /// Escape sequences that clear and repaint the whole screen, with its cursor and input modes.
    pub screen: String,
    /// The characters on it that take two columns, on which terminals disagree.
    pub wide: String,
}

/// A question that waits. Its key keeps a late answer from passing for that of the next.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Posted {
    pub key: String,
    pub owner: String,
    #[serde(flatten)]
    pub topic: Question,
}

/// It holds nothing that a terminal printed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    #[serde(flatten)]
    pub change: Change,
    pub key: String,
    pub session_id: String,
    pub name: Option<String>,
    pub owner: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Change {
    Opened,
    ScreenChanged,
    CommandFinished { exit_code: Option<i32> },
    WaitingForInput { awaiting: String },
    ControlChanged { control: Control },
    SecretInput { on: bool },
    Closed,
}

impl Request {
    /// Whether a connection in `role` may ask this.
    pub fn suits(&self, role: Role) -> bool {
        match self {
            Self::ListTools | Self::Call(_) => role == Role::Caller,
            Self::Answer { .. } => true,
            _ => role == Role::Person,
        }
    }

    /// The terminal or question that it is about.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::ListTools | Self::Call(_) | Self::Attend => None,
            Self::Watch { key }
            | Self::Unwatch { key }
            | Self::Keys { key, .. }
            | Self::HandBack { key }
            | Self::Secret { key, .. }
            | Self::Close { key }
            | Self::Query { key, .. }
            | Self::Answer { key, .. } => Some(key),
        }
    }
}

impl Terminal {
    pub fn event(&self, change: Change) -> Event {
        let Self { key, id, name, owner, .. } = self.clone();
        Event { change, key, session_id: id, name, owner }
    }
}
