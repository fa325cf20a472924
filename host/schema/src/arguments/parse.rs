//! Reads the part of JSON Schema that generators and people write. Other keywords are ignored.

use anyhow::{Context, Result, bail, ensure};
use itertools::{Itertools, chain};
use regex::RegexBuilder;
use serde_json::{Map, Value, json};

use super::shape::{Bound, Choice, Kind, Length, Object, Property, RELATIONS, Schema};

const MAX_DEPTH: usize = 32;
/// References can multiply a small schema, so it is measured as they are followed.
const MAX_BYTES: usize = 1 << 20;
const MAX_PATTERNS: usize = 64;
const MAX_PATTERN_BYTES: usize = 1 << 20;

type Node = Map<String, Value>;

pub(super) fn arguments(root: &Value) -> Result<Object> {
    if root.is_null() {
        return Ok(Object::default());
    }
    let mut parser = Parser { root, open: vec!["#".to_owned()], bytes: 0, patterns: 0 };
    let node = parser.flatten(root, 0)?;
    let is_object = node.get("type").is_none_or(|name| name == "object");
    let is_union = node.contains_key("anyOf") || node.contains_key("oneOf");
    ensure!(is_object && (node.contains_key("properties") || !is_union), "it must be one object");
    let mut object = parser.object(&node, 0)?;
    if !node.contains_key("additionalProperties") {
        object.others = None;
    }
    Ok(object)
}

struct Parser<'a> {
    root: &'a Value,
    /// The references that lead to the schema being read.
    open: Vec<String>,
    bytes: usize,
    patterns: usize,
}

impl Parser<'_> {
    fn schema(&mut self, value: &Value, depth: usize) -> Result<Schema> {
        let outer = self.open.len();
        let node = self.flatten(value, depth)?;
        let mut schema = self.shape(&node, depth + 1)?;
        self.open.truncate(outer);
        if let Some(description) = node.get("description").and_then(Value::as_str) {
            schema.description = Some(description.to_owned());
        }
        schema.default = node.get("default").filter(|it| !it.is_null()).cloned();
        Ok(schema)
    }

    /// Merges a schema with those in its `$ref` and `allOf`. Its own keywords win.
    fn flatten(&mut self, value: &Value, depth: usize) -> Result<Node> {
        ensure!(depth <= MAX_DEPTH, "it nests more than {MAX_DEPTH} deep");
        let mut node = match value {
            Value::Object(node) => node.clone(),
            Value::Bool(true) => Node::new(),
            _ => bail!("{:.40} is not a schema", value.to_string()),
        };
        // Where a type contains itself, the inner one is left for the guest to check.
        if let Some(Value::String(reference)) = node.shift_remove("$ref")
            && !self.open.contains(&reference)
        {
            let target = reference.strip_prefix('#').and_then(|it| self.root.pointer(it));
            let target = target.with_context(|| format!("{reference:.80} is not in the schema"))?;
            self.bytes += target.to_string().len();
            ensure!(self.bytes <= MAX_BYTES, "it is over 1 MiB with its references written out");
            self.open.push(reference);
            merge(&mut node, self.flatten(target, depth + 1)?);
        }
        for part in items(node.shift_remove("allOf").as_ref()) {
            merge(&mut node, self.flatten(part, depth + 1)?);
        }
        Ok(node)
    }

    fn shape(&mut self, node: &Node, depth: usize) -> Result<Schema> {
        let listed = node.get("enum").map(|values| items(Some(values)));
        if let Some(values) = listed.or(node.get("const").map(std::slice::from_ref)) {
            let aliases = node.get("x-aliases").and_then(Value::as_object).cloned();
            let nullable = values.contains(&Value::Null);
            let values = values.iter().filter(|value| !value.is_null()).cloned().collect();
            let kind = Kind::Choice(Choice { values, aliases: aliases.unwrap_or_default() });
            return Ok(Schema { kind, nullable, ..Schema::default() });
        }
        let mut nullable = node.get("nullable") == Some(&Value::Bool(true));
        let mut options = Vec::new();
        let union = node.get("anyOf").or(node.get("oneOf"));
        if union.is_some() && !node.contains_key("properties") {
            for option in items(union) {
                if option.get("type").is_some_and(|name| name == "null") {
                    nullable = true;
                } else {
                    options.push(self.schema(option, depth)?);
                }
            }
        } else {
            let stated = items(node.get("type")).iter().filter_map(Value::as_str);
            let mut names = Vec::from_iter(stated.sorted().dedup());
            if names.is_empty() && node.contains_key("properties") {
                names.push("object");
            }
            for name in names {
                match name {
                    "null" => nullable = true,
                    _ => options.push(self.typed(name, node, depth)?),
                }
            }
        }
        let mut schema = unite(options);
        schema.nullable |= nullable;
        Ok(schema)
    }

    fn typed(&mut self, name: &str, node: &Node, depth: usize) -> Result<Schema> {
        let length = |min: &str, max: &str| Length {
            min: node.get(min).and_then(Value::as_u64),
            max: node.get(max).and_then(Value::as_u64),
        };
        let kind = match name {
            "boolean" => Kind::Boolean,
            "integer" | "number" => Kind::Number { whole: name == "integer", bounds: bounds(node) },
            "string" => {
                let pattern = node.get("pattern").and_then(Value::as_str);
                self.patterns += usize::from(pattern.is_some());
                ensure!(self.patterns <= MAX_PATTERNS, "it has more than {MAX_PATTERNS} patterns");
                // A pattern that this engine cannot run, such as a look-ahead, is left to the guest.
                let compile = |it| RegexBuilder::new(it).size_limit(MAX_PATTERN_BYTES).build().ok();
                let pattern = pattern.and_then(compile);
                Kind::Text { length: length("minLength", "maxLength"), pattern }
            }
            "array" => {
                let items = match node.get("items") {
                    Some(items) if items.is_object() && !node.contains_key("prefixItems") => {
                        self.schema(items, depth)?
                    }
                    _ => Schema::default(),
                };
                Kind::List { length: length("minItems", "maxItems"), items: Box::new(items) }
            }
            "object" => Kind::Object(self.object(node, depth)?),
            _ => bail!("{:?} is not a type of JSON Schema", format!("{name:.40}")),
        };
        Ok(Schema { kind, ..Schema::default() })
    }

    fn object(&mut self, node: &Node, depth: usize) -> Result<Object> {
        let declared = node.get("properties").and_then(Value::as_object);
        let mut properties = Vec::new();
        for (name, schema) in declared.into_iter().flatten() {
            properties.push(Property {
                name: name.clone(),
                schema: self.schema(schema, depth).with_context(|| format!("in {name:.40}"))?,
                required: items(node.get("required")).iter().any(|it| it == name),
                is_main: schema.get("x-main") == Some(&Value::Bool(true)),
                replaces_main: schema.get("x-replaces-main") == Some(&Value::Bool(true)),
            });
        }
        let others = match node.get("additionalProperties") {
            Some(Value::Bool(false)) => None,
            Some(schema) => Some(Box::new(self.schema(schema, depth)?)),
            None => declared.is_none().then(Box::default),
        };
        Ok(Object { properties, others })
    }
}

fn bounds(node: &Node) -> Vec<Bound> {
    // schemars states the bounds of narrower integers itself. A guest's `usize` has 32 bits.
    let width = match node.get("format").and_then(Value::as_str) {
        Some("int32" | "int") => json!({ "minimum": i32::MIN, "maximum": i32::MAX }),
        Some("uint32" | "uint") => json!({ "minimum": 0, "maximum": u32::MAX }),
        _ => Value::Null,
    };
    let bounds_in = |node: Option<&Node>, shown| {
        RELATIONS.map(|relation| {
            let limit = node?.get(relation.keyword)?.as_number()?.clone();
            Some(Bound { relation, limit, shown })
        })
    };
    chain(bounds_in(Some(node), true), bounds_in(width.as_object(), false)).flatten().collect()
}

/// The simplest schema that takes what any of `options` does.
fn unite(mut options: Vec<Schema>) -> Schema {
    if options.len() <= 1 {
        return options.pop().unwrap_or_default();
    }
    let nullable = options.iter().any(|option| option.nullable);
    if !options.iter().all(|option| matches!(option.kind, Kind::Choice(_))) {
        return Schema { kind: Kind::Either(options), nullable, ..Schema::default() };
    }
    let mut all = Choice::default();
    for option in options {
        if let Kind::Choice(choice) = option.kind {
            all.values.extend(choice.values);
            all.aliases.extend(choice.aliases);
        }
    }
    Schema { kind: Kind::Choice(all), nullable, ..Schema::default() }
}

fn merge(node: &mut Node, part: Node) {
    for (keyword, value) in part {
        match (keyword.as_str(), node.get_mut(&keyword), value) {
            ("properties", Some(Value::Object(own)), Value::Object(more)) => {
                for (name, schema) in more {
                    own.entry(name).or_insert(schema);
                }
            }
            ("required", Some(Value::Array(own)), Value::Array(more)) => own.extend(more),
            (_, Some(_), _) => {}
            (_, None, value) => drop(node.insert(keyword, value)),
        }
    }
}

/// The items of a list, or a lone value as one.
fn items(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::Array(items)) => items,
        Some(value) => std::slice::from_ref(value),
        None => &[],
    }
}
