//! `manifest.toml`: what a plugin is, and what it requests.

mod capabilities;
mod endpoint;
mod program;
mod setting;
mod version;

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use termhost_schema::is_name;
use termhost_types::quoted;

pub use self::capabilities::{Capabilities, Lifetime, Sharing};
pub use self::endpoint::Endpoint;
pub use self::program::Program;
pub use self::setting::{Setting, SettingType, WrongSetting};
pub(crate) use self::version::may_be_older;
use crate::toml_file;

/// The newest format that this host reads.
const FORMAT: u32 = 1;

/// A plugin's own account of itself. Its texts are single lines, and safe to print.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    /// Scopes the plugin's terminals, and names its files.
    #[serde(deserialize_with = "name")]
    pub name: String,
    /// An update to a lower one needs the user's consent.
    #[serde(deserialize_with = "one_line")]
    pub version: String,
    /// What the plugin is for.
    #[serde(default, deserialize_with = "one_line")]
    pub description: String,
    /// Who says that they wrote it.
    #[serde(default, deserialize_with = "lines")]
    pub authors: Vec<String>,
    /// Such as `MIT`.
    #[serde(default, alias = "licence", deserialize_with = "one_line")]
    pub license: String,
    /// Where its source is said to be.
    #[serde(default, deserialize_with = "one_line")]
    pub repository: String,
    #[serde(default, rename = "termhost-version")]
    _least_termhost: Option<String>,
    /// The component's path, from the manifest's folder.
    pub component: String,
    /// Whether the plugin wants its waits cut to the host's limit, and tells its caller of that.
    #[serde(default, rename = "short-waits")]
    pub short_waits: bool,
    /// What the plugin requests.
    #[serde(default)]
    pub capabilities: Capabilities,
    /// What the user may set, by name.
    #[serde(default)]
    pub settings: BTreeMap<String, Setting>,
}

impl Manifest {
    /// Parses a manifest. An error gives the line, and for a misspelt key the nearest right one.
    pub fn parse(text: &str) -> Result<Self> {
        // First, as a manifest for a later termhost may have keys that this one refuses.
        version::check_least_termhost(text)?;
        let mut manifest: Self = toml_file::parse_versioned(text, FORMAT)?;
        if let Some(name) = manifest.settings.keys().find(|name| !is_name(name)) {
            bail!(toml_file::mistake(text, &["settings", name], not_a_name(name)));
        }
        for name in &manifest.capabilities.http_from_settings {
            let place = ["capabilities", "http-from-settings"];
            manifest.check_names_server(name).map_err(|it| toml_file::mistake(text, &place, it))?;
        }
        let capabilities = &mut manifest.capabilities;
        if capabilities.programs.is_some() {
            capabilities.terminals.get_or_insert(Lifetime::PerCall);
        }
        Ok(manifest)
    }

    /// Checks the user's `values`, and converts them for the plugin.
    pub fn check_settings(&self, values: &toml::Table) -> Result<Map<String, Value>, WrongSetting> {
        let check = |(key, value): (&String, _)| {
            let wrong = |message| WrongSetting { key: key.clone(), message };
            let value = self.setting(key).map_err(wrong)?.accept(value);
            let value = value.map_err(|why| wrong(format!("`{key}` {why}")))?;
            if self.capabilities.http_from_settings.contains(key) {
                Endpoint::named_by(&value).ok_or_else(|| {
                    wrong(format!("`{key}` must name a server, such as \"https://example.com\""))
                })?;
            }
            Ok((key.clone(), value))
        };
        values.iter().map(check).collect()
    }

    /// The name of a setting that is required, and that `values` lack.
    pub(crate) fn missing_setting(&self, values: &Map<String, Value>) -> Option<&str> {
        let mut settings = self.settings.iter();
        settings
            .find(|(name, it)| it.required && values.get(*name).is_none_or(|it| it == ""))
            .map(|it| &**it.0)
    }

    /// `values`, and the defaults of the rest.
    pub(crate) fn with_defaults(&self, values: Map<String, Value>) -> Map<String, Value> {
        let settings = self.settings.iter();
        let defaults = settings.filter_map(|(name, it)| Some((name.clone(), it.default.clone()?)));
        defaults.chain(values).collect()
    }

    pub(crate) fn setting(&self, name: &str) -> Result<&Setting, String> {
        self.settings.get(name).ok_or_else(|| {
            let known = Vec::from_iter(self.settings.keys().map(String::as_str));
            toml_file::unknown("setting", name, &known)
        })
    }

    /// With a default, the author would choose the server and the user would never see it.
    fn check_names_server(&self, name: &str) -> Result<(), String> {
        match self.setting(name)? {
            Setting { kind: SettingType::String, default: None, .. } => Ok(()),
            _ => Err(format!("`{name}` must be a string with no default, for the user to set")),
        }
    }
}

fn not_a_name(text: &str) -> String {
    format!("a name must be 1 to 64 letters, digits, _ and -, not {}", quoted(text))
}

fn name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    if is_name(&text) { Ok(text) } else { Err(D::Error::custom(not_a_name(&text))) }
}

fn one_line<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    plain_line(&String::deserialize(input)?).map_err(D::Error::custom)
}

fn lines<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    let texts = Vec::<String>::deserialize(input)?;
    texts.iter().map(|text| plain_line(text).map_err(D::Error::custom)).collect()
}

/// Such text is shown beside the request for consent, which it must not redraw or push away.
fn plain_line(text: &str) -> Result<String, String> {
    const MAX_CHARACTERS: usize = 1000;

    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let reorders = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if let Some(character) = text.chars().find(|&it| it.is_control() || reorders(it)) {
        return Err(format!("the text has the control character {character:?}"));
    }
    if text.chars().count() > MAX_CHARACTERS {
        return Err(format!("the text is over {MAX_CHARACTERS} characters"));
    }
    Ok(text)
}

#[cfg(test)]
mod tests;
