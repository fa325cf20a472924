//! What Unix systems share.

mod console;
mod guess;
mod keeper;
mod lineage;
mod shell;

use std::ffi::{CString, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use rustix::process::Pid;

pub(crate) use console::{Console, Waker};
pub(super) use guess::{Glimpse, Inputs};
pub(crate) use lineage::runs_in_terminal;
pub(super) use shell::{cannot_run, is_interactive, shell_command};

pub(super) use super::link::{receive, send};
use super::system;
use crate::shell::Dialect;

pub(crate) const DEFAULT_DIALECT: Dialect = Dialect::Bash;
pub(crate) const NULL_DEVICE: &str = "/dev/null";
pub(crate) const VARIABLES_IGNORE_CASE: bool = false;

const KEEPER_FLAG: &str = "--internal-keeper";

/// Does a helper's job and exits, if this process was started as one; otherwise returns at once.
///
/// Each terminal has a keeper process, which is this same program started with a private flag.
pub fn run_helper() {
    let outcome = match std::env::args_os().nth(1) {
        Some(flag) if flag == KEEPER_FLAG => keeper::keep(),
        Some(flag) => match system::helper(&flag) {
            Some(job) => job(),
            None => return,
        },
        None => return,
    };
    if let Err(error) = &outcome {
        eprintln!("termhost: {error}");
    }
    std::process::exit(outcome.is_err().into());
}

pub(super) fn pid(number: u32) -> Option<Pid> {
    Pid::from_raw(number.try_into().ok()?)
}

/// Looks on PATH, and then where the system keeps programs: an IDE may pass on no PATH.
pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
    let found = which::which(name).or_else(|_| which::which_in(name, Some(SYSTEM_PATH), "/"));
    std::path::absolute(found.ok()?).ok()
}

pub(super) const SYSTEM_PATH: &str = "/usr/bin:/bin:/usr/local/bin";

pub(crate) fn has_locale(name: &OsStr) -> bool {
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
