//! Linux and macOS.

pub mod editing;
pub mod files;
pub mod memory;
pub mod programs;
pub mod secrets;
pub mod signals;
pub mod socket;
pub mod stdio;
pub mod tty;
