//! Where an owner's terminals work, and what of the user's is around them.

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
        (path.starts_with(&self.workspace) && !self.is_home())
            || canonical(&temporary_folders()).iter().any(|it| path.starts_with(it))
    }

    /// Whether the workspace is the home folder, which is then not writable. Dot-files can run any
    /// file in it, and each project there has start-up files of its own.
    pub(crate) fn is_home(&self) -> bool {
        self.user.home.as_ref() == Some(&self.workspace)
    }

    /// What of the user's is hidden, whether or not it exists. Links are not followed.
    pub(crate) fn credentials(&self) -> Vec<PathBuf> {
        let templates = || CATALOG.tools.iter().flat_map(|tool| &tool.credentials);
        let keyrings = || CATALOG.tools.iter().flat_map(|tool| &tool.keyring);
        // Where the profile has moved one, the agent's own program still uses the old place.
        let (mut found, in_use) = (self.user.find(templates()), self.user.find(keyrings()));
        let mut former = User::current().find(templates().chain(keyrings()));
        former.retain(|it| !found.contains(it) && !in_use.contains(it));
        found.append(&mut former);
        found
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
