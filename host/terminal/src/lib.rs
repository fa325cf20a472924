//! Confined, long-lived shells that report what they are doing.
//!
//! [`Terminals`] holds every terminal of a host, and a [`Scope`] is one caller's view of them.
//! A program that uses this crate must call [`run_helper`] first thing in `main`.

mod config;
mod desk;
mod folder;
mod peer;
mod plan;
mod platform;
mod policy;
mod registry;
mod scope;
mod session;
mod shell;
mod workspace;

pub use config::Config;
pub use desk::{Desk, Frames, Viewer};
pub use peer::is_agents_process;
pub use platform::run_helper;
pub use registry::Terminals;
pub use scope::Scope;
pub use termhost_types::*;
