//! How programs are found, and what they expect of their environment.

#![allow(unsafe_code)]

use std::ffi::{CString, OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// A file that is always empty.
pub const NULL_DEVICE: &str = "/dev/null";
/// Whether `PATH` and `Path` are one variable.
pub const VARIABLES_IGNORE_CASE: bool = false;
/// Whether the usual shell is PowerShell.
pub const PREFERS_POWERSHELL: bool = false;
/// A locale that is always installed.
pub const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The running program: on Linux, even after an upgrade or a terminal has replaced its file.
pub fn own_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") {
        Ok("/proc/self/exe".into())
    } else {
        std::env::current_exe()?.canonicalize()
    }
}

/// Looks on PATH, and then where the system keeps programs: an IDE may pass on no PATH.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let found = which::which(name).or_else(|_| which::which_in(name, Some(SYSTEM_PATH), "/"));
    std::path::absolute(found.ok()?).ok()
}

/// Where the system keeps programs.
pub const SYSTEM_PATH: &str = "/usr/bin:/bin:/usr/local/bin";

/// A name or a value, as a program has printed it.
pub fn printed_word(bytes: &[u8]) -> OsString {
    OsStr::from_bytes(bytes).into()
}

/// Whether programs can use a locale of this name.
pub fn has_locale(name: &OsStr) -> bool {
    let Ok(name) = CString::new(name.as_bytes()) else { return false };
    // SAFETY: `name` is a C string, a null base asks for a new object, and that is freed once.
    unsafe {
        let locale = libc::newlocale(libc::LC_CTYPE_MASK, name.as_ptr(), std::ptr::null_mut());
        if !locale.is_null() {
            libc::freelocale(locale);
        }
        !locale.is_null()
    }
}
