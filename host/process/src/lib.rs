//! A terminal's processes: their PTY, their keeper, and what the kernel says of them.
//!
//! Every module here is a platform module.

#![allow(unsafe_code)]

mod helper;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod news;
mod patience;
mod plan;
mod ports;
#[cfg(unix)]
mod posix;
mod socket;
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

pub use family::{Console, Waker, runs_in_terminal};
pub use news::{KeeperNews, Ready};
pub use plan::Plan;
pub use ports::{TcpUse, listening_ports, tcp_use};
pub use system::program_name;

/// Does a helper's job and exits, if this process was started as one; otherwise returns at once.
///
/// Each terminal has a keeper process, which is this same program started with a private flag.
pub fn run_helper() {
    let flag = std::env::args_os().nth(1).unwrap_or_default();
    if let Some((_, job)) = family::HELPERS.iter().find(|(known, _)| flag == *known) {
        let outcome = job().inspect_err(|error| eprintln!("termhost: {error}"));
        std::process::exit(outcome.is_err().into());
    }
}
