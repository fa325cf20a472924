//! The values that the user gives to a plugin, from all of their files and for each workspace.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::settings::SettingsFile;
use crate::Manifest;
use crate::disk::real_path;

/// The second is for a user whose first is a link into their dot-files.
pub(super) const FILES: [&str; 2] = ["settings.toml", "secrets.toml"];

/// Values by name, or the mistake among them.
pub(super) type Layer = Result<Map<String, Value>, String>;

pub(crate) struct UserFiles {
    home: PathBuf,
    files: [SettingsFile; 2],
}

/// One plugin's values, without its defaults.
#[derive(Default, PartialEq)]
pub(crate) struct Choices {
    home: PathBuf,
    /// Each with the folder that it is limited to, if any.
    layers: Vec<(Option<PathBuf>, Layer)>,
}

impl UserFiles {
    pub fn read(home: &Path) -> Self {
        Self { home: home.to_owned(), files: FILES.map(|name| SettingsFile::read(home, name)) }
    }

    pub fn choices(&self, manifest: &Manifest) -> Choices {
        let layers = self.files.iter().flat_map(|file| file.layers(manifest)).collect();
        Choices { home: self.home.clone(), layers }
    }

    /// The mistakes that can be told without a manifest, given the plugins' names.
    pub fn stray_mistakes(&self, names: &[&str]) -> Vec<String> {
        self.files.iter().flat_map(|file| file.stray_mistakes(names)).collect()
    }
}

impl Choices {
    pub fn given(values: Map<String, Value>) -> Self {
        Self { layers: vec![(None, Ok(values))], ..Self::default() }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &String> {
        self.layers.iter().filter_map(|(_, layer)| layer.as_ref().err())
    }

    /// The values that are for no one workspace.
    pub fn everywhere(&self) -> Layer {
        merge(self.layers.iter().filter(|(folder, _)| folder.is_none()).map(|(_, layer)| layer))
    }

    /// The value for the nearest folder wins.
    pub fn in_workspace(&self, workspace: &Path) -> Layer {
        let depth = |folder: &Option<PathBuf>| match folder.as_deref().map(real_path) {
            Some(folder) => {
                real_path(workspace).starts_with(&folder).then(|| folder.iter().count())
            }
            None => Some(0),
        };
        let layers = self.layers.iter().filter_map(|(folder, layer)| Some((depth(folder)?, layer)));
        let mut layers = Vec::from_iter(layers);
        layers.sort_by_key(|&(depth, _)| depth);
        merge(layers.into_iter().map(|(_, layer)| layer))
    }

    /// The same, if nothing that is required is missing.
    pub fn for_call(&self, manifest: &Manifest, workspace: &Path) -> Layer {
        let values = self.in_workspace(workspace)?;
        let Some(name) = manifest.missing_setting(&values) else { return Ok(values) };
        let (file, plugin) = (self.home.join(FILES[0]), &manifest.name);
        Err(format!("{}: `{name}` is required; set it under [plugins.{plugin}]", file.display()))
    }
}

fn merge<'a>(layers: impl Iterator<Item = &'a Layer>) -> Layer {
    let mut values = Map::new();
    for layer in layers {
        values.extend(layer.clone()?);
    }
    Ok(values)
}
