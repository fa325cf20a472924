//! The thread that tells a watchpost of changes as they happen.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Weak;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::watchpost::Watchpost;

/// An editor saves in several steps, between which the file is empty or missing.
const SETTLE: Duration = Duration::from_millis(50);
/// While programs run on, or where the system will not watch.
const PATROL: Duration = Duration::from_millis(250);

/// Dropping it ends the thread.
pub(crate) struct Vigil(Sender<Message>);

enum Message {
    /// Names have come or gone at these paths. With none, that may be anywhere.
    Changed(Vec<PathBuf>),
    Remind,
    Refocus,
    End,
}

impl Vigil {
    pub fn start(watchpost: Weak<Watchpost>) -> Option<Self> {
        let (messages, inbox) = mpsc::channel();
        let (vigil, to) = (Self(messages.clone()), messages);
        let on_event = move |event: notify::Result<Event>| {
            drop(to.send(Message::Changed(event.map(|it| it.paths).unwrap_or_default())))
        };
        let keep = move || {
            let names = EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_NAME;
            keep(
                &watchpost,
                &inbox,
                RecommendedWatcher::new(on_event, Config::default().with_event_kinds(names)).ok(),
            );
        };
        vigil.refocus();
        thread::Builder::new().name("vigil".into()).spawn(keep).ok().map(|_| vigil)
    }

    /// Has it patrol soon, and for as long as programs run.
    pub fn remind(&self) {
        let _ = self.0.send(Message::Remind);
    }

    /// Tells it that the watchpost's rules have changed.
    pub fn refocus(&self) {
        let _ = self.0.send(Message::Refocus);
    }
}

impl Drop for Vigil {
    fn drop(&mut self) {
        let _ = self.0.send(Message::End);
    }
}

fn keep(
    watchpost: &Weak<Watchpost>,
    inbox: &Receiver<Message>,
    mut watcher: Option<RecommendedWatcher>,
) {
    let (mut paths, mut due) = (Vec::<PathBuf>::new(), None::<Instant>);
    loop {
        let patience =
            due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let message = inbox.recv_timeout(patience);
        let Some(watchpost) = watchpost.upgrade() else { return };
        let soon = due.into_iter().chain([Instant::now() + SETTLE]).min();
        let matters = |changed: &PathBuf| paths.iter().any(|path| path.starts_with(changed));
        match message {
            Ok(Message::Changed(changed)) if changed.is_empty() || changed.iter().any(matters) => {
                watchpost.mend();
                watch(watcher.as_mut(), &paths);
                due = soon;
            }
            Ok(Message::Changed(_)) => {}
            Ok(Message::Remind) => due = soon,
            Ok(Message::Refocus) => {
                paths = watchpost.rules().into_iter().map(|rule| rule.path).collect();
                watch(watcher.as_mut(), &paths);
                due = soon;
            }
            Err(RecvTimeoutError::Timeout) => {
                due = (watchpost.patrol() || watcher.is_none()).then(|| Instant::now() + PATROL)
            }
            Ok(Message::End) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Watches the nearest folder above each path. What cannot be watched is found at the next call.
fn watch(watcher: Option<&mut RecommendedWatcher>, paths: &[PathBuf]) {
    let Some(watcher) = watcher else { return };
    let folders = paths.iter().filter_map(|path| path.ancestors().skip(1).find(|it| it.is_dir()));
    for folder in BTreeSet::<&Path>::from_iter(folders) {
        let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
    }
}
