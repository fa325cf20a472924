//! The user's plugins, as kept in termhost's folder.
//!
//! | Path | Holds |
//! | --- | --- |
//! | `plugins.json` | Each plugin's manifest, origin, grant and tools, and its component's hash |
//! | `components/HASH.wasm` | The components |
//! | `plugins.lock` | The lock that a command holds while it changes those |
//! | `settings.toml`, `secrets.toml` | The user's settings, which termhost only reads |
//!
//! A change takes effect by one rename of `plugins.json`, so readers need no lock.

mod candidate;
mod choices;
mod entry;
mod settings;
mod state;
mod switch;
mod transaction;
mod watch;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use termhost_schema::Tool;
use termhost_types::Failure;

pub use self::candidate::{Candidate, Doubt, Offer};
pub(crate) use self::choices::{Choices, UserFiles};
pub use self::entry::{Entry, SettingInUse};
use self::state::Standing;
pub use self::state::{Origin, sha256};
pub(crate) use self::state::{Record, State};
pub(crate) use self::switch::Switch;
use self::transaction::Transaction;
pub(crate) use self::watch::Watch;
use crate::cache::Keep;
use crate::engine::Engine;
use crate::package::BUILT_IN;
use crate::plugin::Plugin;
use crate::{Manifest, Package, delete_store};

/// Adds, lists, switches and removes the plugins in one home. Running hosts follow.
pub struct Installed {
    home: PathBuf,
    engine: Arc<Engine>,
}

/// What turning a plugin on or off did.
pub struct Switched {
    /// As its manifest spells it.
    pub name: String,
    /// False if it was that way already.
    pub changed: bool,
    /// The folders in which it has been turned on or off.
    pub workspaces: BTreeMap<PathBuf, bool>,
}

impl Installed {
    /// `home` need not exist.
    pub fn new(home: &Path) -> Result<Self> {
        Ok(Self { home: home.to_owned(), engine: Arc::new(Engine::new(home)?) })
    }

    /// Every plugin, the built-in one first, with its settings in `workspace`. The enabled ones are
    /// loaded, to find their problems.
    pub async fn list(&self, workspace: &Path) -> Result<Vec<Entry>> {
        let (state, files) = (State::read(&self.home)?, UserFiles::read(&self.home));
        let built_in =
            Entry::new(Manifest::parse(&Package::built_in().manifest)?, &state.built_in.switch);
        let mut entries = vec![Entry { tools: self.built_in_tools().await?, ..built_in }];
        for record in &state.plugins {
            entries.push(self.try_out(record, &files, workspace).await);
        }
        Ok(entries)
    }

    /// The mistakes in the user's settings that are no one plugin's.
    pub fn stray_mistakes(&self) -> Result<Vec<String>> {
        Ok(UserFiles::read(&self.home).stray_mistakes(&State::read(&self.home)?.names()))
    }

    /// Fails for whoever cannot install, who should learn so before a download or a compilation.
    pub fn check_writable(&self) -> Result<()> {
        transaction::open_lock(&self.home).map(drop)
    }

    /// A plugin's name as its manifest spells it, its origin and its hash.
    pub fn provenance(&self, name: &str) -> Result<(String, Origin, String)> {
        let state = State::read(&self.home)?;
        let name = state.spelling_of(name)?;
        let cause = match state.record(&name).cloned() {
            Some(Record { origin: Some(origin), sha256, .. }) => return Ok((name, origin, sha256)),
            Some(_) => "has no recorded source; update it once with `plugin add SOURCE`",
            None => "is built in, and is updated with termhost",
        };
        bail!(Failure::invalid_argument(format!("{name} {cause}")))
    }

    /// Checks and compiles a plugin. It runs only to name its tools, with no rights.
    pub async fn inspect(&self, offer: Offer) -> Result<Candidate> {
        let mut candidate = Candidate::read(offer, &self.engine, &State::read(&self.home)?).await?;
        candidate.built_in_tools = self.built_in_tools().await?;
        candidate.compare(&State::read(&self.home)?)?;
        Ok(candidate)
    }

    /// The tools of a plugin that is not to be installed. Fails if it cannot load.
    pub async fn tools_of(&self, package: Package) -> Result<Vec<Tool>> {
        Ok(Plugin::load(&self.engine, package, Keep::IfAccepted).await?.tools().to_vec())
    }

    /// Installs `candidate` and grants what it requests. Without `consent`, only an update that
    /// needs none goes through.
    ///
    /// It is turned on in `only_in`, if that is given. A new plugin is then off elsewhere.
    /// Returns it as it is in `workspace`, and whether it has changed.
    pub fn add(
        &self,
        mut candidate: Candidate,
        consent: bool,
        only_in: Option<&Path>,
        workspace: &Path,
    ) -> Result<(Entry, bool)> {
        let mut change = Transaction::begin(&self.home)?;
        // Another command may have run while the user was deciding.
        candidate.compare(&change.state)?;
        let manifest = candidate.manifest.clone();
        let name = &manifest.name;
        if !consent && candidate.needs_consent() {
            bail!(Failure::not_granted(format!(
                "another command has changed {name}; add it again"
            )));
        }

        let was_kept = change.keep_component(&candidate.sha256, &candidate.package.component)?;
        candidate.plugin.keep_code(&candidate.package.component);
        let revision = change.state.next_revision();
        let old = change.state.plugins.iter_mut().find(|record| record.name == *name);
        let first = || Switch::everywhere(only_in.is_none());
        let mut switch = old.as_ref().map_or_else(first, |old| old.standing.switch.clone());
        if only_in.is_some() {
            switch.turn(true, only_in);
        }
        let mut record = candidate.into_record(Standing { switch, revision });
        // Under its old revision, running hosts leave its calls and terminals alone.
        if let Some(twin) = old.as_ref().filter(|old| was_kept && old.runs_like(&record)) {
            record.standing.revision = twin.standing.revision;
        }
        let has_changed = record.standing.revision == revision;
        let choices = UserFiles::read(&self.home).choices(&manifest);
        let entry = Entry::of(&record, manifest.clone(), &choices, only_in.unwrap_or(workspace));
        match old {
            Some(old) => *old = record,
            None => {
                // A call under way can write to a store after its plugin was removed.
                delete_store(&self.home, name)?;
                change.state.plugins.push(record);
            }
        }
        change.commit()?;
        Ok((entry, has_changed))
    }

    /// Turns a plugin on or off, in one workspace or in general.
    pub fn set_enabled(
        &self,
        name: &str,
        enabled: bool,
        workspace: Option<&Path>,
    ) -> Result<Switched> {
        let mut change = Transaction::begin(&self.home)?;
        let name = change.state.spelling_of(name)?;
        let revision = change.state.next_revision();
        let standing = change.state.standing(&name);
        let before = standing.switch.clone();
        standing.switch.turn(enabled, workspace);
        if !standing.switch.is_on_anywhere() {
            standing.revision = revision;
        }
        let (changed, workspaces) = (standing.switch != before, standing.switch.workspaces.clone());
        if changed {
            change.commit()?;
        }
        Ok(Switched { name, changed, workspaces })
    }

    /// Removes a plugin with its grant, its store and its compiled code. Returns its name.
    pub fn remove(&self, name: &str) -> Result<String> {
        let mut change = Transaction::begin(&self.home)?;
        let name = change.state.spelling_of(name)?;
        if name == BUILT_IN {
            let way_out = format!("{name} is built in; turn it off with `plugin disable {name}`");
            bail!(Failure::invalid_argument(way_out));
        }
        change.state.plugins.retain(|record| record.name != name);
        change.commit()?;
        self.engine.cache.forget(&name);
        delete_store(&self.home, &name)?;
        Ok(name)
    }

    async fn try_out(&self, record: &Record, files: &UserFiles, workspace: &Path) -> Entry {
        let cannot_load = |error: anyhow::Error| Some(format!("it cannot load: {error:#}"));
        let manifest = match record.manifest() {
            Ok(manifest) => manifest,
            Err(error) => {
                return Entry {
                    name: record.name.clone(),
                    problem: cannot_load(error),
                    ..Entry::default()
                };
            }
        };
        let choices = files.choices(&manifest);
        let mut entry = Entry::of(record, manifest, &choices, workspace);
        if record.standing.switch.is_on_anywhere()
            && let Err(error) =
                record.load(&self.engine, choices.everywhere().unwrap_or_default()).await
        {
            entry.problem = cannot_load(error);
        }
        entry
    }

    async fn built_in_tools(&self) -> Result<Vec<String>> {
        let plugin = Plugin::load(&self.engine, Package::built_in(), Keep::Now).await?;
        Ok(plugin.tools().iter().map(|tool| tool.name.clone()).collect())
    }
}
