//! Who calls, and what they may write to.

use std::path::{Path, PathBuf};

use crate::named::named;

/// Who makes a call.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caller {
    /// The agent. Its terminals are hidden from every other.
    pub owner: String,
    /// The folder that the agent works in, as an absolute path.
    pub workspace: PathBuf,
    /// What the agent may write to.
    pub mode: Mode,
    /// This agent's further writable folders in [`Mode::WorkspaceWrite`], as absolute paths.
    pub writable: Vec<PathBuf>,
}

named! {
    /// What a terminal, and everything it starts, may write to.
    pub enum Mode as "mode" {
        /// Harmless devices and a private scratch folder.
        ReadOnly = "read-only",
        /// Also the workspace, the temporary folders and a cache for packages.
        WorkspaceWrite = "workspace-write",
        /// Whatever the user may.
        FullAccess = "danger-full-access",
    }
}

named! {
    /// The means of enforcing a confined mode.
    pub enum Sandbox as "sandbox" {
        /// The strongest that works here.
        Auto = "auto",
        /// bubblewrap, on Linux.
        Bubblewrap = "bwrap",
        /// Landlock, on Linux.
        Landlock = "landlock",
        /// Seatbelt, on macOS.
        Seatbelt = "seatbelt",
        /// A restricted token, on Windows.
        Token = "token",
    }
}

named! {
    /// How much of a mode the sandbox enforces.
    pub enum Enforcement as "enforcement" {
        /// All of it.
        Full = "full",
        /// With gaps: under Landlock permissions and timestamps, on Windows what everyone may write.
        Partial = "partial",
    }
}

/// Where hosts listen for a person. bubblewrap and Seatbelt keep confined terminals out.
pub fn socket_folder(home: &Path) -> PathBuf {
    home.join("sockets")
}
