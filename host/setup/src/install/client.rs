//! The MCP clients that termhost can add itself to, and where each keeps its settings.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use termhost_command::report::{Format, OrCode};
use termhost_os::files;

use super::servers::{JsonServers, Launch, Registered, Servers, TomlServers};
use super::variables;
use crate::user_file::{self, UserFile};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Client {
    Claude,
    Codex,
    Opencode,
    Cursor,
    Gemini,
}

/// One of a client's settings files.
struct Settings {
    file: UserFile,
    servers: Box<dyn Servers>,
    registered: Registered,
}

impl Client {
    /// Adds this program to the client's servers. An existing entry gets this program's path, and
    /// the variables that it lacks.
    pub fn install(self, format: Format) -> Result<Value> {
        let program = this_program()?;
        let Settings { file, servers, registered } = self.settings()?;
        let path = file.path.display().to_string();
        let text = match &registered {
            Registered::No => servers.with_entry(&self.launch(&program))?,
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
    pub fn missing_variables(self) -> Result<Vec<&'static str>> {
        Ok(self.missing_from(&*self.settings()?.servers))
    }

    fn missing_from(self, servers: &dyn Servers) -> Vec<&'static str> {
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
            Self::Claude | Self::Opencode | Self::Cursor => &[],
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

    pub fn registered(self) -> Result<Registered> {
        Ok(self.settings()?.registered)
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
        }
    }

    /// The file that has the entry, else one that exists, else the usual one.
    fn settings(self) -> Result<Settings> {
        let all = self.all_settings()?.into_iter();
        all.min_by_key(|it| (it.registered == Registered::No, !it.file.exists()))
            .context("the client has no settings file")
    }

    fn all_settings(self) -> Result<Vec<Settings>> {
        self.settings_files()?.iter().map(|path| self.read(path)).collect()
    }

    fn settings_files(self) -> Result<Vec<PathBuf>> {
        let (folder, names): (_, &[_]) = match self {
            Self::Claude => (user_file::folder("CLAUDE_CONFIG_DIR", "~")?, &[".claude.json"]),
            Self::Codex => (self.folder()?, &["config.toml"]),
            Self::Opencode => (self.folder()?, &["opencode.json", "opencode.jsonc"]),
            Self::Cursor => (self.folder()?, &["mcp.json"]),
            Self::Gemini => (self.folder()?, &["settings.json"]),
        };
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    fn read(self, path: &Path) -> Result<Settings> {
        let file = UserFile::read(path.to_owned())?;
        let servers = (self.parse(file.text()))
            .with_context(|| format!("{} has a mistake, and was left as it is", path.display()))
            .or_code("invalid_argument")?;
        Ok(Settings { file, registered: servers.registered(), servers })
    }

    fn parse(self, text: &str) -> Result<Box<dyn Servers>> {
        Ok(match self {
            Self::Claude | Self::Cursor | Self::Gemini => Box::new(JsonServers::usual(text)?),
            Self::Opencode => Box::new(JsonServers::opencode(text)?),
            Self::Codex => Box::new(TomlServers::parse(text)?),
        })
    }

    fn launch(self, program: &str) -> Launch<'_> {
        let arguments: &[_] = match self {
            // Cursor may start a user's servers in the home folder, which must not become writable.
            Self::Cursor => &["mcp", "--workspace", "${workspaceFolder}"],
            Self::Claude | Self::Codex | Self::Opencode | Self::Gemini => &["mcp"],
        };
        Launch { program, arguments }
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
