//! Searches for a pattern on a thread of its own, so that a slow one holds up nothing else.

use std::sync::{Arc, mpsc};
use std::{io, thread};

use termhost_screen::{Matcher, Snapshot};

/// Dropping it stops the search.
pub(crate) struct Lookout {
    snapshots: mpsc::Sender<Arc<Snapshot>>,
    _is_wanted: Arc<()>,
}

impl Lookout {
    /// `report` is told whether each snapshot has the pattern.
    pub fn start(mut matcher: Matcher, report: impl Fn(bool) + Send + 'static) -> io::Result<Self> {
        let (snapshots, inbox) = mpsc::channel::<Arc<Snapshot>>();
        let is_wanted = Arc::new(());
        let wanted = Arc::downgrade(&is_wanted);
        thread::Builder::new().name("lookout".into()).spawn(move || {
            for snapshot in inbox {
                report(matcher.has_matched(&snapshot, &|| wanted.strong_count() > 0));
            }
        })?;
        Ok(Self { snapshots, _is_wanted: is_wanted })
    }

    pub fn search(&self, snapshot: Arc<Snapshot>) {
        // The thread ends only once this is dropped.
        let _ = self.snapshots.send(snapshot);
    }
}
