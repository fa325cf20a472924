//! Finds a guest's path in the workspace.
//!
//! The path's links are resolved by name first. It is then walked from the workspace, one open
//! folder at a time and following no link. So a link that a terminal swaps in between the two
//! steps makes the walk fail, and cannot redirect it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Component, Path, PathBuf};

use cap_fs_ext::{DirExt, MetadataExt};
use cap_std::ambient_authority;
use cap_std::fs::{Dir, Metadata};
use termhost_os::files;

const MAX_PATH_BYTES: usize = 4096;

/// A name in an open folder of the workspace. The workspace itself is `.` in its own folder.
pub(super) struct Place {
    pub parent: Dir,
    pub name: OsString,
    home: Option<Identity>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Read,
    /// Missing parents are made.
    Create,
    Remove,
}

/// Tells a folder from every other, however its name is spelt and wherever it is mounted.
type Identity = (u64, u64);

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("it leads out of the workspace")]
    Outside,
    #[error("it is in termhost's own folder")]
    Home,
    #[error("termhost cannot open its own folder, so it cannot keep changes out of that")]
    HomeUnknown,
    #[error("a plugin cannot remove a link")]
    Link,
    #[error("a plugin cannot remove the workspace")]
    Root,
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(refusal)
    }
}

pub(super) fn is_refusal(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<Refusal>())
}

impl Place {
    pub fn in_workspace(
        workspace: &Path,
        own_folder: &Path,
        path: &str,
        intent: Intent,
    ) -> io::Result<Self> {
        let root = workspace.canonicalize()?;
        let home = identify_home(own_folder);
        if home.is_none() && intent != Intent::Read {
            return Err(Refusal::HomeUnknown.into());
        }
        if own_folder.canonicalize().is_ok_and(|home| root.starts_with(home)) {
            return Err(Refusal::Home.into());
        }

        let path = Path::new(path);
        let folder = Dir::open_ambient_dir(&root, ambient_authority())?;
        Self::walk(folder, &root, home, path.strip_prefix(workspace).unwrap_or(path), intent)
    }

    pub fn in_scratch(root: &Path, path: &str, intent: Intent) -> io::Result<Self> {
        let (outer, name) = root.parent().zip(root.file_name()).ok_or(Refusal::Outside)?;
        let folder = Dir::open_ambient_dir(outer, ambient_authority())?.open_dir_nofollow(name)?;
        let path = Path::new(path).strip_prefix(root).map_err(|_| Refusal::Outside)?;
        Self::walk(folder, &outer.canonicalize()?.join(name), None, path, intent)
    }

    /// `parent` is the open folder whose real path is `root`.
    fn walk(
        parent: Dir,
        root: &Path,
        home: Option<Identity>,
        path: &Path,
        intent: Intent,
    ) -> io::Result<Self> {
        if path.as_os_str().len() > MAX_PATH_BYTES {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        let written = descend(root, path.strip_prefix(root).unwrap_or(path))?;
        let resolved = resolve_links(&written);
        let mut names = resolved.strip_prefix(root).map_err(|_| Refusal::Outside)?.iter();
        if intent == Intent::Remove {
            // A link may be the way to termhost's folder, and one put in its stead would be trusted.
            if written.is_symlink() {
                return Err(Refusal::Link.into());
            }
            if resolved == root {
                return Err(Refusal::Root.into());
            }
        }

        let name = names.next().unwrap_or(OsStr::new(".")).to_owned();
        let mut place = Self { parent, name, home };
        for name in names {
            if intent == Intent::Create {
                place.make_folder()?;
            }
            place = Self { parent: place.open_folder()?, name: name.to_owned(), home };
        }
        if place.metadata().is_ok_and(|metadata| metadata.is_dir()) {
            // Fails if the place is termhost's folder itself.
            place.open_folder()?;
        }
        Ok(place)
    }

    /// Describes what is here, even if that is a link.
    pub fn metadata(&self) -> io::Result<Metadata> {
        self.parent.symlink_metadata(&self.name)
    }

    pub fn open_folder(&self) -> io::Result<Dir> {
        let folder = self.parent.open_dir_nofollow(&self.name)?;
        if Some(identify(&folder)?) == self.home {
            return Err(Refusal::Home.into());
        }
        Ok(folder)
    }

    pub fn make_folder(&self) -> io::Result<()> {
        let made = self.parent.create_dir(&self.name);
        if self.metadata().is_ok_and(|metadata| metadata.is_dir()) { Ok(()) } else { made }
    }
}

/// Makes the folder if need be, as a guest could otherwise be the one to make it.
fn identify_home(home: &Path) -> Option<Identity> {
    files::create_private_folder(home).ok()?;
    identify(&Dir::open_ambient_dir(home, ambient_authority()).ok()?).ok()
}

fn identify(folder: &Dir) -> io::Result<Identity> {
    folder.dir_metadata().map(|metadata| (metadata.dev(), metadata.ino()))
}

/// Joins `path` to `root` without asking the disk, so `..` cannot reveal what exists outside.
fn descend(root: &Path, path: &Path) -> Result<PathBuf, Refusal> {
    let mut joined = root.to_owned();
    for component in path.components() {
        match component {
            Component::Normal(name) => joined.push(name),
            Component::CurDir => {}
            Component::ParentDir if joined != root => _ = joined.pop(),
            _ => return Err(Refusal::Outside),
        }
    }
    Ok(joined)
}

/// Resolves the links in as much of `path` as exists.
fn resolve_links(path: &Path) -> PathBuf {
    let resolve = |start: &Path| {
        let mut resolved = start.canonicalize().ok()?;
        resolved.extend(path.strip_prefix(start).ok()?);
        Some(resolved)
    };
    path.ancestors().filter(|start| start.exists()).find_map(resolve).unwrap_or(path.to_owned())
}
