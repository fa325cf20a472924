//! What the modules for Linux and for macOS both build on.

pub mod guess;
pub mod shell;

use rustix::process::{Pid, Signal, kill_process};

pub fn pid(number: u32) -> Option<Pid> {
    Pid::from_raw(number.try_into().ok()?)
}

pub fn signal(processes: impl IntoIterator<Item = u32>, signals: &[Signal]) {
    for process in processes.into_iter().filter_map(pid) {
        // It may have ended by now.
        let _ = signals.iter().try_for_each(|&signal| kill_process(process, signal));
    }
}

/// Call first in a warden, with all that it has open.
pub fn close_all(descriptors: impl IntoIterator<Item = i32>) {
    for fd in descriptors.into_iter().filter(|&fd| fd > 2) {
        // SAFETY: nothing in a process that has just started owns such a descriptor.
        unsafe { libc::close(fd) };
    }
}
