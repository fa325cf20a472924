//! The folder that an author works in.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use termhost_runtime::{Manifest, Package};
use termhost_types::Failure;

use super::{Language, sources};
use crate::{component, disk};

pub struct Project {
    /// Absolute, since compilers run in other folders.
    pub folder: PathBuf,
    /// Where the manifest says that it is.
    pub component: PathBuf,
    pub manifest: Manifest,
    pub manifest_text: String,
}

impl Project {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join("manifest.toml");
        let manifest_text = disk::read(&path)
            .context("name a plugin's folder, or make one with `termhost plugin new`")?;
        let manifest = Manifest::parse(&manifest_text)
            .with_context(|| format!("{} cannot be used", path.display()))?;
        let folder = path::absolute(folder)?;
        Ok(Self { component: folder.join(&manifest.component), folder, manifest, manifest_text })
    }

    pub fn read_component(&self) -> Result<Vec<u8>> {
        component::read(&self.component).context("run `termhost plugin build` first")
    }

    /// With all that its manifest requests.
    pub fn package(&self, component: Vec<u8>) -> Package {
        Package::new(self.manifest_text.clone(), component, self.manifest.capabilities.clone())
    }

    /// Fails if the folder has sources, and `component` was built from others.
    pub fn check_current(&self, component: &[u8]) -> Result<()> {
        let built_from = component::note(component, component::SOURCES).unwrap_or_default();
        let Some((built_from, language)) = built_from.zip(Language::detect(&self.folder).ok())
        else {
            return Ok(());
        };
        let folder = self.folder.display();
        let cause = format!(
            "the sources have changed since the build; run `termhost plugin build {folder}`"
        );
        ensure!(
            built_from == sources::hash(&self.folder, language)?,
            Failure::new("stale_build", cause)
        );
        Ok(())
    }
}
