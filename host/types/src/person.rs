//! Putting a question to a person, by whatever way the host has.

use std::pin::Pin;

use serde::{Deserialize, Serialize};

use crate::Caller;

/// A way to reach the person whom an agent works for.
pub trait Person: Send + Sync {
    /// Asks on behalf of `caller`. Dropping the future withdraws the question.
    fn ask(
        &self,
        caller: &Caller,
        question: Question,
    ) -> Pin<Box<dyn Future<Output = Answer> + Send + '_>>;
}

/// What a person is asked. Agents and plugins wrote its strings, so show them as plain text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
pub enum Answer {
    /// Yes, to [`Question::Confirm`]. Nothing else allows a call.
    Allowed,
    /// The answer to [`Question::Ask`].
    Text(String),
    /// No.
    Declined,
    /// No one can be asked in this way.
    Nobody,
}

/// The way to take where there is no person.
#[derive(Debug, Clone, Copy)]
pub struct Nobody;

impl Person for Nobody {
    fn ask(&self, _: &Caller, _: Question) -> Pin<Box<dyn Future<Output = Answer> + Send + '_>> {
        Box::pin(std::future::ready(Answer::Nobody))
    }
}
