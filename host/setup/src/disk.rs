//! Reading and writing files, with errors that name them.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use termhost_os::text_file;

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

/// Replaces a file in one step, with what `fill` writes. If that fails, a file already there is kept.
pub fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let replace = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        // Created as any other file is, not private as a temporary one would be.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        fill(draft.as_file_mut())?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
