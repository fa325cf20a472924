//! Chooses and applies the means of confinement.

mod bubblewrap;
mod landlock;

use std::io;
use std::path::PathBuf;
use std::process::Command;

use rustix::thread::{CapabilitySet, CapabilitySets};
use serde::{Deserialize, Serialize};
use termhost_types::{Enforcement, ErrorKind, Result, Sandbox};

use crate::policy::Policy;

/// A policy, with a backend that is known to be able to enforce it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Confinement {
    policy: Policy,
    backend: Backend,
}

#[derive(Debug, Serialize, Deserialize)]
enum Backend {
    Bubblewrap(PathBuf),
    Landlock,
}

impl Confinement {
    /// Fails unless `sandbox` can enforce `policy` here.
    pub fn new(sandbox: Sandbox, policy: Policy) -> Result<Self> {
        let bubblewrap = || bubblewrap::locate(&policy).map(Backend::Bubblewrap);
        let landlock = || landlock::check(&policy).map(|()| Backend::Landlock);
        let backend = match sandbox {
            Sandbox::Auto => bubblewrap()
                .or_else(|first| landlock().map_err(|second| format!("{first}; and {second}"))),
            Sandbox::Bubblewrap => bubblewrap(),
            Sandbox::Landlock => landlock(),
            Sandbox::Seatbelt | Sandbox::Token => Err(format!(
                "the sandbox {sandbox} does not run on Linux. Choose auto, bwrap or landlock"
            )),
        };
        backend.map(|backend| Self { policy, backend }).map_err(|cause| {
            ErrorKind::SandboxUnavailable.because(format!("the mode cannot be enforced: {cause}"))
        })
    }

    /// How much of the policy it enforces.
    pub fn enforcement(&self) -> Enforcement {
        match self.backend {
            Backend::Bubblewrap(_) => Enforcement::Full,
            Backend::Landlock => Enforcement::Partial,
        }
    }

    /// The command that runs `launcher`, which must then [`enter`](Self::enter).
    pub fn launcher(&self, launcher: &str) -> Command {
        match &self.backend {
            Backend::Bubblewrap(program) => bubblewrap::command(program, &self.policy, launcher),
            Backend::Landlock => Command::new(launcher),
        }
    }

    /// Confines the launcher, and so all that it starts.
    pub fn enter(&self) -> io::Result<()> {
        // With capabilities root could lift the confinement, and without this flag regain them.
        rustix::thread::set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        let none = CapabilitySets { effective: none, permitted: none, inheritable: none };
        rustix::thread::set_capabilities(None, none)?;
        match self.backend {
            Backend::Bubblewrap(_) => Ok(()),
            Backend::Landlock => landlock::restrict(&self.policy).map_err(io::Error::other),
        }
    }
}
