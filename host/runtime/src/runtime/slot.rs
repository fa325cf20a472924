//! One plugin in a running host, from before it has loaded until it is withdrawn.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Map, Value};
use termhost_schema::{Tool, no_tool};
use termhost_terminal::Terminals;
use termhost_types::{Failure, Output, one_line};
use tokio::sync::{SetOnce, watch};

use crate::Package;
use crate::cap::Cap;
use crate::engine::Engine;
use crate::installed::Record;
use crate::oversight::Parties;
use crate::plugin::Plugin;

pub(super) struct Slot {
    pub name: String,
    revision: u64,
    source: Source,
    loaded: SetOnce<Result<Plugin, Failure>>,
    /// True once the plugin is withdrawn. Each call holds a receiver for as long as it runs.
    ended: watch::Sender<bool>,
}

pub(super) enum Source {
    Given(Package),
    Installed {
        home: PathBuf,
        record: Record,
        /// What it offered when it was added. Listing these spares a wait for its code.
        tools: Vec<Tool>,
        /// Its settings, or the user's mistake in them.
        settings: Result<Map<String, Value>, String>,
    },
}

impl Slot {
    pub fn new(name: &str, revision: u64, source: Source) -> Self {
        let (loaded, ended) = (SetOnce::new(), watch::Sender::new(false));
        Self { name: name.to_owned(), revision, source, loaded, ended }
    }

    /// A plugin that the user's files do not name, so nothing withdraws it.
    pub fn uninstalled(package: Package) -> Arc<Self> {
        Arc::new(Self::new("", 0, Source::Given(package)))
    }

    /// Keeps what it can of `running`: all of it, or with new settings, its calls and terminals.
    pub fn after(self, running: &[Arc<Self>]) -> Arc<Self> {
        match running.iter().find(|old| old.is_continued_by(&self)) {
            Some(old) if old.settings() == self.settings() => Arc::clone(old),
            Some(old) => Arc::new(Self { ended: old.ended.clone(), ..self }),
            None => Arc::new(self),
        }
    }

    pub fn is_continued_by(&self, other: &Self) -> bool {
        // Revisions repeat once `plugins.json` is made anew or restored, so the grant must match too.
        self.name == other.name
            && self.revision == other.revision
            && self.record() == other.record()
    }

    /// Loads the plugin. Returns whether that changed tools which a client may have listed.
    pub async fn load(&self, engine: &Arc<Engine>) -> bool {
        let plugin = match &self.source {
            Source::Given(package) => Plugin::load(engine, package.clone()).await,
            Source::Installed { home, record, settings, .. } => {
                record.load(engine, home, settings.clone().unwrap_or_default()).await
            }
        };
        let plugin = plugin.map_err(|error| {
            let subject = ["the plugin", &self.name].join(" ");
            let message = format!("{} cannot load: {error:#}", subject.trim_end());
            if !*self.ended.borrow() {
                tracing::error!("{}", one_line(&message, 1000));
            }
            Failure::plugin_failed(message)
        });
        let tools = plugin.as_ref().map(Plugin::tools).unwrap_or_default();
        let changed = self.recorded_tools().is_some_and(|recorded| recorded != tools);
        self.loaded.set(plugin).is_ok() && changed
    }

    /// The tools. This waits for the plugin to load only if there is no record of them.
    pub async fn tools(&self) -> Result<&[Tool], &Failure> {
        match self.recorded_tools() {
            Some(tools) if !self.loaded.initialized() => Ok(tools),
            _ => self.loaded.wait().await.as_ref().map(Plugin::tools),
        }
    }

    /// The tools, if they are known without waiting.
    pub fn known_tools(&self) -> Option<&[Tool]> {
        let loaded = self.loaded.get().map(|it| it.as_ref().map(Plugin::tools).unwrap_or_default());
        loaded.or(self.recorded_tools())
    }

    /// Whether `tool` could be this plugin's, had it loaded.
    pub fn may_have(&self, tool: &str) -> bool {
        self.recorded_tools().is_none_or(|tools| tools.iter().any(|it| it.name == tool))
    }

    pub async fn call(
        &self,
        name: &str,
        arguments: Value,
        parties: Parties,
        terminals: &Terminals,
        cap: Cap,
    ) -> Result<Output, Failure> {
        if let Some(Err(mistake)) = self.settings() {
            let message = format!("the user must correct the settings of {}: {mistake}", self.name);
            return Err(Failure::plugin_failed(message));
        }
        let call = async {
            let plugin = self.loaded.wait().await.as_ref().map_err(Failure::clone)?;
            let tool = plugin.tools().iter().find(|tool| tool.name == name);
            let tool = tool.and_then(|tool| tool.offered(parties.oversight.person));
            let tool = tool.ok_or_else(|| no_tool(name, plugin.tools()))?;
            let (cap, json) =
                tool.check(arguments).map(|(checked, json)| (cap.for_call(&checked), json))?;
            plugin.call(name, json.into(), parties, terminals, cap).await
        };
        let mut ended = self.ended.subscribe();
        tokio::select! {
            biased;
            _ = ended.wait_for(|&ended| ended) => Err(Failure::plugin_failed(format!(
                "the user disabled, removed or updated the plugin {}, which ended its calls and \
                 terminals",
                self.name,
            ))),
            outcome = call => outcome,
        }
    }

    /// Ends the calls, and then the terminals, so that no call can open another.
    pub async fn end(&self, terminals: &Terminals) {
        self.ended.send_replace(true);
        self.ended.closed().await;
        terminals.close_plugin(&self.name).await;
    }

    fn record(&self) -> Option<&Record> {
        match &self.source {
            Source::Given(_) => None,
            Source::Installed { record, .. } => Some(record),
        }
    }

    fn recorded_tools(&self) -> Option<&[Tool]> {
        match &self.source {
            Source::Given(_) => None,
            Source::Installed { tools, .. } => Some(tools),
        }
    }

    fn settings(&self) -> Option<&Result<Map<String, Value>, String>> {
        match &self.source {
            Source::Given(_) => None,
            Source::Installed { settings, .. } => Some(settings),
        }
    }
}
