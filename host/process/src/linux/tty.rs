//! How to wait on a Linux PTY, and what its line discipline takes.

use std::os::fd::BorrowedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::Termios;

/// Which of `fds` can be read. With `for_room`, the wait also ends when the first can be written.
pub fn await_readable<const N: usize>(
    fds: [BorrowedFd<'_>; N],
    for_room: bool,
    timeout: Option<&Timespec>,
) -> [bool; N] {
    let mut fds: [PollFd<'_>; N] = std::array::from_fn(|index| {
        let room = if for_room && index == 0 { PollFlags::OUT } else { PollFlags::empty() };
        PollFd::from_borrowed_fd(fds[index], PollFlags::IN | room)
    });
    // After an interruption nothing is ready, and the caller comes back.
    let _ = poll(&mut fds, timeout);
    fds.map(|fd| !(fd.revents() - PollFlags::OUT).is_empty())
}

/// Unlike `FIONREAD`, a poll counts input that is still on its way.
pub fn has_unread_input(slave: BorrowedFd<'_>) -> bool {
    let mut fds = [PollFd::new(&slave, PollFlags::IN)];
    let _ = poll(&mut fds, Some(&Timespec::default()));
    fds[0].revents() & (PollFlags::IN | PollFlags::HUP) == PollFlags::IN
}

/// Linux acts on no keys but the usual ones.
pub fn disable_extra_keys(_modes: &mut Termios) {}
