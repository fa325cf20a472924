//! The user's plugins, as kept in termhost's folder.
//!
//! | Path | Holds |
//! | --- | --- |
//! | `plugins.json` | Each plugin's manifest, grant and tools, and its component's hash |
//! | `components/HASH.wasm` | The components |
//! | `plugins.lock` | The lock that a command holds while it changes those |
//! | `settings.toml` | The user's settings, which termhost only reads |
//!
//! A change takes effect by one rename of `plugins.json`, so readers need no lock.

mod candidate;
mod settings;
mod state;
mod transaction;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use termhost_types::Failure;

pub use self::candidate::Candidate;
pub(crate) use self::settings::SettingsFile;
use self::state::Switch;
pub(crate) use self::state::{Record, State};
use self::transaction::Transaction;
pub(crate) use self::watch::Watch;
use crate::cache::Keep;
use crate::engine::Engine;
use crate::package::BUILT_IN;
use crate::plugin::Plugin;
use crate::{Capabilities, Manifest, Package, delete_store};

/// Adds, lists, switches and removes the plugins in one home. Running hosts follow.
pub struct Installed {
    home: PathBuf,
    engine: Arc<Engine>,
}

/// An installed plugin. Its text is its author's, and may hold anything.
#[derive(Serialize)]
pub struct Entry {
    /// What commands name it by.
    pub name: String,
    /// From its manifest.
    pub version: String,
    /// Whether hosts run it.
    pub enabled: bool,
    /// Of its component. The built-in plugin has none.
    pub sha256: Option<String>,
    /// What the user allowed it.
    pub grant: Capabilities,
    /// The names of its tools.
    pub tools: Vec<String>,
    /// Why it cannot load, or what is wrong with its settings.
    pub problem: Option<String>,
}

/// What turning a plugin on or off did.
pub struct Switched {
    /// As its manifest spells it.
    pub name: String,
    /// False if it was that way already.
    pub changed: bool,
}

impl Entry {
    fn new(record: &Record, problem: Option<String>) -> Self {
        Self {
            name: record.name.clone(),
            version: record.manifest().map(|it| it.version).unwrap_or_default(),
            enabled: record.switch.enabled,
            sha256: Some(record.sha256.clone()),
            grant: record.grant.clone(),
            tools: record.tool_names().map(str::to_owned).collect(),
            problem,
        }
    }
}

impl Installed {
    /// `home` need not exist.
    pub fn new(home: &Path) -> Result<Self> {
        Ok(Self { home: home.to_owned(), engine: Arc::new(Engine::new(home)?) })
    }

    /// Every plugin, the built-in one first. The enabled ones are loaded, to find their problems.
    pub async fn list(&self) -> Result<Vec<Entry>> {
        let (state, file) = (State::read(&self.home)?, SettingsFile::read(&self.home));
        let mut entries = vec![Entry {
            name: BUILT_IN.to_owned(),
            version: Manifest::parse(&Package::built_in().manifest)?.version,
            enabled: state.built_in.enabled,
            sha256: None,
            grant: Package::built_in().grant,
            tools: self.built_in_tools().await?,
            problem: None,
        }];
        for record in state.plugins {
            let problem = self.try_out(&record, &file).await.err().map(|it| format!("{it:#}"));
            entries.push(Entry::new(&record, problem));
        }
        Ok(entries)
    }

    /// The mistakes in `settings.toml` that are no one plugin's.
    pub fn stray_mistakes(&self) -> Result<Vec<String>> {
        Ok(SettingsFile::read(&self.home).stray_mistakes(&State::read(&self.home)?.names()))
    }

    /// Checks and compiles the plugin in `folder`. It runs only to name its tools, with no rights.
    pub async fn inspect(&self, folder: &Path) -> Result<Candidate> {
        // Whoever cannot install should learn so before a long compilation.
        transaction::open_lock(&self.home)?;
        let state = State::read(&self.home)?;
        let mut candidate = Candidate::read(folder, &self.engine, &state).await?;
        candidate.built_in_tools = self.built_in_tools().await?;
        candidate.compare(&State::read(&self.home)?)?;
        Ok(candidate)
    }

    /// Installs `candidate`, and grants what it requests. An update of a disabled plugin stays off.
    ///
    /// Without `consent`, only an update that requests nothing new goes through.
    pub fn add(&self, mut candidate: Candidate, consent: bool) -> Result<Entry> {
        let mut change = Transaction::begin(&self.home)?;
        // Another command may have run while the user was deciding.
        candidate.compare(&change.state)?;
        let name = candidate.manifest.name.clone();
        if !consent && candidate.needs_consent() {
            let cause = format!("another command changed the grant of {name}; add it again");
            bail!(Failure::not_granted(cause));
        }

        let revision = change.state.next_revision();
        let old = change.state.plugins.iter().position(|record| record.name == name);
        let enabled = old.is_none_or(|index| change.state.plugins[index].switch.enabled);
        change.keep_component(&candidate.sha256, &candidate.package.component)?;
        candidate.plugin.keep_code(&candidate.package.component);
        let record = candidate.into_record(Switch { enabled, revision });
        let problem = SettingsFile::read(&self.home).settings_of(&record.manifest()?).err();
        let entry = Entry::new(&record, problem);
        match old {
            Some(index) => change.state.plugins[index] = record,
            None => {
                // A call under way can write to a store after its plugin was removed.
                delete_store(&self.home, &name)?;
                change.state.plugins.push(record);
            }
        }
        change.commit()?;
        Ok(entry)
    }

    /// Turns a plugin on or off.
    pub fn set_enabled(&self, name: &str, enabled: bool) -> Result<Switched> {
        let mut change = Transaction::begin(&self.home)?;
        let name = change.state.spelling_of(name)?;
        let revision = change.state.next_revision();
        let switch = change.state.switch(&name);
        let changed = switch.enabled != enabled;
        if changed {
            *switch = Switch { enabled, revision };
            change.commit()?;
        }
        Ok(Switched { name, changed })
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

    async fn try_out(&self, record: &Record, file: &SettingsFile) -> Result<()> {
        let settings = file.settings_of(&record.manifest()?);
        if record.switch.enabled {
            let settings = settings.clone().unwrap_or_default();
            record.load(&self.engine, settings).await.context("it cannot load")?;
        }
        settings.map(drop).map_err(anyhow::Error::msg)
    }

    async fn built_in_tools(&self) -> Result<Vec<String>> {
        let plugin = Plugin::load(&self.engine, Package::built_in(), Keep::Now).await?;
        Ok(plugin.tools().iter().map(|tool| tool.name.clone()).collect())
    }
}
