//! `termhost skill`: teaches agents when to use a terminal, and how to recover one.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::{Value, json};
use termhost_command::report::Format;
use termhost_os::files;

use crate::install::Client;
use crate::user_file::{self, UserFile};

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
        agents: Vec<Agent>,
    },
    /// Print the skill, for any other agent
    Show,
}

#[derive(Clone, Copy, ValueEnum)]
enum Agent {
    Claude,
    Codex,
    Opencode,
    Cursor,
    Gemini,
    Hermes,
}

impl Agent {
    fn client(self) -> Option<Client> {
        match self {
            Self::Claude => Some(Client::Claude),
            Self::Codex => Some(Client::Codex),
            Self::Opencode => Some(Client::Opencode),
            Self::Cursor => Some(Client::Cursor),
            Self::Gemini => Some(Client::Gemini),
            Self::Hermes => None,
        }
    }

    fn folder(self) -> Result<PathBuf> {
        self.client().map_or_else(|| user_file::folder("HERMES_HOME", "~/.hermes"), Client::folder)
    }

    fn is_in_use(self) -> bool {
        let has_folder = || self.folder().is_ok_and(|folder| folder.is_dir());
        self.client().map_or_else(has_folder, Client::is_in_use)
    }

    fn skill(self) -> Result<UserFile> {
        let folder = match self {
            Self::Codex => files::locate("~/.agents")?,
            _ => self.folder()?,
        };
        UserFile::read(folder.join("skills/termhost/SKILL.md"))
    }
}

/// Runs the command.
pub fn run(Args { command, format }: Args) -> Result<Value> {
    match command {
        Command::Install { agents } => install(agents, format),
        Command::Show => format.say(SKILL.trim_end()).map(|()| json!({ "skill": SKILL })),
    }
}

fn install(mut agents: Vec<Agent>, format: Format) -> Result<Value> {
    if agents.is_empty() {
        agents.extend(Agent::value_variants());
        agents.retain(|agent| agent.is_in_use());
    }
    ensure!(!agents.is_empty(), "found no agent; name one, as in `termhost skill install claude`");
    let text = format!("{SKILL}\n{MARK}\n");
    let mut skills = Vec::new();
    for agent in agents {
        let file = agent.skill()?;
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
    for agent in Agent::value_variants() {
        let file = agent.skill()?;
        if file.text().contains(MARK) {
            delete(&file).with_context(|| format!("cannot remove {}", file.path.display()))?;
            removed.push(file.path);
        }
    }
    Ok(removed)
}

fn delete(file: &UserFile) -> io::Result<()> {
    fs::remove_file(&file.path)?;
    // This fails, as it should, where the user keeps other files beside the skill.
    let _ = file.path.parent().map(fs::remove_dir);
    Ok(())
}
