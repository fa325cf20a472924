//! What a program needs in order to leave while its line editor holds the console.

use std::io;

use tokio::signal::windows::{ctrl_break, ctrl_close};

/// Nothing: Windows shells set the console's modes afresh for each prompt.
pub struct SavedModes;

impl SavedModes {
    /// Call it before the editor starts.
    pub fn save() -> Self {
        Self
    }

    /// Leaves the terminal fit for a shell.
    pub fn restore(&self) {}
}

/// Catches Ctrl-Break and the console's closing. The future ends at the first of them.
pub fn leave_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut quit, mut close) = (ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = quit.recv() => {}
            _ = close.recv() => {}
        }
    })
}
