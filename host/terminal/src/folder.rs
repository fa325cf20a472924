//! An owner's folder inside termhost's, and each terminal's inside that.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use termhost_os::files::{create_private_folder, remove_tree};

const OWNERS: &str = "terminals";
/// Locked for as long as its folder's host lives.
const LOCK: &str = "lock";

/// Removed when dropped, or else by the next host.
pub(crate) struct OwnerFolder {
    path: PathBuf,
    lock: Option<File>,
}

/// Holds a terminal's hooks, and is removed when dropped.
pub(crate) struct PrivateFolder(PathBuf);

impl OwnerFolder {
    pub fn create(home: &Path) -> io::Result<Self> {
        create_private_folder(&home.join(OWNERS))?;
        let mut folder =
            Self { path: new_folder_in(&dunce::canonicalize(home.join(OWNERS))?)?, lock: None };
        fs::create_dir_all(folder.scratch())?;
        // It gets its name once it is locked, or another host could take the folder for a leftover.
        let lock = tempfile::NamedTempFile::new_in(&folder.path)?;
        if lock.as_file().try_lock().is_ok() {
            folder.lock = Some(lock.persist(folder.path.join(LOCK))?);
        }
        Ok(folder)
    }

    /// Removes the folders of hosts that were killed along with their helpers.
    pub fn clear_leftovers(home: &Path) {
        for folder in
            home.join(OWNERS).read_dir().into_iter().flatten().flatten().map(|it| it.path())
        {
            if File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
                let _ = remove_tree(&folder);
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The one folder in it to which terminals can write.
    pub fn outbox(&self) -> PathBuf {
        self.path.join("out")
    }

    /// For temporary files, where the system's folder is not writable.
    pub fn scratch(&self) -> PathBuf {
        self.outbox().join("tmp")
    }
}

impl Drop for OwnerFolder {
    fn drop(&mut self) {
        // Listing takes a descriptor for each level, and a lack of those may be why it goes.
        drop((self.lock.take(), fs::remove_file(self.path.join(LOCK))));
        for folder in [&self.scratch(), &self.outbox(), &self.path] {
            let _ = fs::remove_dir(folder).or_else(|_| remove_tree(folder));
        }
    }
}

impl PrivateFolder {
    pub fn create(owners: &OwnerFolder) -> io::Result<Self> {
        new_folder_in(owners.path()).map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for PrivateFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir(&self.0).or_else(|_| fs::remove_dir_all(&self.0));
    }
}

fn new_folder_in(parent: &Path) -> io::Result<PathBuf> {
    Ok(tempfile::Builder::new().prefix("").tempdir_in(parent)?.keep())
}
