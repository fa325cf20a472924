//! The table of what is particular to a tool, and where its paths lead for one user.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use serde::Deserialize;

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    toml::from_str(include_str!("catalog.toml")).expect("a test has parsed the table")
});

#[derive(Deserialize)]
pub(crate) struct Catalog {
    defaults: BTreeMap<String, String>,
    #[serde(rename = "tool")]
    pub tools: Vec<Tool>,
}

/// `catalog.toml` says what each field means.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tool {
    #[allow(dead_code, reason = "only the docs show it")]
    pub name: String,
    pub caches: Vec<String>,
    pub option: Option<String>,
    pub explicit: bool,
    pub kept: Vec<String>,
    pub linked: Vec<String>,
    pub credentials: Vec<String>,
    pub blanked: Option<String>,
    pub keyring: Option<String>,
    pub locks: bool,
    pub plain: Vec<String>,
    pub learned: Option<String>,
    pub binary: bool,
    pub sockets: Vec<String>,
    pub lookup: Vec<String>,
    pub startup: Vec<String>,
    pub dotfiles: Vec<String>,
    pub hooks: Option<String>,
    pub regenerated: Option<String>,
    pub devices: Vec<String>,
    pub controls: Vec<String>,
    pub signs: Vec<String>,
}

/// Whom a host works for.
#[derive(Debug, Clone)]
pub struct User {
    /// The host's own variables, and the profile's.
    pub variables: BTreeMap<OsString, OsString>,
    /// The home folder, by its real path.
    pub home: Option<PathBuf>,
    /// A time before any terminal of theirs has opened in this host.
    pub(crate) since: SystemTime,
}

impl User {
    /// The one who has started this process.
    pub fn current() -> Self {
        Self::with(std::env::vars_os().collect())
    }

    /// The same, whose tools go by these variables.
    pub fn with(variables: BTreeMap<OsString, OsString>) -> Self {
        let home = std::env::home_dir().filter(|home| home.is_absolute());
        static SINCE: LazyLock<SystemTime> = LazyLock::new(SystemTime::now);
        Self { variables, home: home.as_deref().map(real_path), since: *SINCE }
    }

    /// The path that a template of the table stands for. Links in it are not followed.
    pub(crate) fn locate(&self, template: &str) -> Option<PathBuf> {
        let (first, rest) = template.split_once('/').unwrap_or((template, ""));
        let base = match (first, first.strip_prefix('$')) {
            ("~", _) => self.home.clone()?,
            (_, Some(name)) => {
                let given = self.variables.iter().find(|(it, _)| it.eq_ignore_ascii_case(name));
                // Some variables hold a list, of which tools write to the first.
                let given = given.and_then(|(_, value)| std::env::split_paths(value).next());
                let default = || self.locate(CATALOG.defaults.get(name)?);
                given.filter(|it| it.is_absolute()).or_else(default)?
            }
            (_, None) => "/".into(),
        };
        Some(base.join(rest).components().collect())
    }

    /// The same for each template. One with a wildcard gives what exists.
    pub(crate) fn find<'a>(&self, templates: impl IntoIterator<Item = &'a String>) -> Vec<PathBuf> {
        let find = |template: &String| match template.rsplit_once('/') {
            Some((folder, name)) if name.contains('*') => {
                self.locate(folder).map(|it| matching(&it, &[name])).unwrap_or_default()
            }
            _ => Vec::from_iter(self.locate(template)),
        };
        templates.into_iter().flat_map(find).collect()
    }
}

/// What `folder` holds whose name fits one of `patterns`, in order.
pub(crate) fn matching(folder: &Path, patterns: &[impl AsRef<str>]) -> Vec<PathBuf> {
    let patterns = patterns.iter().filter_map(|it| glob::Pattern::new(it.as_ref()).ok());
    let patterns = Vec::from_iter(patterns);
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let fits = |name: OsString| patterns.iter().any(|it| it.matches(&name.to_string_lossy()));
    let mut found = Vec::from_iter(entries.filter(|it| fits(it.file_name())).map(|it| it.path()));
    found.sort();
    found
}

/// `path` with no links in it, as far as it exists.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    let real = |base: &Path| {
        let rest = path.strip_prefix(base).ok()?;
        Some(dunce::canonicalize(base).ok()?.join(rest).components().collect())
    };
    path.ancestors().find_map(real).unwrap_or_else(|| path.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_follows_its_variable_or_else_the_default() {
        let root = std::env::temp_dir();
        let variables = [("XDG_CACHE_HOME", root.join("fast")), ("GOPATH", "relative".into())];
        let variables = variables.map(|(name, value)| (name.into(), value.into())).into();
        let user = User { variables, home: Some(root.join("me")), ..User::current() };
        let found = ["$PIP_CACHE_DIR", "$GOMODCACHE", "~/.ssh", "$KUBECONFIG"];
        let expected = [Some("fast/pip"), Some("me/go/pkg/mod"), Some("me/.ssh"), None];
        assert_eq!(found.map(|it| user.locate(it)), expected.map(|it| Some(root.join(it?))));
    }

    #[test]
    fn the_docs_show_the_table() {
        let cell = |lists: &[&[String]]| {
            let shown = |it: &String| match it.split_once('/').unwrap_or((it, "")) {
                (first, "") if first.starts_with('$') => format!("`{first}`"),
                _ => format!("`{it}`"),
            };
            Vec::from_iter(lists.concat().iter().map(shown)).join(", ")
        };
        let row = |tool: &Tool| {
            let cells = [
                tool.name.clone(),
                cell(&[&tool.caches]),
                cell(&[&tool.credentials, tool.keyring.as_slice()]),
                cell(&[&tool.kept, &tool.startup, &tool.dotfiles, tool.hooks.as_slice()]),
                cell(&[&tool.sockets, &tool.lookup, &tool.devices, &tool.controls]),
            ];
            format!("| {} |\n", cells.join(" | ")).replace("  ", " ")
        };
        let table = String::from_iter(CATALOG.tools.iter().map(row));
        assert!(include_str!("../../../docs/access.md").contains(&table), "it needs:\n{table}");
    }
}
