//! Linux: subreapers, namespaces and `/proc`.

pub(super) mod ancestry;
mod family;
mod orphans;
pub(super) mod ports;
mod probe;
mod process;
mod survey;
mod syscall;
pub(super) mod tty;

use std::ffi::{CStr, OsString};
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

pub(super) use family::Family;
pub(super) use orphans::{end_warden, spawn_warden, sweep_all_but};
pub(super) use probe::Probe;
pub use process::program_name;
use rustix::net::{RecvAncillaryMessage, RecvFlags};
pub(super) use survey::{pulse, unix_sockets};
pub(super) use termhost_sandbox::{cover, mount_layer, run_stand_in};

use crate::plan::Plan;

pub(super) const RECEIVE_FLAGS: RecvFlags = RecvFlags::CMSG_CLOEXEC;

/// How a warden is started, which is given this program's file as its stdout. The file may have been
/// replaced, or be out of a sandbox's reach.
pub(super) fn program_path() -> io::Result<PathBuf> {
    Ok("/proc/self/fd/1".into())
}

/// The host's end, on which the kernel names each sender, and the far one.
pub(super) fn link() -> io::Result<(UnixStream, UnixStream)> {
    let (near, far) = UnixStream::pair()?;
    rustix::net::sockopt::set_socket_passcred(&near, true)?;
    Ok((near, far))
}

pub(super) fn sender(message: &RecvAncillaryMessage<'_>) -> Option<u32> {
    let RecvAncillaryMessage::ScmCredentials(sender) = message else { return None };
    Some(sender.pid.as_raw_pid().cast_unsigned())
}

pub(super) fn mount_namespace() -> Option<OwnedFd> {
    File::open("/proc/self/ns/mnt").ok().map(Into::into)
}

pub(super) fn become_reaper(name: &CStr) -> io::Result<()> {
    rustix::thread::set_name(name)?;
    Ok(rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?)
}

pub(super) fn close_inherited() {
    crate::posix::close_all(process::open_descriptors(std::process::id()));
}

/// A keeper adopts its terminal's orphans, so they need none.
pub(super) fn mark(_plan: &Plan) -> Option<(&str, OsString)> {
    None
}

/// The C library ignores two signals of its own in what it spawns, and will not reset them.
pub(super) fn reset_reserved_signals() {
    let default_action = [0_u64; 4];
    for signal in [32, 33] {
        // SAFETY: all zeros is the default action, in a buffer of the size that the kernel reads.
        unsafe { libc::syscall(libc::SYS_rt_sigaction, signal, &default_action, 0_usize, 8_usize) };
    }
}
