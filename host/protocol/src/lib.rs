//! What a host and its clients say to each other, and how they meet.
//!
//! [`Hosts`] finds the sockets. Each gives its connections one [`Role`], and the [`caller`] and the
//! [`person`] have a client each. After a [`Greeting`], both send [`Request`]s and hear
//! [`Message`]s, as [`lines`]. An MCP client has framing of its own, in [`rpc`].

pub mod caller;
mod greeting;
mod hosts;
pub mod json;
pub mod lines;
mod message;
pub mod person;
mod place;
mod role;
pub mod rpc;

pub use greeting::Greeting;
pub use hosts::{Entry, Hosts};
pub use message::{Call, Change, Control, Event, Frame, Message, Posted, Request, Terminal};
pub use place::{Claim, Place};
pub use role::Role;
