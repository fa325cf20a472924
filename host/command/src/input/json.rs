//! JSON as people write it. Each error gives its line.

use std::fmt::Display;

use anyhow::{Context, Error, Result, anyhow, bail};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::{Map, Number, Value};
use termhost_os::text_file::normalise;
use termhost_types::quoted;

/// What has only one meaning is allowed. A missing comma may be a missing value.
const DIALECT: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: true,
    allow_single_quoted_strings: true,
    allow_missing_commas: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Well within what serde_json reads, which a server and a guest go on to do.
const MAX_DEPTH: usize = 64;
/// How much of the text an error quotes.
const QUOTED_BYTES: usize = 24;

pub fn object(text: &str) -> Result<Map<String, Value>> {
    match value(text)? {
        Value::Object(object) => Ok(object),
        Value::Array(_) => bail!("it is a list; give one JSON object, in braces"),
        _ => bail!("it is a lone value; give one JSON object, in braces"),
    }
}

pub fn value(text: &str) -> Result<Value> {
    let text = normalise(text);
    let source = Source(&text);
    let parsed = jsonc_parser::parse_to_ast(&text, &CollectOptions::default(), &DIALECT)
        .map_err(|error| source.malformed(&error))?;
    source.convert(parsed.value.context("it is empty; give one JSON object")?, 0)
}

struct Source<'a>(&'a str);

impl Source<'_> {
    fn convert(&self, node: ast::Value, depth: usize) -> Result<Value> {
        let start = node.start();
        if depth > MAX_DEPTH {
            return Err(self.mistake(start, format!("It nests more than {MAX_DEPTH} deep")));
        }
        match node {
            ast::Value::NullKeyword(_) => Ok(Value::Null),
            ast::Value::BooleanLit(boolean) => Ok(boolean.value.into()),
            ast::Value::StringLit(text) => Ok(text.value.into()),
            ast::Value::NumberLit(number) => match number.value.parse::<Number>() {
                Ok(number) => Ok(number.into()),
                Err(_) => Err(self.mistake(start, "JSON cannot hold this number")),
            },
            ast::Value::Array(list) => {
                list.elements.into_iter().map(|item| self.convert(item, depth + 1)).collect()
            }
            ast::Value::Object(object) => self.members(object, depth + 1).map(Value::Object),
        }
    }

    fn members(&self, object: ast::Object, depth: usize) -> Result<Map<String, Value>> {
        let mut members = Map::new();
        for ast::ObjectProp { name, value, range } in object.properties {
            let (name, value) = (name.into_string(), self.convert(value, depth)?);
            if members.get(&name).is_some_and(|earlier| *earlier != value) {
                let message = format!("{} is given twice; give it once", quoted(&name));
                return Err(self.mistake(range.start, message));
            }
            members.insert(name, value);
        }
        Ok(members)
    }

    fn malformed(&self, error: &ParseError) -> Error {
        let start = error.range().start;
        let rest = self.0.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        // What a word processor, a web page or a chat leaves is easy to overlook.
        let detail = match rest.chars().next() {
            Some('“' | '”' | '‘' | '’') => {
                " (a curly quote; JSON needs straight ones)".to_owned()
            }
            Some('`') => " (delete the Markdown fence around the JSON)".to_owned(),
            Some(_) => format!(" at {:?}", &rest[..rest.floor_char_boundary(QUOTED_BYTES)]),
            None => String::new(),
        };
        self.mistake(start, format!("{}{detail}", error.kind()))
    }

    fn mistake(&self, offset: usize, message: impl Display) -> Error {
        let before = &self.0[..self.0.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        anyhow!("line {line}, column {column}: {message}")
    }
}
