//! A terminal's processes: their PTY, their keeper, and what the kernel says of them.
//!
//! Every module here is a platform module.

#![allow(unsafe_code)]

mod link;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod news;
mod plan;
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

pub use family::{Console, Waker, run_helper, runs_in_terminal};
pub use news::{KeeperNews, Ready};
pub use plan::Plan;
pub use system::{listening_ports, program_name};
