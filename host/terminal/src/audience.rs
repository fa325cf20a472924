//! Those who watch a terminal, or listen for its events.

use termhost_types::{Event, EventKind, Info};
use tokio::sync::{broadcast, watch};

#[derive(Clone)]
pub(crate) struct Audience {
    /// Every event of this terminal, but for its kind.
    template: Event,
    listeners: broadcast::Sender<Event>,
    pub viewers: watch::Sender<()>,
}

impl Audience {
    pub fn new(info: &Info, owner: &str, listeners: broadcast::Sender<Event>) -> Self {
        let (id, name) = (info.id.clone(), info.name.clone());
        let template = Event { id, name, owner: owner.into(), kind: EventKind::Opened };
        Self { template, listeners, viewers: watch::Sender::new(()) }
    }

    pub fn owner(&self) -> &str {
        &self.template.owner
    }

    pub fn is_present(&self) -> bool {
        self.viewers.receiver_count() + self.listeners.receiver_count() > 0
    }

    pub fn tell(&self, kind: EventKind) {
        if self.listeners.receiver_count() > 0 {
            let _ = self.listeners.send(Event { kind, ..self.template.clone() });
        }
    }
}
