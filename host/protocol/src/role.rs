//! What a connection may do.

use termhost_types::Failure;

/// The socket decides it, so no client can claim one.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Lists the tools of a folder's `serve`, and makes at most one call. Leaving cancels that.
    Caller,
    /// Watches and takes over the terminals of a host that has `--person`.
    Person,
}

impl Role {
    /// What a process in an agent's terminal is told.
    pub fn refusal(self) -> Failure {
        Failure::not_granted(match self {
            Self::Caller => {
                "termhost serve runs in this folder, and takes calls only from its own user's \
                 processes outside an agent's terminals"
            }
            // It names the code too, since an agent may read it as plain output.
            Self::Person => {
                "only a person may do this, from a terminal of their own, and this process runs in \
                 an agent's (not_granted)"
            }
        })
    }

    pub(crate) fn other_version(self) -> anyhow::Error {
        anyhow::Error::msg(match self {
            Self::Caller => {
                "the serve in this folder is another version of termhost; stop it, and start this one"
            }
            Self::Person => "the host is another version of termhost. Use the same at both ends",
        })
    }
}
