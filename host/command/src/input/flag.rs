//! One property of a schema, as a flag.

use std::ffi::OsString;

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches};
use serde_json::{Map, Value};

use super::names::{self, Names};
use super::{help, value};

pub struct Flag {
    pub property: String,
    pub names: Names,
    schema: Value,
    is_required: bool,
}

impl Flag {
    /// The flags of a schema as [`termhost_schema::Arguments::render`] writes it.
    pub fn all(schema: &Map<String, Value>) -> Vec<Self> {
        let properties = schema.get("properties").and_then(Value::as_object);
        let properties = || properties.into_iter().flatten();
        let required = schema.get("required").and_then(Value::as_array);
        let kinds = properties().map(|(name, schema)| (name.as_str(), is_boolean(schema)));
        let flag = |((property, schema), names): ((&String, &Value), Names)| Self {
            property: property.clone(),
            names,
            schema: schema.clone(),
            is_required: required.into_iter().flatten().any(|name| name == property),
        };
        properties().zip(names::assign(&Vec::from_iter(kinds))).map(flag).collect()
    }

    /// The flag, and its negation if it has one.
    pub fn args(&self) -> impl Iterator<Item = Arg> {
        let Names { long, aliases, negation } = &self.names;
        let arg = Arg::new(id(long))
            .long(long)
            .aliases(aliases)
            .value_name(help::placeholder(&self.schema))
            .help(help::describe(&self.schema, self.is_required));
        let arg = if is_boolean(&self.schema) {
            let arg = arg.num_args(0..=1).require_equals(true).default_missing_value("true");
            arg.overrides_with(id(long))
        } else if value::is_repeatable(&self.schema) {
            arg.allow_hyphen_values(true).action(ArgAction::Append)
        } else {
            arg.allow_hyphen_values(true)
        };
        let negation = negation.as_ref().map(|name| {
            Arg::new(id(name))
                .long(name)
                .action(ArgAction::SetTrue)
                .overrides_with_all([id(long), id(name)])
                .help(format!("The same as --{long}=false"))
        });
        [arg].into_iter().chain(negation)
    }

    pub fn given(&self, matches: &ArgMatches) -> Result<Option<Value>> {
        if self.names.negation.as_ref().is_some_and(|name| matches.get_flag(&id(name))) {
            return Ok(Some(false.into()));
        }
        let texts = matches.get_many::<String>(&id(&self.names.long));
        texts.map(|texts| self.value(texts.cloned().collect())).transpose()
    }

    /// Words are the items of a list or a map, and one text for all else.
    pub fn given_as_words(&self, words: Vec<String>) -> Result<Value> {
        let are_items = self.schema["type"] == "array" || self.schema["type"] == "object";
        self.value(if are_items { words } else { vec![words.join(" ")] })
    }

    fn value(&self, texts: Vec<String>) -> Result<Value> {
        value::of(&self.schema, texts).with_context(|| format!("--{}", self.names.long))
    }
}

/// Reads `--submit false` as `--submit=false`. Otherwise `false` would pass for a word of the text.
pub fn attach_booleans(words: &[OsString], flags: &[Flag]) -> Vec<OsString> {
    let mut attached = Vec::new();
    let mut words = words.iter().peekable();
    while let Some(word) = words.next_if(|word| *word != "--") {
        let name = word.to_str().and_then(|word| word.strip_prefix("--"));
        let named = |flag: &&Flag| flag.names.all().any(|it| Some(it) == name);
        match name.and_then(|_| flags.iter().find(named)) {
            Some(flag) if !is_boolean(&flag.schema) => {
                attached.extend([word].into_iter().chain(words.next()).cloned());
            }
            Some(flag) if flag.names.negation.as_deref() != name => {
                let value = words.next_if(|next| *next == "true" || *next == "false");
                let parts = Vec::from_iter([word].into_iter().chain(value).map(|it| &**it));
                attached.push(parts.join("=".as_ref()));
            }
            _ => attached.push(word.clone()),
        }
    }
    attached.extend(words.cloned());
    attached
}

/// Names the flag in a mistake, which starts with the path of a value, such as `resize.rows`.
pub fn blame(mistake: String, flags: &[Flag]) -> String {
    let blamed = flags.iter().filter_map(|flag| {
        let rest = mistake.strip_prefix(&flag.property)?;
        rest.starts_with([' ', '.', '[']).then_some((&flag.names.long, rest))
    });
    match blamed.min_by_key(|(_, rest)| rest.len()) {
        Some((long, rest)) if rest.starts_with(' ') => format!("--{long}{rest}"),
        Some((long, _)) => format!("--{long}: {mistake}"),
        None => mistake,
    }
}

fn id(name: &str) -> String {
    format!("flag:{name}")
}

fn is_boolean(schema: &Value) -> bool {
    schema["type"] == "boolean"
}
