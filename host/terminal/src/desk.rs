//! The person's access to a host's terminals, whoever owns them.
//!
//! Holding a [`Desk`] is being the person, so none is ever handed to a guest or an agent.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::join_all;
use termhost_session::Gesture;
use termhost_types::{ErrorKind, Event, Frame, Overview, Query, Record, Result, quoted};
use tokio::sync::{broadcast, watch};
use tokio::time::Instant;

use crate::handle::Handle;
use crate::records;
use crate::registry::Terminals;

/// A viewer gets no more frames than a display shows.
const FRAME_INTERVAL: Duration = Duration::from_millis(16);

/// Lists, watches and closes every terminal of a host.
#[derive(Clone)]
pub struct Desk(Terminals);

/// One person's hold on one terminal. Dropping it gives control back, but never ends secret input.
pub struct Viewer {
    handle: Handle,
    number: u64,
}

/// The pictures of a terminal. They are made on demand, so a slow viewer only gets fewer.
pub struct Frames {
    handle: Handle,
    changes: watch::Receiver<()>,
    is_stale: bool,
    earliest: Instant,
}

impl Terminals {
    /// The person's access to every terminal.
    pub fn desk(&self) -> Desk {
        Desk(self.clone())
    }
}

impl Desk {
    /// Every terminal, oldest first.
    pub async fn list(&self) -> Vec<Overview> {
        let handles = self.0.all();
        join_all(handles.iter().map(Handle::overview)).await.into_iter().flatten().collect()
    }

    /// What happens from now on. A listener that falls far behind is told that it missed some.
    pub fn events(&self) -> broadcast::Receiver<Event> {
        let events = self.0.subscribe();
        // A terminal that nobody waited on has not been looking at its program.
        self.0.all().iter().for_each(Handle::wake);
        events
    }

    /// Starts to watch a terminal. That takes no control.
    pub fn attach(&self, id: &str) -> Result<Viewer> {
        static VIEWERS: AtomicU64 = AtomicU64::new(0);
        Ok(Viewer { handle: self.find(id)?, number: VIEWERS.fetch_add(1, Relaxed) })
    }

    /// Answers a query about a terminal, whoever has control of it.
    pub async fn query(&self, id: &str, query: Query) -> Result<Record> {
        records::answer(&self.find(id)?, &self.0.config().home, query).await
    }

    /// Ends a terminal, whoever has control of it.
    pub async fn close(&self, id: &str) -> Result<()> {
        let handle = self.find(id)?;
        handle.close();
        handle.ended().await.map(drop)
    }

    fn find(&self, id: &str) -> Result<Handle> {
        let found = self.0.all().into_iter().find(|handle| handle.id() == id);
        found.ok_or_else(|| {
            ErrorKind::NoSession.because(format!("there is no terminal {}", quoted(id)))
        })
    }
}

impl Viewer {
    /// The terminal's pictures, from the present one on.
    pub fn frames(&self) -> Frames {
        let (handle, changes) = (self.handle.clone(), self.handle.changes());
        Frames { handle, changes, is_stale: true, earliest: Instant::now() }
    }

    /// Takes control, and types.
    pub fn type_keys(&self, keys: Vec<u8>) {
        self.handle.gesture(self.number, Gesture::Type(keys));
    }

    /// Gives the terminal back to the agent, which also ends secret input.
    pub fn hand_back(&self) {
        self.handle.gesture(self.number, Gesture::HandBack);
    }

    /// Takes control, and turns secret input on or off.
    pub fn set_secret(&self, on: bool) {
        self.handle.gesture(self.number, Gesture::Secret(on));
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        self.handle.gesture(self.number, Gesture::Leave);
    }
}

impl Frames {
    /// Waits for a change. Returns `None` once the terminal is closed. Cancelling this loses nothing.
    pub async fn next(&mut self) -> Option<Frame> {
        if !self.is_stale {
            tokio::select! {
                _ = self.changes.changed() => self.is_stale = true,
                _ = self.handle.ended() => return None,
            }
        }
        tokio::time::sleep_until(self.earliest).await;
        self.changes.mark_unchanged();
        let frame = self.handle.frame().await.ok()?;
        (self.is_stale, self.earliest) = (false, Instant::now() + FRAME_INTERVAL);
        Some(frame)
    }
}
