//! The files of the caller's workspace.
//!
//! To read, the manifest must request `read-workspace`. To change anything it must request
//! `write-workspace`, and the caller must not be read-only.
//!
//! A path starts from the workspace, or is an absolute path within it. One that leads out of the
//! workspace, or into termhost's own folder, fails as [`NotGranted`](Code::NotGranted).
//!
//! ```no_run
//! use termhost_guest_sdk::files;
//!
//! let notes = files::read_to_string("docs/notes.md")?;
//! files::write("out/notes.md", notes.to_uppercase())?;
//! # Ok::<(), termhost_guest_sdk::Error>(())
//! ```

use std::time::{Duration, SystemTime};

use crate::bindings::termhost::plugin::files as raw;
use crate::open_enum::open_enum;
use crate::{Code, Result, saturate};

/// The absolute path of a temporary folder, which the plugin's terminals and these functions can
/// use in any mode. The manifest must request `scratch`.
pub fn scratch_folder() -> Result<String> {
    Ok(raw::scratch_folder()?)
}

/// A file, or anything else that a folder holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The last part of its path.
    pub name: String,
    /// What it is.
    pub kind: Kind,
    /// A file's size in bytes.
    pub size: u64,
    /// When it last changed.
    pub modified: Option<SystemTime>,
}

open_enum! {
    /// What an [`Entry`] is. Pipes, sockets and devices are `Other`.
    pub enum Kind {
        /// A regular file.
        File = "file",
        /// A folder.
        Folder = "folder",
        /// A symbolic link.
        Link = "link",
    }
}

/// Returns a whole file, of at most 16 MiB.
pub fn read(path: &str) -> Result<Vec<u8>> {
    Ok(raw::read(path)?)
}

/// Returns a whole file of UTF-8, of at most 16 MiB.
pub fn read_to_string(path: &str) -> Result<String> {
    String::from_utf8(read(path)?)
        .map_err(|_| Code::IoFailed.because(format!("{path:?} is not UTF-8")))
}

/// Returns `length` bytes from `offset`, or fewer if the file ends. At most 16 MiB.
pub fn read_part(path: &str, offset: u64, length: usize) -> Result<Vec<u8>> {
    Ok(raw::read_part(path, offset, saturate(length))?)
}

/// Returns what a folder holds, by name, without following links. The workspace itself is `.`.
pub fn list(path: &str) -> Result<Vec<Entry>> {
    Ok(raw::list(path)?.into_iter().map(entry).collect())
}

/// Describes what is at `path`, or fails as [`NotFound`](Code::NotFound).
pub fn metadata(path: &str) -> Result<Entry> {
    Ok(entry(raw::metadata(path)?))
}

/// Makes or replaces a file in one step, with any folders that it needs. At most 16 MiB.
pub fn write(path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
    Ok(raw::write(path, contents.as_ref())?)
}

/// Makes a folder and its parents, unless they exist.
pub fn make_folder(path: &str) -> Result<()> {
    Ok(raw::make_folder(path)?)
}

/// Removes a file or an empty folder. A link is refused.
pub fn remove(path: &str) -> Result<()> {
    Ok(raw::remove(path)?)
}

fn entry(raw::Entry { name, kind, size, modified_ms }: raw::Entry) -> Entry {
    let modified =
        modified_ms.and_then(|ms| SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(ms)));
    Entry { name, kind: kind.into(), size, modified }
}
