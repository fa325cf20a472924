//! The values in an agent's file, and the lines that they stand on.

use std::collections::HashSet;
use std::fmt;

use anyhow::{Context, Result, bail};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Number, Value};
use termhost_runtime::toml_file;
use toml::Spanned;

/// The text of the file.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a str);

impl Source<'_> {
    /// Runs `check` on a value, and adds the value's line to its error.
    pub fn check<T, U>(self, value: &Spanned<T>, check: impl FnOnce(&T) -> Result<U>) -> Result<U> {
        let line = || format!("line {}", toml_file::line_of_span(self.0, value.span()));
        check(value.get_ref()).with_context(line)
    }

    /// Fails with `fault` on the first of `names` that is not a `known` thing of this `kind`.
    pub fn check_among(self, names: &Names, known: &[&str], kind: &str, fault: &str) -> Result<()> {
        let set = HashSet::<_>::from_iter(known.iter().copied());
        let stray = names.0.iter().find(|name| !set.contains(name.get_ref().as_str()));
        let Some(stray) = stray else { return Ok(()) };
        self.check(stray, |name| bail!("{fault}: {}", toml_file::unknown(kind, name, known)))
    }
}

/// A list of strings with no repeats. A lone string is read as a list of one.
#[derive(Default, Deserialize, Serialize)]
#[serde(from = "Spanned<Written>")]
pub struct Names(pub Vec<Spanned<String>>);

impl Names {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|name| name.get_ref().as_str())
    }

    pub fn into_vec(self) -> Vec<String> {
        self.0.into_iter().map(Spanned::into_inner).collect()
    }
}

impl From<Spanned<Written>> for Names {
    fn from(written: Spanned<Written>) -> Self {
        let span = written.span();
        let mut names = match written.into_inner() {
            Written::Lone(name) => vec![Spanned::new(span, name)],
            Written::List(names) => names,
        };
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(name.get_ref().clone()));
        Self(names)
    }
}

/// `#[serde(untagged)]` would lose the items' places.
enum Written {
    Lone(String),
    List(Vec<Spanned<String>>),
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(WrittenVisitor)
    }
}

struct WrittenVisitor;

impl<'de> Visitor<'de> for WrittenVisitor {
    type Value = Written;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string or a list of strings")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Written, E> {
        Ok(Written::Lone(name.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Written, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(names)).map(Written::List)
    }
}

/// A value of any type, as JSON.
#[derive(Deserialize, Serialize)]
#[serde(try_from = "toml::Value")]
pub struct Literal(pub Value);

impl TryFrom<toml::Value> for Literal {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        to_json(value).map(Self).ok_or("JSON has no `inf` or `nan`")
    }
}

/// Through serde, a date would become a table and `nan` a null.
fn to_json(value: toml::Value) -> Option<Value> {
    Some(match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Float(number) => Number::from_f64(number)?.into(),
        toml::Value::Boolean(truth) => truth.into(),
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(to_json).collect::<Option<_>>()?,
        toml::Value::Table(entries) => {
            let entries = entries.into_iter().map(|(key, value)| Some((key, to_json(value)?)));
            entries.collect::<Option<_>>()?
        }
    })
}
