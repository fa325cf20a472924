//! The person's own terminal.

use std::io;

use crossterm::terminal;

pub use crate::system::tty::{discard_input, read_line};

/// The size of the person's terminal.
#[derive(Clone, Copy)]
pub struct Size {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
}

/// While it lasts, every key reaches this process as typed.
pub struct RawMode(());

impl RawMode {
    /// Takes over the terminal.
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode().map(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // Unread keys may be part of a secret, which the person's shell would echo and run.
        let _ = discard_input();
        // This fails only on a terminal that is gone.
        let _ = terminal::disable_raw_mode();
    }
}

/// A terminal that gives no size is taken to be 24 by 80.
pub fn size() -> Size {
    let size = terminal::window_size().ok().filter(|it| it.rows > 0 && it.columns > 0);
    size.map_or(Size { rows: 24, cols: 80 }, |it| Size {
        rows: it.rows.into(),
        cols: it.columns.into(),
    })
}
