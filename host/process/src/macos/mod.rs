//! macOS: libproc. It has no subreaper, and does not say what a thread waits for.

pub(super) mod ancestry;
mod family;
pub(super) mod launcher;
mod libproc;
pub(super) mod ports;
mod probe;
pub(super) mod tty;

use std::io;
use std::process::{Child, Command};

pub(super) use family::Family;
pub(super) use probe::Probe;
pub use probe::program_name;

pub(super) fn spawn_keeper(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub(super) fn become_keeper() -> io::Result<()> {
    // Descriptors are marked close-on-exec only after they are made, so others' may have leaked in.
    let inherited = libproc::descriptors(std::process::id()).into_iter().map(|it| it.proc_fd);
    crate::posix::close_inherited(inherited);
    Ok(())
}
