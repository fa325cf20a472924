//! Writes the schema that a model is shown.

use regex::Regex;
use serde_json::{Map, Value, json};

use super::shape::{Choice, Kind, Length, Object, Schema};

/// `additionalProperties: false` is left out: a client that enforced it would refuse spellings
/// that the host accepts.
pub(super) fn object(Object { properties, others }: &Object) -> Map<String, Value> {
    let named = Map::from_iter(properties.iter().map(|it| (it.name.clone(), schema(&it.schema))));
    let required = properties.iter().filter(|it| it.required && !it.schema.nullable);
    let required = Vec::from_iter(required.map(|it| &it.name));
    without_nulls(json!({
        "type": "object",
        "properties": (others.is_none() || !named.is_empty()).then_some(named),
        "required": (!required.is_empty()).then_some(required),
        "additionalProperties": others.as_deref().map(schema),
    }))
}

fn schema(schema: &Schema) -> Value {
    let mut node = kind(&schema.kind);
    node["description"] = json!(schema.description);
    node["default"] = json!(schema.default);
    without_nulls(node).into()
}

fn kind(kind: &Kind) -> Value {
    match kind {
        Kind::Any => json!({}),
        Kind::Boolean => json!({ "type": "boolean" }),
        Kind::Number { whole, bounds } => {
            let mut node = json!({ "type": if *whole { "integer" } else { "number" } });
            for bound in bounds.iter().filter(|bound| bound.shown) {
                node[bound.relation.keyword] = json!(bound.limit);
            }
            node
        }
        Kind::Text { length: Length { min, max }, pattern } => {
            let pattern = pattern.as_ref().map(Regex::as_str);
            json!({ "type": "string", "minLength": min, "maxLength": max, "pattern": pattern })
        }
        Kind::Choice(Choice { values, .. }) => {
            let string = values.iter().all(Value::is_string).then_some("string");
            let integer = values.iter().all(Value::is_i64).then_some("integer");
            json!({ "type": string.or(integer), "enum": values })
        }
        Kind::List { length: Length { min, max }, items } => {
            json!({ "type": "array", "items": schema(items), "minItems": min, "maxItems": max })
        }
        Kind::Object(inner) => object(inner).into(),
        Kind::Either(options) => json!({ "anyOf": Vec::from_iter(options.iter().map(schema)) }),
    }
}

fn without_nulls(node: Value) -> Map<String, Value> {
    let Value::Object(mut node) = node else { return Map::new() };
    node.retain(|_, value| !value.is_null());
    node
}
