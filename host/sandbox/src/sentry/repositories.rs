//! The part of a review that concerns Git.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Blame, Round, free_name};
use crate::catalog::{CATALOG, matching, real_path};
use crate::git::program::Git;
use crate::git::settings::SettingsFile;
use crate::git::{self, Folders};
use crate::rules::Access;
use crate::stamp::Depth;
use crate::{Place, digest};

/// Each is looked at around every command.
const MAX_REPOSITORIES: usize = 128;

impl Round<'_> {
    /// Those that the user may run Git in: the workspace's own, its nested ones, and submodules.
    pub(super) fn guard_repositories(&mut self) {
        let place = self.sentry.place.clone();
        let outside = git::outside_folder(&place);
        let is_writable = |it: &Path| {
            place.is_exposed(it) || outside.as_ref().is_some_and(|outside| it.starts_with(outside))
        };
        let mut trees =
            Vec::from_iter(self.sentry.nested.iter().filter(|it| *it.1).map(|it| it.0.clone()));
        trees.push(place.workspace.clone());
        trees.extend(git::working_tree(&place).filter(|&it| it != place.workspace).map(Into::into));
        while let Some(tree) = trees.pop() {
            let link = tree.join(".git");
            self.sentry.seen.stamps.add(Depth::Entry, [&link]);
            let is_pointer = link.symlink_metadata().is_ok_and(|it| !it.is_dir());
            self.sentry.seen.rules.extend(is_pointer.then(|| Access::Read.to(link)));
            // With this, Git would take the tree itself for the repository.
            if self.sentry.has_mounts {
                self.guard(tree.join("HEAD"));
            }
            let Some(Folders { own, common }) = Folders::of(&tree) else { continue };
            if is_writable(&common) && self.guard_repository(&place, &common, Some(&tree)) {
                self.sentry.seen.stamps.add(Depth::Content, [own.join("index")]);
                trees
                    .extend(Git::of(&place).submodules(&tree, &own).iter().map(|it| real_path(it)));
            }
        }
        // Submodules that are not checked out. Their names may have slashes.
        let mut unread =
            Vec::from_iter(self.sentry.seen.repositories.iter().map(|it| it.join("modules")));
        while let Some(parent) = unread.pop() {
            self.sentry.seen.stamps.add(Depth::Content, [&parent]);
            for folder in
                matching(&parent, &["*"]).into_iter().filter(|it| it.is_dir() && !it.is_symlink())
            {
                if !folder.join("HEAD").exists() {
                    unread.push(folder);
                } else if self.guard_repository(&place, &folder, None) {
                    unread.push(folder.join("modules"));
                }
            }
        }
    }

    /// Returns whether it is one that this review has not met yet.
    fn guard_repository(&mut self, place: &Place, folder: &Path, tree: Option<&Path>) -> bool {
        let seen = &mut self.sentry.seen.repositories;
        if seen.len() == MAX_REPOSITORIES || seen.iter().any(|it| it == folder) {
            return false;
        }
        seen.push(folder.into());
        self.guard_strictly(folder.join("commondir"));
        self.guard_hooks(&folder.join("hooks"));
        let mut settings = vec![folder.join("config"), folder.join("config.worktree")];
        self.sentry.seen.stamps.add(Depth::Content, [folder.join("worktrees")]);
        for linked in matching(&folder.join("worktrees"), &["*"]) {
            // One that a terminal has made is its own to change, and to remove.
            let link = git::pointer(&linked.join("gitdir"), "");
            if link.is_some_and(|it| !place.is_exposed(&it) || it.parent() == tree) {
                ["commondir", "gitdir"].into_iter().for_each(|name| self.guard(linked.join(name)));
                settings.push(linked.join("config.worktree"));
            }
        }
        for path in settings {
            let Some((includes, hooks)) = self.guard_settings(place, &path) else { continue };
            includes.into_iter().filter(|it| place.is_exposed(it)).for_each(|it| self.guard(it));
            if let Some((hooks, tree)) = hooks.zip(tree) {
                self.guard_named_hooks(place, tree, &real_path(&tree.join(hooks)));
            }
        }
        true
    }

    fn guard_hooks(&mut self, folder: &Path) {
        // It can be covered only if it exists.
        let _ = fs::create_dir(folder);
        if folder.is_symlink() {
            return self.guard_strictly(folder.into());
        }
        self.sentry.seen.stamps.add(Depth::Content, [folder]);
        // Git runs only those whose names have no ending.
        for hook in matching(folder, &["*"]).into_iter().filter(|it| it.extension().is_none()) {
            if !self.is_sealed(folder) {
                self.guard_strictly(hook);
            } else if hook.is_symlink() {
                self.guard(real_path(&hook));
            }
        }
        self.admit(folder.into(), false);
    }

    /// `folder` is what `core.hooksPath` names.
    fn guard_named_hooks(&mut self, place: &Place, tree: &Path, folder: &Path) {
        let managers = CATALOG
            .tools
            .iter()
            .filter_map(|it| Some((tree.join(it.hooks.as_ref()?), it.regenerated.as_ref()?)));
        match managers.into_iter().find(|(root, _)| folder.starts_with(root)) {
            Some((root, regenerated)) => {
                let (real, copy) = (root.join(regenerated), place.own.join(digest(&root)));
                if self.sentry.has_mounts && real.is_dir() && fs::create_dir(&copy).is_ok() {
                    let files = matching(&real, &["*"])
                        .into_iter()
                        .filter(|it| it.is_file() && !it.is_symlink());
                    files.for_each(|it| {
                        drop(fs::copy(&it, copy.join(it.file_name().unwrap_or_default())))
                    });
                }
                self.sentry
                    .seen
                    .rules
                    .extend(copy.is_dir().then(|| Access::Private(copy).to(real)));
                self.guard(root);
            }
            None if place.workspace.starts_with(folder) || folder.ends_with(".git/hooks") => {}
            None => self.guard(folder.into()),
        }
    }

    /// Returns the files that it includes, and the folder of hooks that it names.
    fn guard_settings(
        &mut self,
        place: &Place,
        path: &Path,
    ) -> Option<(Vec<PathBuf>, Option<PathBuf>)> {
        if !path.symlink_metadata().is_ok_and(|it| it.is_file()) {
            self.guard_strictly(path.into());
            self.sentry.seen.rules.pop_if(|_| !path.is_symlink());
            return None;
        }
        let known = self.earlier.settings.iter().position(|it| it.path == path);
        let mut file = known.map_or_else(
            || SettingsFile::new(path.into()),
            |it| self.earlier.settings.swap_remove(it),
        );
        let is_exposed = match (known, self.blame) {
            (None, _) => self.is_recent(path),
            _ if file.has_copy() && self.is_sealed(path) => false,
            (_, blame) => blame == Blame::Command || (file.has_copy() && blame == Blame::Programs),
        };
        self.sentry.seen.stamps.add(Depth::Content, file.files());
        let is_suspect = is_exposed && self.is_blamed(path);
        match file.settle(place, is_suspect, &free_name(path)) {
            Ok(has_undone) => self.undone.extend(has_undone.then(|| path.to_owned())),
            Err(_) if is_suspect && known.is_none() && self.set_aside(path) => return None,
            Err(error) => tracing::warn!("cannot bring {} up to date: {error}", path.display()),
        }
        if self.sentry.has_mounts {
            let had_copy = file.has_copy();
            let rules =
                file.redirect(place).map_or_else(|_| vec![Access::Read.to(path)], Vec::from);
            self.sentry.seen.rules.extend(rules);
            self.sentry.seen.stamps.add(Depth::Content, file.files().filter(|_| !had_copy));
        }
        let named = file.outlying(place);
        self.sentry.seen.settings.push(file);
        Some(named)
    }
}
