//! Linux: subreapers and `/proc`.

pub(super) mod ancestry;
mod family;
mod launcher;
mod orphans;
mod ports;
mod probe;
mod process;
mod syscall;
pub(super) mod tty;

use std::ffi::OsStr;
use std::io;

pub(super) use family::Family;
pub(super) use launcher::launch;
pub(super) use orphans::Keeper;
pub use ports::listening_ports;
pub(super) use probe::Probe;
pub use process::program_name;

/// The job of the helper that `flag` starts, other than the keeper.
pub(super) fn helper(flag: &OsStr) -> Option<fn() -> io::Result<()>> {
    (flag == launcher::FLAG).then_some(launcher::run)
}

pub(super) fn become_keeper() -> io::Result<()> {
    // Another terminal's PTY may have been inherited while the host was opening it.
    close_inherited_descriptors();
    rustix::thread::set_name(c"term-keeper")?;
    Ok(rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?)
}

/// The C library ignores two signals of its own in what it spawns, and will not reset them.
pub(super) fn reset_reserved_signals() {
    let default_action = [0_u64; 4];
    for signal in [32, 33] {
        // SAFETY: all zeros is the default action, in a buffer of the size that the kernel reads.
        unsafe { libc::syscall(libc::SYS_rt_sigaction, signal, &default_action, 0_usize, 8_usize) };
    }
}

/// Call first in a helper.
fn close_inherited_descriptors() {
    for fd in process::open_descriptors(std::process::id()).into_iter().filter(|&fd| fd > 2) {
        // SAFETY: nothing in a process that has just started owns such a descriptor.
        unsafe { libc::close(fd) };
    }
}
