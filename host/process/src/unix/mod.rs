//! What Unix systems share.

mod console;
mod guess;
mod keeper;
mod lineage;
mod shell;

use rustix::process::Pid;

pub use console::{Console, Waker};
pub(super) use guess::{Glimpse, Inputs};
pub use lineage::runs_in_terminal;
pub(super) use shell::{cannot_run, is_interactive, shell_command};

pub(super) use super::link::{receive, send};
use super::system;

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
