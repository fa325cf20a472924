//! What a shell has been told to do.

use std::path::PathBuf;
use std::time::Duration;

/// An entry of a terminal's command log.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command {
    /// From 1, in each terminal.
    pub id: u64,
    /// The command, or the start of a long one.
    pub text: String,
    /// The shell's folder at its start.
    pub cwd: PathBuf,
    /// Once it has ended, unless it never ran or a signal ended the shell.
    pub exit_code: Option<i32>,
    /// How long it took, once it has ended.
    pub duration: Option<Duration>,
}

/// A page of the command log.
#[derive(Debug, Clone, Default)]
pub struct Commands {
    /// Oldest first.
    pub entries: Vec<Command>,
    /// The id of the oldest that is still kept.
    pub oldest: u64,
}

/// A command that runs in the background.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    /// Its first process, which under Bash leads its group.
    pub pid: u32,
    /// As the shell prints it.
    pub command: String,
    /// The TCP ports that it listens on, ascending.
    pub ports: Vec<u16>,
    /// The id of the command that started it.
    pub command_id: Option<u64>,
}
