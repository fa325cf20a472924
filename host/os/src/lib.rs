//! What several parts of termhost need of the operating system.

pub mod files;
pub mod programs;
#[cfg(windows)]
pub mod win32;
