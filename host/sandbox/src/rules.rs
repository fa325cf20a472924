//! What may be done where, as every backend is told it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// What a rule allows. The last five need mounts, and no other backend is given them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    /// Nothing.
    Deny,
    /// Reading, which is all that a path without a rule allows.
    Read,
    /// Reading and writing.
    Write,
    /// Connecting to a socket, whoever listens there.
    Connect,
    /// Using a device.
    Device,
    /// Making sockets, in an empty folder that takes its place.
    Scratch {
        /// Files too.
        takes_files: bool,
    },
    /// Writing, to this folder, which takes its place.
    Private(PathBuf),
    /// Reading this, which takes its place.
    Shown(PathBuf),
    /// It seems to be a link with this target.
    Link(PathBuf),
    /// The folder cannot be moved or removed. What is in it keeps its rules.
    Pin,
}

/// Holds for all under its path, until a later rule says otherwise.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// What is allowed.
    pub access: Access,
    /// With no link on the way. It need not exist.
    pub path: PathBuf,
}

impl Access {
    pub(crate) fn to(self, path: impl Into<PathBuf>) -> Rule {
        Rule { access: self, path: path.into() }
    }
}

/// The rules that cover `path`, the deciding one first.
pub fn covering<'a>(rules: &'a [Rule], path: &Path) -> impl Iterator<Item = &'a Rule> {
    let is_about_files =
        |rule: &&Rule| !matches!(rule.access, Access::Connect | Access::Device | Access::Pin);
    rules.iter().rev().filter(is_about_files).filter(move |rule| path.starts_with(&rule.path))
}

/// The folder by whose rule `path` is writable: the outermost that no later rule overrides.
pub fn grant_of<'a>(rules: &'a [Rule], path: &Path) -> Option<&'a Path> {
    let grants = covering(rules, path).take_while(|rule| rule.access == Access::Write);
    grants.map(|rule| rule.path.as_path()).min_by_key(|folder| folder.as_os_str().len())
}

/// The paths to which `rules` give `access`, whatever they then take out of them.
pub fn paths_with(rules: &[Rule], access: Access) -> impl Iterator<Item = &Path> {
    rules.iter().filter(move |rule| rule.access == access).map(|rule| rule.path.as_path())
}

/// Each rule, with the rules before it.
pub fn with_earlier(rules: &[Rule]) -> impl Iterator<Item = (&Rule, &[Rule])> {
    rules.iter().enumerate().map(|(index, rule)| (rule, &rules[..index]))
}

/// The folders above `path` that a terminal could rename, outermost first. That would move `path`
/// out from under its rule.
pub fn movable_parents<'a>(rules: &[Rule], path: &'a Path) -> Vec<&'a Path> {
    let is_movable = |folder: &&Path| grant_of(rules, folder).is_some_and(|it| it != *folder);
    let mut parents = Vec::from_iter(path.ancestors().skip(1).filter(is_movable));
    parents.reverse();
    parents
}

#[cfg(test)]
mod tests {
    use super::Access::*;
    use super::*;

    #[test]
    fn the_last_rule_wins_and_the_outermost_grant_is_named() {
        let rules = [(Write, "/w"), (Write, "/w/a"), (Read, "/w/a/home"), (Write, "/w/a/home/own")];
        let rules = rules.map(|(access, path)| access.to(path));
        let grants = ["/wide", "/w/a/file", "/w/a/home/file", "/w/a/home/own/file"]
            .map(|path| grant_of(&rules, path.as_ref()).and_then(Path::to_str));
        assert_eq!(grants, [None, Some("/w"), None, Some("/w/a/home/own")]);
        assert_eq!(
            movable_parents(&rules, "/w/b/c/file".as_ref()),
            ["/w/b", "/w/b/c"].map(Path::new)
        );
    }
}
