//! Hosts have no sockets on Windows, so each way in refuses.

use std::io;
use std::path::Path;

use crate::{Input, Output, Peer};

/// There can be none.
pub enum Listener {}

impl Listener {
    /// Always fails.
    pub fn bind(_folder: &Path, _name: &str) -> io::Result<Self> {
        Err(unsupported())
    }

    /// Waits for the next connection.
    pub async fn accept(&self) -> io::Result<Peer> {
        match *self {}
    }
}

/// `feature` is what the user asked for that needs a socket.
pub fn check_support(feature: &str) -> io::Result<()> {
    let message = format!("{feature} is not available on Windows. Use WSL");
    Err(io::Error::new(io::ErrorKind::Unsupported, message))
}

/// Always fails.
pub async fn connect(_folder: &Path, _name: &str) -> io::Result<(Input, Output)> {
    Err(unsupported())
}

fn unsupported() -> io::Error {
    io::ErrorKind::Unsupported.into()
}
