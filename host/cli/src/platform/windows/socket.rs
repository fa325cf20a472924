//! Hosts have no sockets on Windows, so each way in refuses.

use std::io;
use std::path::Path;

use super::{Input, Output, Peer};

pub enum Listener {}

impl Listener {
    pub fn bind(_folder: &Path, _name: &str) -> io::Result<Self> {
        Err(unsupported())
    }

    pub async fn accept(&self) -> io::Result<Peer> {
        match *self {}
    }
}

/// `feature` is what the user asked for that needs a socket.
pub fn check_support(feature: &str) -> io::Result<()> {
    let message = format!("{feature} is not available on Windows. Use WSL");
    Err(io::Error::new(io::ErrorKind::Unsupported, message))
}

pub fn make_private(_folder: &Path) -> io::Result<()> {
    Err(unsupported())
}

pub async fn connect(_folder: &Path, _name: &str) -> io::Result<(Input, Output)> {
    Err(unsupported())
}

pub fn guard_memory() -> io::Result<()> {
    Err(unsupported())
}

fn unsupported() -> io::Error {
    io::ErrorKind::Unsupported.into()
}
