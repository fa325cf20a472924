//! What a program needs in order to leave while its line editor holds the terminal.

use std::io::{self, IsTerminal, Write};

use rustix::termios::{self, OptionalActions, Termios};

/// Turns bracketed paste off, and ends the line.
const FAREWELL: &[u8] = b"\x1b[?2004l\n";

/// The terminal's modes, from before the editor changed them.
pub struct SavedModes(Option<Termios>);

impl SavedModes {
    /// Call it before the editor starts.
    pub fn save() -> Self {
        Self(termios::tcgetattr(io::stdin()).ok())
    }

    /// Leaves the terminal fit for a shell.
    pub fn restore(&self) {
        let Some(modes) = &self.0 else { return };
        // These fail only on a terminal that is gone.
        let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, modes);
        if io::stdout().is_terminal() {
            let _ = io::stdout().write_all(FAREWELL);
        } else if let Ok(mut screen) = std::fs::File::options().write(true).open("/dev/tty") {
            let _ = screen.write_all(FAREWELL);
        }
    }
}
