//! Where a call runs.

use anyhow::Result;
use termhost_protocol::Call;
use termhost_protocol::caller::Client;
use termhost_schema::Tool;
use termhost_types::{Failure, Output};

use super::alone::{Alone, here};
use super::line::{self, Chosen};
use crate::console::Console;
use crate::report;

pub enum Backend {
    Served(Client),
    Alone(Alone),
}

impl Backend {
    /// The `serve` of this folder, or else a host that can list the tools.
    ///
    /// Of all settings, only `person` changes which tools and arguments there are.
    pub async fn find(person: bool) -> Result<Self> {
        Ok(match Client::connect(&here()?).await? {
            Some(client) => Self::Served(client),
            None => Self::Alone(Alone::start(line::from_flags(person.then_some("--person"))?)?),
        })
    }

    pub async fn tools(&mut self) -> Result<Vec<Tool>> {
        match self {
            Self::Served(client) => client.tools().await,
            Self::Alone(alone) => Ok(alone.tools().await),
        }
    }

    /// Takes on the settings of the whole line, or says which it cannot.
    pub async fn adopt(self, chosen: Chosen) -> Result<Self> {
        let client = match self {
            Self::Served(client) => client,
            // One may have started since, as it does just after `termhost serve &`.
            Self::Alone(alone) => match Client::connect(&here()?).await? {
                Some(client) => client,
                None => return alone.adopt(chosen).map(Self::Alone),
            },
        };
        let mut flags = chosen.flags;
        flags.retain(|flag| flag != "--confirm");
        if !flags.is_empty() {
            report::note(&format!(
                "note: ignoring {}: `termhost serve` runs in this folder, and its settings win",
                flags.join(", ")
            ));
        }
        Ok(Self::Served(client))
    }

    /// Runs the call until it ends, or `stop` cancels it.
    pub async fn call(self, call: Call, stop: impl Future<Output = Failure>) -> Result<Output> {
        match self {
            Self::Served(client) => tokio::select! {
                outcome = client.call(call, &Console) => outcome,
                cancelled = stop => Err(cancelled.into()),
            },
            Self::Alone(alone) => Ok(alone.call(call, stop).await?),
        }
    }
}
