//! A tool's schema, and arguments made to fit it.

use arbitrary::{Arbitrary, Result, Unstructured};
use serde_json::{Map, Value, json};
use termhost_schema::Arguments;

use super::json::{self, several};

const NAMES: &[&str] = &["a", "A", "b", "wait_for", "waitFor"];
const WORDS: &[&str] =
    &["a", "A", "b", "waitFor", "", "null", "yes", " 1", "1e2", "a=1", "SIGINT", "SIGHUP", "int"];
const TYPES: &[&str] = &["null", "boolean", "integer", "number", "string", "array", "object"];
const REFERENCES: &[&str] = &["#", "#/$defs/a", "#/$defs/b", "#/properties/a"];
const OTHER_KEYWORDS: &[&str] = &[
    "const",
    "default",
    "description",
    "exclusiveMaximum",
    "exclusiveMinimum",
    "maxItems",
    "maxLength",
    "maximum",
    "minItems",
    "minLength",
    "minimum",
    "nullable",
    "pattern",
    "x-aliases",
    "x-main",
];

#[derive(Debug)]
pub struct Case {
    schema: Value,
    calls: Vec<Value>,
}

pub fn check(Case { schema, calls }: Case) {
    let Ok(arguments) = Arguments::parse(&schema) else { return };
    let shown = Value::from(arguments.render());
    if let Some(main) = arguments.main() {
        assert!(shown["properties"].get(main).is_some(), "{main} is not in {shown}");
    }
    for call in calls {
        match arguments.coerce(call.clone()) {
            Ok(fitted) => {
                let again = arguments.coerce(fitted.clone().into());
                assert_eq!(again, Ok(fitted), "coerced {call} twice, for {schema}");
            }
            Err(refusal) => assert!(!refusal.is_empty(), "refused {call} for {schema}"),
        }
    }
}

impl Arbitrary<'_> for Case {
    fn arbitrary(input: &mut Unstructured) -> Result<Self> {
        let calls = several(input, |input| json::object(input, WORDS, 3))?;
        let mut root = json!({ "properties": named_schemas(input, 3)? });
        root["$defs"] = named_schemas(input, 2)?;
        for (keyword, value) in several(input, |input| keyword(input, 2))? {
            root[keyword] = value;
        }
        Ok(Self { schema: root, calls })
    }
}

fn schema(input: &mut Unstructured, depth: u8) -> Result<Value> {
    Ok(Map::from_iter(several(input, |input| keyword(input, depth))?).into())
}

fn named_schemas(input: &mut Unstructured, depth: u8) -> Result<Value> {
    let schemas = several(input, |input| Ok((json::text(input, NAMES)?, schema(input, depth)?)))?;
    Ok(Map::from_iter(schemas).into())
}

fn keyword(input: &mut Unstructured, depth: u8) -> Result<(String, Value)> {
    let pick = |input: &mut Unstructured, words: &[&'static str]| input.choose(words).copied();
    let (keyword, value) = match input.int_in_range(0..=if depth == 0 { 7 } else { 10 })? {
        0 => ("type", pick(input, TYPES)?.into()),
        1 => ("type", several(input, |input| pick(input, TYPES))?.into()),
        2 => ("required", several(input, |input| pick(input, NAMES))?.into()),
        3 => ("enum", several(input, |input| json::value(input, WORDS, 1))?.into()),
        4 => ("$ref", pick(input, REFERENCES)?.into()),
        5 => ("format", pick(input, &["int32", "uint"])?.into()),
        6 => (pick(input, OTHER_KEYWORDS)?, json::value(input, WORDS, 1)?),
        7 => {
            let misused = ["type", "enum", "$ref", "anyOf", "items", "additionalProperties"];
            (pick(input, &misused)?, json::value(input, WORDS, 1)?)
        }
        8 => ("properties", named_schemas(input, depth - 1)?),
        9 => (pick(input, &["items", "additionalProperties"])?, schema(input, depth - 1)?),
        _ => {
            let options = several(input, |input| schema(input, depth - 1))?;
            (pick(input, &["anyOf", "oneOf", "allOf"])?, options.into())
        }
    };
    Ok((keyword.into(), value))
}
