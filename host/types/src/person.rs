//! Putting a question to a person, by whatever way the host has.

use std::pin::Pin;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Grant;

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
        /// Where the agent works.
        workspace: String,
    },
    /// May this command have more access?
    Access(AccessRequest),
    /// A question to answer in words.
    Ask {
        /// The plugin that asks.
        plugin: String,
        /// What it asks.
        question: String,
        /// Where the agent works.
        workspace: String,
    },
}

/// What a command asks for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccessRequest {
    /// Whole.
    pub command: String,
    /// With real paths.
    pub grants: Vec<Grant>,
    /// Where they would hold for good.
    pub workspace: String,
    /// The agent's reason.
    pub justification: Option<String>,
}

impl AccessRequest {
    /// Each part under its heading. What the agent alone has worded comes first.
    pub fn sections(&self) -> Vec<(&'static str, String)> {
        let grants = Vec::from_iter(self.grants.iter().map(Grant::to_string)).join("\n");
        let reason = self.justification.clone().map(|it| ("The agent's reason:", it));
        let parts = [
            ("The command:", self.command.clone()),
            ("In the workspace:", self.workspace.clone()),
            ("It asks to:", grants),
        ];
        reason.into_iter().chain(parts).collect()
    }
}

/// What came of a [`Question`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "text", rename_all = "snake_case")]
pub enum Answer {
    /// Yes, this once.
    #[serde(rename = "allow")]
    Allowed,
    /// Yes to [`Question::Access`], for every command in that workspace.
    Always,
    /// The answer to [`Question::Ask`].
    Text(String),
    /// No.
    #[serde(rename = "decline")]
    Declined,
    /// No one can be asked in this way.
    Nobody,
}

impl Question {
    /// What stands before a person's typed answer.
    pub fn prompt(&self) -> &'static str {
        match self {
            Self::Confirm { .. } => "Allow it? [y/N] ",
            Self::Access(_) => "Allow it? y: once, a: always in this workspace [y/a/N] ",
            Self::Ask { .. } => "Your answer, which the agent reads: ",
        }
    }

    /// What a `line` that a person typed says to this. The default is no.
    pub fn answer(&self, line: &str) -> Answer {
        match (self, &*line.trim().to_lowercase()) {
            (_, "") => Answer::Declined,
            (Self::Ask { .. }, _) => Answer::Text(line.trim().to_owned()),
            (_, "y" | "yes") => Answer::Allowed,
            (Self::Access(_), "a" | "always") => Answer::Always,
            _ => Answer::Declined,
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
