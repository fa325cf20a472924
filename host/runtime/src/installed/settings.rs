//! `settings.toml`: the values that the user gives to plugins.
//!
//! A mistake counts against the plugin in whose table it stands, and against no other.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use termhost_os::text_file;
use toml::Table;

use crate::package::BUILT_IN;
use crate::{Manifest, toml_file};

pub(super) const FILE: &str = "settings.toml";
/// The newest format that this host reads.
const FORMAT: i64 = 1;
/// Finding the broken tables parses the file once for each table. This bounds the bytes parsed.
const MAX_RECOVERY_BYTES: usize = 8 << 20;
/// Placing a mistake parses the file too, so only this many keys of a table are looked at.
const MAX_REPORTED: usize = 100;

pub(crate) struct SettingsFile {
    path: PathBuf,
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
    pub fn read(home: &Path) -> Self {
        let path = home.join(FILE);
        match text_file::read(&path) {
            Ok(text) => Self::parse(path, &text),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Self::parse(path, ""),
                _ => Self::unreadable(path, error),
            },
        }
    }

    /// A plugin's settings, with the defaults filled in.
    pub fn settings_of(&self, manifest: &Manifest) -> Result<Map<String, Value>, String> {
        let name = &*manifest.name;
        let broken = self.broken.iter().find(|it| it.heading.is_none() || it.names(name));
        if let Some(broken) = broken.filter(|_| !manifest.settings.is_empty()) {
            return Err(self.place(&broken.mistake));
        }
        let none = Table::new();
        let values = match self.root.get("plugins").and_then(|plugins| plugins.get(name)) {
            None => &none,
            Some(toml::Value::Table(values)) => values,
            Some(_) => return Err(self.mistake(&["plugins", name], not_a_table(name))),
        };
        let resolved = manifest.resolve_settings(values);
        resolved.map_err(|wrong| self.mistake(&["plugins", name, &wrong.key], &wrong))
    }

    /// The mistakes that can be told without a manifest, given the plugins' names.
    pub fn stray_mistakes(&self, names: &[&str]) -> Vec<String> {
        let mut mistakes = Vec::from_iter(self.broken.iter().map(|it| self.place(&it.mistake)));
        let mut note = |keys: &[&str], message: String| mistakes.push(self.mistake(keys, message));
        let keys = self.root.iter().filter(|(key, _)| *key != "format");
        for (key, value) in keys.take(MAX_REPORTED) {
            match (&**key, value.as_table()) {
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
                (name, _) if names.contains(&name) => note(&[key], not_a_table(name)),
                _ => note(&[key], toml_file::unknown("key", key, &["format", "plugins"])),
            }
        }
        mistakes
    }

    fn parse(path: PathBuf, text: &str) -> Self {
        let file = match toml_file::parse(text) {
            Ok(root) => Self { path, text: text.to_owned(), root, broken: Vec::new() },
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
        let mut file = Self { path, text: String::new(), root: Table::new(), broken: Vec::new() };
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
        Self { path, text: String::new(), root: Table::new(), broken }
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
            file.settings_of(&manifest).map_or_else(|it| it, |it| it["port"].to_string())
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
        check("My settings\n[plugins.one]\nport = 1", ["1", "80", "line 1: "]);
    }

    #[test]
    fn a_newer_format_is_not_guessed_at() {
        check("format = 2", ["line 1: format 2 needs a newer termhost"; 3]);
    }
}
