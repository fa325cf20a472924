//! A host that lasts for one call.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use termhost_protocol::{Call, Place};
use termhost_schema::Tool;
use termhost_server::Host;
use termhost_types::{Caller, Failure, Output};

use super::line::Chosen;
use crate::console::Console;
use crate::report;

pub struct Alone {
    host: Host,
    caller: Caller,
    flags: Vec<String>,
    open_terminals: Arc<AtomicUsize>,
}

impl Alone {
    pub fn start(Chosen { settings, flags }: Chosen) -> Result<Self> {
        let open_terminals = Arc::new(AtomicUsize::new(0));
        let host = Host::start(settings.config()?, {
            let open_terminals = Arc::clone(&open_terminals);
            move |_, count| open_terminals.store(count, Ordering::Relaxed)
        })?;
        Ok(Self { host, caller: settings.sole_caller()?, flags, open_terminals })
    }

    /// Starts again if other flags are `chosen`. Those that it first started with take no value.
    pub fn adopt(self, chosen: Chosen) -> Result<Self> {
        if self.flags == chosen.flags {
            return Ok(self);
        }
        // With `--person`, both would want the same socket.
        drop(self);
        Self::start(chosen)
    }

    pub async fn tools(&self) -> Vec<Tool> {
        self.host.runtime.tools().await
    }

    /// Runs the call until it ends or `stop` cancels it, and then ends every terminal.
    pub async fn call(
        self,
        call: Call,
        stop: impl Future<Output = Failure>,
    ) -> Result<Output, Failure> {
        let Self { host, caller, open_terminals, .. } = self;
        let outcome = tokio::select! {
            outcome = host.call(caller, call, Console) => outcome,
            cancelled = stop => {
                host.terminals.shut_down().await;
                return Err(cancelled);
            }
        };
        let missed_one = outcome.as_ref().is_err_and(|failure| failure.code == "no_session");
        if missed_one || open_terminals.load(Ordering::Relaxed) > 0 {
            suggest_serve();
        }
        host.terminals.shut_down().await;
        outcome
    }
}

/// Where a `serve` would take this call.
pub fn here() -> Result<Place> {
    Place::here(&termhost_server::hosts()?)
}

fn suggest_serve() {
    let advice = match here().ok().and_then(|place| place.nearest_above()) {
        Some(folder) => format!("one runs in {}, so call from there", folder.display()),
        None => "start it here to keep them".to_owned(),
    };
    report::note(&format!(
        "note: terminals do not outlast this call, since no `termhost serve` runs in this folder; \
         {advice}"
    ));
}
