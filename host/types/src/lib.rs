//! What the parts of termhost say to each other. Nothing here does any I/O.

mod access;
mod error;
mod foreground;
mod keys;
mod named;
mod pattern;
mod report;
mod request;
mod watch;

pub use access::{Caller, Enforcement, Mode, Sandbox, socket_folder};
pub use error::{Error, ErrorKind, Result, quoted};
pub use foreground::{Foreground, Manner, Reader, TtyModes};
pub use keys::Key;
pub use pattern::Pattern;
pub use report::{
    Awaiting, Control, Delivery, ErrorLine, Excerpt, Exit, Gap, Info, Lines, Origin, Report,
    Screen, State, Status, WaitReason, WorkspaceChange,
};
pub use request::{Guard, Input, Open, Page, Position, Shell, Signal, Size, Wait};
pub use watch::{Event, EventKind, Frame, Overview};
