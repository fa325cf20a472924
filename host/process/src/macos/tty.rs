//! How to wait on a macOS PTY, and what its line discipline takes.

use std::os::fd::{AsRawFd, BorrowedFd};

use rustix::event::{
    FdSetElement, FdSetIter, Timespec, fd_set_insert, fd_set_num_elements, select,
};
use rustix::termios::{SpecialCodeIndex, Termios};

/// Which of `fds` can be read. With `for_room`, the wait also ends when the first can be written.
///
/// `poll` does not support devices here. This `select` is the one with no limit on descriptors.
pub fn await_readable<const N: usize>(
    fds: [BorrowedFd<'_>; N],
    for_room: bool,
    timeout: Option<&Timespec>,
) -> [bool; N] {
    let fds = fds.map(|fd| fd.as_raw_fd());
    let bound = fds.iter().max().map_or(0, |highest| highest + 1);
    let set_of = |fds: &[i32]| {
        let mut set = vec![FdSetElement::default(); fd_set_num_elements(N, bound)];
        fds.iter().for_each(|&fd| fd_set_insert(&mut set, fd));
        set
    };
    let (mut readable, mut writable) = (set_of(&fds), set_of(&fds[..usize::from(for_room)]));
    // SAFETY: every descriptor in the sets is borrowed for the whole call.
    let outcome = unsafe { select(bound, Some(&mut readable), Some(&mut writable), None, timeout) };
    // After an interruption nothing is ready, and the caller comes back.
    fds.map(|fd| outcome.is_ok() && FdSetIter::new(&readable).any(|ready| ready == fd))
}

/// Input is queued as it is written, so none is ever on its way.
pub fn has_unread_input(slave: BorrowedFd<'_>) -> bool {
    rustix::io::ioctl_fionread(slave).is_ok_and(|bytes| bytes > 0)
}

/// Ctrl-Y would suspend the program, Ctrl-O discard its output, and Ctrl-T print a status line.
pub fn disable_extra_keys(modes: &mut Termios) {
    for key in [SpecialCodeIndex::VDSUSP, SpecialCodeIndex::VDISCARD, SpecialCodeIndex::VSTATUS] {
        modes.special_codes[key] = libc::_POSIX_VDISABLE;
    }
}
