//! A terminal's processes: their PTY, their keeper, their sandbox's warden, and what the kernel says of them.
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

pub use family::{Console, Waker, Warden, runs_in_terminal};
pub use news::{KeeperNews, Pulse, Ready, UnixSockets};
pub use plan::Plan;
pub use ports::{TcpUse, listening_ports, tcp_use};
pub use system::program_name;

/// Does a helper's job and exits, if this process was started as one; otherwise returns at once.
///
/// A helper is this same program, started with a private flag.
pub fn run_helper() {
    system::run_stand_in();
    if std::env::args_os().nth(1).is_some_and(|flag| flag == helper::FLAG) {
        let outcome = family::help().inspect_err(|error| eprintln!("termhost: {error}"));
        std::process::exit(outcome.is_err().into());
    }
}
