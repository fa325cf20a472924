//! Who calls, and what they may reach.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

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
    /// Another mode that a person has allowed for the command of this call alone.
    pub command_mode: Option<Mode>,
}

impl Caller {
    /// One with no more access than its mode gives.
    pub fn new(owner: impl Into<String>, workspace: PathBuf, mode: Mode) -> Self {
        Self { owner: owner.into(), workspace, mode, writable: Vec::new(), command_mode: None }
    }
}

named! {
    /// What a terminal, and everything it starts, may write to.
    pub enum Mode as "mode" {
        /// Harmless devices and a private scratch folder.
        ReadOnly = "read-only",
        /// Also the workspace, the temporary folders and private caches.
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
    /// What confined terminals may connect to.
    pub enum Network as "network" {
        /// Whatever the user may.
        On = "on",
        /// A loopback of their owner's own.
        Off = "off",
    }
}

named! {
    /// What both confined modes keep a terminal from, besides writing outside.
    pub enum Safeguard as "rule" {
        /// The Unix sockets of outside programs.
        Sockets = "sockets",
        /// Outside processes, and the user's other terminals.
        Processes = "processes",
        /// The user's keys and logins, and other owners' files.
        Credentials = "credentials",
        /// Changing what runs outside unasked.
        StartupFiles = "startup-files",
        /// Changing permissions and times outside.
        Attributes = "attributes",
    }
}

/// A safeguard that a machine cannot enforce.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shortfall {
    /// Which.
    pub safeguard: Safeguard,
    /// Why not.
    pub cause: String,
    /// What the user can do about it.
    pub cure: String,
}

named! {
    /// What a [`Grant`] allows.
    pub enum GrantKind as "the kind of access" {
        /// Writing to a file or a folder.
        Write = "write",
        /// Reading a credential.
        Read = "read",
        /// Connecting to the Unix socket of an outside program.
        Socket = "socket",
        /// Using a device.
        Device = "device",
        /// Inheriting a variable that holds a secret.
        Env = "env",
    }
}

/// Access beyond a mode, which only a person can give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    /// What it allows.
    pub kind: GrantKind,
    /// A path, or a variable's name.
    pub value: String,
}

impl GrantKind {
    /// A grant of this kind.
    pub fn of(self, value: impl Into<String>) -> Grant {
        Grant { kind: self, value: value.into() }
    }
}

impl Grant {
    /// The line with which the user gives it.
    pub fn command(&self) -> String {
        format!("termhost allow {} {}", self.kind, shell_words::quote(&self.value))
    }
}

impl fmt::Display for Grant {
    /// As a person reads it. The quotes keep a name from passing for more of the sentence.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.kind {
            GrantKind::Write => "write to",
            GrantKind::Read => "read",
            GrantKind::Socket => "connect to the socket",
            GrantKind::Device => "use the device",
            GrantKind::Env => "see the variable",
        };
        write!(formatter, "{verb} {:?}", self.value)
    }
}

/// Where each `serve` holds its lock.
pub fn serving_folder(home: &Path) -> PathBuf {
    home.join("serving")
}
