//! The person's end: watching terminals, taking them over and answering questions.
//!
//! A [`Client`] has a link to each host that lets a person in, or one to another machine's [`relay`].

mod client;
mod link;
mod relay;

pub use self::client::{Client, Target};
pub use self::link::Remote;
pub use self::relay::relay;
