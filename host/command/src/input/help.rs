//! What `--help` says of a property. A stranger wrote the schema, so its text is made printable.

use serde_json::Value;
use termhost_types::one_line;

use super::value;

const MAX_CHARS: usize = 2000;

const BOUNDS: [(&str, &str); 9] = [
    ("minimum", "at least"),
    ("exclusiveMinimum", "more than"),
    ("maximum", "at most"),
    ("exclusiveMaximum", "less than"),
    ("minLength", "fewest characters"),
    ("maxLength", "most characters"),
    ("minItems", "fewest items"),
    ("maxItems", "most items"),
    ("pattern", "pattern"),
];

/// The type of one value of the flag.
pub fn placeholder(schema: &Value) -> &'static str {
    match schema["type"].as_str() {
        _ if schema.get("enum").is_some() => "CHOICE",
        Some("string") => "TEXT",
        Some("integer") => "INTEGER",
        Some("number") => "NUMBER",
        Some("boolean") => "BOOL",
        Some("object") => "NAME=VALUE|JSON",
        Some("array") if schema["items"]["type"] == "array" => "JSON",
        Some("array") => placeholder(&schema["items"]),
        _ if value::is_untyped(schema) => "JSON|TEXT",
        _ => "VALUE",
    }
}

/// The description, and then each fact in brackets.
pub fn describe(schema: &Value, is_required: bool) -> String {
    let mut facts = Vec::from_iter(is_required.then(|| "required".to_owned()));
    facts.extend(value::is_repeatable(schema).then(|| "repeatable".to_owned()));
    facts.extend(schema.get("default").map(|default| format!("default: {}", spelling(default))));
    facts.extend([schema, &schema["items"]].into_iter().flat_map(limits));

    let description = schema["description"].as_str().map(|text| one_line(text, MAX_CHARS));
    let facts = facts.iter().map(|fact| format!("[{}]", one_line(fact, MAX_CHARS)));
    Vec::from_iter(description.into_iter().chain(facts)).join(" ")
}

fn limits(schema: &Value) -> impl Iterator<Item = String> {
    let choices = schema["enum"].as_array().map(|all| listed("one of", all.iter().map(spelling)));
    let types = schema["anyOf"].as_array().map(|all| listed("either", all.iter().map(option)));
    let names = schema["properties"].as_object().map(|all| listed("names", all.keys().cloned()));
    let bounds = BOUNDS.into_iter().filter_map(|(keyword, words)| {
        schema.get(keyword).map(|limit| format!("{words}: {}", spelling(limit)))
    });
    [choices, types, names].into_iter().flatten().chain(bounds)
}

fn option(schema: &Value) -> String {
    match schema["enum"].as_array() {
        Some(choices) => Vec::from_iter(choices.iter().map(spelling)).join(", "),
        None => placeholder(schema).to_owned(),
    }
}

fn listed(lead: &str, items: impl Iterator<Item = String>) -> String {
    format!("{lead}: {}", Vec::from_iter(items).join(", "))
}

fn spelling(value: &Value) -> String {
    value.as_str().filter(|text| !text.is_empty()).map_or_else(|| value.to_string(), str::to_owned)
}
