//! Putting a question to a person, by whatever way the host has.

use std::pin::Pin;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// An [`Answer`] that is yet to come.
pub type Asking<'a> = Pin<Box<dyn Future<Output = Answer> + Send + 'a>>;

/// A way to reach the person whom an agent works for.
pub trait Person: Send + Sync {
    /// Asks on behalf of the agent `owner`. Dropping the future withdraws the question.
    fn ask<'a>(&'a self, owner: &'a str, question: Question) -> Asking<'a>;
}

/// What a person is asked. Agents and plugins wrote its strings, so show them as plain text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Question {
    /// May this call go ahead?
    Confirm {
        /// The tool that was called.
        tool: String,
        /// Its validated input, as JSON.
        arguments: String,
        /// What is to be allowed, in words.
        description: Option<String>,
    },
    /// A question to answer in words.
    Ask {
        /// The plugin that asks.
        plugin: String,
        /// What it asks.
        question: String,
    },
}

/// What came of a [`Question`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "text", rename_all = "snake_case")]
pub enum Answer {
    /// Yes, to [`Question::Confirm`]. Nothing else allows a call.
    #[serde(rename = "allow")]
    Allowed,
    /// The answer to [`Question::Ask`].
    Text(String),
    /// No.
    #[serde(rename = "decline")]
    Declined,
    /// No one can be asked in this way.
    Nobody,
}

impl Question {
    /// What a `line` that a person typed says to this. The default is no.
    pub fn answer(&self, line: &str) -> Answer {
        let is_yes = |line: &str| ["y", "yes"].iter().any(|yes| line.eq_ignore_ascii_case(yes));
        match (self, line.trim()) {
            (Self::Confirm { .. }, line) if is_yes(line) => Answer::Allowed,
            (Self::Confirm { .. }, _) | (Self::Ask { .. }, "") => Answer::Declined,
            (Self::Ask { .. }, text) => Answer::Text(text.to_owned()),
        }
    }
}

/// The way to take where there is no person.
#[derive(Debug, Clone, Copy)]
pub struct Nobody;

impl Person for Nobody {
    fn ask(&self, _: &str, _: Question) -> Asking<'_> {
        Box::pin(std::future::ready(Answer::Nobody))
    }
}

/// Asks in the first way, and if that has nobody, in the second.
pub struct Fallback<P>(pub P, pub Arc<dyn Person>);

impl<P: Person> Person for Fallback<P> {
    fn ask<'a>(&'a self, owner: &'a str, question: Question) -> Asking<'a> {
        Box::pin(async move {
            match self.0.ask(owner, question.clone()).await {
                Answer::Nobody => self.1.ask(owner, question).await,
                answer => answer,
            }
        })
    }
}
