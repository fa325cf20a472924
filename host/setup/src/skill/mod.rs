//! `termhost skill`: teaches agents when to use a terminal, and how to recover one.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::{Value, json};
use termhost_command::report::Format;
use termhost_os::files;

use crate::install::Client;
use crate::user_file::UserFile;

const SKILL: &str = include_str!("SKILL.md");
/// Ends every version of the skill that termhost wrote.
const MARK: &str = "<!-- termhost replaces this file. To keep your edits, delete this line. -->";

/// The command line of `termhost skill`.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// How to report the outcome.
    #[command(flatten)]
    pub format: Format,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Install or update the skill
    Install {
        /// By default, each one that you have used
        #[arg(ignore_case = true)]
        agents: Vec<Client>,
    },
    /// Print the skill, for any other agent
    Show,
}

/// Runs the command.
pub fn run(Args { command, format }: Args) -> Result<Value> {
    match command {
        Command::Install { agents } => install(agents, format),
        Command::Show => format.say(SKILL.trim_end()).map(|()| json!({ "skill": SKILL })),
    }
}

fn install(mut agents: Vec<Client>, format: Format) -> Result<Value> {
    if agents.is_empty() {
        agents.extend(Client::value_variants());
        agents.retain(|agent| agent.is_in_use());
    }
    ensure!(!agents.is_empty(), "found no agent; name one, as in `termhost skill install claude`");
    let text = format!("{SKILL}\n{MARK}\n");
    let mut skills = Vec::new();
    for agent in agents {
        let file = skill_of(agent)?;
        let (outcome, words) = if file.text() == text {
            ("unchanged", "Up to date:")
        } else if file.exists() && !file.text().contains(MARK) {
            ("kept", "Kept your own")
        } else {
            file.save(&text)?;
            if file.exists() { ("updated", "Updated") } else { ("added", "Wrote") }
        };
        let path = file.path.display().to_string();
        format.say(&format!("{words} {path}"))?;
        skills.push(json!({ "file": path, "outcome": outcome }));
    }
    Ok(json!({ "skills": skills }))
}

/// Deletes every copy that the user has not made their own, and returns their paths.
pub(crate) fn remove() -> Result<Vec<PathBuf>> {
    let mut removed = Vec::new();
    for agent in Client::value_variants() {
        let file = skill_of(*agent)?;
        if file.text().contains(MARK) {
            fs::remove_file(&file.path)
                .with_context(|| format!("cannot remove {}", file.path.display()))?;
            // This fails, as it should, where the user keeps other files beside the skill.
            let _ = file.path.parent().map(fs::remove_dir);
            removed.push(file.path);
        }
    }
    Ok(removed)
}

fn skill_of(agent: Client) -> Result<UserFile> {
    let folder =
        if agent == Client::Codex { files::locate("~/.agents")? } else { agent.folder()? };
    UserFile::read(folder.join("skills/termhost/SKILL.md"))
}
