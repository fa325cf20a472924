//! All that depends on the operating system, and all `unsafe`.

#![allow(unsafe_code)]

mod link;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(unix)]
use unix as family;
#[cfg(windows)]
use {windows as family, windows as system};

pub use family::run_helper;
pub(crate) use family::{
    Console, DEFAULT_DIALECT, NULL_DEVICE, VARIABLES_IGNORE_CASE, Waker, find_program, has_locale,
    runs_in_terminal,
};
pub(crate) use system::{
    Confinement, TEMPORARY_FOLDERS, UTF8_LOCALE, listening_ports, program_name,
};

use termhost_types::Exit;
pub(crate) use termhost_types::{Foreground, Manner, Reader, TtyModes};

/// The most that is sent of a line before it is handed over.
/// Linux drops what exceeds 4,095 bytes, and macOS what exceeds 1,023.
pub(crate) const MAX_LINE_BYTES: usize = if cfg!(target_os = "macos") { 1000 } else { 4000 };

/// What is ready after a wait on a console.
#[derive(Default)]
pub(crate) struct Ready {
    pub output: bool,
    pub keeper: bool,
}

/// What became of a terminal's processes.
pub(crate) enum KeeperNews {
    ShellEnded(Exit),
    /// The keeper has finished, or was killed.
    Gone,
}
