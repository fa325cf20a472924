//! What tells whose a process is.

use super::family::MARK;
use super::libproc;

pub fn parent(process: u32) -> Option<u32> {
    libproc::identity(process).map(|identity| identity.pbsi_ppid)
}

pub fn first_argument(process: u32) -> Option<String> {
    libproc::launch(process)?.arguments.into_iter().nth(1)
}

/// A terminal's orphans go to launchd, and are known only by the variable that they inherit.
pub fn bears_mark(process: u32) -> bool {
    let is_mark = |variable: &String| variable.split_once('=').is_some_and(|it| it.0 == MARK);
    libproc::launch(process).is_some_and(|launch| launch.variables.iter().any(is_mark))
}
