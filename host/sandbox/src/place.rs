//! Where an owner's terminals work, and what of the user's is around them.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use termhost_types::Network;

use crate::catalog::{CATALOG, User, real_path};
use crate::digest;
use crate::keyrings::Keyring;
use crate::links::{canonical, temporary_folders};
use crate::rules::{Access, Rule};

/// Where one owner's terminals work. Every path is real.
#[derive(Debug, Clone)]
pub struct Place {
    /// Whose files they find.
    pub user: User,
    /// The owner's workspace.
    pub workspace: PathBuf,
    /// termhost's own folder. Writing to it would mean running code unconfined.
    pub termhost: PathBuf,
    /// The owner's folder in there, which its terminals can read.
    pub own: PathBuf,
    /// The folder in that to which they can write.
    pub outbox: PathBuf,
    /// What they may connect to.
    pub network: Network,
}

impl Place {
    /// The workspace's folder for the caches that have no layer.
    pub(crate) fn private(&self) -> PathBuf {
        self.termhost.join("packages").join(digest(&self.workspace))
    }

    /// Whether `workspace-write` lets a terminal change `path`, with no grant.
    pub fn is_exposed(&self, path: &Path) -> bool {
        (path.starts_with(&self.workspace) && !self.keeps_closed(path))
            || canonical(&temporary_folders()).iter().any(|it| path.starts_with(it))
    }

    /// Whether the agent was started in the home folder.
    pub(crate) fn is_home(&self) -> bool {
        self.user.home.as_ref() == Some(&self.workspace)
    }

    /// Whether the workspace is the home folder, and `path` is at its top or in a dot-folder.
    pub(crate) fn keeps_closed(&self, path: &Path) -> bool {
        let inner = path.strip_prefix(&self.workspace).ok().filter(|_| self.is_home());
        inner.is_some_and(|it| it.iter().count() < 2 || is_dotted(it))
    }

    /// The workspace. Of the home folder, only those of its folders from which nothing is known to
    /// run unasked: a rule can keep a name absent only by closing the folder that would hold it.
    pub(crate) fn open_folders(&self) -> Vec<PathBuf> {
        if !self.is_home() {
            return vec![self.workspace.clone()];
        }
        let path = self.user.variables.get(OsStr::new("PATH"));
        let known = [self.dotfiles(), self.credentials()].concat().into_iter();
        let known = known.chain(path.into_iter().flat_map(env::split_paths));
        let closed = Vec::from_iter(known.map(|it| real_path(&it)));
        let entries = self.workspace.read_dir().into_iter().flatten().flatten();
        entries
            .filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))
            .filter(|it| !is_dotted(it.file_name().as_ref()))
            .map(|it| it.path())
            .filter(|folder| !closed.iter().any(|it| it.starts_with(folder)))
            .collect()
    }

    /// The user's own start-up files. Links are not followed.
    pub(crate) fn dotfiles(&self) -> Vec<PathBuf> {
        self.user.find(CATALOG.tools.iter().flat_map(|tool| &tool.dotfiles))
    }

    /// What of the user's is hidden, whether or not it exists. Links are not followed.
    pub(crate) fn credentials(&self) -> Vec<PathBuf> {
        self.user.find(CATALOG.tools.iter().flat_map(|tool| &tool.credentials))
    }

    /// The rules that hide those where they are now.
    pub(crate) fn hidden(&self) -> impl Iterator<Item = Rule> {
        // A variable may name a whole project, or nothing but `/dev/null`.
        let is_apart = |it: &PathBuf| !self.workspace.starts_with(it) && !it.starts_with("/dev");
        self.credentials()
            .into_iter()
            .map(|it| real_path(&it))
            .filter(is_apart)
            .map(|it| Access::Deny.to(it))
    }

    pub(crate) fn keyrings(&self) -> impl Iterator<Item = Keyring> {
        CATALOG.tools.iter().filter_map(|tool| Keyring::of(&self.user, tool))
    }
}

fn is_dotted(relative: &Path) -> bool {
    relative.as_os_str().as_encoded_bytes().starts_with(b".")
}
