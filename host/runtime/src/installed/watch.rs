//! Waits for a change to the installed plugins or their settings.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::Notify;

use super::{choices, state};

/// How often to look where the system will not watch.
const POLL: Duration = Duration::from_secs(2);
/// An editor saves in several steps, between which the file is empty or missing.
const SETTLE: Duration = Duration::from_millis(50);

/// Serves for one change. Starting afresh each time copes with a folder that was replaced.
pub(crate) struct Watch {
    watcher: notify::Result<RecommendedWatcher>,
    changed: Arc<Notify>,
}

impl Watch {
    pub fn start(home: &Path) -> Self {
        let changed = Arc::new(Notify::new());
        Self { watcher: watcher(home, Arc::clone(&changed)), changed }
    }

    /// Why this has to poll, unless the folder is simply not there.
    pub fn problem(&self) -> Option<String> {
        let error = self.watcher.as_ref().err()?;
        (!matches!(error.kind, notify::ErrorKind::PathNotFound)).then(|| {
            let seconds = POLL.as_secs();
            format!("cannot watch for changes to plugins, so looking every {seconds} s: {error}")
        })
    }

    /// Returns when something may have changed.
    pub async fn changed(self) {
        if self.watcher.is_err() {
            return tokio::time::sleep(POLL).await;
        }
        self.changed.notified().await;
        tokio::time::sleep(SETTLE).await;
    }
}

fn watcher(home: &Path, changed: Arc<Notify>) -> notify::Result<RecommendedWatcher> {
    let settings = choices::FILES.map(|name| home.join(name));
    let paths = [[home.to_owned(), home.join(state::FILE)], settings.clone()].concat();
    let matters = move |event: Event| {
        event.need_rescan() || event.paths.iter().any(|path| paths.contains(path))
    };
    let on_event = move |event: notify::Result<Event>| {
        if event.map_or(true, &matters) {
            changed.notify_one();
        }
    };
    // Neither reads nor subfolders are watched, and terminals keep their files in subfolders.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(on_event, config)?;
    watcher.watch(home, RecursiveMode::NonRecursive)?;
    for link in settings.iter().filter(|it| it.is_symlink()) {
        watcher.watch(link, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}
