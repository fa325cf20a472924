//! A [`Host`], and the connections to it.
//!
//! [`mcp`] serves one client on stdin and stdout. Local connections come in by a `door`: callers
//! to the `counter` of [`serve`], and a person to the `office`. `questions` wait for either.

mod counter;
mod door;
mod host;
pub mod mcp;
mod office;
mod questions;
mod serve;
mod translate;

pub use door::hosts;
pub use host::{Config, Host};
pub use serve::serve;
