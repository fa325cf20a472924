//! Confined, long-lived shells that report what they are doing.
//!
//! [`Terminals`] holds every terminal of a host, and a [`Scope`] is one caller's view of them.
//! A program that uses this crate must call [`run_helper`] first thing in `main`.

mod config;
mod desk;
mod error;
mod folder;
mod keys;
mod named;
mod output;
mod pattern;
mod peer;
mod plan;
mod platform;
mod policy;
mod registry;
mod report;
mod request;
mod scope;
mod session;
mod shell;
mod workspace;

pub use config::{Caller, Config, Enforcement, Mode, Sandbox};
pub use desk::{Desk, Event, EventKind, Frame, Frames, Overview, Viewer};
pub use error::{Error, ErrorKind, Result, quoted};
pub use keys::Key;
pub use pattern::Pattern;
pub use peer::{is_agents_process, socket_folder};
pub use platform::run_helper;
pub use registry::Terminals;
pub use report::{
    Awaiting, Control, Delivery, ErrorLine, Excerpt, Exit, Gap, Info, Lines, Origin, Report,
    Screen, State, Status, WaitReason, WorkspaceChange,
};
pub use request::{Guard, Input, Open, Page, Position, Shell, Signal, Size, Wait};
pub use scope::Scope;
