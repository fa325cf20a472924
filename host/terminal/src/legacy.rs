//! A shell's saved state, from which another can start.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use termhost_shell::END_OF_STATE;

const MAX_STATE_BYTES: u64 = 64 << 20;

/// A script that gives a new shell the folder, variables and functions that this one had.
#[derive(Clone, Default)]
pub(crate) struct Legacy {
    pub script: Arc<[u8]>,
    /// The old terminal's temporary folder, which goes when that terminal does.
    scratch: PathBuf,
}

/// The file in which the hooks save the state.
pub(crate) struct StateFile {
    pub path: PathBuf,
    /// Opened before the shell starts, since that could put a link in the file's place.
    file: File,
    scratch: PathBuf,
}

impl Legacy {
    /// The script for a terminal whose temporary folder is `scratch`.
    pub fn for_heir(&self, scratch: &Path) -> Vec<u8> {
        let [old, new] = [&self.scratch, scratch].map(|it| it.as_os_str().as_encoded_bytes());
        let (mut script, mut copied) = (Vec::new(), 0);
        for start in memchr::memmem::find_iter(&self.script, old) {
            // The path of a file in there still means that file.
            if matches!(self.script.get(start + old.len()), Some(b'"' | b'\'')) {
                script.extend([&self.script[copied..start], new].concat());
                copied = start + old.len();
            }
        }
        [&script, &self.script[copied..]].concat()
    }
}

impl StateFile {
    /// Makes it in `folder`, for a terminal whose temporary folder is `scratch`.
    pub fn create(folder: &Path, scratch: PathBuf) -> io::Result<Self> {
        fs::create_dir(folder)?;
        let path = folder.join("state");
        Ok(Self { file: File::create_new(&path)?, path, scratch })
    }

    /// Empties the file, since variables may hold secrets. `None` while the shell is still writing,
    /// or if it could not finish.
    pub fn take(&mut self) -> Option<Legacy> {
        let mut script = Vec::new();
        self.file.rewind().ok()?;
        (&self.file).take(MAX_STATE_BYTES).read_to_end(&mut script).ok()?;
        // A shell that went on writing to a file that had been emptied has left a hole.
        if !script.ends_with(END_OF_STATE) || script.starts_with(b"\0") {
            return None;
        }
        self.file.set_len(0).ok()?;
        Some(Legacy { script: script.into(), scratch: self.scratch.clone() })
    }
}
