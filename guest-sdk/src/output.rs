//! What a tool returns.

use serde_json::{Map, Value};

/// The result of a tool: text for the model, and fields for programs.
///
/// ```
/// # use termhost_guest_sdk::Output;
/// let output = Output::new("2 tests failed").field("failed", 2).optional("seed", None::<u64>);
/// assert_eq!(output.fields["failed"], 2);
/// assert!(!output.fields.contains_key("seed"));
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Output {
    /// Should stand alone. The host cuts the middle out of text over
    /// [the budget](crate::host::budget_bytes), and puts the fields in place of empty text.
    pub text: String,
    /// As JSON, at most eight times [the cap](crate::host::max_result_bytes).
    pub fields: Map<String, Value>,
}

impl Output {
    /// A result with no fields.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), fields: Map::new() }
    }

    /// Adds a field.
    #[must_use]
    pub fn field(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.fields.insert(name.to_owned(), value.into());
        self
    }

    /// Adds a field if there is a value for it.
    #[must_use]
    pub fn optional(self, name: &str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.field(name, value),
            None => self,
        }
    }
}

impl From<String> for Output {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl From<&str> for Output {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}
