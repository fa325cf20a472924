//! What a call gives back.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use termhost_terminal::quoted;

use crate::Tool;

/// The result of a tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Output {
    /// For the model. It fits the budget.
    pub text: String,
    /// For programs. As JSON, they fit eight times the cap.
    pub fields: Map<String, Value>,
}

/// A refused or failed call. It displays as `code: message`, which fits the budget.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{code}: {message}")]
pub struct Failure {
    /// What a program can act on, in snake case.
    pub code: String,
    /// The cause and the way out.
    pub message: String,
}

impl Failure {
    pub(crate) fn invalid_argument(message: impl Into<String>) -> Self {
        Self::new("invalid_argument", message)
    }

    /// The refusal of `name`, which is not one of `tools`.
    pub fn no_tool(name: &str, tools: &[Tool]) -> Self {
        let others = match Vec::from_iter(tools.iter().map(|tool| &*tool.name)).join(", ") {
            names if names.is_empty() => "the user has turned every plugin off".to_owned(),
            names => format!("the tools are {names}"),
        };
        Self::invalid_argument(format!("there is no tool named {}; {others}", quoted(name)))
    }

    pub(crate) fn declined(message: impl Into<String>) -> Self {
        Self::new("declined", message)
    }

    pub(crate) fn no_person(message: impl Into<String>) -> Self {
        Self::new("no_person", message)
    }

    pub(crate) fn io_failed(message: impl Into<String>) -> Self {
        Self::new("io_failed", message)
    }

    /// The refusal of a capability that the plugin does not have.
    pub(crate) fn lacks(capability: &str) -> Self {
        Self::not_granted(format!(
            "the plugin lacks the capability {capability}; its manifest.toml must request it, and \
             the user must grant it"
        ))
    }

    pub(crate) fn limit_reached(message: impl Into<String>) -> Self {
        Self::new("limit_reached", message)
    }

    pub(crate) fn not_found(message: impl Into<String>) -> Self {
        Self::new("not_found", message)
    }

    pub(crate) fn not_granted(message: impl Into<String>) -> Self {
        Self::new("not_granted", message)
    }

    pub(crate) fn plugin_failed(message: impl Into<String>) -> Self {
        Self::new("plugin_failed", message)
    }

    pub(crate) fn timed_out(message: impl Into<String>) -> Self {
        Self::new("timed_out", message)
    }

    /// A failure with any code.
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.to_owned(), message: message.into() }
    }
}

impl From<termhost_terminal::Error> for Failure {
    fn from(error: termhost_terminal::Error) -> Self {
        Self::new(error.kind.code(), error.message)
    }
}
