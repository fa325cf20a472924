//! Watches for a pattern on a thread of its own, so that a slow one holds up nothing else.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{io, thread};

use termhost_screen::{Matcher, Snapshot};

/// Dropping it stops the search.
pub(super) struct Lookout {
    snapshots: mpsc::Sender<Arc<Snapshot>>,
    findings: mpsc::Receiver<bool>,
    is_abandoned: Arc<AtomicBool>,
    /// What the thread was last given.
    latest: Option<Arc<Snapshot>>,
    finding: Finding,
}

/// What is known of the output so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Match,
    NoMatch,
    /// The search has not caught up.
    Pending,
}

impl Lookout {
    pub fn start(mut matcher: Matcher) -> io::Result<Self> {
        let (snapshots, inbox) = mpsc::channel::<Arc<Snapshot>>();
        let (outbox, findings) = mpsc::channel();
        let is_abandoned = Arc::new(AtomicBool::new(false));
        let is_wanted = {
            let is_abandoned = Arc::clone(&is_abandoned);
            move || !is_abandoned.load(Ordering::Relaxed)
        };
        thread::Builder::new().name("lookout".into()).spawn(move || {
            inbox.iter().try_for_each(|it| outbox.send(matcher.has_matched(&it, &is_wanted)))
        })?;
        Ok(Self { snapshots, findings, is_abandoned, latest: None, finding: Finding::NoMatch })
    }

    pub fn is_pending(&self) -> bool {
        self.finding == Finding::Pending
    }

    /// Whether the pattern is in `snapshot`. A search that this call starts gets `patience`.
    pub fn check(&mut self, snapshot: impl FnOnce() -> Snapshot, patience: Duration) -> Finding {
        self.await_finding(Duration::ZERO);
        if self.finding == Finding::NoMatch {
            let snapshot = Arc::new(snapshot());
            if self.latest.replace(Arc::clone(&snapshot)).is_none_or(|last| last != snapshot) {
                self.finding = Finding::Pending;
                // The thread ends only once this is dropped.
                let _ = self.snapshots.send(snapshot);
                self.await_finding(patience);
            }
        }
        self.finding
    }

    /// Gives the search that is under way, if any, up to `patience`.
    pub fn await_finding(&mut self, patience: Duration) {
        if self.is_pending()
            && let Ok(has_matched) = self.findings.recv_timeout(patience)
        {
            self.finding = if has_matched { Finding::Match } else { Finding::NoMatch };
        }
    }
}

impl Drop for Lookout {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }
}
