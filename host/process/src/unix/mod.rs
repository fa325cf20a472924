//! Terminals on any Unix, built on the module for the system at hand.
//!
//! The host starts a warden for each owner, which may start another for each sandbox. A warden
//! forks a keeper for each terminal, so all that it has confined itself to is theirs too.

mod console;
mod hold;
mod keeper;
mod lineage;
mod link;
mod shell;
mod ward;
mod warden;

pub use console::{Console, Waker};
pub use lineage::runs_in_terminal;
pub use ward::serve as help;
pub use warden::Warden;
