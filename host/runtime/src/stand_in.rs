//! What a plugin's test puts in the place of the world around the plugin.

use termhost_types::Failure;

use crate::{Request, Response};

/// It is consulted after the grant has been checked. `None` leaves the answer to the real thing.
pub trait StandIn: Send + Sync {
    /// The value of an environment variable.
    fn variable(&self, name: &str) -> Option<String>;

    /// A server's answer.
    fn exchange(&self, request: &Request) -> Option<Result<Response, Failure>>;

    /// Hears what the plugin prints or logs, in place of the host's log.
    fn hear(&self, text: &str);
}
