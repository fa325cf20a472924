//! This process's standard streams and signals.

use std::io;
use std::os::fd::{AsFd, OwnedFd};

use rustix::fs::{FileType, OFlags, fcntl_getfl, fcntl_setfl, fstat};
use tokio::io::Interest;
use tokio::net::UnixStream;
use tokio::net::unix::pipe;
use tokio::signal::unix::{Signal, SignalKind, signal};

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

/// Catches SIGTERM, SIGINT and SIGHUP from now on. The future ends at the first of them.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    stop_signal_with(Some(signal(SignalKind::hangup())?))
}

/// As [`stop_signal`], except that under `nohup` SIGHUP stays ignored.
pub fn service_stop_signal() -> io::Result<impl Future<Output = ()>> {
    stop_signal_with(hangup_unless_ignored()?)
}

pub(super) fn hangup_unless_ignored() -> io::Result<Option<Signal>> {
    (!ignores_hangup()).then(|| signal(SignalKind::hangup())).transpose()
}

#[allow(unsafe_code)]
fn ignores_hangup() -> bool {
    // SAFETY: zeros are a valid action. With no new action given, the call only writes to `current`.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    }
}

fn stop_signal_with(hangup: Option<Signal>) -> io::Result<impl Future<Output = ()>> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            Some(()) = async { hangup?.recv().await } => {}
        }
    })
}

/// Makes a write past the limit on a file's size fail, where it would end the process.
#[allow(unsafe_code)]
pub fn survive_file_size_limit() {
    // Programs that this one starts would inherit an ignored signal, but not a handler.
    extern "C" fn carry_on(_: libc::c_int) {}
    let handler: extern "C" fn(libc::c_int) = carry_on;
    // SAFETY: the handler does nothing, which is safe at any moment.
    unsafe { libc::signal(libc::SIGXFSZ, handler as libc::sighandler_t) };
}
