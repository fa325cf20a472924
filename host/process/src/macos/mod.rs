//! macOS: libproc. It has no subreaper and no namespaces, and does not say what a thread waits for.

pub(super) mod ancestry;
mod family;
mod libproc;
pub(super) mod ports;
mod probe;
pub(super) mod tty;

use std::ffi::{CStr, OsString};
use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};

pub(super) use family::Family;
pub(super) use probe::Probe;
pub use probe::program_name;
use rustix::net::{RecvAncillaryMessage, RecvFlags};
pub(super) use termhost_os::programs::own_program as program_path;
use termhost_sandbox::{Layer, Rule};

use crate::news::{Pulse, UnixSockets};
use crate::plan::Plan;

pub(super) const RECEIVE_FLAGS: RecvFlags = RecvFlags::empty();

pub(super) fn spawn_warden(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub(super) fn end_warden(warden: &mut Child, has_ended: bool) {
    if !has_ended {
        let _ = warden.kill().and_then(|()| warden.wait());
    }
}

pub(super) fn link() -> io::Result<(UnixStream, UnixStream)> {
    UnixStream::pair()
}

pub(super) fn close_inherited() {
    // Descriptors are marked close-on-exec only after they are made, so others' may have leaked in.
    crate::posix::close_all(
        libproc::descriptors(std::process::id()).into_iter().map(|it| it.proc_fd),
    );
}

/// The variable by which a terminal's orphans are known.
pub(super) fn mark(plan: &Plan) -> Option<(&str, OsString)> {
    Some((family::MARK, plan.mark.to_string().into()))
}

// What follows is for subreapers, namespaces and `/proc`, and so has nothing to do here.

pub(super) fn become_reaper(_name: &CStr) -> io::Result<()> {
    Ok(())
}

pub(super) fn sweep_all_but(_wards: &[u32]) -> Option<bool> {
    None
}

pub(super) fn sender(_message: &RecvAncillaryMessage<'_>) -> Option<u32> {
    None
}

pub(super) fn mount_namespace() -> Option<OwnedFd> {
    None
}

pub(super) fn mount_layer(_layer: &Layer) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(super) fn cover(_realm: BorrowedFd<'_>, _rules: &[Rule]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(super) fn unix_sockets(_warden: u32) -> UnixSockets {
    UnixSockets::default()
}

pub(super) fn pulse(_warden: u32) -> Option<Pulse> {
    None
}

pub(super) fn reset_reserved_signals() {}

pub(super) fn run_stand_in() {}
