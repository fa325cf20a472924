//! The person's channel: watching terminals, taking them over and answering questions.
//!
//! A host started with `--person` runs a [`server`] on one of the [`sockets`]. A [`client`] joins
//! every host, and [`attach`], [`events`] and [`relay`] are built on it. The [`console`] needs no
//! socket: it asks at the terminal of a command that a person runs.

pub mod attach;
pub mod client;
mod connection;
mod console;
pub mod events;
mod link;
pub mod protocol;
mod questions;
pub mod relay;
mod server;
mod sockets;
mod translate;

use termhost_types::Failure;

pub use self::console::Console;
pub use self::questions::Questions;
pub use self::server::Server;

/// The message names the code too, since an agent may read it as plain output.
fn not_granted() -> Failure {
    Failure::new(
        "not_granted",
        "only a person may do this, from a terminal of their own, and this process runs in an \
         agent's (not_granted)",
    )
}
