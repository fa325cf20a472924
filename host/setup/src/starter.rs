//! `termhost chat --init`.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use termhost_command::report::Format;

use crate::{disk, embedded};

const TEMPLATE: &str = "templates/assistant";
/// The template's agent file, which becomes the command.
const AGENT_FILE: &str = "agent.toml";
/// What the template calls the command.
const TEMPLATE_NAME: &str = "new-assistant";
const FALLBACK_NAME: &str = "assistant";
const MAX_NAME_CHARACTERS: usize = 50;

/// Writes the starter into a new or empty folder, and says what to run next.
pub fn write(folder: &Path, format: Format) -> Result<Value> {
    let absolute = path::absolute(folder).context("--init needs a folder")?;
    let name = command_name(&absolute.file_name().unwrap_or_default().to_string_lossy());
    disk::claim(folder)?;
    for (path, text) in embedded::files_under(TEMPLATE) {
        let path = if path == AGENT_FILE { &name } else { path };
        disk::write(&folder.join(path), text.replace(TEMPLATE_NAME, &name))?;
    }
    let command = folder.join(&name);
    termhost_os::files::make_executable(&command)
        .with_context(|| format!("cannot make {} executable", command.display()))?;

    // With `./` ahead of it, no name can pass for a flag of `cd`.
    let way_in = PathBuf::from_iter(Path::new(".").join(folder).components());
    format.say(&format!(
        "Made the assistant {name}. Its README.md says how to connect a model. Next:\n  \
         cd {}\n  ./{name} --help\n  python3 -m unittest",
        shell_words::quote(&way_in.to_string_lossy()),
    ))?;
    let [folder, command] = [folder, &command].map(Path::to_string_lossy);
    Ok(json!({ "name": name, "folder": folder, "command": command }))
}

/// The words of a folder's name, joined so that no shell, TOML or Python needs them quoted.
fn command_name(folder: &str) -> String {
    let words = folder.split(|it: char| !it.is_alphanumeric() && it != '_');
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    match String::from_iter(joined.chars().take(MAX_NAME_CHARACTERS)) {
        name if name.is_empty() => FALLBACK_NAME.to_owned(),
        name if is_taken(&name) => format!("{name}-{FALLBACK_NAME}"),
        name => name,
    }
}

/// Whether the starter has a folder of this name, or its command would hide the one that runs it.
fn is_taken(name: &str) -> bool {
    let folders = embedded::files_under(TEMPLATE).filter_map(|(path, _)| path.split('/').next());
    folders.chain(["termhost"]).any(|taken| taken.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_is_named_after_the_folder() {
        #[track_caller]
        fn check(folder: &str, expected: &str) {
            assert_eq!(command_name(folder), expected);
        }
        check("plan-trip", "plan-trip");
        check("my_helper2", "my_helper2");
        check("Bob's \"big\" $HOME\\", "Bob-s-big-HOME");
        check("--.hidden", "hidden");
        check("café 笔记", "café-笔记");
        check("Notes", "Notes-assistant");
        check("termhost", "termhost-assistant");
        check("?!", "assistant");
        check(&"x".repeat(255), &"x".repeat(50));
    }
}
