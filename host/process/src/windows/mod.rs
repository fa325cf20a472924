//! Windows: ConPTY, Job objects and restricted tokens.

mod command_line;
mod console;
mod event;
mod job;
mod keeper;
mod pipes;
mod ports;
mod process;
mod shell;

use std::env;

pub use console::Console;
pub use event::Event as Waker;
pub use ports::listening_ports;
pub use process::program_name;

/// Does a helper's job and exits, if this process was started as one; otherwise returns at once.
///
/// Each terminal has a keeper process, which is this same program started with a private flag.
pub fn run_helper() {
    if env::args_os().nth(1).is_some_and(|flag| flag == keeper::FLAG) {
        let outcome = keeper::keep();
        if let Err(error) = &outcome {
            eprintln!("termhost: {error}");
        }
        std::process::exit(outcome.is_err().into());
    }
}

/// No host listens for a person here, so no process is traced, and none passes for a person's.
pub fn runs_in_terminal(_process: u32) -> bool {
    true
}
