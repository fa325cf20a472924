//! What the parts of termhost say to each other. Nothing here does any I/O.

mod access;
mod command;
mod error;
mod foreground;
mod keys;
mod named;
mod outcome;
mod pattern;
mod person;
mod record;
mod report;
mod request;
mod text;
mod watch;

pub use access::{
    Caller, Grant, GrantKind, Mode, Network, Safeguard, Sandbox, Shortfall, serving_folder,
};
pub use command::{Command, Commands, Job};
pub use error::{Error, ErrorKind, Result, quoted};
pub use foreground::{Foreground, Manner, Orphan, Reader, TtyModes};
pub use keys::Key;
pub use outcome::{Failure, MAX_RESULT_BYTES, Output};
pub use pattern::Pattern;
pub use person::{AccessRequest, Answer, Asking, Fallback, Nobody, Person, Question};
pub use record::{Anchor, Logged, Named, Passage, Query, Record};
pub use report::{
    Awaiting, Control, Delivery, ErrorLine, Excerpt, Exit, Gap, Info, Lines, News, Origin, Report,
    Screen, State, Status, WaitReason, WorkspaceChange,
};
pub use request::{Guard, Input, Open, Page, Position, Shell, Signal, Size, Wait};
pub use text::{one_line, printable, printable_json, readable};
pub use watch::{Event, EventKind, Frame, Overview};
