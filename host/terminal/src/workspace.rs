//! Notices when a terminal's workspace is no longer the folder that it opened with.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;
use termhost_types::WorkspaceChange;

/// A sandbox grants a folder, not its path, so a new folder of that name is not writable.
pub(crate) struct Workspace {
    path: PathBuf,
    /// Kept open, or a new folder could be given its number.
    folder: Option<Handle>,
}

impl Workspace {
    pub fn at(path: &Path) -> Self {
        Self { path: path.into(), folder: open(path).ok() }
    }

    pub fn change(&self) -> Option<WorkspaceChange> {
        let original = self.folder.as_ref()?;
        match open(&self.path).map_err(|error| error.kind()) {
            Ok(current) => (current != *original).then_some(WorkspaceChange::Replaced),
            Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Some(WorkspaceChange::Deleted),
            Err(_) => None,
        }
    }
}

/// The dot refuses a pipe in the folder's place, which would block.
fn open(folder: &Path) -> io::Result<Handle> {
    Handle::from_path(folder.join("."))
}
