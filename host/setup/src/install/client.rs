//! The MCP clients that termhost knows, and its entry in their settings.

use std::path::PathBuf;
use std::{env, fmt};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use termhost_command::report::{Format, OrCode};
use termhost_os::files;

use super::servers::{JsonServers, Registered, Servers, TomlServers};
use super::variables;
use crate::user_file::{self, UserFile};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Client {
    Claude,
    Codex,
    Opencode,
    Cursor,
    Gemini,
    // It gets only the skill: its settings are YAML, which the user edits.
    Hermes,
}

/// One of a client's settings files.
pub struct Settings {
    file: UserFile,
    pub servers: Box<dyn Servers>,
    pub registered: Registered,
}

impl Client {
    /// Adds this program to the client's servers. An existing entry gets this program's path, and
    /// the variables that it lacks.
    pub fn install(self, format: Format) -> Result<Value> {
        let program = this_program()?;
        let Settings { file, servers, registered } =
            self.settings()?.context("the client has no settings file")?;
        let path = file.path.display().to_string();
        let text = match &registered {
            Registered::No => servers.with_entry(&program, self.arguments())?,
            Registered::Runs(current) if *current == program => file.text().to_owned(),
            _ if registered.runs_termhost() => servers.with_program(&program)?,
            _ => {
                format.say(&format!(
                    "The termhost entry in {path} starts something else, so it was kept. \
                     To replace it, delete it and run this again."
                ))?;
                return Ok(json!({ "file": path, "outcome": "kept" }));
            }
        };
        let text = (self.pass_variables(text))
            .with_context(|| format!("cannot add variables to {path}, which was left as it is"))
            .or_code("invalid_argument")?;
        let outcome = if text == file.text() {
            format.say(&format!("{path} already starts {program}."))?;
            "unchanged"
        } else {
            file.save(&text)?;
            let with = if self.variables().is_empty() { "" } else { ", with a shell's variables" };
            format.say(&format!(
                "{path} now starts {program}{with}. Restart {self} if it is running."
            ))?;
            if registered == Registered::No { "added" } else { "updated" }
        };
        Ok(json!({ "file": path, "outcome": outcome }))
    }

    /// The variables that a shell needs, and that the entry does not have the client pass on.
    pub fn missing_from(self, servers: &dyn Servers) -> Vec<&'static str> {
        self.variables().iter().copied().filter(|name| !servers.passes(name)).collect()
    }

    fn pass_variables(self, text: String) -> Result<String> {
        let servers = self.parse(&text)?;
        match &self.missing_from(&*servers)[..] {
            [] => Ok(text),
            missing => servers.with_variables(missing),
        }
    }

    fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Codex => variables::CODEX,
            Self::Gemini => variables::GEMINI,
            _ => &[],
        }
    }

    /// Undoes [`Self::install`], and returns the files that it changed.
    pub fn remove(self) -> Result<Vec<PathBuf>> {
        let mut changed = Vec::new();
        for Settings { file, servers, registered } in self.all_settings()? {
            if registered.runs_termhost() {
                let unusable = || format!("cannot edit {}", file.path.display());
                file.save(&servers.without_entry().with_context(unusable)?)?;
                changed.push(file.path);
            }
        }
        Ok(changed)
    }

    /// Whether it has a folder or settings here. Claude Code's settings are outside its folder.
    pub fn is_in_use(self) -> bool {
        self.folder().is_ok_and(|folder| folder.is_dir())
            || self.settings_files().is_ok_and(|files| files.iter().any(|file| file.exists()))
    }

    pub fn folder(self) -> Result<PathBuf> {
        match self {
            Self::Claude => user_file::folder("CLAUDE_CONFIG_DIR", "~/.claude"),
            Self::Codex => user_file::folder("CODEX_HOME", "~/.codex"),
            Self::Opencode => {
                let usual = user_file::folder("XDG_CONFIG_HOME", "~/.config")?.join("opencode");
                user_file::folder("OPENCODE_CONFIG_DIR", usual)
            }
            Self::Cursor => Ok(files::locate("~/.cursor")?),
            Self::Gemini => Ok(user_file::folder("GEMINI_CLI_HOME", "~")?.join(".gemini")),
            Self::Hermes => user_file::folder("HERMES_HOME", "~/.hermes"),
        }
    }

    /// The file that has the entry, else one that exists, else the usual one.
    pub fn settings(self) -> Result<Option<Settings>> {
        let all = self.all_settings()?.into_iter();
        Ok(all.min_by_key(|it| (it.registered == Registered::No, !it.file.exists())))
    }

    fn all_settings(self) -> Result<Vec<Settings>> {
        self.settings_files()?.into_iter().map(|path| self.read(path)).collect()
    }

    fn settings_files(self) -> Result<Vec<PathBuf>> {
        let (folder, names): (_, &[_]) = match self {
            Self::Claude => (user_file::folder("CLAUDE_CONFIG_DIR", "~")?, &[".claude.json"]),
            Self::Codex => (self.folder()?, &["config.toml"]),
            Self::Opencode => (self.folder()?, &["opencode.json", "opencode.jsonc"]),
            Self::Cursor => (self.folder()?, &["mcp.json"]),
            Self::Gemini => (self.folder()?, &["settings.json"]),
            Self::Hermes => return Ok(Vec::new()),
        };
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    fn read(self, path: PathBuf) -> Result<Settings> {
        let file = UserFile::read(path)?;
        let mistake = || format!("{} has a mistake, and was left as it is", file.path.display());
        let servers = self.parse(file.text()).with_context(mistake).or_code("invalid_argument")?;
        Ok(Settings { file, registered: servers.registered(), servers })
    }

    fn parse(self, text: &str) -> Result<Box<dyn Servers>> {
        Ok(match self {
            Self::Opencode => Box::new(JsonServers::opencode(text)?),
            Self::Codex => Box::new(TomlServers::parse(text)?),
            _ => Box::new(JsonServers::usual(text)?),
        })
    }

    fn arguments(self) -> &'static [&'static str] {
        match self {
            // Cursor may start a user's servers in the home folder, which must not become writable.
            Self::Cursor => &["mcp", "--workspace", "${workspaceFolder}"],
            _ => &["mcp"],
        }
    }
}

impl fmt::Display for Client {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Claude => "Claude Code",
            Self::Codex => "Codex",
            Self::Opencode => "OpenCode",
            Self::Cursor => "Cursor",
            Self::Gemini => "Gemini CLI",
            Self::Hermes => "Hermes",
        })
    }
}

/// An absolute path, since a client that starts from the desktop has another PATH.
fn this_program() -> Result<String> {
    let running = env::current_exe().context("cannot find this program")?;
    // A package manager's link on PATH outlasts the version that it points to.
    let same = |link: &PathBuf| link.canonicalize().ok() == running.canonicalize().ok();
    let link = which::which("termhost").ok().filter(|link| link.is_absolute()).filter(same);
    let path = link.unwrap_or(running).into_os_string();
    path.into_string().ok().context("this program's path is not UTF-8; move it to one that is")
}
