//! A tool as its plugin describes it.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use termhost_types::{Failure, quoted};

use crate::arguments::Arguments;
use crate::keywords::{self, Misspelling};

const MAX_DESCRIPTIONS_BYTES: usize = 1 << 20;
const MAX_TOOLS: usize = 128;
const MAX_ARGUMENTS_BYTES: usize = 32 << 20;

/// A tool that an agent can call. It serializes as its plugin described it, which loses nothing.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Description", into = "Description")]
pub struct Tool {
    /// What calls name it by.
    pub name: String,
    /// A name for people.
    pub title: String,
    /// Tells a model when and how to use it.
    pub description: String,
    /// The JSON Schema of its arguments, made plain enough for any model's API.
    pub input_schema: Map<String, Value>,
    /// Whether it says that it changes nothing.
    pub read_only: bool,
    /// Checks a call's arguments, as the runtime will.
    pub arguments: Arc<Arguments>,
    described: Arc<Description>,
    /// The tool less its arguments marked `x-person`, if it has any.
    without_person: Option<Arc<Tool>>,
}

/// One item of what a guest's `describe` returns.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    name: String,
    title: Option<String>,
    description: String,
    input_schema: Option<Value>,
    read_only: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    needs_person: Option<bool>,
}

impl Description {
    /// A copy with no argument marked `x-person`, if this has any.
    fn without_person(&self) -> Option<Self> {
        let mut copy = self.clone();
        let properties = copy.input_schema.as_mut()?.get_mut("properties")?.as_object_mut()?;
        let before = properties.len();
        properties.retain(|_, schema| schema["x-person"] != true);
        (properties.len() < before).then_some(copy)
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.described == other.described
    }
}

impl From<Tool> for Description {
    fn from(tool: Tool) -> Self {
        Arc::unwrap_or_clone(tool.described)
    }
}

impl TryFrom<Description> for Tool {
    type Error = anyhow::Error;

    fn try_from(described: Description) -> Result<Self> {
        let Description { name, title, description, input_schema, read_only, .. } = &described;
        let arguments = Arguments::parse(input_schema.as_ref().unwrap_or(&Value::Null))
            .with_context(|| format!("the inputSchema of {name} cannot be used"))?;
        Ok(Self {
            name: name.clone(),
            title: title.as_ref().unwrap_or(name).clone(),
            description: description.clone(),
            input_schema: arguments.render(),
            read_only: read_only.unwrap_or(false),
            arguments: Arc::new(arguments),
            without_person: described
                .without_person()
                .map(Self::try_from)
                .transpose()?
                .map(Arc::new),
            described: Arc::new(described),
        })
    }
}

impl Tool {
    /// Reads what a guest's `describe` returned.
    pub fn parse_all(json: &str) -> Result<Vec<Self>> {
        ensure!(json.len() <= MAX_DESCRIPTIONS_BYTES, "its tools' descriptions are over 1 MiB");
        let descriptions: Vec<Description> =
            serde_json::from_str(json).context("its tools' descriptions are malformed")?;
        ensure!(descriptions.len() <= MAX_TOOLS, "it has more than {MAX_TOOLS} tools");
        let names = || descriptions.iter().map(|it| &it.name);
        if let Some(name) = names().find(|name| !is_name(name)) {
            bail!("a tool's name is 1 to 64 letters, digits, _ and -: {}", quoted(name));
        }
        if let Some(name) = names().duplicates().next() {
            bail!("it has two tools named {name}");
        }
        descriptions.into_iter().map(Self::try_from).collect()
    }

    /// What a host offers of it, given whether that host admits a person.
    pub fn offered(&self, person: bool) -> Option<&Self> {
        if person {
            return Some(self);
        }
        let offered = self.without_person.as_deref().unwrap_or(self);
        (self.described.needs_person != Some(true)).then_some(offered)
    }

    /// The keys in its schema that are no keyword, and so have no effect.
    pub fn misspellings(&self) -> Vec<Misspelling<'_>> {
        let mut found = Vec::new();
        self.described.input_schema.iter().for_each(|it| keywords::collect(it, None, &mut found));
        found
    }

    /// Makes `arguments` fit the schema. Returns them, and the JSON that the guest gets.
    pub fn check(&self, arguments: Value) -> Result<(Map<String, Value>, String), Failure> {
        let checked = self.arguments.coerce(arguments).map_err(Failure::invalid_argument)?;
        let json = serde_json::to_string(&checked)
            .map_err(|error| Failure::invalid_argument(error.to_string()))?;
        if json.len() > MAX_ARGUMENTS_BYTES {
            return Err(Failure::limit_reached(
                "the arguments are over 32 MiB; use a file instead",
            ));
        }
        Ok((checked, json))
    }
}

/// Whether `text` may name a plugin or a tool. Such a name suits every model's API, and a file.
pub fn is_name(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// The refusal of `name`, which is not one of `tools`.
pub fn no_tool(name: &str, tools: &[Tool]) -> Failure {
    let others = match tools.iter().map(|tool| &tool.name).join(", ") {
        names if names.is_empty() => "the user has turned every plugin off".to_owned(),
        names => format!("the tools are {names}"),
    };
    Failure::invalid_argument(format!("there is no tool named {}; {others}", quoted(name)))
}

/// Fails unless each of `names` is one of `tools`: a misspelt name would leave the real tool
/// unguarded.
pub fn check_confirmed(names: &[String], tools: &[Tool]) -> Result<(), Failure> {
    let unknown = names.iter().find(|&name| tools.iter().all(|tool| tool.name != *name));
    let Some(name) = unknown else { return Ok(()) };
    let Failure { message, .. } = no_tool(name, tools);
    Err(Failure::invalid_argument(format!("--confirm is wrong: {message}")))
}
