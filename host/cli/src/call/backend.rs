//! Where a call runs.

use std::sync::Arc;

use anyhow::Result;
use serde_json::Value;
use termhost_runtime::{Failure, Nobody, Output, Tool};

use super::alone::Alone;
use super::line::{self, Chosen};
use crate::person::Console;
use crate::report;
use crate::serve::Client;

pub enum Backend {
    Served(Client),
    Alone(Alone),
}

impl Backend {
    /// The `serve` of this folder, or else a host that can list the tools.
    ///
    /// Of all settings, only `person` changes which tools and arguments there are.
    pub async fn find(person: bool) -> Result<Self> {
        Ok(match Client::connect().await? {
            Some(client) => Self::Served(client),
            None => Self::Alone(Alone::start(line::from_flags(person.then_some("--person"))?)?),
        })
    }

    pub async fn tools(&mut self) -> Result<Vec<Tool>> {
        match self {
            Self::Served(client) => client.tools().await,
            Self::Alone(alone) => Ok(alone.runtime().tools().await),
        }
    }

    /// Takes on the settings of the whole line, or says that it cannot.
    pub fn adopt(self, chosen: Chosen) -> Result<Self> {
        match self {
            Self::Alone(alone) => alone.adopt(chosen).map(Self::Alone),
            Self::Served(_) if chosen.flags.is_empty() => Ok(self),
            Self::Served(_) => {
                report::note(&format!(
                    "note: ignoring {}: `termhost serve` runs in this folder, and its settings win",
                    chosen.flags.join(", ")
                ));
                Ok(self)
            }
        }
    }

    pub async fn check_confirmed_tools(&self) -> Result<()> {
        match self {
            Self::Served(_) => Ok(()),
            Self::Alone(alone) => Ok(alone.runtime().check_confirmed_tools().await?),
        }
    }

    /// Runs the call until it ends, or `stop` cancels it.
    pub async fn call(
        self,
        tool: &str,
        arguments: Value,
        stop: impl Future<Output = Failure>,
    ) -> Result<Output> {
        match self {
            Self::Served(client) => {
                let person = Console::or(Arc::new(Nobody));
                tokio::select! {
                    outcome = client.call(tool, arguments, &person) => outcome,
                    cancelled = stop => Err(cancelled.into()),
                }
            }
            Self::Alone(alone) => Ok(alone.call(tool, arguments, stop).await?),
        }
    }
}
