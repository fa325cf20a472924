//! This process's standard streams.

use std::io;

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
