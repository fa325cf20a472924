//! Which folder holds a working tree's repository.

mod harmless;
pub(crate) mod program;
pub(crate) mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use self::program::Git;
use crate::catalog::real_path;
use crate::place::Place;

/// Where Git keeps one working tree's state.
pub(crate) struct Folders {
    /// Has its index.
    pub own: PathBuf,
    /// Has the settings and hooks. It differs for a linked worktree.
    pub common: PathBuf,
}

impl Folders {
    /// As Git would find them, whoever has written the way there.
    pub fn of(tree: &Path) -> Option<Self> {
        let link = tree.join(".git");
        let own = if link.is_dir() { real_path(&link) } else { pointer(&link, "gitdir:")? };
        let is_linked = own.parent().is_some_and(|it| it.ends_with("worktrees"));
        let common = pointer(&own.join("commondir"), "").filter(|_| is_linked);
        Some(Self { common: common.unwrap_or_else(|| own.clone()), own })
    }
}

/// The nearest folder at or above the workspace that has a `.git`. A repository of dot-files in the
/// home folder is not every project's.
pub(crate) fn working_tree(place: &Place) -> Option<&Path> {
    let is_below_home =
        |it: &&Path| !place.user.home.as_ref().is_some_and(|home| home.starts_with(it));
    place.workspace.ancestors().take_while(is_below_home).find(|it| it.join(".git").exists())
}

/// The Git folder that a commit from the workspace writes to, if that lies outside it.
/// A terminal can write a `.git` file, so the folder that it names must name it in return.
pub(crate) fn outside_folder(place: &Place) -> Option<PathBuf> {
    let tree = working_tree(place)?;
    let (link, Folders { own, common }) = (tree.join(".git"), Folders::of(tree)?);
    if common.starts_with(&place.workspace) || !common.join("HEAD").is_file() {
        return None;
    }
    let is_mutual = if own == link {
        true
    } else if own == common {
        let settings = Git::of(place).parse(&fs::read(own.join("config")).ok()?).ok()?;
        settings.get("core.worktree")?.last().is_some_and(|back| real_path(&own.join(back)) == tree)
    } else {
        own.parent()? == common.join("worktrees") && pointer(&own.join("gitdir"), "")? == link
    };
    is_mutual.then_some(common)
}

/// The real path that a small file holds after `prefix`.
pub(crate) fn pointer(file: &Path, prefix: &str) -> Option<PathBuf> {
    let text = String::from_utf8(settings::read(&real_path(file)).ok()?).ok()?;
    dunce::canonicalize(file.parent()?.join(text.strip_prefix(prefix)?.trim())).ok()
}
