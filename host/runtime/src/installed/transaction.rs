//! One change to the installed plugins: whole or not at all, and one command at a time.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use termhost_os::files;
use termhost_types::Failure;

use super::state::{self, Record, State};
use crate::disk;

/// Any process that can read the lock can hold it, so a command does not wait for ever.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Transaction<'a> {
    pub state: State,
    home: &'a Path,
    _lock: File,
}

impl<'a> Transaction<'a> {
    pub fn begin(home: &'a Path) -> Result<Self> {
        let _lock = disk::lock(open_lock(home)?, PATIENCE)
            .with_context(|| format!("cannot lock plugins.lock in {}", home.display()))?;
        Ok(Self { state: State::read(home)?, home, _lock })
    }

    /// Returns whether a sound copy was there already.
    pub fn keep_component(&self, sha256: &str, component: &[u8]) -> Result<bool> {
        let path = state::component_path(self.home, sha256);
        if fs::read(&path).is_ok_and(|kept| kept == component) {
            return Ok(true);
        }
        self.replace(&path, component).map(|()| false)
    }

    /// Writes the state, then drops the components that it does not name.
    pub fn commit(&self) -> Result<()> {
        self.replace(&self.home.join(state::FILE), &serde_json::to_vec_pretty(&self.state)?)?;
        let path = |record: &Record| state::component_path(self.home, &record.sha256);
        let components = fs::read_dir(self.home.join(state::COMPONENTS));
        for entry in components.into_iter().flatten().flatten() {
            if self.state.plugins.iter().all(|record| path(record) != entry.path()) {
                // The next change tries again.
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    fn replace(&self, path: &Path, content: &[u8]) -> Result<()> {
        // Drafts lie among the components: no host watches there, and `commit` sweeps there.
        let drafts = self.home.join(state::COMPONENTS);
        files::create_private_folder(&drafts)
            .and_then(|()| disk::replace(path, content, &drafts))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Fails for whoever cannot write to `home`, as no confined terminal can.
pub(super) fn open_lock(home: &Path) -> Result<File> {
    let open = || {
        files::create_private_folder(home)?;
        File::options().write(true).create(true).truncate(false).open(home.join("plugins.lock"))
    };
    open().map_err(|error| {
        let cause = format!("cannot write to {}: {error}", home.display());
        match error.kind() {
            // A sandbox may hide the folder, as well as refuse the write.
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::NotFound => {
                let rule = "only the user can change plugins, from outside an agent's terminal";
                Failure::not_granted(format!("{rule}: {cause}")).into()
            }
            _ => Failure::io_failed(format!("{cause}; check TERMHOST_HOME")).into(),
        }
    })
}
