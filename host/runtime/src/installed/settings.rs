//! A file of values that the user gives to plugins.
//!
//! A mistake counts against the plugin in whose table it stands, and against no other.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use termhost_os::{files, text_file};
use toml::Table;

use super::choices::Layer;
use crate::disk::real_path;
use crate::package::BUILT_IN;
use crate::{Manifest, toml_file};

/// The newest format that this host reads.
const FORMAT: i64 = 1;
/// Finding the broken tables parses the file once for each table. This bounds the bytes parsed.
const MAX_RECOVERY_BYTES: usize = 8 << 20;
/// Placing a mistake parses the file too, so only this many keys of a table are looked at.
const MAX_REPORTED: usize = 100;

#[derive(Default)]
pub(super) struct SettingsFile {
    path: PathBuf,
    /// Whether it is a link to where terminals can read it.
    is_exposed: bool,
    /// With empty lines in place of the broken tables.
    text: String,
    root: Table,
    broken: Vec<Broken>,
}

/// A part of the file that could not be read.
struct Broken {
    /// The text that says whose settings it holds. Absent if they could be anyone's.
    heading: Option<String>,
    mistake: String,
}

impl SettingsFile {
    pub fn read(home: &Path, name: &str) -> Self {
        let path = home.join(name);
        match text_file::read(&path) {
            Ok(text) => {
                let is_exposed = !real_path(&path).starts_with(real_path(home));
                Self { is_exposed, ..Self::parse(path, &text) }
            }
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Self::parse(path, ""),
                _ => Self::unreadable(path, error),
            },
        }
    }

    /// Each of a plugin's tables, with the workspace that it is for.
    pub fn layers(&self, manifest: &Manifest) -> Vec<(Option<PathBuf>, Layer)> {
        let name = &*manifest.name;
        let broken = self.broken.iter().find(|it| it.heading.is_none() || it.names(name));
        if let Some(broken) = broken.filter(|_| !manifest.settings.is_empty()) {
            return vec![(None, Err(self.place(&broken.mistake)))];
        }
        let layer = |(keys, section): (Vec<&str>, &Table)| {
            let values = section.get("plugins")?.get(name)?;
            let folder = keys.get(1).map(folder_named).transpose();
            let keys = [&keys[..], &["plugins", name]].concat();
            Some(match folder {
                Ok(folder) => (folder, self.check(manifest, &keys, values)),
                // The values could be meant for any workspace.
                Err(why) => (None, Err(self.mistake(&keys, why))),
            })
        };
        self.sections().filter_map(layer).collect()
    }

    /// The mistakes that can be told without a manifest, given the plugins' names.
    pub fn stray_mistakes(&self, names: &[&str]) -> Vec<String> {
        let mut mistakes = Vec::from_iter(self.broken.iter().map(|it| self.place(&it.mistake)));
        let entries = self.sections().flat_map(|(keys, section)| {
            section.iter().map(move |(key, value)| (keys.clone(), &**key, value))
        });
        for (outer, key, value) in entries.take(MAX_REPORTED) {
            let mut note = |keys: &[&str], message: String| {
                mistakes.push(self.mistake(&[&outer, keys].concat(), message));
            };
            let known = if outer.is_empty() {
                &["format", "plugins", "workspaces"][..]
            } else {
                &["plugins"]
            };
            match (key, value.as_table()) {
                ("plugins", Some(plugins)) => {
                    for name in plugins.keys().take(MAX_REPORTED) {
                        if name == BUILT_IN {
                            note(&[key, name], format!("the plugin {name} has no settings"));
                        } else if !names.contains(&&**name) {
                            note(&[key, name], toml_file::unknown("plugin", name, names));
                        }
                    }
                }
                ("plugins", None) => note(&[key], not_a_table("NAME")),
                _ if known.contains(&key) => {}
                (name, _) if names.contains(&name) => note(&[key], not_a_table(name)),
                _ => note(&[key], toml_file::unknown("key", key, known)),
            }
        }
        mistakes
    }

    /// The tables that may hold `plugins`, each with the keys that lead to it.
    fn sections(&self) -> impl Iterator<Item = (Vec<&str>, &Table)> {
        let workspaces =
            self.root.get("workspaces").and_then(toml::Value::as_table).into_iter().flatten();
        let workspaces = workspaces
            .filter_map(|(folder, it)| Some((vec!["workspaces", folder], it.as_table()?)));
        [(Vec::new(), &self.root)].into_iter().chain(workspaces)
    }

    fn check(&self, manifest: &Manifest, keys: &[&str], values: &toml::Value) -> Layer {
        let wrong = |key: &str, why: &dyn Display| self.mistake(&[keys, &[key]].concat(), why);
        let values =
            values.as_table().ok_or_else(|| self.mistake(keys, not_a_table(&manifest.name)))?;
        let values = manifest.check_settings(values).map_err(|it| wrong(&it.key, &it))?;
        let is_secret = |key: &&String| manifest.setting(key).is_ok_and(|it| it.secret);
        match values.keys().find(is_secret).filter(|_| self.is_exposed) {
            Some(key) => Err(wrong(
                key,
                &format_args!(
                    "`{key}` is secret, but this file is a link to where terminals can read it; \
                     move the setting to a plain secrets.toml in termhost's folder"
                ),
            )),
            None => Ok(values),
        }
    }

    fn parse(path: PathBuf, text: &str) -> Self {
        let file = match toml_file::parse(text) {
            Ok(root) => Self { path, text: text.to_owned(), root, ..Self::default() },
            Err(error) => {
                let tables = tables(text);
                if tables.len().saturating_mul(text.len()) > MAX_RECOVERY_BYTES {
                    return Self::unreadable(path, error);
                }
                Self::recover(path, tables)
            }
        };
        let wrong = match file.root.get("format") {
            None | Some(toml::Value::Integer(1..=FORMAT)) => return file,
            Some(toml::Value::Integer(newer @ 1..)) => {
                format!("format {newer} needs a newer termhost")
            }
            Some(_) => format!("format must be the number {FORMAT}, without quotes"),
        };
        Self::unreadable(file.path, toml_file::mistake(&file.text, &["format"], wrong))
    }

    /// Keeps each table that parses after those kept before it.
    fn recover(path: PathBuf, tables: Vec<String>) -> Self {
        let mut file = Self { path, ..Self::default() };
        for table in tables {
            let longer = [&*file.text, &table].concat();
            match toml_file::parse(&longer) {
                Ok(root) => (file.text, file.root) = (longer, root),
                Err(error) => {
                    file.text += &"\n".repeat(table.lines().count());
                    // Under any other header, the keys themselves name the plugins.
                    let header =
                        table.lines().next().filter(|it| is_header(it) && it.contains('.'));
                    let heading = Some(header.unwrap_or(&table).to_owned());
                    file.broken.push(Broken { heading, mistake: error.to_string() });
                }
            }
        }
        file
    }

    fn unreadable(path: PathBuf, cause: impl Display) -> Self {
        let broken = vec![Broken { heading: None, mistake: cause.to_string() }];
        Self { path, broken, ..Self::default() }
    }

    fn mistake(&self, keys: &[&str], message: impl Display) -> String {
        self.place(toml_file::mistake(&self.text, keys, message))
    }

    fn place(&self, mistake: impl Display) -> String {
        format!("{}: {mistake}", self.path.display())
    }
}

impl Broken {
    fn names(&self, plugin: &str) -> bool {
        let is_gap = |it: char| !it.is_ascii_alphanumeric() && !"_-".contains(it);
        let code =
            self.heading.iter().flat_map(|it| it.lines()).flat_map(|it| it.split('#').next());
        code.flat_map(|line| line.split(is_gap)).any(|word| word == plugin)
    }
}

/// Cuts `text` ahead of each header.
fn tables(text: &str) -> Vec<String> {
    let mut tables = Vec::<String>::new();
    for line in text.lines() {
        match tables.last_mut() {
            Some(table) if !is_header(line) => table.extend([line, "\n"]),
            _ => tables.push(format!("{line}\n")),
        }
    }
    tables
}

/// Whether `line` starts a table, or was meant to.
fn is_header(line: &str) -> bool {
    let rest = line.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    rest.strip_prefix('[').is_some_and(|name| name.trim_start().starts_with(char::is_alphabetic))
}

fn folder_named(key: &&str) -> Result<PathBuf, String> {
    let folder = files::expand_tilde(key.as_ref());
    if folder.is_absolute() {
        return Ok(folder);
    }
    Err(format!("the workspace {key:?} must be a whole path, or start with ~"))
}

fn not_a_table(plugin: &str) -> String {
    format!("a plugin's settings go under the header [plugins.{plugin}]")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The port that the plugins `one` and `two` each get, or their mistake; then the stray ones.
    fn outcome(text: &str) -> [String; 3] {
        let file = SettingsFile::parse("file".into(), text);
        let [one, two] = ["one", "two"].map(|name| {
            let manifest = "format = 1\nversion = '1'\ncomponent = 'a'\nsettings.port.default = 80";
            let manifest = Manifest::parse(&format!("name = '{name}'\n{manifest}")).unwrap();
            let values = file.layers(&manifest).pop().map_or(Ok(Default::default()), |it| it.1);
            values.map_or_else(|it| it, |it| manifest.with_defaults(it)["port"].to_string())
        });
        [one, two, file.stray_mistakes(&["one", "two"]).join("; ")]
    }

    #[track_caller]
    fn check(text: &str, expected: [&str; 3]) {
        for text in [text, &format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            for (found, expected) in outcome(text).iter().zip(expected) {
                let found = found.trim_start_matches("file: ");
                let fits = found.starts_with(expected) && found.is_empty() == expected.is_empty();
                assert!(fits, "{found:?} is not {expected:?}");
            }
        }
    }

    #[test]
    fn values_replace_defaults() {
        check("", ["80", "80", ""]);
        check("format = 1\n[plugins.one]\nport = 1", ["1", "80", ""]);
        check("plugins.two.port = 2", ["80", "2", ""]);
    }

    #[test]
    fn a_mistake_stops_only_its_own_plugin() {
        let with = |lines: &str| format!("{lines}\n[plugins.two]\nport = 2");
        let misspelt = "line 2: unknown setting `prot`; did you mean `port`?";
        check(&with("[plugins.one]\nprot = 1"), [misspelt, "2", ""]);
        check(&with("[plugins.one]\nport = 'a'"), ["line 2: `port` must be a whole", "2", ""]);
        check(&with("[plugins.one] # not two\nport = \"1"), ["line 2: ", "2", "line 2: "]);
        check(&with("[plugins.one\nport = 1"), ["line 1: ", "2", "line 1: "]);
        check(&with("[plugins.one]\n[plugins.one]"), ["line 2: duplicate", "2", "line 2: "]);
        check(&with("plugins.one.port = yes"), ["line 1: ", "2", "line 1: "]);
        check(&with("plugins.one = 1"), ["line 1: a plugin's settings go under", "2", ""]);
        check("[plugins.one]\n=\n[plugins.two]\nport = 'a'", ["line 2: ", "line 4: ", "line 2: "]);
    }

    #[test]
    fn a_mistake_that_is_no_plugins_is_reported() {
        check("[plugins.onee]", ["80", "80", "line 1: unknown plugin `onee`; did you mean `one`?"]);
        check("[plugin.one]", ["80", "80", "line 1: unknown key `plugin`; did you mean `plugins`"]);
        check(
            "[one]",
            ["80", "80", "line 1: a plugin's settings go under the header [plugins.one]"],
        );
        let in_workspace = |rest: &str| format!("[workspaces.'/w'.{rest}");
        check(&in_workspace("plugins.one]\nport = 1"), ["1", "80", ""]);
        check(&in_workspace("plugins.onee]"), ["80", "80", "line 1: unknown plugin `onee`"]);
        check(&in_workspace("plugin.one]"), ["80", "80", "line 1: unknown key `plugin`"]);
        check("[workspaces.w.plugins.one]", ["line 1: the workspace \"w\" must be", "80", ""]);
        check("My settings\n[plugins.one]\nport = 1", ["1", "80", "line 1: "]);
    }

    #[test]
    fn a_newer_format_is_not_guessed_at() {
        check("format = 2", ["line 1: format 2 needs a newer termhost"; 3]);
    }
}
