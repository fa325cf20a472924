//! macOS: libproc. It has no subreaper, and does not say what a thread waits for.

pub(super) mod ancestry;
mod family;
mod launcher;
mod libproc;
mod ports;
mod probe;
pub(super) mod tty;

use std::ffi::OsStr;
use std::io;

pub(super) use family::{Family, Keeper};
pub(super) use launcher::launch;
pub use ports::listening_ports;
pub(super) use probe::Probe;
pub use probe::program_name;

/// The job of the helper that `flag` starts, other than the keeper.
pub(super) fn helper(flag: &OsStr) -> Option<fn() -> io::Result<()>> {
    (flag == launcher::FLAG).then_some(launcher::run)
}

pub(super) fn become_keeper() -> io::Result<()> {
    // Descriptors are marked close-on-exec only after they are made, so others' may have leaked in.
    let inherited = libproc::descriptors(std::process::id()).into_iter().map(|it| it.proc_fd);
    for fd in inherited.filter(|&fd| fd > 2) {
        // SAFETY: nothing in a process that has just started owns such a descriptor.
        unsafe { libc::close(fd) };
    }
    Ok(())
}

/// The C library reserves none.
pub(super) fn reset_reserved_signals() {}
