//! What an agent takes from its command line, and the request that this makes.

use std::iter;

use anyhow::Result;
use serde_json::{Map, Value, json};
use termhost_runtime::toml_file;
use termhost_schema::Arguments;

use super::schema::Schema;
use super::source::Source;

pub struct Form {
    schema: Schema,
    pub arguments: Arguments,
    /// The property that was added to take words, where the schema marks none as `x-main`.
    free_text: Option<String>,
}

impl Form {
    pub fn new(mut schema: Schema, source: Source) -> Result<Self> {
        let parse = |json: &Value| {
            let unusable = |error| format!("[input] cannot be used: {error:#}");
            Arguments::parse(json)
                .map_err(|it| toml_file::mistake(source.0, &["input"], unusable(it)))
        };
        // First, since its limits bound the work of settling.
        parse(&schema.to_json())?;
        schema.settle(source)?;
        let mut json = schema.to_json();
        let free_text =
            if schema.main().is_some() { None } else { unused_name(&json["properties"]) };
        if let Some(name) = &free_text {
            let description = "What to ask, in plain words";
            json["properties"][name] =
                json!({ "type": "string", "description": description, "x-main": true });
        }
        Ok(Self { schema, arguments: parse(&json)?, free_text })
    }

    /// The user's message for checked `input`: the free text, then the rest as JSON.
    pub fn request(&self, mut input: Map<String, Value>) -> Option<String> {
        let text = self.free_text.as_ref().and_then(|name| input.shift_remove(name));
        let text = text.as_ref().and_then(Value::as_str).filter(|text| !text.trim().is_empty());
        let has_flags = !input.is_empty();
        self.schema.add_defaults(&mut input);
        // Where a property holds the request, the others' defaults ask for nothing without it.
        if !has_flags && self.schema.main().is_some_and(|main| !input.contains_key(main)) {
            return None;
        }
        let json = (!input.is_empty()).then(|| Value::Object(input).to_string());
        let parts = Vec::from_iter(text.into_iter().chain(json.as_deref()));
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }
}

fn unused_name(properties: &Value) -> Option<String> {
    let numbered = (2..).map(|number| format!("request-{number}"));
    iter::once("request".to_owned()).chain(numbered).find(|name| properties.get(name).is_none())
}
