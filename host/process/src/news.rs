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
