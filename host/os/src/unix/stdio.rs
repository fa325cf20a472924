//! This process's standard streams.

use std::io;
use std::os::fd::{AsFd, OwnedFd};

use rustix::fs::{FileType, OFlags, fcntl_getfl, fcntl_setfl, fstat};
use tokio::io::Interest;
use tokio::net::UnixStream;
use tokio::net::unix::pipe;

use crate::{Input, Output};

/// The use of stdin and stdout. Dropping it restores their flags, which other processes share.
///
/// Pipes and sockets (what Node gives a child) go straight on the reactor. Tokio's own streams
/// cost two thread switches a message, so they serve only for ttys and files.
pub struct Stdio {
    stdin_flags: OFlags,
    stdout_flags: OFlags,
}

impl Stdio {
    /// Takes both streams.
    pub fn take() -> io::Result<(Self, Input, Output)> {
        let stdin = io::stdin().as_fd().try_clone_to_owned()?;
        let stdout = io::stdout().as_fd().try_clone_to_owned()?;
        let stdio = Self { stdin_flags: fcntl_getfl(&stdin)?, stdout_flags: fcntl_getfl(&stdout)? };
        let input: Input = match file_type(&stdin)? {
            FileType::Fifo => Box::new(pipe::Receiver::from_owned_fd(stdin)?),
            FileType::Socket => Box::new(socket(stdin)?),
            _ => Box::new(tokio::io::stdin()),
        };
        let output: Output = match file_type(&stdout)? {
            FileType::Fifo => Box::new(pipe::Sender::from_owned_fd(stdout)?),
            FileType::Socket => Box::new(socket(stdout)?),
            _ => Box::new(tokio::io::stdout()),
        };
        Ok((stdio, input, output))
    }
}

impl Drop for Stdio {
    fn drop(&mut self) {
        // The process is leaving, and has nobody to tell of a failure.
        let _ = fcntl_setfl(io::stdin(), self.stdin_flags);
        let _ = fcntl_setfl(io::stdout(), self.stdout_flags);
    }
}

fn file_type(file: &OwnedFd) -> io::Result<FileType> {
    Ok(FileType::from_raw_mode(fstat(file)?.st_mode))
}

fn socket(file: OwnedFd) -> io::Result<UnixStream> {
    let socket = std::os::unix::net::UnixStream::from(file);
    socket.set_nonblocking(true)?;
    UnixStream::from_std(socket)
}

/// Waits until the other end of stdin is closed, without reading what is still in it.
/// Fails where stdin is a kind of file that cannot tell.
pub async fn stdin_closed() -> io::Result<()> {
    let stdin = io::stdin().as_fd().try_clone_to_owned()?;
    // Nothing is read through this, so it need not be a pipe.
    let stdin = pipe::Receiver::from_owned_fd_unchecked(stdin)?;
    while !stdin.ready(Interest::READABLE).await?.is_read_closed() {
        // Clears the readiness, so that the next wait is for a new event.
        let _ = stdin.try_io(|| Err::<(), _>(io::ErrorKind::WouldBlock.into()));
    }
    Ok(())
}
