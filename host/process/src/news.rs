//! What a wait on a terminal's processes, or a look at them, brings.

use std::path::PathBuf;

use termhost_types::Exit;

/// What is ready after a wait on a console.
#[derive(Default)]
pub struct Ready {
    /// There is some to read.
    pub output: bool,
    /// It has news.
    pub keeper: bool,
}

/// What became of a terminal's processes.
pub enum KeeperNews {
    /// The shell is gone.
    ShellEnded(Exit),
    /// The keeper has finished, or was killed.
    Gone,
}

/// The paths of the Unix sockets on this machine.
#[derive(Default)]
pub struct UnixSockets {
    /// Those of a warden's processes, each after its number.
    pub own: Vec<(u32, PathBuf)>,
    /// Those of all others.
    pub foreign: Vec<PathBuf>,
}

/// What a warden's processes have done so far. Only a change in it means anything.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pulse {
    /// Changes when one of them runs at all.
    pub ran: u64,
    /// Changes when one of them comes, goes or writes to a file.
    pub wrote: u64,
}
