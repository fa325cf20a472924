//! The JSON Schema in an agent's `[input]`.
//!
//! A plugin can check for itself what the runtime skips, but an agent cannot. So the only keywords
//! here are those that the runtime checks, and those that merely describe.

use std::collections::BTreeMap;

use anyhow::{Context, Error, Result, ensure};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Number, Value, json};
use termhost_runtime::toml_file;
use termhost_schema::Arguments;
use toml::Spanned;

use super::source::{Literal, Names, Source};

const MAX_PROPERTIES: usize = 256;
const TYPES: &[&str] = &["string", "integer", "number", "boolean", "array", "object"];

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a table")]
pub struct Schema {
    r#type: Option<Type>,
    description: Option<String>,
    default: Option<Spanned<Literal>>,
    r#enum: Option<Vec<Literal>>,
    r#const: Option<Literal>,
    minimum: Option<Number>,
    maximum: Option<Number>,
    exclusive_minimum: Option<Number>,
    exclusive_maximum: Option<Number>,
    min_length: Option<u32>,
    max_length: Option<u32>,
    pattern: Option<Spanned<String>>,
    items: Option<Box<Schema>>,
    min_items: Option<u32>,
    max_items: Option<u32>,
    #[serde(serialize_with = "in_written_order")]
    properties: BTreeMap<Spanned<String>, Schema>,
    required: Names,
    additional_properties: Option<bool>,
    #[serde(rename = "x-main")]
    is_main: bool,
    title: Option<String>,
    format: Option<String>,
    examples: Option<Vec<Literal>>,
    #[serde(rename = "$schema")]
    dialect: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(try_from = "String")]
struct Type(String);

impl TryFrom<String> for Type {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        ensure!(TYPES.contains(&&*name), toml_file::unknown("type", &name, TYPES));
        Ok(Self(name))
    }
}

impl Schema {
    /// Finds the mistakes that [`Arguments::parse`] lets pass, and respells each default.
    pub fn settle(&mut self, source: Source) -> Result<()> {
        if let Some(pattern) = &self.pattern {
            source.check(pattern, |pattern| check_pattern(pattern))?;
        }
        if let Some(items) = &mut self.items {
            items.settle(source)?;
        }
        let Self { properties, required, .. } = self;
        let mut has_main = false;
        for (index, (name, property)) in properties.iter_mut().enumerate() {
            source.check(name, |name| {
                ensure!(index < MAX_PROPERTIES, "there are over {MAX_PROPERTIES} properties");
                ensure!(property.has_type(), "the property `{name:.64}` needs a `type`");
                ensure!(!(has_main && property.is_main), "only one property may be `x-main`");
                Ok(())
            })?;
            has_main |= property.is_main;
            property.settle(source)?;
            property.settle_default(name.get_ref(), source)?;
        }
        let names = Vec::from_iter(properties.keys().map(|name| name.get_ref().as_str()));
        source.check_among(required, &names, "property", "`required` is wrong")?;
        // A default meets the requirement.
        required.0.retain(|name| properties.get(name).is_some_and(|it| it.default.is_none()));
        Ok(())
    }

    /// The property marked `x-main`.
    pub fn main(&self) -> Option<&str> {
        let (name, _) = self.properties.iter().find(|(_, property)| property.is_main)?;
        Some(name.get_ref())
    }

    fn has_type(&self) -> bool {
        self.r#type.is_some()
            || self.r#enum.as_ref().is_some_and(|choices| !choices.is_empty())
            || self.r#const.is_some()
            || !self.properties.is_empty()
    }

    fn settle_default(&mut self, name: &str, source: Source) -> Result<()> {
        let Some(mut default) = self.default.take() else { return Ok(()) };
        *default.get_mut() = source.check(&default, |Literal(value)| {
            let alone = json!({ "properties": { name: self.to_json() }, "required": [name] });
            let checked = Arguments::parse(&alone)?.coerce(json!({ name: value }));
            let mut checked = checked.map_err(Error::msg).context("the default does not fit")?;
            Ok(Literal(checked.remove(name).unwrap_or_default()))
        })?;
        self.default = Some(default);
        Ok(())
    }

    /// Adds the default of each property that `given` lacks, at any depth.
    pub fn add_defaults(&self, given: &mut Map<String, Value>) {
        for (name, property) in &self.properties {
            if let Some(default) = &property.default {
                given.entry(name.get_ref()).or_insert_with(|| default.get_ref().0.clone());
            }
            if let Some(value) = given.get_mut(name.get_ref()) {
                property.add_defaults_within(value);
            }
        }
    }

    fn add_defaults_within(&self, value: &mut Value) {
        match (value, &self.items) {
            (Value::Object(given), _) => self.add_defaults(given),
            (Value::Array(values), Some(items)) => {
                values.iter_mut().for_each(|value| items.add_defaults_within(value));
            }
            _ => {}
        }
    }

    pub fn to_json(&self) -> Value {
        let mut json = json!(self);
        drop_nulls(&mut json);
        json
    }
}

/// The runtime drops a pattern that it cannot run.
fn check_pattern(pattern: &str) -> Result<()> {
    let alone = json!({ "properties": { "text": { "type": "string", "pattern": pattern } } });
    let kept = Value::Object(Arguments::parse(&alone)?.render());
    ensure!(
        kept["properties"]["text"]["pattern"] == pattern,
        "the pattern cannot be used: it is malformed or too large, or has look-around or a \
         back-reference"
    );
    Ok(())
}

/// `--help` lists flags in this order.
fn in_written_order<S: Serializer>(
    properties: &BTreeMap<Spanned<String>, Schema>,
    output: S,
) -> Result<S::Ok, S::Error> {
    if properties.is_empty() {
        return output.serialize_none();
    }
    let mut properties = Vec::from_iter(properties);
    properties.sort_by_key(|(name, _)| name.span().start);
    output.collect_map(properties)
}

/// TOML has no null, so each one is a keyword that was left out.
fn drop_nulls(json: &mut Value) {
    if let Value::Object(entries) = json {
        entries.retain(|_, value| !value.is_null());
        entries.values_mut().for_each(drop_nulls);
    }
}
