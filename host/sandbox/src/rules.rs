//! What may be done where, as every backend is told it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// What a rule allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    /// Nothing, not even a connection to a socket.
    Deny,
    /// Reading, which is all that a path without a rule allows.
    Read,
    /// Reading and writing.
    Write,
}

/// Holds for all under its path, until a later rule says otherwise.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Rule {
    /// What is allowed.
    pub access: Access,
    /// Canonical.
    pub path: PathBuf,
}

/// The folder by whose rule `path` is writable: the outermost that no later rule overrides.
pub fn grant_of<'a>(rules: &'a [Rule], path: &Path) -> Option<&'a Path> {
    let covering = rules.iter().rev().filter(|rule| path.starts_with(&rule.path));
    let grants = covering.take_while(|rule| rule.access == Access::Write);
    grants.map(|rule| rule.path.as_path()).min_by_key(|folder| folder.as_os_str().len())
}

/// The folders that `rules` make writable, whatever they then take out of them.
pub fn grants(rules: &[Rule]) -> impl Iterator<Item = &Path> {
    rules.iter().filter(|rule| rule.access == Access::Write).map(|rule| rule.path.as_path())
}

/// Each rule, with the folder by which the rules before it have made its path writable.
pub fn with_earlier_grants(rules: &[Rule]) -> impl Iterator<Item = (&Rule, Option<&Path>)> {
    rules.iter().enumerate().map(|(index, rule)| (rule, grant_of(&rules[..index], &rule.path)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_rule_wins_and_the_outermost_grant_is_named() {
        use Access::*;
        let rules = [(Write, "/w"), (Write, "/w/a"), (Read, "/w/a/home"), (Write, "/w/a/home/own")];
        let rules = rules.map(|(access, path)| Rule { access, path: path.into() });
        let grants = ["/wide", "/w/a/file", "/w/a/home/file", "/w/a/home/own/file"]
            .map(|path| grant_of(&rules, path.as_ref()).and_then(Path::to_str));
        assert_eq!(grants, [None, Some("/w"), None, Some("/w/a/home/own")]);
    }
}
