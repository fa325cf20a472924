//! What the host decides, and no call can change.

use std::path::PathBuf;
use std::time::Duration;

use termhost_types::{Caller, Sandbox};

/// The settings that all terminals of a host share.
#[derive(Debug, Clone)]
pub struct Config {
    /// termhost's own folder. Confined terminals cannot write to it.
    pub home: PathBuf,
    /// How confined modes are enforced.
    pub sandbox: Sandbox,
    /// Further writable folders in `workspace-write`.
    pub writable: Vec<PathBuf>,
    /// Whether shells read the user's profile.
    pub login: bool,
    /// The longest that any call waits. `None` lifts the limit.
    pub max_wait: Option<Duration>,
}

impl Config {
    /// `caller`, with the host's further folders and `more` among its own.
    pub(crate) fn widen(&self, caller: &Caller, more: &[PathBuf]) -> Caller {
        Caller { writable: [&self.writable, &caller.writable, more].concat(), ..caller.clone() }
    }
}
