//! What a plugin may reach beyond its own memory.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use termhost_types::quoted;

use super::{Endpoint, Program};

/// What a plugin requests, or what it is granted. The default is nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Capabilities {
    /// Opening and using terminals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terminals: Option<Lifetime>,
    /// If present, the terminals run these and nothing else.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "programs")]
    pub programs: Option<BTreeSet<Program>>,
    /// Reading and listing the files of the caller's workspace.
    pub read_workspace: bool,
    /// Making, replacing and removing them, if the caller's mode allows that.
    pub write_workspace: bool,
    /// Reading these variables of the host's environment.
    #[serde(deserialize_with = "variables")]
    pub environment: BTreeSet<String>,
    /// Sending HTTP requests to these servers.
    pub http: BTreeSet<Endpoint>,
    /// The same, to the servers that the user names in these settings.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub http_from_settings: BTreeSet<String>,
    /// Keeping values between calls.
    pub store: Sharing,
    /// Using a temporary folder.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub scratch: bool,
}

/// Who gets to read a value that a plugin stores, from the lesser right to the greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "toml::Value")]
pub enum Sharing {
    /// It has no store.
    #[default]
    Nobody,
    /// Its calls in the same workspace.
    Workspace,
    /// Its calls anywhere.
    Everywhere,
}

/// How long a plugin's terminals stay open, from the lesser right to the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "toml::Value")]
pub enum Lifetime {
    /// Until the call that opened them ends.
    PerCall,
    /// Until they are closed, or their owner ends.
    Lasting,
}

impl Capabilities {
    /// Whether these allow everything that `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        self.intersection(other) == *other
    }

    /// What a user agrees to by granting these: one line for each, to follow "It asks to:".
    pub fn consent_lines(&self) -> Vec<String> {
        let terminals = self.terminals.map(|lifetime| {
            let lifetime = match lifetime {
                Lifetime::PerCall => "close when each call ends",
                Lifetime::Lasting => "stay open between calls",
            };
            match self.programs.as_ref().and_then(listed) {
                Some(programs) => format!(
                    "Run only these programs, with any further arguments, in terminals that \
                     {lifetime}: {programs}."
                ),
                None => format!(
                    "Open terminals, which {lifetime}. A terminal can run any program and use the \
                     network, and read and write what the agent's mode allows."
                ),
            }
        });
        let line = |granted: bool, text: &str| granted.then(|| text.to_owned());
        [
            terminals,
            line(self.read_workspace, "Read every file in the workspace, including any secrets."),
            line(
                self.write_workspace,
                "Create, change and delete files in the workspace, including scripts that you \
                 later run, unless the agent is read-only.",
            ),
            listed(&self.environment).map(|it| format!("Read these environment variables: {it}.")),
            listed(&self.http)
                .map(|it| format!("Send HTTP requests, with anything that it can read, to: {it}.")),
            listed(&self.http_from_settings).map(|it| {
                format!("Send HTTP requests to the server that you name in the setting: {it}.")
            }),
            line(
                self.store == Sharing::Workspace,
                "Keep up to 1 MiB of its own data for each workspace.",
            ),
            line(
                self.store == Sharing::Everywhere,
                "Keep up to 1 MiB of its own data, and carry it from one workspace to another.",
            ),
            line(self.scratch, "Use a temporary folder of its own."),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// What both these and `other` allow.
    pub(crate) fn intersection(&self, other: &Self) -> Self {
        Self {
            terminals: self.terminals.min(other.terminals),
            programs: match (&self.programs, &other.programs) {
                (Some(these), Some(those)) => Some(these & those),
                _ if self.terminals.min(other.terminals).is_none() => None,
                (these, those) => these.as_ref().or(those.as_ref()).cloned(),
            },
            read_workspace: self.read_workspace && other.read_workspace,
            write_workspace: self.write_workspace && other.write_workspace,
            environment: &self.environment & &other.environment,
            http: &self.http & &other.http,
            http_from_settings: &self.http_from_settings & &other.http_from_settings,
            store: self.store.min(other.store),
            scratch: self.scratch && other.scratch,
        }
    }
}

/// By hand, so that `terminals = true` is told what the choices are.
impl TryFrom<toml::Value> for Lifetime {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        match value.as_str() {
            Some("per-call") => Ok(Self::PerCall),
            Some("lasting") => Ok(Self::Lasting),
            _ => Err(r#"terminals must be "per-call" or "lasting""#.to_owned()),
        }
    }
}

impl TryFrom<toml::Value> for Sharing {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let mut all = [Self::Nobody, Self::Workspace, Self::Everywhere].into_iter();
        let found = all.find(|&it| value == it.into());
        found.ok_or_else(|| r#"store must be true, false or "shared""#.to_owned())
    }
}

impl From<Sharing> for toml::Value {
    fn from(sharing: Sharing) -> Self {
        match sharing {
            Sharing::Nobody => false.into(),
            Sharing::Workspace => true.into(),
            Sharing::Everywhere => "shared".into(),
        }
    }
}

fn programs<'de, D: Deserializer<'de>>(input: D) -> Result<Option<BTreeSet<Program>>, D::Error> {
    match BTreeSet::deserialize(input)? {
        none if none.is_empty() => Err(D::Error::custom("programs must name at least one")),
        programs => Ok(Some(programs)),
    }
}

fn listed(items: &BTreeSet<impl Display>) -> Option<String> {
    (!items.is_empty()).then(|| Vec::from_iter(items.iter().map(ToString::to_string)).join(", "))
}

fn variables<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeSet<String>, D::Error> {
    let names = BTreeSet::<String>::deserialize(input)?;
    let in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    match names.iter().find(|name| name.is_empty() || !name.bytes().all(in_name)) {
        Some(name) => Err(D::Error::custom(format!(
            "{} is not a variable's name; list each in full, in letters, digits and _",
            quoted(name)
        ))),
        None => Ok(names),
    }
}
