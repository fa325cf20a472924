//! Writes the schema that a model is shown.

use serde_json::{Map, Value};

use super::shape::{Kind, Length, Object, Schema};

/// `additionalProperties: false` is left out: a client that enforced it would refuse spellings
/// that the host accepts.
pub(super) fn object(object: &Object) -> Map<String, Value> {
    let mut node = Node::default();
    node.set("type", Some("object"));
    if object.others.is_none() || !object.properties.is_empty() {
        let properties = object.properties.iter().map(|it| (it.name.clone(), schema(&it.schema)));
        node.set("properties", Some(Map::from_iter(properties)));
    }
    let required = object.properties.iter().filter(|it| it.required && !it.schema.nullable);
    let required = Vec::from_iter(required.map(|it| it.name.as_str()));
    node.set("required", (!required.is_empty()).then_some(required));
    node.set("additionalProperties", object.others.as_deref().map(schema));
    node.0
}

fn schema(schema: &Schema) -> Value {
    let mut node = kind(&schema.kind);
    node.set("description", schema.description.as_deref());
    node.set("default", schema.default.clone());
    node.0.into()
}

fn kind(kind: &Kind) -> Node {
    let mut node = Node::default();
    node.set("type", type_name(kind));
    match kind {
        Kind::Any | Kind::Boolean => {}
        Kind::Number(numeric) => {
            for bound in numeric.bounds.iter().filter(|bound| bound.shown) {
                node.set(bound.relation.keyword(), Some(bound.limit.clone()));
            }
        }
        Kind::Text(text) => {
            node.set_length("minLength", "maxLength", text.length);
            node.set("pattern", text.pattern.as_ref().map(|pattern| pattern.as_str()));
        }
        Kind::Choice(choice) => node.set("enum", Some(choice.values.clone())),
        Kind::List(list) => {
            node.set("items", Some(schema(&list.items)));
            node.set_length("minItems", "maxItems", list.length);
        }
        Kind::Object(inner) => node = Node(object(inner)),
        Kind::Either(options) => {
            node.set("anyOf", Some(Vec::from_iter(options.iter().map(schema))))
        }
    }
    node
}

fn type_name(kind: &Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Boolean => "boolean",
        Kind::Number(numeric) if numeric.whole => "integer",
        Kind::Number(_) => "number",
        Kind::Text(_) => "string",
        Kind::Choice(choice) if choice.values.iter().all(Value::is_string) => "string",
        Kind::Choice(choice) if choice.values.iter().all(Value::is_i64) => "integer",
        Kind::List(_) => "array",
        Kind::Object(_) => "object",
        Kind::Any | Kind::Choice(_) | Kind::Either(_) => return None,
    })
}

#[derive(Default)]
struct Node(Map<String, Value>);

impl Node {
    fn set(&mut self, keyword: &str, value: Option<impl Into<Value>>) {
        self.0.extend(value.map(|value| (keyword.to_owned(), value.into())));
    }

    fn set_length(&mut self, min: &str, max: &str, length: Length) {
        self.set(min, length.min);
        self.set(max, length.max);
    }
}
