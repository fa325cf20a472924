//! One plugin in a running host, from before it has loaded until it is withdrawn.

use std::sync::Arc;

use serde_json::{Map, Value};
use termhost_schema::Tool;
use termhost_terminal::Terminals;
use termhost_types::{Failure, one_line};
use tokio::sync::{SetOnce, watch};

use crate::Package;
use crate::cache::Keep;
use crate::engine::Engine;
use crate::installed::{Record, SettingsFile};
use crate::plugin::Plugin;

pub(super) struct Slot {
    /// Empty for a plugin that the user's files do not name, so that nothing withdraws it.
    name: String,
    source: Source,
    /// What it offered when it was added. Listing these spares a wait for its code.
    recorded_tools: Option<Vec<Tool>>,
    /// What the user's file gives it, or their mistake there.
    pub settings: Result<Map<String, Value>, String>,
    loaded: SetOnce<Result<Plugin, Failure>>,
    /// True once the plugin is withdrawn. Each call holds a receiver for as long as it runs.
    ended: watch::Sender<bool>,
}

enum Source {
    Given { package: Package, revision: u64 },
    Installed(Record),
}

impl Slot {
    pub fn given(name: &str, revision: u64, package: Package) -> Self {
        Self::new(name.to_owned(), Source::Given { package, revision })
    }

    pub fn installed(record: &Record, file: &SettingsFile) -> anyhow::Result<Self> {
        Ok(Self {
            recorded_tools: Some(Tool::parse_all(&record.tools.to_string())?),
            settings: file.settings_of(&record.manifest()?),
            ..Self::new(record.name.clone(), Source::Installed(record.clone()))
        })
    }

    fn new(name: String, source: Source) -> Self {
        let (loaded, ended) = (SetOnce::new(), watch::Sender::new(false));
        Self { name, source, recorded_tools: None, settings: Ok(Map::new()), loaded, ended }
    }

    /// Keeps what it can of `running`: all of it, or with new settings, its calls and terminals.
    pub fn after(self, running: &[Arc<Self>]) -> Arc<Self> {
        match running.iter().find(|old| old.is_continued_by(&self)) {
            Some(old) if old.settings == self.settings => Arc::clone(old),
            Some(old) => Arc::new(Self { ended: old.ended.clone(), ..self }),
            None => Arc::new(self),
        }
    }

    pub fn is_continued_by(&self, other: &Self) -> bool {
        match (&self.source, &other.source) {
            (Source::Given { revision, .. }, Source::Given { revision: next, .. }) => {
                self.name == other.name && revision == next
            }
            // Revisions repeat once `plugins.json` is made anew or restored, so all must match.
            (Source::Installed(record), Source::Installed(next)) => record == next,
            _ => false,
        }
    }

    /// Loads the plugin. Returns whether that changed tools which a client may have listed.
    pub async fn load(&self, engine: &Arc<Engine>) -> bool {
        let plugin = match &self.source {
            Source::Given { package, .. } => Plugin::load(engine, package.clone(), Keep::Now).await,
            Source::Installed(record) => {
                record.load(engine, self.settings.clone().unwrap_or_default()).await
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
        let changed = self.recorded_tools.as_deref().is_some_and(|recorded| recorded != tools);
        self.loaded.set(plugin).is_ok() && changed
    }

    /// The tools. This waits for the plugin to load only if there is no record of them.
    pub async fn tools(&self) -> Result<&[Tool], &Failure> {
        match self.recorded_tools.as_deref() {
            Some(tools) if !self.loaded.initialized() => Ok(tools),
            _ => self.loaded.wait().await.as_ref().map(Plugin::tools),
        }
    }

    /// The tools, if they are known without waiting.
    pub fn known_tools(&self) -> Option<&[Tool]> {
        let loaded = self.loaded.get().map(|it| it.as_ref().map(Plugin::tools).unwrap_or_default());
        loaded.or(self.recorded_tools.as_deref())
    }

    /// Whether `tool` could be this plugin's, had it loaded.
    pub fn may_have(&self, tool: &str) -> bool {
        self.recorded_tools.as_deref().is_none_or(|tools| tools.iter().any(|it| it.name == tool))
    }

    /// The plugin, once it has loaded, if its settings let it run.
    pub async fn plugin(&self) -> Result<&Plugin, Failure> {
        if let Err(mistake) = &self.settings {
            let message = format!("the user must correct the settings of {}: {mistake}", self.name);
            return Err(Failure::plugin_failed(message));
        }
        self.loaded.wait().await.as_ref().map_err(Failure::clone)
    }

    /// Runs `call` until the plugin is withdrawn.
    pub async fn run<T>(
        &self,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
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
}
