//! Input at the person's own terminal.

use std::io;
use std::os::fd::AsFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{self, QueueSelector};
use tokio::net::unix::pipe;

/// Drops all that has been typed and not read, an unfinished line included.
pub fn discard_input() -> io::Result<()> {
    Ok(termios::tcflush(io::stdin(), QueueSelector::IFlush)?)
}

/// Reads a line, or `None` if input ends first. Once the future is dropped, nothing more is read.
pub async fn read_line() -> io::Result<Option<String>> {
    let stdin = io::stdin().as_fd().try_clone_to_owned()?;
    // This only tells when to look, so it need not be a pipe.
    let stdin = pipe::Receiver::from_owned_fd_unchecked(stdin)?;
    let mut line = Vec::new();
    loop {
        stdin.readable().await?;
        match stdin.try_io(read_waiting_byte) {
            Ok(None) => return Ok(None),
            Ok(Some(b'\n' | b'\r')) => {
                return Ok(Some(String::from_utf8_lossy(&line).into_owned()));
            }
            Ok(Some(byte)) => line.push(byte),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
    }
}

/// Looks before it reads: the person's shell shares stdin's flags, so it must stay blocking.
fn read_waiting_byte() -> io::Result<Option<u8>> {
    let stdin = io::stdin();
    let look = || poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&Timespec::default()));
    if rustix::io::retry_on_intr(look)? == 0 {
        return Err(io::ErrorKind::WouldBlock.into());
    }
    let mut byte = [0];
    Ok((rustix::io::read(&stdin, &mut byte)? == 1).then_some(byte[0]))
}
