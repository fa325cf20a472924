//! What several parts of termhost need of the operating system.
//!
//! Each module under `unix` has a twin under `windows` with the same names in it.

mod executor;
pub mod files;
pub mod text_file;
pub mod tty;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use tokio::io::{AsyncRead, AsyncWrite};

pub use self::executor::Executor;
pub use self::system::{editing, memory, programs, secrets, signals, socket, stdio};
#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
#[cfg(windows)]
pub use self::windows::win32;

/// What comes in, from whatever kind of file.
pub type Input = Box<dyn AsyncRead + Send + Unpin>;

/// What goes out, to whatever kind of file.
pub type Output = Box<dyn AsyncWrite + Send + Unpin>;

/// The far end of a connection to a host's socket.
pub struct Peer {
    /// Known only for a process of the same user that this one can see.
    pub process: Option<u32>,
    /// What it says.
    pub input: Input,
    /// What it is told.
    pub output: Output,
}
