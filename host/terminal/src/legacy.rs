//! A shell's saved state, from which another can start.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use tempfile::NamedTempFile;
use termhost_shell::{Driver, END_OF_STATE};

use crate::environment::Variables;

const MAX_STATE_BYTES: u64 = 64 << 20;

/// A script that gives a new shell the folder, variables and functions that this one had.
#[derive(Clone, Default)]
pub(crate) struct Legacy {
    pub script: Arc<[u8]>,
    /// Those that termhost had given the old shell.
    given: Arc<Variables>,
}

/// The file in which the hooks save the state. It stays open, since a terminal could put a link in
/// its place.
pub(crate) struct StateFile(NamedTempFile);

impl Legacy {
    /// The script for a shell that termhost gives `given`. Where that differs, as after a grant, it wins.
    pub fn for_heir(&self, driver: &dyn Driver, given: &Variables) -> Vec<u8> {
        let names = self.given.keys().filter(|name| !given.contains_key(*name)).chain(given.keys());
        let changed = names.filter(|name| self.given.get(*name) != given.get(*name));
        let lines = changed.map(|name| driver.assignment(name, given.get(name).map(AsRef::as_ref)));
        [&self.script, String::from_iter(lines).as_bytes()].concat()
    }
}

impl StateFile {
    pub fn create(folder: &Path) -> io::Result<Self> {
        NamedTempFile::with_prefix_in("state-", folder).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Empties the file, since variables may hold secrets. `None` while the shell is still writing,
    /// or if it could not finish.
    pub fn take(&mut self, given: &Arc<Variables>) -> Option<Legacy> {
        let (mut script, mut file) = (Vec::new(), self.0.as_file());
        file.rewind().ok()?;
        file.take(MAX_STATE_BYTES).read_to_end(&mut script).ok()?;
        // A shell that went on writing to a file that had been emptied has left a hole.
        if !script.ends_with(END_OF_STATE) || script.starts_with(b"\0") {
            return None;
        }
        file.set_len(0).ok()?;
        Some(Legacy { script: script.into(), given: Arc::clone(given) })
    }
}
