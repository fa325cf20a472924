//! The host's helper processes, and the messages between it and them.

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub const KEEPER_FLAG: &str = "--internal-keeper";
/// Only a sandbox or a console that hangs takes this long to start a shell.
pub const START_LIMIT: Duration = Duration::from_secs(30);
/// More than any system passes to a program as arguments and variables.
const MAX_MESSAGE_BYTES: usize = 16 << 20;

/// A private flag, and the job that this program does when it is started with that.
pub type Helper = (&'static str, fn() -> io::Result<()>);

/// The shell's process id, or why it did not start.
pub type Started = Result<u32, String>;

pub fn send(mut link: impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = postcard::to_stdvec(message).map_err(io::Error::other)?;
    link.write_all(&[&body.len().to_ne_bytes(), body.as_slice()].concat())
}

pub fn receive<T: DeserializeOwned>(mut link: impl Read) -> io::Result<T> {
    let mut length = [0; size_of::<usize>()];
    link.read_exact(&mut length)?;
    let length = usize::from_ne_bytes(length);
    if length > MAX_MESSAGE_BYTES {
        return Err(io::ErrorKind::ArgumentListTooLong.into());
    }
    let mut body = vec![0; length];
    link.read_exact(&mut body)?;
    postcard::from_bytes(&body).map_err(io::Error::other)
}
