//! `termhost plugin new`.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use termhost_command::report::Format;

use super::{Language, sdk};
use crate::{disk, embedded};

/// What the templates call the plugin, and how their tool's name starts.
const TEMPLATE_NAME: &str = "new-plugin";
const TEMPLATE_PREFIX: &str = "new_plugin";

/// The folder to make, and the plugin's name, which is its last part.
#[derive(Clone)]
pub struct Target {
    folder: PathBuf,
    name: String,
}

impl Target {
    pub fn parse(folder: &str) -> Result<Self> {
        let absolute = path::absolute(folder)?;
        let name = absolute.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // With `_run` after it, it has to be a function's name, and fit a tool's 64 characters.
        let fits = name.len() <= 60
            && name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it));
        ensure!(fits, "a name is up to 60 letters, digits, _ and -, and starts with a letter");
        let is_built_in = name.eq_ignore_ascii_case("terminal");
        ensure!(!is_built_in, "that is the built-in plugin; choose another name");
        Ok(Self { folder: folder.into(), name })
    }
}

pub fn run(Target { folder, name }: &Target, language: Language, format: Format) -> Result<Value> {
    disk::claim(folder)?;
    let prefix = name.replace('-', "_");
    let templates = ["templates/common", &format!("templates/{}", language.folder())];
    for (path, text) in templates.into_iter().flat_map(embedded::files_under) {
        // In one pass, since the name may itself hold a placeholder.
        let parts = text.split(TEMPLATE_NAME).map(|part| part.replace(TEMPLATE_PREFIX, &prefix));
        disk::write(&folder.join(path), Vec::from_iter(parts).join(name))?;
    }
    sdk::provide(folder, language)?;
    let shown = folder.display();
    format.say(&format!(
        "Made the plugin {name}, with the tool {prefix}_run. Next:\n  \
         termhost plugin test {shown}\n  termhost plugin add {shown}"
    ))?;
    Ok(json!({ "name": name, "folder": folder.to_string_lossy(), "tool": format!("{prefix}_run") }))
}
