//! A member that the user adds to every request.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use serde_json::Value;

/// termhost fills these in.
const RESERVED: &[&str] = &["model", "messages", "tools"];

#[derive(Clone)]
pub struct RequestField {
    pub(super) name: String,
    /// Null leaves the member out.
    pub(super) value: Value,
}

impl RequestField {
    pub fn new(name: &str, value: Value) -> Result<Self> {
        ensure!(!name.is_empty(), "a request field needs a name");
        ensure!(!RESERVED.contains(&name), "termhost sets the request field `{name}` itself");
        Ok(Self { name: name.to_owned(), value })
    }
}

/// `NAME=VALUE`, where the value is JSON or else plain text.
impl FromStr for RequestField {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, value) =
            text.split_once('=').context("write NAME=VALUE, such as reasoning_effort=none")?;
        let value = serde_json::from_str(value).or_else(|error| {
            let is_meant_as_json = value.trim_start().starts_with(['{', '[', '"']);
            ensure!(!is_meant_as_json, "the value is not JSON: {error}");
            Ok(value.into())
        })?;
        Self::new(name.trim(), value)
    }
}
