//! A terminal's own folder, inside termhost's.

use std::path::{Path, PathBuf};
use std::{fs, io};

use termhost_os::files::create_private_folder;

/// Holds a terminal's hooks and scratch files, and is removed when dropped.
pub(crate) struct PrivateFolder(PathBuf);

impl PrivateFolder {
    pub fn create(home: &Path) -> io::Result<Self> {
        let terminals = home.join("terminals");
        create_private_folder(&terminals)?;
        let terminals = dunce::canonicalize(terminals)?;
        let folder = tempfile::Builder::new().prefix("").tempdir_in(terminals)?;
        Ok(Self(folder.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn scratch(&self) -> PathBuf {
        self.0.join("tmp")
    }

    /// Where the shell may write what it has to tell the host.
    pub fn outbox(&self) -> PathBuf {
        self.0.join("out")
    }
}

impl Drop for PrivateFolder {
    fn drop(&mut self) {
        // Listing takes a descriptor for each level, and a lack of those may be why it goes.
        for folder in [&self.scratch(), &self.outbox(), &self.0] {
            let _ = fs::remove_dir(folder).or_else(|_| fs::remove_dir_all(folder));
        }
    }
}
