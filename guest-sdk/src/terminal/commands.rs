//! What a shell has been told to do.

use std::time::Duration;

use super::raw;

/// An entry of a terminal's command log.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Command {
    /// From 1, in each terminal.
    pub id: u64,
    /// Its first 1000 bytes.
    pub text: String,
    /// The shell's folder at its start.
    pub cwd: String,
    /// Once it has ended, unless it never ran or a signal ended the shell.
    pub exit_code: Option<i32>,
    /// How long it took, once it has ended.
    pub duration: Option<Duration>,
}

impl Command {
    pub(super) fn read(
        raw::Command { id, text, cwd, exit_code, duration_ms }: raw::Command,
    ) -> Self {
        Self { id, text, cwd, exit_code, duration: duration_ms.map(Duration::from_millis) }
    }
}

/// A page of the command log, which keeps the last 10,000.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Commands {
    /// Oldest first.
    pub entries: Vec<Command>,
    /// The id of the oldest that is still kept.
    pub oldest: u64,
}

impl Commands {
    pub(super) fn read(raw: &raw::Report) -> Self {
        let entries = raw.commands().into_iter().map(Command::read).collect();
        Self { entries, oldest: raw.oldest_command().unwrap_or(1) }
    }
}

/// A command that runs in the background.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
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

impl Job {
    pub(super) fn read(raw::Job { pid, command, ports, command_id }: raw::Job) -> Self {
        Self { pid, command, ports, command_id }
    }
}
