//! Linux: subreapers and `/proc`.

pub(super) mod ancestry;
mod family;
pub(super) mod launcher;
mod orphans;
pub(super) mod ports;
mod probe;
mod process;
mod syscall;
pub(super) mod tty;

use std::io;

pub(super) use family::Family;
pub(super) use orphans::spawn_keeper;
pub(super) use probe::Probe;
pub use process::program_name;

pub(super) fn become_keeper() -> io::Result<()> {
    // Another terminal's PTY may have been inherited while the host was opening it.
    crate::posix::close_inherited(process::open_descriptors(std::process::id()));
    rustix::thread::set_name(c"term-keeper")?;
    Ok(rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?)
}
