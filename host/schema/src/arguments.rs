//! The arguments of a tool.
//!
//! A guest's JSON Schema is parsed once into its [`shape`]. From that come both the plain schema
//! that a model is shown and the check of each call, so the two cannot disagree.

mod coerce;
mod parse;
mod render;
mod shape;
#[cfg(test)]
mod tests;

use serde_json::{Map, Value};

use self::shape::Object;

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

    /// Whether the argument is marked `x-replaces-main`: with it, the main one is not wanted.
    pub fn replaces_main(&self, name: &str) -> bool {
        self.0.properties.iter().any(|it| it.replaces_main && it.name == name)
    }
}
