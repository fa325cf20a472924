//! One plugin in a running host, from before it has loaded until it is withdrawn.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use termhost_schema::Tool;
use termhost_terminal::Terminals;
use termhost_types::{Failure, Output, one_line};
use tokio::sync::SetOnce;

use super::gate::Gate;
use crate::Package;
use crate::cache::Keep;
use crate::engine::Engine;
use crate::installed::{Choices, Record, Switch, UserFiles};
use crate::oversight::Parties;
use crate::plugin::{Order, Plugin};

pub(super) struct Slot {
    /// Empty for a plugin that the user's files do not name, so that nothing withdraws it.
    name: String,
    source: Source,
    /// What it offered when it was added. Listing these spares a wait for its code.
    recorded_tools: Option<Vec<Tool>>,
    pub choices: Choices,
    has_begun_loading: AtomicBool,
    loaded: SetOnce<Result<Plugin, Failure>>,
    pub gate: Arc<Gate>,
}

enum Source {
    Given { package: Package, revision: u64 },
    Installed(Record),
}

impl Slot {
    pub fn given(name: &str, revision: u64, switch: Switch, package: Package) -> Self {
        let choices = Choices::given(package.settings.clone());
        Self::new(name, Source::Given { package, revision }, switch, choices)
    }

    pub fn installed(record: &Record, files: &UserFiles) -> anyhow::Result<Self> {
        let (switch, choices) =
            (record.standing.switch.clone(), files.choices(&record.manifest()?));
        Ok(Self {
            recorded_tools: Some(Tool::parse_all(&record.tools.to_string())?),
            ..Self::new(&record.name, Source::Installed(record.clone()), switch, choices)
        })
    }

    fn new(name: &str, source: Source, switch: Switch, choices: Choices) -> Self {
        let (loaded, gate) = (SetOnce::new(), Arc::new(Gate::new(name, switch)));
        Self {
            name: name.to_owned(),
            source,
            recorded_tools: None,
            choices,
            has_begun_loading: false.into(),
            loaded,
            gate,
        }
    }

    /// Keeps what it can of `running`: all of it, or with new settings, its calls and terminals.
    pub async fn after(self, running: &[Arc<Self>], terminals: &Terminals) -> Arc<Self> {
        let Some(old) = running.iter().find(|old| old.is_continued_by(&self)) else {
            return Arc::new(self);
        };
        old.gate.set(self.gate.switch(), terminals).await;
        if old.choices == self.choices {
            return Arc::clone(old);
        }
        Arc::new(Self { gate: Arc::clone(&old.gate), ..self })
    }

    pub fn is_continued_by(&self, other: &Self) -> bool {
        match (&self.source, &other.source) {
            (Source::Given { revision, .. }, Source::Given { revision: next, .. }) => {
                self.name == other.name && revision == next
            }
            // Revisions repeat once `plugins.json` is made anew or restored, so all must match.
            (Source::Installed(record), Source::Installed(next)) => {
                record.standing.revision == next.standing.revision && record.runs_like(next)
            }
            _ => false,
        }
    }

    /// True only the first time.
    pub fn claim_loading(&self) -> bool {
        !self.has_begun_loading.swap(true, Ordering::Relaxed)
    }

    /// Loads the plugin. Returns whether that changed tools which a client may have listed.
    pub async fn load(&self, engine: &Arc<Engine>) -> bool {
        let plugin = match &self.source {
            Source::Given { package, .. } => Plugin::load(engine, package.clone(), Keep::Now).await,
            Source::Installed(record) => {
                record.load(engine, self.choices.everywhere().unwrap_or_default()).await
            }
        };
        let plugin = plugin.map_err(|error| {
            let subject = ["the plugin", &self.name].join(" ");
            let message = format!("{} cannot load: {error:#}", subject.trim_end());
            if self.gate.switch().is_on_anywhere() {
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

    /// The plugin, once it has loaded.
    pub async fn plugin(&self) -> Result<&Plugin, Failure> {
        self.loaded.wait().await.as_ref().map_err(Failure::clone)
    }

    /// Runs a tool, if the settings let it, until the plugin is withdrawn.
    pub async fn call(
        &self,
        order: Order,
        parties: Parties,
        terminals: &Terminals,
    ) -> Result<Output, Failure> {
        let (plugin, workspace) = (self.plugin().await?, parties.caller.workspace.clone());
        let call = async {
            let settings =
                self.choices.for_call(plugin.manifest(), &workspace).map_err(|mistake| {
                    let name = &plugin.manifest().name;
                    Failure::plugin_failed(format!(
                        "the user must correct the settings of {name}: {mistake}"
                    ))
                })?;
            plugin.call(order, settings, parties, terminals).await
        };
        self.gate.admit(&workspace, call).await
    }
}
