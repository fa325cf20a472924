//! What is said to a model, and what it answers.

use std::ops::AddAssign;
use std::time::Duration;

use super::Extra;

/// One item of a conversation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Message {
    System(String),
    User(String),
    Assistant(Reply),
    Tool { id: String, text: String },
}

/// A tool that the model wants run. The next request must hold a [`Message::Tool`] with its id.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, so they need not be JSON. A call with none has `{}`.
    pub arguments: String,
    pub extra: Extra,
}

/// A whole answer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reply {
    pub text: String,
    /// A thinking model's notes, which it needs to see again.
    pub reasoning: String,
    pub calls: Vec<ToolCall>,
    pub extra: Extra,
    /// Not every server counts.
    pub usage: Option<Usage>,
    pub cut: Option<Cut>,
}

/// Why the server ended a reply before the model did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Length,
    Filter,
}

/// Tokens, as the server counted them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub input: u64,
    /// The part of `input` that the server had in its cache.
    pub cached_input: u64,
    pub output: u64,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Self) {
        self.input = self.input.saturating_add(more.input);
        self.cached_input = self.cached_input.saturating_add(more.cached_input);
        self.output = self.output.saturating_add(more.output);
    }
}

/// What happens while a reply is awaited.
#[derive(Debug, Clone, Copy)]
pub enum Event<'a> {
    /// The next piece of [`Reply::text`]. It is not yet fit for a screen.
    Text(&'a str),
    /// The model has begun to reason.
    Thinking,
    /// The server takes tools only from a model that does not reason, so it is asked not to.
    ReasoningOff,
    /// An attempt failed, and another follows. `cause` is one printable line.
    Retrying { cause: &'a str, wait: Duration },
}
