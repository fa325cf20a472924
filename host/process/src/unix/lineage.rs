//! Whether a process runs in a terminal, judged by its ancestors.

use crate::helper::FLAG;
use crate::system::ancestry::{bears_mark, first_argument, parent};

/// More ancestors, and fresh starts, than any person's process needs.
const MAX_STEPS: usize = 4096;

/// Whether a process descends from any host's helper, or from this process, which adopts what a
/// killed one leaves. One that cannot be traced counts as a terminal's.
pub fn runs_in_terminal(process: u32) -> bool {
    let mut current = process;
    for _ in 0..MAX_STEPS {
        if bears_mark(current) {
            return true;
        }
        current = match parent(current) {
            None if current == process => return true,
            // An ancestor has ended, and its children have a new parent.
            None => process,
            Some(0) => return false,
            Some(next) if next == std::process::id() || is_keeper(next) => return true,
            Some(next) if parent(next).is_some() => next,
            // It lives, but `hidepid` hides it, as it does the sshd above a person's shell.
            Some(next) if parent(current) == Some(next) => return false,
            Some(_) => process,
        };
    }
    true
}

fn is_keeper(process: u32) -> bool {
    first_argument(process).is_some_and(|argument| argument == FLAG)
}
