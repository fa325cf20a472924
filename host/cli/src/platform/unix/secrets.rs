//! Taking secrets out of the environment.

#![allow(unsafe_code)]

use std::ffi::{CString, OsStr};
use std::os::unix::ffi::OsStrExt;

pub use super::socket::guard_memory;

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
