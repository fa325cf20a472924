//! `plugins.json`: which plugins are installed, and what each was granted.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use termhost_os::files;
use termhost_schema::is_name;
use termhost_types::{Failure, quoted};

use super::Switch;
use crate::cache::Keep;
use crate::engine::Engine;
use crate::package::BUILT_IN;
use crate::plugin::Plugin;
use crate::{Capabilities, Manifest, Package, Wasm};

pub(super) const FILE: &str = "plugins.json";
pub(super) const COMPONENTS: &str = "components";
/// The newest format that this host reads, and the one that it writes. Format 1 has no origins,
/// and no switches for workspaces.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct State {
    format: u32,
    /// The last one given out.
    revision: u64,
    pub built_in: Standing,
    /// Oldest first, so that a new plugin's tools go at the end of the list.
    pub plugins: Vec<Record>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Standing {
    #[serde(flatten)]
    pub switch: Switch,
    /// New with each change to the plugin. So a host that missed an off and an on still restarts it.
    pub revision: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Record {
    pub name: String,
    #[serde(flatten)]
    pub standing: Standing,
    pub origin: Option<Origin>,
    /// The grant holds for the component with this hash, and no other.
    pub sha256: String,
    pub grant: Capabilities,
    pub manifest: String,
    /// As the component described them.
    pub tools: Value,
}

/// Where a plugin came from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    /// What `plugin add` would take to fetch it again. It may hold a password.
    pub source: String,
    /// Whether the user gave the hash, and so wants no other code from there.
    pub pinned: bool,
}

impl Default for State {
    fn default() -> Self {
        let built_in = Standing { switch: Switch::everywhere(true), revision: 0 };
        Self { format: FORMAT, revision: 0, built_in, plugins: Vec::new() }
    }
}

impl State {
    pub fn read(home: &Path) -> Result<Self> {
        let path = home.join(FILE);
        let state = match File::open(&path) {
            Ok(file) => Self::parse(&file),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Self::default()),
                _ => Err(error.into()),
            },
        };
        state.with_context(|| format!("cannot read the installed plugins from {}", path.display()))
    }

    fn parse(file: &File) -> Result<Self> {
        // Read alone and first, as a later format may differ in all else.
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        const DAMAGED: &str = "it is damaged; delete it, and add the plugins again";

        ensure!(
            files::is_private(&file.metadata()?),
            "another user can change it; make it yours alone"
        );
        let text = io::read_to_string(file).context(DAMAGED)?;
        let Versioned { format } = serde_json::from_str(&text).context(DAMAGED)?;
        ensure!(format <= FORMAT, "it has format {format}, which needs a newer termhost");
        let state: Self = serde_json::from_str(&text).context(DAMAGED)?;
        // Both become parts of paths.
        ensure!(state.plugins.iter().all(|it| is_name(&it.name) && is_name(&it.sha256)), DAMAGED);
        Ok(Self { format: FORMAT, ..state })
    }

    pub(super) fn record(&self, name: &str) -> Option<&Record> {
        self.plugins.iter().find(|record| record.name == name)
    }

    /// Every plugin's name, the built-in one's included.
    pub fn names(&self) -> Vec<&str> {
        [BUILT_IN].into_iter().chain(self.plugins.iter().map(|record| &*record.name)).collect()
    }

    pub(super) fn next_revision(&mut self) -> u64 {
        self.revision = self.revision.wrapping_add(1);
        self.revision
    }

    /// The name of the plugin that `name` means. No two differ only in case, so any case will do.
    pub(super) fn spelling_of(&self, name: &str) -> Result<String, Failure> {
        let names = self.names();
        if let Some(&found) = names.iter().find(|it| it.eq_ignore_ascii_case(name)) {
            return Ok(found.to_owned());
        }
        let (name, names) = (quoted(name), names.join(", "));
        Err(Failure::not_found(format!("there is no plugin named {name}; the plugins are {names}")))
    }

    /// `name` is from [`Self::spelling_of`].
    pub(super) fn standing(&mut self, name: &str) -> &mut Standing {
        let record = self.plugins.iter_mut().find(|record| record.name == name);
        record.map_or(&mut self.built_in, |record| &mut record.standing)
    }
}

impl Record {
    pub fn is_pinned(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.pinned)
    }

    /// Whether both have the same code, manifest and rights.
    pub fn runs_like(&self, other: &Self) -> bool {
        (&self.sha256, &self.manifest, &self.grant)
            == (&other.sha256, &other.manifest, &other.grant)
    }

    pub fn manifest(&self) -> Result<Manifest> {
        Manifest::parse(&self.manifest).context("its manifest.toml is wrong")
    }

    pub fn tool_names(&self) -> impl Iterator<Item = &str> {
        self.tools.as_array().into_iter().flatten().filter_map(|tool| tool["name"].as_str())
    }

    /// Loads the plugin, if its component is still the one that the user accepted.
    pub async fn load(&self, engine: &Arc<Engine>, settings: Map<String, Value>) -> Result<Plugin> {
        let (path, expected) = (component_path(&engine.home, &self.sha256), self.sha256.clone());
        let component = tokio::task::spawn_blocking(move || {
            let component =
                fs::read(path).context("add it again, as its component is unreadable")?;
            let component = Wasm::from(component);
            ensure!(component.sha256() == expected, "add it again, as its component has changed");
            Ok(component)
        });
        let package = Package::new(self.manifest.clone(), component.await??, self.grant.clone());
        let package = Package { settings, ..package };
        Plugin::load(engine, package, Keep::Now).await
    }
}

pub(super) fn component_path(home: &Path, sha256: &str) -> PathBuf {
    home.join(COMPONENTS).join(sha256).with_extension("wasm")
}

/// In hexadecimal.
pub fn sha256(component: &[u8]) -> String {
    format!("{:x}", Sha256::digest(component))
}
