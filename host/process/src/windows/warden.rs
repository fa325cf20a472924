//! What terminals are started with. Each keeper makes its own token, so this needs no process.

use std::io;
use std::path::Path;

use termhost_sandbox::{Backend, Confinement, Layer, Rule};

use crate::news::{Pulse, UnixSockets};

/// The confinement that the terminals which are started with it get, if any.
pub struct Warden(pub(super) Option<Confinement>);

impl Warden {
    /// One for an owner. If the host is killed, the next removes `folder`.
    pub fn start(_backend: Option<&Backend>, _folder: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }

    /// One with `confinement`.
    pub fn nest(&self, confinement: &Confinement) -> io::Result<Self> {
        Ok(Self(Some(confinement.clone())))
    }

    /// There are no mounts here.
    pub fn mount(&self, _layers: Vec<Layer>) -> io::Result<Vec<Layer>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// There are no mounts here.
    pub fn cover(&self, _realm: &Self, _rules: Vec<Rule>) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Always.
    pub fn is_alive(&self) -> bool {
        true
    }

    /// None are listed here.
    pub fn sockets(&self) -> UnixSockets {
        UnixSockets::default()
    }

    /// None is taken here.
    pub fn pulse(&self) -> Option<Pulse> {
        None
    }
}
