//! The part of JSON Schema that arguments may use.

use std::cmp::Ordering;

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
    Number {
        whole: bool,
        bounds: Vec<Bound>,
    },
    Text {
        length: Length,
        pattern: Option<Regex>,
    },
    Choice(Choice),
    List {
        length: Length,
        items: Box<Schema>,
    },
    Object(Object),
    Either(Vec<Schema>),
}

#[derive(Debug)]
pub struct Bound {
    pub relation: Relation,
    pub limit: Number,
    /// False for the width of the guest's integer type, which would only distract a model.
    pub shown: bool,
}

/// How a number must compare with a limit.
#[derive(Debug)]
pub struct Relation {
    pub keyword: &'static str,
    pub words: &'static str,
    pub holds: fn(Ordering) -> bool,
}

pub const RELATIONS: [Relation; 4] = [
    Relation { keyword: "minimum", words: "at least", holds: Ordering::is_ge },
    Relation { keyword: "exclusiveMinimum", words: "more than", holds: Ordering::is_gt },
    Relation { keyword: "maximum", words: "at most", holds: Ordering::is_le },
    Relation { keyword: "exclusiveMaximum", words: "less than", holds: Ordering::is_lt },
];

#[derive(Debug, Default)]
pub struct Choice {
    pub values: Vec<Value>,
    /// Further spellings, each with the value that it means.
    pub aliases: Map<String, Value>,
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
    pub replaces_main: bool,
}
