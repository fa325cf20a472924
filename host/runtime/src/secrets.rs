//! The values of a plugin's secret settings, which must not leave it by accident.

use std::cmp::Reverse;

use serde_json::{Map, Value};
use termhost_types::Failure;

use crate::Manifest;

const MASK: &str = "[secret]";

/// Each setting's name and value.
#[derive(Clone, Default)]
pub(crate) struct Secrets(Vec<(String, String)>);

impl Secrets {
    pub fn among(settings: &Map<String, Value>, manifest: &Manifest) -> Self {
        let names = manifest.settings.iter().filter(|(_, it)| it.secret).map(|(name, _)| name);
        let values = names.filter_map(|name| Some((name, settings.get(name)?.as_str()?.trim())));
        let values = values.filter(|(_, value)| !value.is_empty());
        let mut secrets = Vec::from_iter(values.map(|(name, it)| (name.clone(), it.to_owned())));
        // One may hold another.
        secrets.sort_by_key(|(_, value)| Reverse(value.len()));
        Self(secrets)
    }

    pub fn mask(&self, text: String) -> String {
        self.0.iter().fold(text, |text, (_, value)| text.replace(value, MASK))
    }

    /// Masks each key and string, however deep.
    pub fn mask_fields(&self, fields: Map<String, Value>) -> Map<String, Value> {
        if self.0.is_empty() {
            return fields;
        }
        fields.into_iter().map(|(key, value)| (self.mask(key), self.mask_value(value))).collect()
    }

    /// Fails if `text`, which is for a terminal, holds a secret.
    pub fn keep_from_terminal(&self, text: &str) -> Result<(), Failure> {
        match self.0.iter().find(|(_, value)| text.contains(value)) {
            Some((name, _)) => Err(Failure::not_granted(format!(
                "the secret setting {name} cannot go to a terminal"
            ))),
            None => Ok(()),
        }
    }

    fn mask_value(&self, value: Value) -> Value {
        match value {
            Value::String(text) => self.mask(text).into(),
            Value::Array(items) => items.into_iter().map(|it| self.mask_value(it)).collect(),
            Value::Object(fields) => self.mask_fields(fields).into(),
            other => other,
        }
    }
}
