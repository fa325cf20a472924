//! The tools of a host, and the path of a call to one.

mod follow;
mod gate;
mod overtime;
mod roster;
mod slot;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::ensure;
use serde_json::Value;
use termhost_schema::{Tool, check_confirmed, no_tool};
use termhost_terminal::Terminals;
use termhost_types::{Caller, Failure, Output, Person};
use tokio::sync::watch;
use tokio::task::JoinSet;

use self::overtime::{Key, Overtime};
use self::roster::Roster;
use self::slot::Slot;
use crate::cap::Cap;
use crate::oversight::{Oversight, Parties};
use crate::{DEFAULT_PERSON_WAIT, MIN_RESULT_BYTES, Package};

/// Runs plugins' tools. Clones share the plugins.
#[derive(Clone)]
pub struct Runtime {
    roster: Arc<Roster>,
    /// Whether the user's plugins run beside the bundled ones.
    runs_installed: bool,
    /// Fills the roster. It starts on first use, and is aborted with the last clone.
    task: Arc<OnceLock<JoinSet<()>>>,
    oversight: Arc<Oversight>,
    overtime: Option<Arc<Overtime>>,
    cap: Cap,
}

/// What the user decides for all plugins.
#[derive(Clone)]
pub struct Settings {
    /// termhost's own folder. It need not exist or be writable.
    pub home: PathBuf,
    /// The only workspace that the host serves. Without one, a plugin that is on in any is offered.
    pub workspace: Option<PathBuf>,
    /// How long a client waits for a call. One that takes longer goes on, and says so.
    pub max_call: Option<Duration>,
    /// Whether plugins load before their first call. A host that serves one call needs only one.
    pub loads_ahead: bool,
    /// Both the cap and the budget of each result's text, in place of the defaults. More than
    /// [`termhost_types::MAX_RESULT_BYTES`] counts as that.
    pub max_result_bytes: Option<usize>,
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
            workspace: None,
            max_call: None,
            loads_ahead: true,
            max_result_bytes: None,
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
        let cap = Cap::new(settings.max_result_bytes);
        ensure!(
            cap.bytes >= MIN_RESULT_BYTES,
            "the cap on results must be at least {MIN_RESULT_BYTES} bytes, not {}",
            cap.bytes
        );
        let roster = Arc::new(Roster::new(&settings, terminals)?);
        let Settings { person, confirm, confirm_wait, .. } = settings;
        let oversight = Arc::new(Oversight { person, confirm, confirm_wait });
        let overtime = settings.max_call.map(|limit| Arc::new(Overtime::new(limit)));
        Ok(Self { roster, runs_installed: true, task: Arc::default(), oversight, overtime, cap })
    }

    /// Makes a runtime for the plugin in `package` alone, installed or not.
    pub fn with_plugin(
        mut settings: Settings,
        terminals: Terminals,
        package: Package,
    ) -> anyhow::Result<Self> {
        settings.bundled.push(package);
        Ok(Self { runs_installed: false, ..Self::new(settings, terminals)? })
    }

    /// A clone through which a person must allow each call of `tools` too.
    pub fn confirming_also(&self, tools: &[String]) -> Self {
        let confirm = [&self.oversight.confirm, tools].concat();
        let oversight = Arc::new(Oversight { confirm, ..*self.oversight });
        Self { oversight, ..self.clone() }
    }

    /// A clone whose results are for a program, and so have the cap as their budget.
    pub fn for_programs(&self) -> Self {
        Self { cap: Cap::as_budget(self.cap.bytes), ..self.clone() }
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

    /// Applies [`check_confirmed`] to the settings. Call it before serving.
    pub async fn check_confirmed_tools(&self) -> Result<(), Failure> {
        match &self.oversight.confirm[..] {
            // Listing would wait for the plugins to load.
            [] => Ok(()),
            names => check_confirmed(names, &self.tools().await),
        }
    }

    /// Takes in every change to the plugins so far, which is otherwise noticed a moment later.
    pub async fn catch_up(&self) {
        if self.runs_installed {
            // The task that follows the files reports their problems.
            follow::refresh(&self.roster).await;
        }
    }

    /// Marked as changed whenever [`Self::tools`] has something new to say.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.roster.changes.subscribe()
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
        let call = async {
            let slot = self.slot_of(tool).await?;
            self.roster.load(&slot);
            let plugin = slot.gate.admit(&caller.workspace, slot.plugin()).await?;
            let order = plugin.order(tool, arguments, self.oversight.person, self.cap)?;
            let (oversight, terminals) =
                (Arc::clone(&self.oversight), self.roster.terminals.clone());
            let Some(overtime) = self.overtime.as_ref().filter(|_| !plugin.manifest().short_waits)
            else {
                return slot.call(order, Parties { caller, person, oversight }, &terminals).await;
            };
            let (cap, tool, arguments) = (order.cap, tool.to_owned(), order.arguments.clone());
            let output =
                overtime.run(Key { caller: caller.clone(), tool, arguments }, person, |person| {
                    let parties = Parties { caller, person, oversight };
                    Box::pin(async move { slot.call(order, parties, &terminals).await })
                });
            output.await.map(|Output { text, fields }| cap.output(text, fields))
        };
        call.await.map_err(|failure| self.cap.failure(failure))
    }

    /// Ends what `owner` has left running: calls that it has not come back to, and terminals.
    pub async fn release(&self, owner: &str) {
        if let Some(overtime) = &self.overtime {
            overtime.release(owner).await;
        }
        self.roster.terminals.close_owner(owner).await;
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
            None => Err(no_tool(tool, &self.tools().await)),
        }
    }

    fn offered<'a>(&self, tools: &'a [Tool]) -> impl Iterator<Item = &'a Tool> {
        tools.iter().filter_map(|tool| tool.offered(self.oversight.person))
    }

    async fn slots(&self) -> Vec<Arc<Slot>> {
        self.task.get_or_init(|| {
            JoinSet::from_iter([fill(Arc::clone(&self.roster), self.runs_installed)])
        });
        self.roster.slots().await
    }
}

async fn fill(roster: Arc<Roster>, runs_installed: bool) {
    if runs_installed { follow::follow(&roster).await } else { roster.set(Vec::new()).await }
}
