//! Which folders a confined terminal may write to, whatever enforces it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use termhost_os::files::create_private_folder;
use termhost_types::{Caller, ErrorKind, Mode, Result, socket_folder};

use crate::rules::{Access, Rule, grant_of};

/// The longest chain of links that is followed.
const MAX_LINKS: u8 = 16;
/// On Windows, a grant on the user's would rewrite the access list of every file in it.
const TEMPORARY_FOLDERS: &[&str] = match std::env::consts::OS.as_bytes() {
    b"linux" => &["/tmp", "/dev/shm"],
    b"macos" => &["/tmp"],
    _ => &[],
};
/// Where the system's are not writable, every confined terminal has a private one.
const SHARES_TEMPORARY_FOLDERS: bool = !TEMPORARY_FOLDERS.is_empty();

/// A confined mode, as canonical paths that exist.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Policy {
    rules: Vec<Rule>,
    /// termhost's own folder. Writing to it would mean running code unconfined.
    home: PathBuf,
    /// A private temporary folder. It is writable, though inside `home`.
    pub scratch: Option<PathBuf>,
    /// The workspace's cache for packages. It is writable, though inside `home`.
    pub cache: Option<PathBuf>,
}

impl Policy {
    /// Makes the folders that the caller's mode needs. `workspace` is the caller's, made canonical,
    /// and `scratch` is the terminal's own, inside `home`.
    pub fn of(
        caller: &Caller,
        home: &Path,
        workspace: &Path,
        scratch: PathBuf,
    ) -> io::Result<Option<Self>> {
        let home = dunce::canonicalize(home)?;
        let policy = match caller.mode {
            Mode::FullAccess => return Ok(None),
            Mode::ReadOnly => Self::new(&[], home, Some(scratch), None),
            Mode::WorkspaceWrite => {
                let mut writable = canonical(&writable_paths(workspace, &caller.writable));
                writable.sort();
                writable.dedup();
                let digest = Sha256::digest(workspace.as_os_str().as_encoded_bytes());
                let cache = home.join("packages").join(&format!("{digest:x}")[..16]);
                let scratch = (!SHARES_TEMPORARY_FOLDERS).then_some(scratch);
                Self::new(&writable, home, scratch, Some(cache))
            }
        };
        policy.own_folders().try_for_each(fs::create_dir_all)?;
        // It can be hidden only if it exists, and a host that listens there may start later.
        create_private_folder(&socket_folder(&policy.home))?;
        Ok(Some(policy))
    }

    pub(crate) fn new(
        writable: &[PathBuf],
        home: PathBuf,
        scratch: Option<PathBuf>,
        cache: Option<PathBuf>,
    ) -> Self {
        let write = |path: &PathBuf| Rule { access: Access::Write, path: path.clone() };
        let mut rules: Vec<_> = writable.iter().map(write).collect();
        rules.push(Rule { access: Access::Read, path: home.clone() });
        rules.extend(scratch.iter().chain(&cache).map(write));
        rules.push(Rule { access: Access::Deny, path: socket_folder(&home) });
        Self { rules, home, scratch, cache }
    }

    /// Also allows writing to `folder`, which is inside `home`.
    pub fn add_own_folder(&mut self, folder: PathBuf) {
        self.rules.push(Rule { access: Access::Write, path: folder });
    }

    /// The writable folders inside `home`.
    pub(crate) fn own_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.scratch.iter().chain(&self.cache)
    }

    /// What a backend has to enforce, in order.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Whether a terminal may write to `path`.
    pub fn allows(&self, path: &Path) -> bool {
        grant_of(&self.rules, path).is_some()
    }

    /// Why `configured_home` could be changed from inside, however well `home` is guarded.
    pub fn flaw(&self, configured_home: &Path) -> Option<String> {
        let mut writable = self.rules.iter().take_while(|rule| rule.access == Access::Write);
        if let Some(inside) = writable.find(|rule| rule.path.starts_with(&self.home)) {
            return Some(format!("the writable folder {} is inside it", inside.path.display()));
        }
        let link = replaceable_link(configured_home, &|folder| self.allows(folder), MAX_LINKS)?;
        Some(format!("it is reached through the link {}, which is writable", link.display()))
    }
}

/// Fails if a terminal could have redirected the workspace, or another writable folder.
/// It would put a link in the folder's place, and so choose what the next terminal may write to.
pub fn check_links(caller: &Caller) -> Result<()> {
    let paths = writable_paths(&caller.workspace, &caller.writable);
    let folders = canonical(&paths);
    let is_writable = |path: &Path| folders.iter().any(|folder| path.starts_with(folder));
    match paths.iter().find_map(|path| replaceable_link(path, &is_writable, MAX_LINKS)) {
        None => Ok(()),
        Some(link) => Err(ErrorKind::SandboxUnavailable.because(format!(
            "a writable folder is reached through the link {}, which a terminal could have made. \
             Check it, and name the folder by its real path",
            link.display(),
        ))),
    }
}

/// As they were given.
fn writable_paths(workspace: &Path, granted: &[PathBuf]) -> Vec<PathBuf> {
    let paths = [workspace.into()].into_iter();
    let paths = paths.chain(SHARES_TEMPORARY_FOLDERS.then(std::env::temp_dir));
    let paths = paths.chain(TEMPORARY_FOLDERS.iter().map(PathBuf::from));
    let paths = paths.chain(granted.iter().cloned());
    paths.filter(|path| path.is_absolute()).collect()
}

fn canonical(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().filter_map(|path| dunce::canonicalize(path).ok()).collect()
}

/// A link on the way to `path` that lies in a writable folder.
fn replaceable_link(
    path: &Path,
    is_writable: &dyn Fn(&Path) -> bool,
    depth: u8,
) -> Option<PathBuf> {
    path.ancestors().find_map(|link| {
        let target = link.read_link().ok()?;
        let folder = dunce::canonicalize(link.parent()?).ok()?;
        if is_writable(&folder) || depth == 0 {
            return Some(link.into());
        }
        replaceable_link(&folder.join(target), is_writable, depth - 1)
    })
}
