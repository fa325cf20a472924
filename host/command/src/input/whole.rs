//! All arguments at once, as JSON.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Map, Value};

use super::{json, text};

/// The flags that give all arguments at once.
#[derive(Args)]
#[group(id = Whole::ID, multiple = false)]
pub struct Whole {
    /// All arguments as one JSON object, in place of flags and words
    #[arg(long, value_name = "JSON")]
    input: Option<String>,

    /// The same from a file, or from stdin with -
    #[arg(long, value_name = "FILE")]
    input_file: Option<PathBuf>,
}

impl Whole {
    pub(super) const ID: &str = "input:whole";

    pub(super) fn read(self) -> Option<Result<Map<String, Value>>> {
        let inline = self.input.map(|text| json::object(&text).context("--input"));
        inline.or(self.input_file.map(|path| {
            let object = text::file(&path).and_then(|text| json::object(&text));
            object.with_context(|| format!("--input-file {}", path.display()))
        }))
    }
}
