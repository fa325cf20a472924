//! Where termhost's files are, who can change them, and how large they may be.

use std::path::{self, Path, PathBuf};
use std::{env, io};

use anyhow::Context;

pub use crate::system::files::{
    changed_at, create_private_folder, file_size_limit, identity, is_private, make_executable,
    make_link, move_into_new_folder, open_plain, plain_permissions, remove_tree,
};

/// termhost's own folder, as an absolute path, since terminals run in other folders.
pub fn home() -> anyhow::Result<PathBuf> {
    match env::var_os("TERMHOST_HOME").filter(|home| !home.is_empty()) {
        Some(home) => path::absolute(home).context("TERMHOST_HOME is not a usable path"),
        None => Ok(dirs::data_local_dir().unwrap_or_else(env::temp_dir).join("termhost")),
    }
}

/// Reads a leading `~` as the user's home folder, if there is one.
pub fn expand_tilde(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Makes absolute a path that no shell has expanded.
pub fn locate(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    match expand_tilde(path.as_ref()) {
        path if path.starts_with("~") => Err(io::Error::other("there is no home folder; set HOME")),
        path => path::absolute(path),
    }
}
