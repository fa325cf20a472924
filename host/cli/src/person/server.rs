//! The host's end of the person's channel.

use std::convert::Infallible;
use std::path::Path;

use anyhow::{Context, Result};
use termhost_os::{secrets, socket};
use termhost_terminal::Desk;
use tokio_util::task::AbortOnDropHandle;

use super::Questions;
use super::connection::Office;
use super::sockets::{Entry, Sockets};
use crate::channel;

/// Dropping it ends every connection, and removes the socket.
pub struct Server {
    _entry: Entry,
    _accepting: AbortOnDropHandle<Infallible>,
}

impl Server {
    pub fn start(home: &Path, desk: Desk, questions: Questions) -> Result<Self> {
        socket::check_support("--person")?;
        secrets::guard_memory().context("cannot close the host's memory to other processes")?;
        let sockets = Sockets::in_home(home);
        let (listener, entry) = sockets.listen()?;
        tokio::spawn(sockets.sweep());
        let office = Office { host: entry.name.clone(), desk, questions };
        let accepting = AbortOnDropHandle::new(tokio::spawn(channel::accept(listener, office)));
        Ok(Self { _entry: entry, _accepting: accepting })
    }
}
