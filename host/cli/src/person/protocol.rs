//! What a host and a person's program say to each other: one JSON object a line.
//! After its greeting, a host starts with [`Message::Terminals`].
//!
//! A `key` is `HOST/ID`, and so names one terminal or question among those of all hosts.
//! Names, folders, reasons and questions come from agents. Show them only as text.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::AsyncBufRead;

use crate::channel::lines;
pub use crate::channel::lines::write;

/// Changes when the two ends would no longer understand each other.
pub const VERSION: u32 = 1;

/// Room for the largest screen with every cell in colours of its own.
const MAX_LINE_BYTES: u64 = 64 << 20;

/// From the person. It may hold a secret, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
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
        reply: Reply,
    },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reply {
    Allow,
    Text { text: String },
    Decline,
}

/// From a host.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// Every terminal, whenever any of them changes.
    Terminals {
        terminals: Vec<Terminal>,
    },
    /// Every pending question, whenever one comes or goes. Sent after [`Request::Attend`].
    Questions {
        questions: Vec<Question>,
    },
    Frame(Frame),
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
    pub mode: String,
    /// `prompt`, `input`, `running` or `exited`.
    pub state: String,
    /// With `input`: `text`, `hidden` or `continuation`.
    pub awaiting: Option<String>,
    pub exit_code: Option<i32>,
    pub cwd: String,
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
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub key: String,
    pub owner: String,
    #[serde(flatten)]
    pub topic: Topic,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Topic {
    /// Takes [`Reply::Allow`]. `arguments` is JSON, and `description` the plugin's account of it.
    Confirm { tool: String, arguments: String, description: Option<String> },
    /// Takes [`Reply::Text`].
    Ask { plugin: String, question: String },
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
    /// The terminal or question that it is about.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::Attend => None,
            Self::Watch { key }
            | Self::Unwatch { key }
            | Self::Keys { key, .. }
            | Self::HandBack { key }
            | Self::Secret { key, .. }
            | Self::Close { key }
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

/// Reads a line, or `None` at the end. Not safe to cancel.
pub async fn read<T: DeserializeOwned>(
    input: &mut (impl AsyncBufRead + Unpin),
) -> io::Result<Option<T>> {
    lines::read(input, MAX_LINE_BYTES).await
}
