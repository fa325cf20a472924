//! What the host decides, and no call can change.

use std::path::PathBuf;
use std::time::Duration;

use termhost_types::{Caller, Network, Sandbox, Shell};

/// The settings that all terminals of a host share.
#[derive(Debug, Clone)]
pub struct Config {
    /// termhost's own folder. Confined terminals cannot reach it.
    pub home: PathBuf,
    /// How confined modes are enforced.
    pub sandbox: Sandbox,
    /// What confined terminals may connect to.
    pub network: Network,
    /// Further writable folders in `workspace-write`.
    pub writable: Vec<PathBuf>,
    /// What a terminal runs unless its caller names a shell.
    pub shell: Shell,
    /// How terminals come by the user's tools.
    pub profile: ProfileUse,
    /// The longest that any call waits. `None` lifts the limit.
    pub max_wait: Option<Duration>,
}

/// When the user's start-up files are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProfileUse {
    /// Terminals have only the host's variables.
    Never,
    /// As the host starts, for their variables and functions.
    Once,
    /// Then, and also by each terminal's shell.
    InEachShell,
}

impl Config {
    /// The default shell with no profile, no further folders, and no limit on waits.
    pub fn new(home: PathBuf, sandbox: Sandbox) -> Self {
        let (shell, network) = (Shell::Default, Network::On);
        Self {
            home,
            sandbox,
            network,
            writable: Vec::new(),
            shell,
            profile: ProfileUse::Never,
            max_wait: None,
        }
    }

    /// The one that a terminal gets if it asks for `shell`.
    pub(crate) fn shell_for(&self, shell: Shell) -> Shell {
        if shell == Shell::Default { self.shell } else { shell }
    }

    /// `caller`, with the host's further folders and `more` among its own.
    pub(crate) fn widen(&self, caller: &Caller, more: &[PathBuf]) -> Caller {
        Caller { writable: [&self.writable, &caller.writable, more].concat(), ..caller.clone() }
    }
}
