//! What differs between operating systems: the standard streams, signals, sockets and the tty.

use tokio::io::{AsyncRead, AsyncWrite};

#[cfg_attr(unix, path = "unix/editing.rs")]
#[cfg_attr(windows, path = "windows/editing.rs")]
pub mod editing;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
#[cfg_attr(unix, path = "unix/secrets.rs")]
#[cfg_attr(windows, path = "windows/secrets.rs")]
pub mod secrets;
#[cfg_attr(unix, path = "unix/socket.rs")]
#[cfg_attr(windows, path = "windows/socket.rs")]
pub mod socket;
#[cfg_attr(unix, path = "unix/tty.rs")]
#[cfg_attr(windows, path = "windows/tty.rs")]
pub mod tty;

pub use os::{
    Stdio, make_executable, service_stop_signal, stdin_closed, stop_signal, survive_file_size_limit,
};

/// Stdin, whatever kind of file it is.
pub type Input = Box<dyn AsyncRead + Send + Unpin>;

/// Stdout, whatever kind of file it is.
pub type Output = Box<dyn AsyncWrite + Send + Unpin>;

/// The far end of a connection to a host's socket.
pub struct Peer {
    /// Known only for a process of the same user that this one can see.
    pub process: Option<u32>,
    pub input: Input,
    pub output: Output,
}

/// The size of the person's terminal.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// What a signal asks of a program that has taken over the terminal.
#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code, reason = "no program takes over a console"))]
pub enum Signalled {
    Repaint,
    Leave,
}
