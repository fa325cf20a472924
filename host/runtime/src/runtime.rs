//! The tools of a host, and the path of a call to one.

mod follow;
mod roster;
mod slot;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::ensure;
use serde_json::Value;
use termhost_terminal::{Caller, Terminals};
use tokio::sync::watch;
use tokio::task::JoinSet;

use self::roster::Roster;
use self::slot::Slot;
use crate::cap::Cap;
use crate::engine::Engine;
use crate::oversight::{Oversight, Parties};
use crate::{
    DEFAULT_PERSON_WAIT, DEFAULT_RESULT_BYTES, Failure, MAX_RESULT_BYTES, MIN_RESULT_BYTES, Output,
    Package, Person, Tool,
};

/// Runs plugins' tools. Clones share the plugins.
#[derive(Clone)]
pub struct Runtime(Arc<Shared>);

struct Shared {
    roster: Arc<Roster>,
    cap: Cap,
    oversight: Arc<Oversight>,
    plugins: Plugins,
    /// Fills the roster. It starts on first use, and is aborted with the runtime.
    task: OnceLock<JoinSet<()>>,
}

#[derive(Clone)]
enum Plugins {
    InstalledIn(PathBuf),
    Only(Box<Package>),
}

/// What the user decides for all plugins.
#[derive(Clone)]
pub struct Settings {
    /// termhost's own folder. It need not exist or be writable.
    pub home: PathBuf,
    /// The cap on the text of each result. More than [`MAX_RESULT_BYTES`] counts as that.
    pub max_result_bytes: usize,
    /// Whether a person may take over terminals. Some tools and arguments are offered only then.
    pub person: bool,
    /// The tools whose every call a person must allow. See [`Runtime::check_confirmed_tools`].
    pub confirm: Vec<String>,
    /// How long a person has to allow a call.
    pub confirm_wait: Duration,
    /// Plugins that run beside the others without being installed. Their tools win a clash of names.
    pub bundled: Vec<Package>,
}

impl Settings {
    /// The defaults, with `home` as termhost's own folder.
    pub fn new(home: PathBuf) -> Self {
        Self {
            home,
            max_result_bytes: DEFAULT_RESULT_BYTES,
            person: false,
            confirm: Vec::new(),
            confirm_wait: DEFAULT_PERSON_WAIT,
            bundled: Vec::new(),
        }
    }
}

impl Runtime {
    /// Makes a runtime that runs the user's enabled plugins, and follows changes to them.
    pub fn new(settings: Settings, terminals: Terminals) -> anyhow::Result<Self> {
        Self::running(Plugins::InstalledIn(settings.home.clone()), settings, terminals)
    }

    /// Makes a runtime for the plugin in `package` alone, installed or not.
    pub fn with_plugin(
        settings: Settings,
        terminals: Terminals,
        package: Package,
    ) -> anyhow::Result<Self> {
        Self::running(Plugins::Only(Box::new(package)), settings, terminals)
    }

    fn running(plugins: Plugins, settings: Settings, terminals: Terminals) -> anyhow::Result<Self> {
        let Settings { home, max_result_bytes, person, confirm, confirm_wait, bundled } = settings;
        ensure!(
            max_result_bytes >= MIN_RESULT_BYTES,
            "the cap on results must be at least {MIN_RESULT_BYTES} bytes, not {max_result_bytes}"
        );
        Ok(Self(Arc::new(Shared {
            roster: Arc::new(Roster::new(Engine::new(&home)?, terminals, bundled)),
            cap: Cap(max_result_bytes.min(MAX_RESULT_BYTES)),
            oversight: Arc::new(Oversight { person, confirm, confirm_wait }),
            plugins,
            task: OnceLock::new(),
        })))
    }

    /// Every tool, always in the same order. A plugin that cannot load is logged and left out.
    pub async fn tools(&self) -> Vec<Tool> {
        let mut tools = Vec::new();
        for slot in self.slots().await {
            tools.extend(self.offered(slot.tools().await.unwrap_or_default()).cloned());
        }
        // Adding a plugin refuses a taken name, but an upgrade or a bundled plugin can take one too.
        let mut names = HashSet::new();
        tools.retain(|Tool { name, .. }| {
            let is_first = names.insert(name.clone());
            if !is_first {
                tracing::warn!("two plugins have a tool named {name}; only the first is offered");
            }
            is_first
        });
        tools
    }

    /// Fails if a tool that is to be confirmed does not exist: a misspelt name would leave the real
    /// tool unguarded. Call it before serving.
    pub async fn check_confirmed_tools(&self) -> Result<(), Failure> {
        for name in &self.0.oversight.confirm {
            let tools = self.tools().await;
            if tools.iter().all(|tool| tool.name != *name) {
                let Failure { message, .. } = Failure::no_tool(name, &tools);
                return Err(Failure::invalid_argument(format!("--confirm is wrong: {message}")));
            }
        }
        Ok(())
    }

    /// Takes in every change to the plugins so far, which is otherwise noticed a moment later.
    pub async fn catch_up(&self) {
        if let Plugins::InstalledIn(home) = &self.0.plugins {
            // The task that follows the files reports their problems.
            follow::refresh(&self.0.roster, home).await;
        }
    }

    /// Marked as changed whenever [`Self::tools`] has something new to say.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.0.roster.changes()
    }

    /// Checks `arguments` and runs a tool for `caller`. Any question goes to `person`. Dropping the
    /// future cancels the call.
    pub async fn call(
        &self,
        caller: Caller,
        tool: &str,
        arguments: Value,
        person: Arc<dyn Person>,
    ) -> Result<Output, Failure> {
        let Shared { roster, cap, oversight, .. } = &*self.0;
        let parties = Parties { caller, person, oversight: Arc::clone(oversight) };
        let call = async {
            let slot = self.slot_of(tool).await?;
            slot.call(tool, arguments, parties, &roster.terminals, *cap).await
        };
        call.await.map_err(|failure| cap.failure(failure))
    }

    async fn slot_of(&self, tool: &str) -> Result<Arc<Slot>, Failure> {
        let mut load_failure = None;
        for slot in self.slots().await {
            match slot.tools().await {
                Ok(tools) if self.offered(tools).any(|it| it.name == tool) => return Ok(slot),
                Err(failure) if slot.may_have(tool) => load_failure = Some(failure.clone()),
                _ => {}
            }
        }
        match load_failure {
            Some(failure) => Err(failure),
            None => Err(Failure::no_tool(tool, &self.tools().await)),
        }
    }

    fn offered<'a>(&self, tools: &'a [Tool]) -> impl Iterator<Item = &'a Tool> {
        tools.iter().filter_map(|tool| tool.offered(self.0.oversight.person))
    }

    async fn slots(&self) -> Vec<Arc<Slot>> {
        self.0.task.get_or_init(|| {
            JoinSet::from_iter([fill(Arc::clone(&self.0.roster), self.0.plugins.clone())])
        });
        self.0.roster.slots().await
    }
}

async fn fill(roster: Arc<Roster>, plugins: Plugins) {
    match plugins {
        Plugins::InstalledIn(home) => follow::follow(&roster, &home).await,
        Plugins::Only(package) => roster.set(vec![Slot::uninstalled(*package)]).await,
    }
}

/// termhost's folder in the platform's usual place for a user's data.
pub fn default_home() -> PathBuf {
    dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("termhost")
}
