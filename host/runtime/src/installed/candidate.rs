//! A plugin that has been checked, and that the user has yet to accept.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use termhost_os::text_file;
use termhost_schema::Tool;
use termhost_types::Failure;

use super::state::{Record, State, Switch, sha256};
use crate::cache::Keep;
use crate::engine::{Engine, MAX_COMPONENT_BYTES};
use crate::package::BUILT_IN;
use crate::plugin::Plugin;
use crate::{Capabilities, Manifest, Package};

/// Holds the very bytes that were checked, so the folder may change while the user decides.
pub struct Candidate {
    /// What it is, and what it requests.
    pub manifest: Manifest,
    /// What it offers.
    pub tools: Vec<Tool>,
    /// Of its component.
    pub sha256: String,
    /// The grant of the installed plugin that it would replace.
    pub granted: Option<Capabilities>,
    pub(super) package: Package,
    pub(super) plugin: Plugin,
    pub(super) built_in_tools: Vec<String>,
}

impl Candidate {
    /// Whether it is new, or requests more than the plugin that it replaces was granted.
    pub fn needs_consent(&self) -> bool {
        !self.granted.as_ref().is_some_and(|grant| grant.covers(&self.manifest.capabilities))
    }

    pub(super) async fn read(folder: &Path, engine: &Arc<Engine>, state: &State) -> Result<Self> {
        let (manifest, package) = read_folder(folder).map_err(invalid)?;
        let name = &manifest.name;
        // Before a long compilation.
        check_name(name, state).map_err(invalid)?;
        let plugin = Plugin::load(engine, package.clone(), Keep::IfAccepted).await;
        let plugin = plugin.map_err(|error| {
            Failure::plugin_failed(format!("{name} cannot be added: {error:#}"))
        })?;
        let (tools, sha256) = (plugin.tools().to_vec(), sha256(&package.component));
        Ok(Self {
            manifest,
            tools,
            sha256,
            granted: None,
            package,
            plugin,
            built_in_tools: Vec::new(),
        })
    }

    /// Notes what it would replace in `state`, and fails if it takes another plugin's names.
    pub(super) fn compare(&mut self, state: &State) -> Result<()> {
        let name = &self.manifest.name;
        check_name(name, state).and_then(|()| self.check_tools(state)).map_err(invalid)?;
        self.granted = state.plugins.iter().find(|it| it.name == *name).map(|it| it.grant.clone());
        Ok(())
    }

    /// Disabled plugins count, so that enabling one can never fail.
    fn check_tools(&self, state: &State) -> Result<()> {
        let name = &self.manifest.name;
        let others = state.plugins.iter().filter(|record| record.name != *name);
        let built_in = self.built_in_tools.iter().map(|tool| (BUILT_IN, &**tool));
        let installed = others.flat_map(|it| it.tool_names().map(|tool| (&*it.name, tool)));
        for (owner, tool) in built_in.chain(installed) {
            let way_out = if owner == BUILT_IN { "" } else { ", or remove that plugin" };
            ensure!(
                self.tools.iter().all(|it| it.name != tool),
                "{name} cannot be added: the plugin {owner} already has a tool named {tool}. \
                 Rename the tool{way_out}"
            );
        }
        Ok(())
    }

    pub(super) fn into_record(self, switch: Switch) -> Record {
        Record {
            name: self.manifest.name,
            switch,
            sha256: self.sha256,
            grant: self.manifest.capabilities,
            manifest: self.package.manifest.into_owned(),
            tools: serde_json::json!(self.tools),
        }
    }
}

fn check_name(name: &str, state: &State) -> Result<()> {
    ensure!(!name.eq_ignore_ascii_case(BUILT_IN), "the name {name} is the built-in plugin's");
    match state.spelling_of(name) {
        // Some file systems would give the two one store.
        Ok(twin) if twin != name => {
            bail!("the name {name} differs only in case from the installed plugin {twin}")
        }
        _ => Ok(()),
    }
}

fn invalid(error: anyhow::Error) -> Failure {
    Failure::invalid_argument(format!("{error:#}"))
}

/// The package has no grant and no settings.
fn read_folder(folder: &Path) -> Result<(Manifest, Package)> {
    let path = folder.join("manifest.toml");
    let text = text_file::read(&path)
        .with_context(|| format!("name the folder of a plugin: cannot read {}", path.display()))?;
    let manifest = Manifest::parse(&text).with_context(|| path.display().to_string())?;

    let path = folder.join(&manifest.component);
    let unreadable = || format!("run `termhost plugin build` first: cannot read {path:?}");
    let file = fs::metadata(&path).with_context(unreadable)?;
    ensure!(file.is_file(), "the component {path:?} is not a file");
    ensure!(
        file.len() <= MAX_COMPONENT_BYTES as u64,
        "the component {path:?} is over {} MiB",
        MAX_COMPONENT_BYTES >> 20
    );
    let package = Package {
        manifest: text.into(),
        component: fs::read(&path).with_context(unreadable)?.into(),
        grant: Capabilities::default(),
        settings: Default::default(),
    };
    Ok((manifest, package))
}
