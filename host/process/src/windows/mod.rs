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
mod warden;

pub use console::Console;
pub use event::Event as Waker;
pub use keeper::keep as help;
pub use process::program_name;
pub use warden::Warden;

/// No program needs one here.
pub fn run_stand_in() {}

/// No process is traced here. This one knows by its own token whether it is confined, and no other
/// passes for a person's.
pub fn runs_in_terminal(process: u32) -> bool {
    process != std::process::id() || termhost_sandbox::is_confined()
}
