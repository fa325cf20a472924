//! A plugin that has been checked, and that the user has yet to accept.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use termhost_schema::Tool;
use termhost_types::Failure;

use super::state::{Origin, Record, Standing, State};
use crate::cache::Keep;
use crate::engine::Engine;
use crate::manifest::may_be_older;
use crate::package::BUILT_IN;
use crate::plugin::Plugin;
use crate::{Capabilities, Manifest, Package};

/// A plugin's files, as they were fetched.
pub struct Offer {
    /// The text of its `manifest.toml`.
    pub manifest: String,
    /// As wasm.
    pub component: Vec<u8>,
    /// From where.
    pub origin: Origin,
}

/// Why the consent that the user gave to an installed plugin does not carry over to its update.
pub enum Doubt {
    /// It requests more than this grant.
    MoreRights(Capabilities),
    /// The installed one came from here, or from a source that was not recorded.
    OtherSource(Option<String>),
    /// The installed one has this version, which may be a later one.
    OlderVersion(String),
    /// The user has pinned the installed one, and this is other code.
    BreaksPin,
    /// These settings would no longer be secret.
    RevealsSecrets(Vec<String>),
}

/// Holds the very bytes that were checked, so their source may change while the user decides.
pub struct Candidate {
    /// What it is, and what it requests.
    pub manifest: Manifest,
    /// What it offers.
    pub tools: Vec<Tool>,
    /// Of its component.
    pub sha256: String,
    /// From where.
    pub origin: Origin,
    /// Absent unless it would replace an installed plugin.
    pub doubts: Option<Vec<Doubt>>,
    pub(super) package: Package,
    pub(super) plugin: Plugin,
    pub(super) built_in_tools: Vec<String>,
}

impl Candidate {
    /// Whether it is new, or an update that the user's consent does not cover.
    pub fn needs_consent(&self) -> bool {
        !self.doubts.as_ref().is_some_and(Vec::is_empty)
    }

    pub(super) async fn read(offer: Offer, engine: &Arc<Engine>, state: &State) -> Result<Self> {
        let manifest =
            Manifest::parse(&offer.manifest).context("manifest.toml").map_err(invalid)?;
        let package = Package::new(offer.manifest, offer.component, Capabilities::default());
        let name = &manifest.name;
        // Before a long compilation.
        check_name(name, state).map_err(invalid)?;
        let plugin = Plugin::load(engine, package.clone(), Keep::IfAccepted).await;
        let plugin = plugin.map_err(|error| {
            Failure::plugin_failed(format!("{name} cannot be added: {error:#}"))
        })?;
        let (tools, sha256) = (plugin.tools().to_vec(), package.component.sha256().to_owned());
        Ok(Self {
            manifest,
            tools,
            sha256,
            origin: offer.origin,
            doubts: None,
            package,
            plugin,
            built_in_tools: Vec::new(),
        })
    }

    /// Notes what it would replace in `state`, and fails if it takes another plugin's names.
    pub(super) fn compare(&mut self, state: &State) -> Result<()> {
        let name = &self.manifest.name;
        check_name(name, state).and_then(|()| self.check_tools(state)).map_err(invalid)?;
        self.origin.pinned |=
            state.record(name).is_some_and(|old| old.is_pinned() && old.sha256 == self.sha256);
        self.doubts = state.record(name).map(|old| self.doubts_beside(old));
        Ok(())
    }

    fn doubts_beside(&self, old: &Record) -> Vec<Doubt> {
        let source = old.origin.as_ref().map(|it| it.source.clone());
        let (version, settings) =
            old.manifest().map(|it| (it.version, it.settings)).unwrap_or_default();
        let stays_secret = |name: &str| self.manifest.setting(name).is_ok_and(|it| it.secret);
        let revealed = settings.into_iter().filter(|(name, it)| it.secret && !stays_secret(name));
        let revealed = Vec::from_iter(revealed.map(|(name, _)| name));
        let asks_for_more = !old.grant.covers(&self.manifest.capabilities);
        let is_from_elsewhere = match &source {
            Some(source) => *source != self.origin.source,
            None => old.sha256 != self.sha256,
        };
        let is_older = may_be_older(&self.manifest.version, &version);
        let doubts = [
            is_from_elsewhere.then_some(Doubt::OtherSource(source)),
            is_older.then_some(Doubt::OlderVersion(version)),
            (old.is_pinned() && !self.origin.pinned).then_some(Doubt::BreaksPin),
            (!revealed.is_empty()).then_some(Doubt::RevealsSecrets(revealed)),
            asks_for_more.then(|| Doubt::MoreRights(old.grant.clone())),
        ];
        doubts.into_iter().flatten().collect()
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

    pub(super) fn into_record(self, standing: Standing) -> Record {
        Record {
            name: self.manifest.name,
            standing,
            origin: Some(self.origin),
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
