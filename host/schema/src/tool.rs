//! A tool as its plugin describes it.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value, json};
use termhost_types::{Failure, quoted};

use crate::arguments::Arguments;

const MAX_DESCRIPTIONS_BYTES: usize = 1 << 20;
const MAX_TOOLS: usize = 128;
const MAX_ARGUMENTS_BYTES: usize = 32 << 20;

/// A tool that an agent can call. It serializes as its plugin described it, which loses nothing.
#[derive(Debug, Clone)]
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
    described: Arc<Value>,
    without_person: WithoutPerson,
}

/// What is offered of a tool on a host that admits no person.
#[derive(Debug, Clone)]
enum WithoutPerson {
    All,
    /// The tool, less its arguments marked `x-person`.
    Part(Arc<Tool>),
    Nothing,
}

/// One item of what a guest's `describe` returns.
#[derive(Clone, Serialize, Deserialize)]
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

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.described.as_ref().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Description::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Tool {
    /// Reads what a guest's `describe` returned.
    pub fn parse_all(json: &str) -> Result<Vec<Self>> {
        ensure!(json.len() <= MAX_DESCRIPTIONS_BYTES, "its tools' descriptions are over 1 MiB");
        let descriptions: Vec<Description> =
            serde_json::from_str(json).context("its tools' descriptions are malformed")?;
        ensure!(descriptions.len() <= MAX_TOOLS, "it has more than {MAX_TOOLS} tools");
        let mut names = HashSet::new();
        for Description { name, .. } in &descriptions {
            ensure!(
                is_name(name),
                "a tool's name is 1 to 64 letters, digits, _ and -: {}",
                quoted(name)
            );
            ensure!(names.insert(name), "it has two tools named {name}");
        }
        descriptions.into_iter().map(Self::new).collect()
    }

    fn new(description: Description) -> Result<Self> {
        let described = Arc::new(json!(description));
        let without_person = match description.without_person() {
            _ if description.needs_person == Some(true) => WithoutPerson::Nothing,
            Some(part) => WithoutPerson::Part(Arc::new(Self::new(part)?)),
            None => WithoutPerson::All,
        };
        let Description { name, title, description, input_schema, read_only, .. } = description;
        let arguments = Arguments::parse(&input_schema.unwrap_or_default())
            .with_context(|| format!("the inputSchema of {name} cannot be used"))?;
        Ok(Self {
            title: title.unwrap_or_else(|| name.clone()),
            name,
            description,
            input_schema: arguments.render(),
            read_only: read_only.unwrap_or(false),
            arguments: Arc::new(arguments),
            described,
            without_person,
        })
    }

    /// What a host offers of it, given whether that host admits a person.
    pub fn offered(&self, person: bool) -> Option<&Self> {
        match &self.without_person {
            WithoutPerson::Part(part) if !person => Some(part),
            WithoutPerson::Nothing if !person => None,
            _ => Some(self),
        }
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
    let others = match Vec::from_iter(tools.iter().map(|tool| &*tool.name)).join(", ") {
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
