//! Files that several hosts share. Every function here blocks.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Gives `file` back once it holds the lock.
pub(crate) fn lock(file: File, patience: Duration) -> io::Result<File> {
    let deadline = Instant::now() + patience;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(_) if Instant::now() < deadline => thread::sleep(LOCK_RETRY),
            Err(_) => return Err(io::Error::other("another process keeps it locked")),
        }
    }
}

/// Renames a file in `drafts` into place, so a reader or a crash finds the old content or the new.
pub(crate) fn replace(path: &Path, content: &[u8], drafts: &Path) -> io::Result<()> {
    let mut draft = NamedTempFile::new_in(drafts)?;
    draft.write_all(content)?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

/// `path` with its links resolved, or as it is if it leads nowhere.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
