//! The folder that an author works in.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use termhost_os::text_file;
use termhost_runtime::Manifest;

pub struct Project {
    /// Absolute, since compilers run in other folders.
    pub folder: PathBuf,
    pub manifest: Manifest,
    pub manifest_text: String,
}

impl Project {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join("manifest.toml");
        let manifest_text = read(&path)
            .context("name a plugin's folder, or make one with `termhost plugin new`")?;
        let manifest = Manifest::parse(&manifest_text)
            .with_context(|| format!("{} cannot be used", path.display()))?;
        Ok(Self { folder: path::absolute(folder)?, manifest, manifest_text })
    }

    /// Where the manifest says that the component is.
    pub fn component(&self) -> PathBuf {
        self.folder.join(&self.manifest.component)
    }
}

/// Reads a TOML file in any encoding that a manifest may have.
pub fn read(path: &Path) -> Result<String> {
    text_file::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Makes a folder for a new project. One that exists must be empty.
pub fn claim(folder: &Path) -> Result<()> {
    let shown = folder.display();
    // First, since a path such as `new/../old` leads nowhere until its parts exist.
    let made = fs::create_dir_all(folder);
    let is_empty = folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_empty || !folder.exists(), "{shown} already exists; name a new or empty folder");
    made.with_context(|| format!("cannot make {shown}"))
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}
