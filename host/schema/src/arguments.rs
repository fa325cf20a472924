//! The arguments of a tool.
//!
//! A guest's JSON Schema is parsed once into the types here. From them come both the plain schema
//! that a model is shown and the check of each call, so the two cannot disagree.

mod coerce;
mod parse;
mod render;
#[cfg(test)]
mod tests;

use regex::Regex;
use serde_json::{Map, Number, Value};

/// What a tool takes.
#[derive(Debug)]
pub struct Arguments(Object);

impl Arguments {
    /// Reads a JSON Schema for an object. `null` stands for no arguments.
    pub fn parse(schema: &Value) -> anyhow::Result<Self> {
        parse::arguments(schema).map(Self)
    }

    /// The schema with no references, formats or nulls, which some models' APIs refuse.
    pub fn render(&self) -> Map<String, Value> {
        render::object(&self.0)
    }

    /// Respells what has one meaning, and explains what does not fit.
    pub fn coerce(&self, arguments: Value) -> Result<Map<String, Value>, String> {
        coerce::arguments(&self.0, arguments)
    }

    /// The argument marked `x-main`.
    pub fn main(&self) -> Option<&str> {
        self.0.properties.iter().find(|it| it.is_main).map(|it| it.name.as_str())
    }
}

#[derive(Debug, Default)]
struct Schema {
    kind: Kind,
    nullable: bool,
    description: Option<String>,
    default: Option<Value>,
}

#[derive(Debug, Default)]
enum Kind {
    #[default]
    Any,
    Boolean,
    Number(Numeric),
    Text(Text),
    Choice(Choice),
    List(List),
    Object(Object),
    Either(Vec<Schema>),
}

#[derive(Debug)]
struct Numeric {
    whole: bool,
    bounds: Vec<Bound>,
}

#[derive(Debug)]
struct Bound {
    relation: Relation,
    limit: Number,
    /// False for the width of the guest's integer type, which would only distract a model.
    shown: bool,
}

#[derive(Debug, Clone, Copy)]
enum Relation {
    AtLeast,
    Above,
    AtMost,
    Below,
}

impl Relation {
    const ALL: [Self; 4] = [Self::AtLeast, Self::Above, Self::AtMost, Self::Below];

    fn keyword(self) -> &'static str {
        match self {
            Self::AtLeast => "minimum",
            Self::Above => "exclusiveMinimum",
            Self::AtMost => "maximum",
            Self::Below => "exclusiveMaximum",
        }
    }
}

#[derive(Debug)]
struct Text {
    length: Length,
    pattern: Option<Regex>,
}

#[derive(Debug)]
struct Choice {
    values: Vec<Value>,
    /// Further spellings, each with the value that it means.
    aliases: Map<String, Value>,
}

#[derive(Debug)]
struct List {
    items: Box<Schema>,
    length: Length,
}

#[derive(Debug, Clone, Copy)]
struct Length {
    min: Option<u64>,
    max: Option<u64>,
}

#[derive(Debug, Default)]
struct Object {
    properties: Vec<Property>,
    /// The schema of all other keys, if any are allowed.
    others: Option<Box<Schema>>,
}

#[derive(Debug)]
struct Property {
    name: String,
    schema: Schema,
    required: bool,
    is_main: bool,
}
