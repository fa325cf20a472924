//! Input and signals at the person's own terminal.

use std::os::fd::AsFd;
use std::task::Poll;
use std::{future, io};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Signal as Number;
use rustix::termios::{self, QueueSelector};
use tokio::net::unix::pipe;
use tokio::signal::unix::{Signal, SignalKind, signal};

use crate::Signalled;

/// All that would end or stop the process, and that another may send it on purpose.
const LEAVE: [Number; 8] = [
    Number::HUP,
    Number::INT,
    Number::QUIT,
    Number::TERM,
    Number::TSTP,
    Number::ALARM,
    Number::USR1,
    Number::USR2,
];
const REPAINT: [Number; 2] = [Number::WINCH, Number::CONT];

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

/// The signals that concern a program which has taken over the terminal.
pub struct Signals(Vec<(Signal, Signalled)>);

impl Signals {
    /// Catches them from now on.
    pub fn catch() -> io::Result<Self> {
        let leave = LEAVE.into_iter().map(|number| (number, Signalled::Leave));
        let all = leave.chain(REPAINT.map(|number| (number, Signalled::Repaint)));
        all.map(|(number, meaning)| Ok((signal(SignalKind::from_raw(number.as_raw()))?, meaning)))
            .collect::<io::Result<_>>()
            .map(Self)
    }

    /// Waits for one. Safe to cancel.
    pub async fn next(&mut self) -> Signalled {
        future::poll_fn(|context| {
            let came = |(signal, meaning): &mut (Signal, Signalled)| {
                signal.poll_recv(context).is_ready().then_some(*meaning)
            };
            self.0.iter_mut().find_map(came).map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }
}
