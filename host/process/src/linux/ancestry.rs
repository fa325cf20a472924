//! What tells whose a process is.

use super::process::{Process, read};

pub fn parent(process: u32) -> Option<u32> {
    Process::read(process).map(|process| process.parent)
}

pub fn first_argument(process: u32) -> Option<String> {
    read(format!("/proc/{process}/cmdline")).ok()?.split('\0').nth(1).map(Into::into)
}

/// A keeper adopts its terminal's orphans, so they need no mark.
pub fn bears_mark(_process: u32) -> bool {
    false
}
