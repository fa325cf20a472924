//! One change to the installed plugins: whole or not at all, and one command at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;
use termhost_os::files;
use termhost_types::Failure;

use super::state::{self, State};

/// Any process that can read the lock can hold it, so a command does not wait for ever.
const PATIENCE: Duration = Duration::from_secs(30);
const RETRY: Duration = Duration::from_millis(20);

pub(super) struct Transaction<'a> {
    pub state: State,
    home: &'a Path,
    _lock: File,
}

impl<'a> Transaction<'a> {
    pub fn begin(home: &'a Path) -> Result<Self> {
        let (lock, started) = (open_lock(home)?, Instant::now());
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { state: State::read(home)?, home, _lock: lock }),
                Err(TryLockError::WouldBlock) if started.elapsed() < PATIENCE => {
                    std::thread::sleep(RETRY);
                }
                Err(error) => bail!("cannot lock plugins.lock in {}: {error}", home.display()),
            }
        }
    }

    pub fn keep_component(&self, sha256: &str, component: &[u8]) -> Result<()> {
        self.replace(&state::component_path(self.home, sha256), component)
    }

    /// Writes the state, then drops the components that it does not name.
    pub fn commit(&self) -> Result<()> {
        self.replace(&self.home.join(state::FILE), &serde_json::to_vec_pretty(&self.state)?)?;
        let paths =
            self.state.plugins.iter().map(|it| state::component_path(self.home, &it.sha256));
        let kept = Vec::from_iter(paths);
        for entry in fs::read_dir(self.home.join(state::COMPONENTS)).into_iter().flatten().flatten()
        {
            if !kept.contains(&entry.path()) {
                // The next change tries again.
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    fn replace(&self, path: &Path, content: &[u8]) -> Result<()> {
        // Drafts lie among the components: no host watches there, and `commit` sweeps there.
        let drafts = self.home.join(state::COMPONENTS);
        let write = || -> io::Result<()> {
            files::create_private_folder(&drafts)?;
            let mut draft = NamedTempFile::new_in(&drafts)?;
            draft.write_all(content)?;
            draft.as_file().sync_all()?;
            draft.persist(path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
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
