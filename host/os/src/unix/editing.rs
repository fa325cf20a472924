//! What a program needs in order to leave while its line editor holds the terminal.

use std::io::{self, IsTerminal, Write};

use rustix::termios::{self, OptionalActions, Termios};

const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";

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
        let end_line = |screen: &mut dyn Write| {
            let _ = screen.write_all(&[BRACKETED_PASTE_OFF, b"\n"].concat());
        };
        if io::stdout().is_terminal() {
            end_line(&mut io::stdout());
        } else if let Ok(mut screen) = std::fs::File::options().write(true).open("/dev/tty") {
            end_line(&mut screen);
        }
    }
}
