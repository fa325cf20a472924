//! Makes arguments fit their schema, where they have only one meaning.

use std::fmt;

use itertools::Itertools;
use regex::Regex;
use serde_json::{Map, Number, Value};

use super::shape::{Bound, Choice, Kind, Length, Object, Property, Schema};

/// The error names the argument, what it must be and what it was.
type Result<T> = std::result::Result<T, String>;

pub(super) fn arguments(schema: &Object, value: Value) -> Result<Map<String, Value>> {
    let value = if is_blank(&value) { Value::Object(Map::new()) } else { value };
    object(schema, value, Path::Root)
}

fn coerce(schema: &Schema, value: Value, path: Path) -> Result<Value> {
    match &schema.kind {
        _ if value.is_null() && schema.nullable => Ok(value),
        Kind::Any => Ok(value),
        Kind::Boolean => boolean(&value).ok_or_else(|| wrong(path, "true or false", &value)),
        Kind::Number { whole, bounds } => number(*whole, bounds, &value, path),
        Kind::Text { length, pattern } => text(*length, pattern.as_ref(), value, path),
        Kind::Choice(schema) => choice(schema, &value, path),
        Kind::List { length, items } => list(*length, items, value, path),
        Kind::Object(schema) => object(schema, value, path).map(Value::Object),
        Kind::Either(options) => either(options, &value, path),
    }
}

fn boolean(value: &Value) -> Option<Value> {
    match fold(&spelling(value)?).as_str() {
        "true" | "yes" | "1" => Some(true.into()),
        "false" | "no" | "0" => Some(false.into()),
        _ => None,
    }
}

fn number(is_whole: bool, bounds: &[Bound], value: &Value, path: Path) -> Result<Value> {
    let parsed = parse_number(value);
    let number = if is_whole { parsed.and_then(whole) } else { parsed };
    let expected = if is_whole { "a whole number" } else { "a number" };
    let number = number.ok_or_else(|| wrong(path, expected, value))?;
    for Bound { relation, limit, .. } in bounds {
        if !number.as_f64().partial_cmp(&limit.as_f64()).is_some_and(relation.holds) {
            return Err(wrong(path, &format!("{} {limit}", relation.words), value));
        }
    }
    Ok(number.into())
}

fn parse_number(value: &Value) -> Option<Number> {
    match value {
        Value::Number(number) => Some(number.clone()),
        Value::String(text) => text.trim().parse().ok(),
        _ => None,
    }
}

fn whole(number: Number) -> Option<Number> {
    if !number.is_f64() {
        return Some(number);
    }
    let float = number.as_f64().filter(|float| float.fract() == 0.0)?;
    Number::from_i128(float as i128)
}

fn text(length: Length, pattern: Option<&Regex>, value: Value, path: Path) -> Result<Value> {
    let text = match value {
        Value::String(text) => text,
        other => spelling(&other).ok_or_else(|| wrong(path, "a string", &other))?,
    };
    check_length(length, text.chars().count(), "characters", path)?;
    match pattern {
        Some(pattern) if !pattern.is_match(&text) => {
            Err(wrong(path, &format!("a match for {pattern}"), &text.into()))
        }
        _ => Ok(text.into()),
    }
}

fn choice(schema: &Choice, value: &Value, path: Path) -> Result<Value> {
    let exact = schema.values.iter().find(|choice| *choice == value);
    exact.or_else(|| respelt(schema, value)).cloned().ok_or_else(|| {
        let names = schema.values.iter().map(|it| spelling(it).unwrap_or_else(|| it.to_string()));
        let lead = if schema.values.len() == 1 { "" } else { "one of " };
        wrong(path, &format!("{lead}{}", names.format(", ")), value)
    })
}

/// The choice that `value` means, though it differs in type, case or punctuation, or leaves out a
/// prefix that all choices share.
fn respelt<'a>(Choice { values, aliases }: &'a Choice, value: &Value) -> Option<&'a Value> {
    let given = fold(&spelling(value)?);
    let number = parse_number(value).and_then(|number| number.as_f64());
    let prefix = shared_prefix(values);
    let meant = values.iter().filter(|choice| match choice {
        Value::Number(choice) => choice.as_f64() == number,
        _ => spelling(choice).map(|name| fold(&name)).is_some_and(|name| {
            name == given || (!given.is_empty() && name.strip_prefix(&prefix) == Some(&given))
        }),
    });
    let alias = || aliases.iter().find(|(alias, _)| fold(alias) == given).map(|(_, value)| value);
    meant.exactly_one().ok().or_else(|| alias().filter(|value| values.contains(value)))
}

/// Such as the `sig` of signals. A shorter one is shared by chance.
fn shared_prefix(values: &[Value]) -> String {
    let mut names = values.iter().map(|value| fold(value.as_str().unwrap_or_default()));
    let first = names.next().unwrap_or_default();
    let prefix = names.fold(first, |prefix, name| {
        prefix.chars().zip(name.chars()).map_while(|(a, b)| (a == b).then_some(a)).collect()
    });
    if prefix.len() >= 3 { prefix } else { String::new() }
}

fn list(length: Length, schema: &Schema, value: Value, path: Path) -> Result<Value> {
    let items = match value {
        Value::Array(items) => items,
        Value::String(text) => serde_json::from_str(&text).unwrap_or_else(|_| vec![text.into()]),
        lone => vec![lone],
    };
    check_length(length, items.len(), "items", path)?;
    let item = |(index, item)| coerce(schema, item, Path::Item(&path, index));
    items.into_iter().enumerate().map(item).collect()
}

fn object(schema: &Object, value: Value, path: Path) -> Result<Map<String, Value>> {
    let entries = match value {
        Value::Object(entries) => entries,
        other => decode_object(schema, &other).ok_or_else(|| wrong(path, "an object", &other))?,
    };

    // An unknown name is reported first, since it is the likely cause of a missing one.
    let mut known = Vec::with_capacity(entries.len());
    for (key, value) in entries.into_iter().filter(|(_, value)| !value.is_null()) {
        known.push(match (property(schema, &key), &schema.others) {
            (Some(property), _) if means_absent(property, &value) => continue,
            (Some(property), _) => (property.name.clone(), &property.schema, value),
            (None, Some(others)) => (key, &**others, value),
            (None, None) => return Err(unknown(schema, &key, path)),
        });
    }

    let mut checked = Map::new();
    for (name, schema, value) in known {
        let path = Path::Key(&path, &name);
        let value = coerce(schema, value, path)?;
        if checked.get(&name).is_some_and(|earlier| *earlier != value) {
            return Err(format!("{path} is given twice, in two spellings; give it once"));
        }
        checked.insert(name, value);
    }
    for Property { name, schema, .. } in schema.properties.iter().filter(|it| it.required) {
        if !checked.contains_key(name) {
            if !schema.nullable {
                return Err(format!("{} is required", Path::Key(&path, name)));
            }
            checked.insert(name.clone(), Value::Null);
        }
    }
    Ok(checked)
}

/// Reads an object from its JSON, or a map from `NAME=value` or a list of those.
fn decode_object(schema: &Object, value: &Value) -> Option<Map<String, Value>> {
    let pair = |item: &Value| {
        let (name, value) = item.as_str()?.split_once('=')?;
        schema.others.is_some().then(|| (name.to_owned(), value.into()))
    };
    match value {
        Value::String(text) if text.trim_start().starts_with('{') => {
            serde_json::from_str(text).ok()
        }
        // With a space or a comma, it could be one pair or several.
        Value::String(text) if !text.contains([' ', '\t', '\n', ',', ';']) => {
            pair(value).map(|pair| Map::from_iter([pair]))
        }
        Value::Array(items) => items.iter().map(pair).collect(),
        _ => None,
    }
}

fn property<'a>(schema: &'a Object, key: &str) -> Option<&'a Property> {
    schema.properties.iter().find(|it| it.name == key).or_else(|| {
        let key = fold(key);
        schema.properties.iter().filter(|it| fold(&it.name) == key).exactly_one().ok()
    })
}

/// Whether `value` is a model's way to skip an optional argument, as it could mean nothing else.
fn means_absent(property: &Property, value: &Value) -> bool {
    let takes_it = match &property.schema.kind {
        Kind::Any | Kind::Text { .. } | Kind::Either(_) => true,
        Kind::Choice(choice) => choice.values.contains(value),
        Kind::Boolean | Kind::Number { .. } | Kind::List { .. } | Kind::Object(_) => false,
    };
    !property.required && !takes_it && is_blank(value)
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || matches!(value.as_str(), Some("" | "null"))
}

fn unknown(schema: &Object, key: &str, path: Path) -> String {
    let names = schema.properties.iter().map(|it| &it.name).join(", ");
    let owner = if matches!(path, Path::Root) { "this tool".to_owned() } else { path.to_string() };
    let names = if names.is_empty() { "none" } else { &names };
    format!("{} is not an argument; {owner} takes {names}", Path::Key(&path, key))
}

/// Prefers an option that takes the value as it is to one that must respell it.
fn either(options: &[Schema], value: &Value, path: Path) -> Result<Value> {
    let (mut respelt, mut errors) = (None, Vec::new());
    for option in options {
        match coerce(option, value.clone(), path) {
            Ok(same) if same == *value => return Ok(same),
            Ok(other) => respelt = respelt.or(Some(other)),
            Err(error) => errors.push(error),
        }
    }
    respelt.ok_or_else(|| errors.join("; or "))
}

fn check_length(Length { min, max }: Length, length: usize, unit: &str, path: Path) -> Result<()> {
    let (words, limit) = match (min, max) {
        (Some(min), _) if (length as u64) < min => ("at least", min),
        (_, Some(max)) if length as u64 > max => ("at most", max),
        _ => return Ok(()),
    };
    Err(format!("{path} must have {words} {limit} {unit}, not {length}"))
}

fn wrong(path: Path, expected: &str, value: &Value) -> String {
    let given = match value {
        Value::String(text) => format!("{:?}", &text[..text.floor_char_boundary(40)]),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        _ => value.to_string(),
    };
    format!("{path} must be {expected}, not {given}")
}

/// A string, number or boolean as text.
fn spelling(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Drops what differs between `waitFor`, `wait_for` and `WAIT-FOR`.
fn fold(name: &str) -> String {
    let kept = name.chars().filter(|&it| !it.is_whitespace() && !"_-+".contains(it));
    kept.flat_map(char::to_lowercase).collect()
}

/// Where a value lies among the arguments, such as `resize.rows` or `keys[2]`.
#[derive(Clone, Copy)]
enum Path<'a> {
    Root,
    Key(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => formatter.write_str("the arguments"),
            Self::Key(Self::Root, key) => write!(formatter, "{key:.64}"),
            Self::Key(parent, key) => write!(formatter, "{parent}.{key:.64}"),
            Self::Item(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}
