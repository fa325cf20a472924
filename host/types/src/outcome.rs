//! What a call gives back.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Error;

/// The most text in one result, and in one read by a guest.
pub const MAX_RESULT_BYTES: usize = 8 << 20;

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
    /// An argument is wrong, and nothing ran.
    pub fn invalid_argument(message: impl Into<String>) -> Self {
        Self::new("invalid_argument", message)
    }

    /// A person said no, or did not answer.
    pub fn declined(message: impl Into<String>) -> Self {
        Self::new("declined", message)
    }

    /// There is nobody to ask.
    pub fn no_person(message: impl Into<String>) -> Self {
        Self::new("no_person", message)
    }

    /// A file or the network failed.
    pub fn io_failed(message: impl Into<String>) -> Self {
        Self::new("io_failed", message)
    }

    /// The refusal of a capability that the plugin does not have.
    pub fn lacks(capability: &str) -> Self {
        Self::not_granted(format!(
            "the plugin lacks the capability {capability}; its manifest.toml must request it, and \
             the user must grant it"
        ))
    }

    /// A stated limit was reached.
    pub fn limit_reached(message: impl Into<String>) -> Self {
        Self::new("limit_reached", message)
    }

    /// What the call names does not exist.
    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new("not_found", message)
    }

    /// The caller may not do this.
    pub fn not_granted(message: impl Into<String>) -> Self {
        Self::new("not_granted", message)
    }

    /// The plugin could not load, or broke the interface.
    pub fn plugin_failed(message: impl Into<String>) -> Self {
        Self::new("plugin_failed", message)
    }

    /// The time ran out.
    pub fn timed_out(message: impl Into<String>) -> Self {
        Self::new("timed_out", message)
    }

    /// A failure with any code.
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.to_owned(), message: message.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(error.kind.code(), error.message)
    }
}
