//! The part of JSON Schema that arguments may use.

use regex::Regex;
use serde_json::{Map, Number, Value};

#[derive(Debug, Default)]
pub struct Schema {
    pub kind: Kind,
    pub nullable: bool,
    pub description: Option<String>,
    pub default: Option<Value>,
}

#[derive(Debug, Default)]
pub enum Kind {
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
pub struct Numeric {
    pub whole: bool,
    pub bounds: Vec<Bound>,
}

#[derive(Debug)]
pub struct Bound {
    pub relation: Relation,
    pub limit: Number,
    /// False for the width of the guest's integer type, which would only distract a model.
    pub shown: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Relation {
    AtLeast,
    Above,
    AtMost,
    Below,
}

impl Relation {
    pub const ALL: [Self; 4] = [Self::AtLeast, Self::Above, Self::AtMost, Self::Below];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::AtLeast => "minimum",
            Self::Above => "exclusiveMinimum",
            Self::AtMost => "maximum",
            Self::Below => "exclusiveMaximum",
        }
    }
}

#[derive(Debug)]
pub struct Text {
    pub length: Length,
    pub pattern: Option<Regex>,
}

#[derive(Debug)]
pub struct Choice {
    pub values: Vec<Value>,
    /// Further spellings, each with the value that it means.
    pub aliases: Map<String, Value>,
}

#[derive(Debug)]
pub struct List {
    pub items: Box<Schema>,
    pub length: Length,
}

#[derive(Debug, Clone, Copy)]
pub struct Length {
    pub min: Option<u64>,
    pub max: Option<u64>,
}

#[derive(Debug, Default)]
pub struct Object {
    pub properties: Vec<Property>,
    /// The schema of all other keys, if any are allowed.
    pub others: Option<Box<Schema>>,
}

#[derive(Debug)]
pub struct Property {
    pub name: String,
    pub schema: Schema,
    pub required: bool,
    pub is_main: bool,
}
