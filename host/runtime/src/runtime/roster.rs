//! The plugins that a host runs now.

use std::path::PathBuf;
use std::sync::Arc;

use termhost_schema::Tool;
use termhost_terminal::Terminals;
use tokio::sync::{Mutex, watch};

use super::slot::Slot;
use crate::Package;
use crate::engine::Engine;
use crate::installed::Switch;

pub(super) struct Roster {
    pub terminals: Terminals,
    /// The only one that the host serves, if there is only one.
    pub workspace: Option<PathBuf>,
    /// Held from reading the user's files until the slots are set, so that the newest reading wins.
    pub refreshing: Mutex<()>,
    pub engine: Arc<Engine>,
    /// Always first among the slots, since the first tool of a name is the one that runs.
    bundled: Vec<Arc<Slot>>,
    /// In the order that their tools are listed. Absent until first set.
    slots: watch::Sender<Option<Vec<Arc<Slot>>>>,
    pub changes: watch::Sender<()>,
}

impl Roster {
    pub fn new(
        engine: Arc<Engine>,
        terminals: Terminals,
        workspace: Option<PathBuf>,
        bundled: Vec<Package>,
    ) -> Self {
        let slot = |package| Arc::new(Slot::given("", 0, Switch::everywhere(true), package));
        let bundled = bundled.into_iter().map(slot).collect();
        let (refreshing, slots, changes) = Default::default();
        Self { terminals, workspace, refreshing, engine, bundled, slots, changes }
    }

    /// The slots, once they have been set.
    pub async fn slots(&self) -> Vec<Arc<Slot>> {
        let mut slots = self.slots.subscribe();
        let slots = slots.wait_for(Option::is_some).await;
        slots.ok().and_then(|slots| slots.clone()).unwrap_or_default()
    }

    pub fn current(&self) -> Option<Vec<Arc<Slot>>> {
        self.slots.borrow().clone()
    }

    /// Ends the plugins that `wanted` do not continue, and starts to load the new ones.
    pub async fn set(&self, wanted: Vec<Slot>) {
        let before = self.current();
        let old = before.as_deref().unwrap_or_default();
        let mut slots = self.bundled.clone();
        for slot in wanted {
            slots.push(slot.after(old, &self.terminals).await);
        }
        // Ahead of the swap: terminals go by their plugin's name, which an update keeps.
        for slot in old.iter().filter(|old| !slots.iter().any(|new| old.is_continued_by(new))) {
            slot.gate.set(Switch::everywhere(false), &self.terminals).await;
        }
        let changed = before.is_some() && listing(old) != listing(&slots);
        self.slots.send_replace(Some(slots.clone()));
        if changed {
            self.changes.send_replace(());
        }
        for slot in slots.iter().filter(|new| !old.iter().any(|old| Arc::ptr_eq(old, new))) {
            self.load(slot, &slots[0]);
        }
    }

    fn load(&self, slot: &Arc<Slot>, first: &Arc<Slot>) {
        let (slot, first) = (Arc::clone(slot), Arc::clone(first));
        let (engine, changes) = (Arc::clone(&self.engine), self.changes.clone());
        tokio::spawn(async move {
            // Every list and call waits for the first plugin, so it has the processors first.
            if !Arc::ptr_eq(&slot, &first) {
                let _ = first.tools().await;
            }
            if slot.load(&engine).await {
                changes.send_replace(());
            }
        });
    }
}

fn listing(slots: &[Arc<Slot>]) -> Vec<Option<&[Tool]>> {
    slots.iter().map(|slot| slot.known_tools()).collect()
}
