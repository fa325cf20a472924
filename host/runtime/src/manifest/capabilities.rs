//! What a plugin may reach beyond its own memory.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use termhost_types::quoted;

use super::Endpoint;

/// What a plugin requests, or what it is granted. The default is nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Capabilities {
    /// Opening and using terminals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terminals: Option<Lifetime>,
    /// Reading and listing the files of the caller's workspace.
    pub read_workspace: bool,
    /// Making, replacing and removing them, if the caller's mode allows that.
    pub write_workspace: bool,
    /// Reading these variables of the host's environment.
    #[serde(deserialize_with = "variables")]
    pub environment: BTreeSet<String>,
    /// Sending HTTP requests to these servers.
    pub http: BTreeSet<Endpoint>,
    /// Keeping values between calls.
    pub store: bool,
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
            format!(
                "Open terminals, which {lifetime}. A terminal can run any program, read any file \
                 that you can and use the network; the agent's mode limits only where it writes."
            )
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
            line(self.store, "Keep up to 1 MiB of its own data between calls and workspaces."),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// What both these and `other` allow.
    pub(crate) fn intersection(&self, other: &Self) -> Self {
        Self {
            terminals: self.terminals.min(other.terminals),
            read_workspace: self.read_workspace && other.read_workspace,
            write_workspace: self.write_workspace && other.write_workspace,
            environment: &self.environment & &other.environment,
            http: &self.http & &other.http,
            store: self.store && other.store,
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
