//! What a user is shown of an installed plugin.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use super::{Choices, Origin, Record, Switch};
use crate::{Capabilities, Manifest, Setting};

/// An installed plugin. Its text is its author's, and may hold anything.
#[derive(Default, Serialize)]
pub struct Entry {
    /// What commands name it by.
    pub name: String,
    /// From its manifest.
    pub version: String,
    /// The same.
    pub authors: Vec<String>,
    /// The same.
    pub license: String,
    /// The same.
    pub repository: String,
    /// Whether hosts run it, outside `workspaces`.
    pub enabled: bool,
    /// The folders in which it has been turned on or off.
    pub workspaces: BTreeMap<PathBuf, bool>,
    /// Absent for the built-in plugin, and for one that the first release added.
    #[serde(skip)]
    pub origin: Option<Origin>,
    /// Of its component. The built-in plugin has none.
    pub sha256: Option<String>,
    /// What the user allowed it.
    pub grant: Capabilities,
    /// The names of its tools.
    pub tools: Vec<String>,
    /// By name.
    pub settings: BTreeMap<String, SettingInUse>,
    /// Why it cannot load, or what is wrong with its settings.
    pub problem: Option<String>,
}

/// A setting, and what the user has made of it.
#[derive(Serialize)]
pub struct SettingInUse {
    /// From the manifest.
    #[serde(flatten)]
    pub declared: Setting,
    /// Whether the user has given a value.
    pub set: bool,
    /// That value, unless it is secret.
    pub value: Option<Value>,
}

impl Entry {
    pub(super) fn new(manifest: Manifest, switch: &Switch) -> Self {
        let Manifest { name, version, authors, license, repository, .. } = manifest;
        let Switch { enabled, workspaces } = switch.clone();
        let grant = manifest.capabilities;
        Self {
            name,
            version,
            authors,
            license,
            repository,
            enabled,
            workspaces,
            grant,
            ..Self::default()
        }
    }

    /// With the settings that hold in `workspace`, and their mistake as its problem.
    pub(super) fn of(
        record: &Record,
        manifest: Manifest,
        choices: &Choices,
        workspace: &Path,
    ) -> Self {
        let values = choices.in_workspace(workspace).unwrap_or_default();
        let in_use = |(name, declared): (&String, &Setting)| {
            let value = values.get(name).filter(|_| !declared.secret).cloned();
            (
                name.clone(),
                SettingInUse { declared: declared.clone(), set: values.contains_key(name), value },
            )
        };
        let is_needed_here = record.standing.switch.is_on_in(workspace);
        let missing = || choices.for_call(&manifest, workspace).err().filter(|_| is_needed_here);
        Self {
            origin: record.origin.clone(),
            sha256: Some(record.sha256.clone()),
            grant: record.grant.clone(),
            tools: record.tool_names().map(str::to_owned).collect(),
            settings: manifest.settings.iter().map(in_use).collect(),
            problem: choices.mistakes().next().cloned().or_else(missing),
            ..Self::new(manifest, &record.standing.switch)
        }
    }
}
