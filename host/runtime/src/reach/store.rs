//! A plugin's values between calls. Every function here blocks.
//!
//! | In `stores/NAME` | Holds |
//! | --- | --- |
//! | `HASH.json` | The store of the workspace whose real path has that hash |
//! | `shared.json` | The store that a plugin shares between workspaces |
//! | `values.json` | What the first release stored. Each store starts from it, and none changes it. |
//!
//! A store is one file, which each change replaces whole, so a reader needs no lock and a crash
//! leaves the old values or the new. Writers take turns through a lock on a second file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use termhost_os::files;
use termhost_schema::is_name;
use termhost_types::{Failure, quoted};

use crate::disk::{self, real_path};

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
/// What each key counts as beyond its text, so that short ones are not free.
const ENTRY_BYTES: usize = 16;
/// A host that is suspended while it holds the lock must not hang the others.
const LOCK_WAIT: Duration = Duration::from_secs(10);

pub(crate) type Values = BTreeMap<String, String>;

pub(crate) struct Store {
    folder: PathBuf,
    file: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    format: u32,
    values: T,
}

/// Deletes all that `plugin` has stored under `home`.
pub fn delete_store(home: &Path, plugin: &str) -> anyhow::Result<()> {
    anyhow::ensure!(is_name(plugin), "{} is not a plugin's name", quoted(plugin));
    let Store { folder, .. } = Store::new(home, plugin, None);
    match fs::remove_dir_all(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {}", folder.display())),
    }
}

impl Store {
    /// With no `workspace`, it is the shared one.
    pub fn new(home: &Path, plugin: &str, workspace: Option<&Path>) -> Self {
        let hash = |path| Sha256::digest(real_path(path).as_os_str().as_encoded_bytes());
        let name = workspace.map_or("shared".to_owned(), |path| format!("{:.32x}", hash(path)));
        let folder = home.join("stores").join(plugin);
        Self { file: folder.join(name).with_extension("json"), folder }
    }

    pub fn read(&self) -> Result<Values, Failure> {
        for path in [&self.file, &self.folder.join("values.json")] {
            match load(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                loaded => return loaded.map_err(|error| failure(path, &error)),
            }
        }
        Ok(Values::new())
    }

    /// Applies `edit` while no other call or host can.
    pub fn change<T>(&self, edit: impl FnOnce(&mut Values) -> T) -> Result<T, Failure> {
        let _lock = self.lock().map_err(|error| failure(&self.file, &error))?;
        let before = self.read()?;
        let mut values = before.clone();
        let outcome = edit(&mut values);
        let sizes = values.iter().map(|(key, value)| ENTRY_BYTES + key.len() + value.len());
        if sizes.sum::<usize>() > MAX_BYTES {
            let message = format!("the plugin's store would be over {} MiB", MAX_BYTES >> 20);
            return Err(Failure::limit_reached(message));
        }
        if values != before {
            self.save(&values).map_err(|error| failure(&self.file, &error))?;
        }
        Ok(outcome)
    }

    fn save(&self, values: &Values) -> io::Result<()> {
        let json = serde_json::to_vec(&Saved { format: FORMAT, values })?;
        disk::replace(&self.file, &json, &self.folder)
    }

    fn lock(&self) -> io::Result<File> {
        files::create_private_folder(&self.folder)?;
        disk::lock(File::create(self.folder.join("lock"))?, LOCK_WAIT)
    }
}

fn load(path: &Path) -> io::Result<Values> {
    let saved: Saved<serde_json::Value> = serde_json::from_slice(&fs::read(path)?)?;
    if saved.format > FORMAT {
        return Err(io::Error::other("it needs a newer termhost"));
    }
    Ok(serde_json::from_value(saved.values)?)
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    Failure::io_failed(format!("cannot use the store {}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writers_lose_none_of_each_others_changes() {
        let home = tempfile::tempdir().unwrap();
        // Each opens the lock anew, as a second host would.
        let store = || Store::new(home.path(), "demo", None);
        let append = || store().change(|it| it.entry("marks".into()).or_default().push('x'));
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).try_for_each(|_| append()).unwrap());
            }
        });
        assert_eq!(store().read().unwrap()["marks"].len(), 40);
    }

    #[test]
    fn a_file_that_is_not_understood_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::new(home.path(), "demo", None);
        fs::create_dir_all(&store.folder).unwrap();
        for (text, cause) in [(r#"{"format": 2, "values": []}"#, "newer termhost"), ("{", "EOF")] {
            fs::write(&store.file, text).unwrap();
            let message = store.change(Values::clear).unwrap_err().message;
            assert!(message.contains(cause) && message.contains("shared.json"), "{message}");
            assert_eq!(fs::read_to_string(&store.file).unwrap(), text);
        }
    }
}
