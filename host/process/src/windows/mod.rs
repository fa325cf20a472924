//! Windows: ConPTY, Job objects and restricted tokens.

mod command_line;
mod console;
mod event;
mod job;
mod keeper;
mod pipes;
pub(super) mod ports;
mod process;
mod shell;

pub use console::Console;
pub use event::Event as Waker;
pub use process::program_name;

use crate::helper::{Helper, KEEPER_FLAG};

pub const HELPERS: &[Helper] = &[(KEEPER_FLAG, keeper::keep)];

/// No host listens for a person here, so no process is traced, and none passes for a person's.
pub fn runs_in_terminal(_process: u32) -> bool {
    true
}
