//! The plugins that a host runs now.

use std::path::PathBuf;
use std::sync::Arc;

use termhost_schema::Tool;
use termhost_terminal::Terminals;
use tokio::sync::{Mutex, watch};

use super::slot::Slot;
use crate::Settings;
use crate::engine::Engine;
use crate::installed::Switch;

pub(super) struct Roster {
    pub terminals: Terminals,
    /// The only one that the host serves, if there is only one.
    pub workspace: Option<PathBuf>,
    loads_ahead: bool,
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
    pub fn new(settings: &Settings, terminals: Terminals) -> anyhow::Result<Self> {
        let slot = |package| Arc::new(Slot::given("", 0, Switch::everywhere(true), package));
        Ok(Self {
            terminals,
            workspace: settings.workspace.clone(),
            loads_ahead: settings.loads_ahead,
            refreshing: Mutex::default(),
            engine: Arc::new(Engine::new(&settings.home)?),
            bundled: settings.bundled.iter().cloned().map(slot).collect(),
            slots: watch::Sender::default(),
            changes: watch::Sender::default(),
        })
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
        // One whose tools are not on record must load to be listed.
        for slot in slots.iter().filter(|it| self.loads_ahead || it.known_tools().is_none()) {
            self.load(slot);
        }
    }

    /// Starts to load `slot`, unless that has begun.
    pub fn load(&self, slot: &Arc<Slot>) {
        if !slot.claim_loading() {
            return;
        }
        let slot = Arc::clone(slot);
        let first = self
            .slots
            .borrow()
            .iter()
            .flatten()
            .next()
            .filter(|it| !Arc::ptr_eq(it, &slot))
            .cloned();
        let (engine, changes) = (Arc::clone(&self.engine), self.changes.clone());
        tokio::spawn(async move {
            // Every list and call waits for the first plugin, so it has the processors first.
            if let Some(first) = first {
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
