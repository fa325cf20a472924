//! Keeping secrets from other processes.

#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::io;

/// Removes a variable.
pub fn erase_variable(name: &OsStr) {
    // SAFETY: on Windows the environment has a lock of its own.
    unsafe { std::env::remove_var(name) };
}

/// Does nothing: the user's other processes can read this one's memory.
pub fn guard_memory() -> io::Result<()> {
    Ok(())
}
