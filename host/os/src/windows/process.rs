//! This process's standard streams and signals.

use std::io;

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use crate::{Input, Output};

/// The use of stdin and stdout. Anonymous pipes cannot be polled, so threads serve them.
pub struct Stdio;

impl Stdio {
    /// Takes both streams.
    pub fn take() -> io::Result<(Self, Input, Output)> {
        Ok((Self, Box::new(tokio::io::stdin()), Box::new(tokio::io::stdout())))
    }
}

/// Always fails: only reading a pipe to its end shows that it is closed.
pub async fn stdin_closed() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Catches Ctrl-C, Ctrl-Break and the console's closing. The future ends at the first of them.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut quit, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = quit.recv() => {}
            _ = close.recv() => {}
        }
    })
}

/// Does nothing: Windows has no such limit.
pub fn survive_file_size_limit() {}

/// Windows has no `nohup`.
pub use stop_signal as service_stop_signal;
