//! Confined, long-lived shells that report what they are doing.
//!
//! [`Terminals`] holds every terminal of a host, and a [`Scope`] is one caller's view of them.
//! A program that uses this crate must call [`run_helper`] first thing in `main`.

mod access;
mod alibi;
mod audience;
mod bash;
mod checks;
mod config;
mod desk;
mod environment;
mod folder;
mod handle;
mod hooks;
mod launch;
mod legacy;
mod lookout;
mod on_demand;
mod opening;
mod profile;
mod records;
mod registry;
mod reserve;
mod retired;
mod scope;
mod scratch;
mod shell;
mod site;
mod thread;
mod vigil;
mod watchpost;
mod workspace;

pub use config::{Config, ProfileUse};
pub use desk::{Desk, Frames, Viewer};
pub use profile::{Additions, Profile, Reading};
pub use registry::Terminals;
pub use scope::Scope;
pub use scratch::ScratchFolder;
pub use termhost_process::{run_helper, runs_in_terminal as is_agents_process};
pub use termhost_sandbox::Grants;
