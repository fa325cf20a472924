//! `manifest.toml`: what a plugin is, and what it requests.

mod capabilities;
mod endpoint;
mod setting;

use std::collections::BTreeMap;

use anyhow::Result;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use termhost_schema::is_name;
use termhost_types::quoted;

pub use self::capabilities::{Capabilities, Lifetime};
pub use self::endpoint::Endpoint;
pub use self::setting::{Setting, SettingType, WrongSetting};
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
    /// For people; the host does not compare versions.
    #[serde(deserialize_with = "one_line")]
    pub version: String,
    /// What the plugin is for.
    #[serde(default, deserialize_with = "one_line")]
    pub description: String,
    /// The component's path, from the manifest's folder.
    pub component: String,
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
        let manifest: Self = toml_file::parse_versioned(text, FORMAT)?;
        match manifest.settings.keys().find(|name| !is_name(name)) {
            Some(name) => Err(toml_file::mistake(text, &["settings", name], not_a_name(name))),
            None => Ok(manifest),
        }
    }

    /// Checks the user's `values`, and fills in the defaults.
    pub fn resolve_settings(
        &self,
        values: &toml::Table,
    ) -> Result<Map<String, Value>, WrongSetting> {
        let mut resolved = self.default_settings();
        for (key, value) in values {
            let wrong = |message| WrongSetting { key: key.clone(), message };
            let Some(setting) = self.settings.get(key) else {
                let known = Vec::from_iter(self.settings.keys().map(String::as_str));
                return Err(wrong(toml_file::unknown("setting", key, &known)));
            };
            let value = setting.accept(value).map_err(|why| wrong(format!("`{key}` {why}")))?;
            resolved.insert(key.clone(), value);
        }
        Ok(resolved)
    }

    pub(crate) fn default_settings(&self) -> Map<String, Value> {
        let settings = self.settings.iter();
        settings.filter_map(|(name, it)| Some((name.clone(), it.default.clone()?))).collect()
    }
}

fn not_a_name(text: &str) -> String {
    format!("a name must be 1 to 64 letters, digits, _ and -, not {}", quoted(text))
}

fn name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    if is_name(&text) { Ok(text) } else { Err(D::Error::custom(not_a_name(&text))) }
}

/// Such text is shown beside the request for consent, which it must not redraw or push away.
fn one_line<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    const MAX_CHARACTERS: usize = 1000;

    let text = Vec::from_iter(String::deserialize(input)?.split_whitespace()).join(" ");
    let reorders = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if let Some(character) = text.chars().find(|&it| it.is_control() || reorders(it)) {
        return Err(D::Error::custom(format!("the text has the control character {character:?}")));
    }
    if text.chars().count() > MAX_CHARACTERS {
        return Err(D::Error::custom(format!("the text is over {MAX_CHARACTERS} characters")));
    }
    Ok(text)
}

#[cfg(test)]
mod tests;
