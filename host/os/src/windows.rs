//! Windows.

pub mod editing;
pub mod files;
pub mod process;
pub mod secrets;
pub mod socket;
pub mod tty;
