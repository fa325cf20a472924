//! The host's helper processes, and the messages between it and them.

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub const FLAG: &str = "--internal-keeper";
/// Only a sandbox or a console that hangs takes this long to start a shell.
pub const START_LIMIT: Duration = Duration::from_secs(30);
/// More than any system passes to a program as arguments and variables.
const MAX_MESSAGE_BYTES: usize = 16 << 20;

pub type Header = [u8; size_of::<usize>()];

pub fn encode(message: &impl Serialize) -> io::Result<Vec<u8>> {
    let body = postcard::to_stdvec(message).map_err(io::Error::other)?;
    Ok([&body.len().to_ne_bytes(), body.as_slice()].concat())
}

pub fn send(mut link: impl Write, message: &impl Serialize) -> io::Result<()> {
    link.write_all(&encode(message)?)
}

pub fn receive<T: DeserializeOwned>(mut link: impl Read) -> io::Result<T> {
    let mut header = Header::default();
    link.read_exact(&mut header)?;
    receive_body(link, header)
}

pub fn receive_body<T: DeserializeOwned>(mut link: impl Read, header: Header) -> io::Result<T> {
    let length = usize::from_ne_bytes(header);
    if length > MAX_MESSAGE_BYTES {
        return Err(io::ErrorKind::ArgumentListTooLong.into());
    }
    let mut body = vec![0; length];
    link.read_exact(&mut body)?;
    postcard::from_bytes(&body).map_err(io::Error::other)
}
