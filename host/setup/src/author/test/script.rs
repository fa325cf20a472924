//! A test file: calls to make, and what each should give.

use std::collections::BTreeMap;
use std::path::{Component, PathBuf};

use anyhow::{Result, ensure};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use termhost_runtime::toml_file;
use termhost_types::{Failure, Mode, Output};
use toml::Spanned;

use super::stage::{Exchange, Reply};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    #[serde(default, deserialize_with = "mode")]
    pub mode: Option<Mode>,
    #[serde(default)]
    pub settings: toml::Table,
    #[serde(default)]
    pub variables: BTreeMap<String, String>,
    #[serde(default, rename = "call")]
    pub calls: Vec<Spanned<Call>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub tool: String,
    #[serde(default)]
    pub arguments: Map<String, Value>,
    /// Written to the workspace before the call.
    #[serde(default)]
    pub files: BTreeMap<PathBuf, String>,
    /// In the order that the plugin is to make them.
    #[serde(default)]
    pub http: Vec<Exchange>,
    /// A person's, in the order of the questions.
    #[serde(default)]
    pub answers: Vec<Reply>,
    /// The code that the call must fail with. Without it, the call must succeed.
    error: Option<String>,
    #[serde(default, deserialize_with = "one_or_more")]
    contains: Vec<String>,
    #[serde(default, deserialize_with = "one_or_more")]
    lacks: Vec<String>,
    #[serde(default)]
    fields: Map<String, Value>,
}

impl Script {
    pub fn parse(text: &str) -> Result<Self> {
        let script: Self = toml_file::parse(text)?;
        ensure!(!script.calls.is_empty(), "it has no [[call]], so it would test nothing");
        for path in script.calls.iter().flat_map(|call| call.get_ref().files.keys()) {
            ensure!(
                path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir)),
                "the file {} must be a path from the workspace, without `..`",
                path.display()
            );
        }
        Ok(script)
    }
}

impl Call {
    /// Fails with the first expectation that `outcome` does not meet, and with what it was.
    pub fn check(&self, outcome: &Result<Output, Failure>) -> Result<(), String> {
        let (code, text, fields) = match outcome {
            Ok(Output { text, fields }) => (None, text.clone(), fields.clone()),
            Err(failure) => (Some(&failure.code), failure.to_string(), Map::new()),
        };
        let differs = |(name, value): &(&String, &Value)| {
            !fields.get(*name).is_some_and(|it| fits(it, value))
        };
        let wanted = if code != self.error.as_ref() {
            self.error.as_ref().map_or("success".to_owned(), |code| format!("the error {code}"))
        } else if let Some(part) = self.contains.iter().find(|part| !text.contains(*part)) {
            format!("{part:?} in the text")
        } else if let Some(part) = self.lacks.iter().find(|part| text.contains(*part)) {
            format!("no {part:?} in the text")
        } else if let Some((name, value)) = self.fields.iter().find(differs) {
            format!("the field {name} = {value}")
        } else {
            return Ok(());
        };
        let text = text.trim_end().replace('\n', "\n            ");
        Err(format!(
            "  expected: {wanted}\n      text: {text}\n    fields: {}",
            Value::from(fields)
        ))
    }
}

/// A table may have further keys, at any depth.
fn fits(found: &Value, wanted: &Value) -> bool {
    match (found, wanted) {
        (Value::Array(found), Value::Array(wanted)) => {
            found.len() == wanted.len()
                && found.iter().zip(wanted).all(|(one, other)| fits(one, other))
        }
        (Value::Object(found), Value::Object(wanted)) => {
            wanted.iter().all(|(key, wanted)| found.get(key).is_some_and(|it| fits(it, wanted)))
        }
        // JavaScript writes 2.0 as 2, and Python does not.
        _ if found.is_f64() != wanted.is_f64() => found.as_f64() == wanted.as_f64(),
        _ => found == wanted,
    }
}

fn mode<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Mode>, D::Error> {
    let parsed = String::deserialize(input)?.parse();
    parsed.map(Some).map_err(|error: termhost_types::Error| D::Error::custom(error.message))
}

pub fn one_or_more<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string, or a list of strings")]
    enum Texts {
        One(String),
        More(Vec<String>),
    }

    Ok(match Texts::deserialize(input)? {
        Texts::One(text) => vec![text],
        Texts::More(texts) => texts,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_expectation_can_hold_and_can_fail() {
        #[track_caller]
        fn check(expectation: &str, outcome: &Result<Output, Failure>, unmet: Option<&str>) {
            let script = Script::parse(&format!("[[call]]\ntool = 't'\n{expectation}")).unwrap();
            let complaint = script.calls[0].get_ref().check(outcome).err();
            let first_line = complaint.as_deref().and_then(|it| it.lines().next());
            assert_eq!(first_line.map(|it| it.trim_start_matches("  expected: ")), unmet);
        }
        let fields =
            serde_json::from_value(json!({ "n": 2, "s": "x", "l": [{ "n": 1, "m": 0 }] })).unwrap();
        let ok = Ok(Output { text: "one two".into(), fields });
        let failed = Err(Failure { code: "no_session".into(), message: "gone".into() });
        check("contains = 'one'\nlacks = ['six']\nfields = { n = 2.0, s = 'x' }", &ok, None);
        check("contains = ['one', 'six']", &ok, Some("\"six\" in the text"));
        check("lacks = 'two'", &ok, Some("no \"two\" in the text"));
        check("fields.l = [{ n = 1.0 }]", &ok, None);
        check("fields.l = [{ n = 2 }]", &ok, Some(r#"the field l = [{"n":2}]"#));
        check("fields.l = []", &ok, Some("the field l = []"));
        check("fields.n = 3", &ok, Some("the field n = 3"));
        check("fields.s = 'y'", &ok, Some("the field s = \"y\""));
        check("fields.absent = 0", &ok, Some("the field absent = 0"));
        check("error = 'no_session'", &ok, Some("the error no_session"));
        check("error = 'no_session'\ncontains = 'gone'", &failed, None);
        check("error = 'not_granted'", &failed, Some("the error not_granted"));
        check("", &failed, Some("success"));
    }

    #[test]
    fn mistakes_are_named() {
        #[track_caller]
        fn check(text: &str, expected: &str) {
            let message = format!("{:#}", Script::parse(text).err().unwrap());
            assert!(message.contains(expected), "{message}");
        }
        check("", "no [[call]]");
        check("mode = 'all'", "read-only");
        check(
            "[[call]]\ntool = 't'\ncontain = 'x'",
            "line 3: unknown key `contain`; did you mean `contains`?",
        );
        check("[[calls]]", "line 1: unknown key `calls`; did you mean `call`?");
        check("[[call]]\ntool = 't'\nlacks = 1", "a list of strings");
        check("[[call]]\ntool = 't'\nfiles = { '../x' = '' }", "from the workspace");
    }
}
