//! An agent's file, as its author wrote it.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Deserialize;
use termhost_runtime::toml_file;
use toml::Spanned;

use super::schema::Schema;
use super::source::{Literal, Names, Source};

/// The newest format that this host reads.
const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "format")]
    _format: u32,
    pub name: Option<String>,
    #[serde(default)]
    pub description: String,
    pub instructions: Spanned<String>,
    pub model: Option<String>,
    #[serde(default, rename = "request-fields")]
    pub request_fields: BTreeMap<Spanned<String>, Literal>,
    #[serde(default)]
    pub skills: Names,
    pub tools: Option<Names>,
    #[serde(default)]
    pub confirm: Names,
    pub folder: Option<Spanned<String>>,
    #[serde(default)]
    pub files: bool,
    #[serde(default)]
    pub input: Schema,
}

impl File {
    pub fn parse(source: Source) -> Result<Self> {
        let file: Self = toml_file::parse_versioned(source.0, FORMAT)?;
        source.check(&file.instructions, |text| {
            ensure!(!text.trim().is_empty(), "`instructions` is empty; say what the agent does");
            Ok(())
        })?;
        if let Some(tools) = &file.tools {
            let allowed = Vec::from_iter(tools.texts());
            source.check_among(
                &file.confirm,
                &allowed,
                "tool",
                "`confirm` is not within `tools`",
            )?;
        }
        Ok(file)
    }
}
