//! The JSON that a flag's texts stand for.
//!
//! Numbers, booleans and choices stay text here, since the runtime reads all their spellings.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use termhost_types::quoted;

use super::json;

pub fn is_repeatable(schema: &Value) -> bool {
    let is_collection = |schema: &Value| schema["type"] == "array" || schema["type"] == "object";
    let mut options = schema["anyOf"].as_array().into_iter().flatten();
    is_collection(schema) || options.any(|option| option["type"] == "array")
}

/// Whether the schema takes any JSON at all.
pub fn is_untyped(schema: &Value) -> bool {
    ["type", "enum", "anyOf"].iter().all(|keyword| schema.get(keyword).is_none())
}

/// `texts` has the value of each use of the flag.
pub fn of(schema: &Value, texts: Vec<String>) -> Result<Value> {
    match (schema["type"].as_str(), &texts[..]) {
        (Some("object"), _) => object(&texts).map(Value::Object),
        (Some("array"), [text]) if is_whole_list(&schema["items"], text) => json::value(text),
        (Some("array"), _) => texts.iter().map(|text| one(&schema["items"], text)).collect(),
        (_, [text]) => one(schema, text),
        _ => Ok(texts.into()),
    }
}

/// Whether `text` is a JSON list that could not be one of the `items`.
fn is_whole_list(items: &Value, text: &str) -> bool {
    let kind = items["type"].as_str();
    text.starts_with('[') && matches!(kind, Some("integer" | "number" | "boolean" | "object"))
}

fn one(schema: &Value, text: &str) -> Result<Value> {
    if schema["type"] == "object" {
        object(&[text.to_owned()]).map(Value::Object)
    } else if is_untyped(schema) {
        Ok(serde_json::from_str(text).unwrap_or_else(|_| text.into()))
    } else {
        Ok(text.into())
    }
}

/// Merges JSON objects and `NAME=VALUE` pairs.
fn object(texts: &[String]) -> Result<Map<String, Value>> {
    let mut merged = Map::new();
    for text in texts {
        let entries = if text.trim_start().starts_with('{') {
            json::object(text)?
        } else {
            let expected = || format!("give NAME=VALUE or a JSON object, not {}", quoted(text));
            let (name, value) = text.split_once('=').with_context(expected)?;
            Map::from_iter([(name.to_owned(), value.into())])
        };
        for (name, value) in entries {
            let is_consistent = merged.get(&name).is_none_or(|earlier| *earlier == value);
            ensure!(is_consistent, "{} is given twice; give it once", quoted(&name));
            merged.insert(name, value);
        }
    }
    Ok(merged)
}
