//! The folder that an author works in.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use termhost_runtime::Manifest;

use crate::disk;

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
}
