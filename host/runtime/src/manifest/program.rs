//! A program that a plugin may run.

use std::fmt;

use serde::{Deserialize, Serialize};
use termhost_types::quoted;

/// Its name or path, and perhaps the arguments that must come first, as in `cargo test`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Program(Vec<String>);

impl Program {
    /// Whether a command of these `words` runs it.
    pub(crate) fn starts(&self, words: &[String]) -> bool {
        words.starts_with(&self.0)
    }
}

impl TryFrom<String> for Program {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let words = Vec::from_iter(text.split_whitespace().map(str::to_owned));
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "_-+./:@=".contains(it);
        let is_name = |word: &String| !word.starts_with('-') && !word.contains('=');
        if words.first().is_some_and(is_name) && words.iter().all(|it| it.chars().all(is_plain)) {
            return Ok(Self(words));
        }
        Err(format!(
            "{} is not a program; write it as \"git\" or \"cargo test\", with no quotes or wildcard",
            quoted(&text)
        ))
    }
}

impl From<Program> for String {
    fn from(program: Program) -> Self {
        program.to_string()
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.join(" "))
    }
}
