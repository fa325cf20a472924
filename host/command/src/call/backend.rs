//! Where a call runs: in this folder's `serve`, or on a host that lasts for the one call.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use clap::Parser;
use termhost_protocol::caller::Client;
use termhost_protocol::{Call, Place};
use termhost_schema::Tool;
use termhost_server::Host;
use termhost_types::{Caller, Failure, Output};

use crate::console::Console;
use crate::report;
use crate::settings::Settings;

pub enum Backend {
    Served(Client),
    Alone {
        host: Host,
        caller: Caller,
        /// The settings that it was started with, such as `--mode`.
        flags: Vec<String>,
        has_terminals: Arc<AtomicBool>,
    },
}

impl Backend {
    /// The `serve` of this folder, or else a host that can list the tools.
    ///
    /// Of all settings, only `person` changes which tools and arguments there are.
    pub async fn find(person: bool) -> Result<Self> {
        if let Some(client) = Client::connect(&here()?).await? {
            return Ok(Self::Served(client));
        }
        let flags = Vec::from_iter(person.then(|| "--person".to_owned()));
        let line = iter::once("call").chain(flags.iter().map(String::as_str));
        Self::alone(&Settings::try_parse_from(line)?, flags)
    }

    fn alone(settings: &Settings, flags: Vec<String>) -> Result<Self> {
        let has_terminals = Arc::new(AtomicBool::new(false));
        let mut config = settings.config()?;
        config.runtime.loads_ahead = false;
        let host = Host::start(config, {
            let has_terminals = Arc::clone(&has_terminals);
            move |_, count| has_terminals.store(count > 0, Ordering::Relaxed)
        })?;
        Ok(Self::Alone { host, caller: settings.sole_caller()?, flags, has_terminals })
    }

    pub async fn tools(&mut self) -> Result<Vec<Tool>> {
        match self {
            Self::Served(client) => client.tools().await,
            Self::Alone { host, .. } => Ok(host.runtime.tools().await),
        }
    }

    /// Takes on the `settings` of the whole line, which gave `flags`, or says which it cannot.
    pub async fn adopt(mut self, settings: &Settings, mut flags: Vec<String>) -> Result<Self> {
        if let Self::Alone { flags: first, .. } = &self {
            match Client::connect(&here()?).await? {
                // One may have started since, as it does just after `termhost serve &`.
                Some(client) => self = Self::Served(client),
                // The first flags take no value, so the same flags mean the same settings.
                None if *first == flags => return Ok(self),
                None => {
                    // With `--person`, both would want the same socket.
                    drop(self);
                    return Self::alone(settings, flags);
                }
            }
        }
        flags.retain(|flag| flag != "--confirm");
        if !flags.is_empty() {
            report::note(&format!(
                "note: ignoring {}: `termhost serve` runs in this folder, and its settings win",
                flags.join(", ")
            ));
        }
        Ok(self)
    }

    /// Runs the call until it ends, or `stop` cancels it. A host of its own then ends every terminal.
    pub async fn call(self, call: Call, stop: impl Future<Output = Failure>) -> Result<Output> {
        match self {
            Self::Served(client) => tokio::select! {
                outcome = client.call(call, &Console) => outcome,
                cancelled = stop => Err(cancelled.into()),
            },
            Self::Alone { host, caller, has_terminals, .. } => {
                let outcome = tokio::select! {
                    outcome = host.call(caller, call, Console) => {
                        let missed_one = outcome.as_ref().is_err_and(|it| it.code == "no_session");
                        if missed_one || has_terminals.load(Ordering::Relaxed) {
                            suggest_serve();
                        }
                        outcome
                    }
                    cancelled = stop => Err(cancelled),
                };
                host.terminals.shut_down().await;
                Ok(outcome?)
            }
        }
    }
}

/// Where a `serve` would take this call.
fn here() -> Result<Place> {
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
