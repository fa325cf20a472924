//! What a wait on a terminal's processes brings.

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
