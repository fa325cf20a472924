//! How every connection starts.

use std::io::ErrorKind;
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use termhost_os::Input;
use termhost_types::Failure;

use crate::lines::Reader;
use crate::role::Role;

/// Changes when one end would take the other's words for something else.
const VERSION: u32 = 1;

/// Only a host that has been suspended takes this long.
pub(crate) const GREETING_LIMIT: Duration = Duration::from_secs(10);

/// A host's first line.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Greeting {
    /// The client may go on.
    Welcome {
        /// That of the protocol.
        version: u32,
    },
    /// The host says no more.
    Refused(Failure),
}

impl Greeting {
    /// This version's.
    pub const WELCOME: Self = Self::Welcome { version: VERSION };
}

/// Waits to be let in, and gives what the host says from then on. `None` if it is gone.
pub(crate) async fn welcomed(input: Input, role: Role) -> Result<Option<Reader>> {
    let mut input = Reader::of_messages(input);
    loop {
        match input.read().await {
            Ok(Some(Greeting::Welcome { version: VERSION })) => return Ok(Some(input)),
            Ok(Some(Greeting::Welcome { .. })) => return Err(role.other_version()),
            Ok(Some(Greeting::Refused(failure))) => bail!(failure),
            // A remote shell's profile may print something first.
            Err(error) if error.kind() == ErrorKind::InvalidData => {}
            Ok(None) | Err(_) => return Ok(None),
        }
    }
}
