//! Links by which a terminal could choose what the next one may write to.

use std::path::{Path, PathBuf};

use termhost_types::{Caller, ErrorKind, Result};

/// The longest chain of links that is followed.
const MAX_LINKS: u8 = 16;
/// On Windows, a grant on the user's would rewrite the access list of every file in it.
const TEMPORARY_FOLDERS: &[&str] = match std::env::consts::OS.as_bytes() {
    b"linux" => &["/tmp", "/dev/shm"],
    b"macos" => &["/tmp"],
    _ => &[],
};

/// Fails if a terminal could have redirected the workspace, or another writable folder, by putting
/// a link in its place.
pub fn check_links(caller: &Caller) -> Result<()> {
    let paths = [vec![caller.workspace.clone()], temporary_folders(), caller.writable.clone()];
    let paths = paths.concat();
    let folders = canonical(&paths);
    let is_writable = |path: &Path| folders.iter().any(|folder| path.starts_with(folder));
    match paths.iter().find_map(|path| replaceable_link(path, &is_writable)) {
        None => Ok(()),
        Some(link) => Err(ErrorKind::SandboxUnavailable.because(format!(
            "a writable folder is reached through the link {}, which a terminal could have made. \
             Check it, and name the folder by its real path",
            link.display(),
        ))),
    }
}

/// Those that `workspace-write` shares with the user, as they were given.
pub(crate) fn temporary_folders() -> Vec<PathBuf> {
    let own = TEMPORARY_FOLDERS.first().map(|_| std::env::temp_dir()).filter(|it| it.is_absolute());
    own.into_iter().chain(TEMPORARY_FOLDERS.iter().map(PathBuf::from)).collect()
}

/// Leaves out those that do not exist.
pub(crate) fn canonical(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().filter_map(|path| dunce::canonicalize(path).ok()).collect()
}

/// A link on the way to `path` that lies in a writable folder.
pub(crate) fn replaceable_link(
    path: &Path,
    is_writable: &dyn Fn(&Path) -> bool,
) -> Option<PathBuf> {
    fn search(path: &Path, is_writable: &dyn Fn(&Path) -> bool, depth: u8) -> Option<PathBuf> {
        path.ancestors().find_map(|link| {
            let target = link.read_link().ok()?;
            let folder = dunce::canonicalize(link.parent()?).ok()?;
            if is_writable(&folder) || depth == 0 {
                return Some(link.into());
            }
            search(&folder.join(target), is_writable, depth - 1)
        })
    }
    search(path, is_writable, MAX_LINKS)
}
