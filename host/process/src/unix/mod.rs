//! Terminals on any Unix, built on the module for the system at hand.

mod console;
mod hold;
mod keeper;
mod lineage;

pub use console::{Console, Waker};
pub use lineage::runs_in_terminal;

use crate::helper::{Helper, KEEPER_FLAG};
use crate::posix::shell::LAUNCHER_FLAG;
use crate::system;

pub const HELPERS: &[Helper] =
    &[(KEEPER_FLAG, keeper::keep), (LAUNCHER_FLAG, system::launcher::run)];
