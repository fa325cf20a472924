//! Tells an agent's processes from a person's.

use crate::platform;

/// Whether a process descends from any host's keeper, or from this process, which adopts what a
/// killed keeper leaves. One that cannot be traced counts as an agent's.
///
/// This is best effort: an agent can have a program outside its terminal start a process for it.
pub fn is_agents_process(process: u32) -> bool {
    platform::runs_in_terminal(process)
}
