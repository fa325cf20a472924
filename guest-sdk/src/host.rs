//! Facts about the current call, and the host's log.

use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::bindings::termhost::plugin::host as raw;
use crate::open_enum::open_enum;
use crate::{Code, Result};

/// The cap: the most text that any result may carry.
pub fn max_result_bytes() -> usize {
    raw::max_result_bytes() as usize
}

/// The most text that this call's result may carry. A tool's argument `maxBytes` sets it.
pub fn budget_bytes() -> usize {
    raw::budget_bytes() as usize
}

/// The most lines that this call's result may carry, if there is a limit.
pub fn budget_lines() -> Option<usize> {
    raw::budget_lines().map(|lines| lines as usize)
}

/// What the caller may write to.
pub fn mode() -> Mode {
    raw::mode().into()
}

/// The absolute path of the folder that the caller works in.
pub fn workspace() -> String {
    raw::workspace()
}

/// A setting that the manifest declares: the user's value, or else its default. Ask for an
/// `Option` if it has no default.
///
/// ```no_run
/// # use termhost_guest_sdk::host;
/// let port: u16 = host::setting("port")?;
/// let token: Option<String> = host::setting("token")?;
/// # Ok::<(), termhost_guest_sdk::Error>(())
/// ```
pub fn setting<T: DeserializeOwned>(name: &str) -> Result<T> {
    serde_json::from_str(&raw::setting(name)?)
        .map_err(|error| Code::PluginFailed.because(format!("the setting {name}: {error}")))
}

/// The time since the call began.
pub fn elapsed() -> Duration {
    Duration::from_millis(raw::elapsed_ms())
}

/// Writes to the host's log. A call that logs more than 256 KiB fails.
pub fn log(level: Level, message: &str) {
    raw::log(level.as_str(), message);
}

open_enum! {
    /// What a caller, and every terminal opened for it, may write to.
    #[derive(Default)]
    pub enum Mode {
        /// Harmless devices and a private scratch folder.
        #[default]
        ReadOnly = "read-only",
        /// Also the workspace, the temporary folders and a cache for packages.
        WorkspaceWrite = "workspace-write",
        /// Whatever the user may.
        FullAccess = "danger-full-access",
    }
}

open_enum! {
    /// How much a line of the log matters.
    pub enum Level {
        /// Something failed.
        Error = "error",
        /// Something may fail.
        Warn = "warn",
        /// Of interest to the user.
        Info = "info",
        /// Of interest to the plugin's author.
        Debug = "debug",
    }
}
