//! What a person asks of a terminal's past and of its workspace, and what they get.

use serde::{Deserialize, Serialize};

use crate::Grant;

/// None of these takes control, or counts as a read of the agent's.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Query {
    /// Lines of the history.
    Lines {
        /// Where they lie.
        at: Anchor,
        /// The most to give.
        count: u64,
        /// Only the output of the command with this id. One below 0 counts back from the latest.
        command: Option<i64>,
    },
    /// The nearest line that has `text`, in either case.
    Find {
        /// It is no pattern.
        text: String,
        /// Where to look.
        at: Anchor,
    },
    /// The latest commands.
    Commands {
        /// Only those before the one with this id.
        before: Option<u64>,
        /// The most to give.
        count: usize,
    },
    /// The workspace's lasting grants.
    Grants,
    /// The same, with one more.
    Allow(Named),
    /// The same, with one fewer.
    Revoke(Named),
}

/// A grant, as a person has written or picked it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Named {
    /// Its path need not be a real one.
    pub grant: Grant,
}

/// A place in the history, and a direction. Lines count from 1.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    /// This line, and later ones.
    From(u64),
    /// Those before this line, or with `None` the last ones.
    Before(Option<u64>),
}

/// The answer to a [`Query`].
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Record {
    /// For [`Query::Lines`].
    Lines(Passage),
    /// For [`Query::Find`].
    Found {
        /// Its number, if there is one.
        line: Option<u64>,
    },
    /// For [`Query::Commands`].
    Commands {
        /// Oldest first.
        commands: Vec<Logged>,
    },
    /// For the others.
    Grants {
        /// Oldest first.
        grants: Vec<Grant>,
    },
}

/// Lines that follow each other.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    /// The number of the first.
    pub first: u64,
    /// A very long one ends early, with `…`.
    pub lines: Vec<String>,
    /// The first line that there is.
    pub oldest: u64,
    /// The last.
    pub newest: u64,
    /// The last has no line feed yet.
    pub is_open: bool,
    /// Those that end on one of the lines.
    pub commands: Vec<Logged>,
}

/// A command, and where it stands in the history.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Logged {
    /// From 1, in each terminal.
    pub id: u64,
    /// The command, or the start of a long one.
    pub text: String,
    /// The shell's folder at its start.
    pub cwd: String,
    /// The line on which its text ends, if the history still has that.
    pub line: Option<u64>,
    /// How long ago it started.
    pub age_ms: u64,
    /// How long it took, once it has ended.
    pub duration_ms: Option<u64>,
    /// Once it has ended, unless it never ran or a signal ended the shell.
    pub exit_code: Option<i32>,
}
