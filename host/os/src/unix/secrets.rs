//! Keeping secrets from other processes.

#![allow(unsafe_code)]

use std::ffi::{CString, OsStr};
use std::io;
use std::os::unix::ffi::OsStrExt;

/// Keeps secrets in this process's memory from core dumps and from the user's other processes.
pub fn guard_memory() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable)?;
    Ok(())
}

/// Removes a variable. The process must have no other thread.
///
/// Unsetting is not enough: `/proc/PID/environ` and `ps e` show the memory that it arrived in.
pub fn erase_variable(name: &OsStr) {
    let Ok(c_name) = CString::new(name.as_bytes()) else { return };
    // SAFETY: no other thread uses the environment. A value is a C string in writable memory,
    // where `exec` or `setenv` put it, and Rust keeps no reference to one.
    unsafe {
        let value = libc::getenv(c_name.as_ptr());
        if !value.is_null() {
            value.write_bytes(0, libc::strlen(value));
            std::env::remove_var(name);
        }
    }
}
