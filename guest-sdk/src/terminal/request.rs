//! What a plugin asks of a terminal.

use std::time::Duration;

use super::{raw, saturate};
use crate::open_enum::open_enum;

/// How to open a terminal. It will gain fields, so end a literal with `..Default::default()`.
#[derive(Debug, Clone, Default)]
pub struct Open {
    /// The shell to run.
    pub shell: Shell,
    /// A name to use in place of the id, unique for the caller.
    pub name: Option<String>,
    /// The first folder, relative to the workspace.
    pub cwd: Option<String>,
    /// Variables for the shell.
    pub env: Vec<(String, String)>,
    /// Further folders to write to. The host asks a person first, and needs `--person`.
    pub writable: Vec<String>,
    /// The height of the screen; 40 by default.
    pub rows: Option<u32>,
    /// The width of the screen; 160 by default.
    pub cols: Option<u32>,
}

impl Open {
    pub(super) fn to_raw(&self) -> raw::OpenOptions {
        let raw = raw::OpenOptions::new();
        raw.set_shell(self.shell.as_str());
        self.name.iter().for_each(|name| raw.set_name(name));
        self.cwd.iter().for_each(|cwd| raw.set_cwd(cwd));
        self.env.iter().for_each(|(name, value)| raw.add_env(name, value));
        self.writable.iter().for_each(|folder| raw.add_writable(folder));
        self.rows.iter().for_each(|&rows| raw.set_rows(rows));
        self.cols.iter().for_each(|&cols| raw.set_cols(cols));
        raw
    }
}

open_enum! {
    /// The shells that a terminal can run.
    #[derive(Default)]
    pub enum Shell {
        /// Bash, or PowerShell on Windows.
        #[default]
        Default = "shell",
        /// Bash.
        Bash = "bash",
        /// PowerShell.
        Pwsh = "pwsh",
        /// zsh.
        Zsh = "zsh",
    }
}

/// What to type. It will gain fields, so end a literal with `..Default::default()`.
#[derive(Debug, Clone, Default)]
pub struct Input {
    /// Up to 1 MiB to run at the prompt, and never to type to a program. It replaces text and keys.
    pub command: Option<String>,
    /// Up to 1 MiB: one command at the prompt, and otherwise the running program's input.
    pub text: Option<String>,
    /// Pressed after the text, such as `Enter`, `Up`, `q` or `Ctrl-C`.
    pub keys: Vec<String>,
    /// Whether to press Enter last. By default, only when there is text and there are no keys.
    pub submit: Option<bool>,
    /// Type nothing unless the terminal is in this state.
    pub only_if: Option<Guard>,
    /// Whether a running program gets the text as a paste. By default, an indented block is.
    pub paste: Option<bool>,
    /// A new height, applied before anything is typed.
    pub rows: Option<u32>,
    /// A new width, applied before anything is typed.
    pub cols: Option<u32>,
    /// More access for `command` alone. The host asks a person first.
    pub access: Vec<Grant>,
    /// Why it needs that, for the person to read.
    pub justification: Option<String>,
}

/// Access beyond a mode.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grant {
    /// What it allows.
    pub kind: GrantKind,
    /// A path, or a variable's name.
    pub value: String,
}

open_enum! {
    /// What a [`Grant`] allows.
    pub enum GrantKind {
        /// Writing to a file or a folder.
        Write = "write",
        /// Reading a credential.
        Read = "read",
        /// Connecting to the Unix socket of an outside program.
        Socket = "socket",
        /// Using a device, or with `gpu` all of that.
        Device = "device",
        /// Inheriting a variable that holds a secret.
        Env = "env",
    }
}

impl Input {
    /// Runs `command`.
    pub fn command(command: impl Into<String>) -> Self {
        Self { command: Some(command.into()), ..Self::default() }
    }

    /// Types `text` and presses Enter.
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..Self::default() }
    }

    /// Presses `keys`.
    pub fn keys(keys: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { keys: keys.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub(super) fn to_raw(&self) -> raw::Input {
        let raw = raw::Input::new();
        self.command.iter().for_each(|command| raw.set_command(command));
        self.text.iter().for_each(|text| raw.set_text(text));
        self.keys.iter().for_each(|key| raw.add_key(key));
        self.submit.iter().for_each(|&submit| raw.set_submit(submit));
        self.only_if.iter().for_each(|guard| raw.set_only_if(guard.as_str()));
        self.paste.iter().for_each(|&paste| raw.set_paste(paste));
        self.access.iter().for_each(|grant| raw.add_access(grant.kind.as_str(), &grant.value));
        self.justification.iter().for_each(|text| raw.set_justification(text));
        self.rows.iter().for_each(|&rows| raw.set_rows(rows));
        self.cols.iter().for_each(|&cols| raw.set_cols(cols));
        raw
    }
}

open_enum! {
    /// A state that a send requires.
    pub enum Guard {
        /// The shell waits for a command.
        Prompt = "prompt",
        /// A program waits for input of any kind.
        Input = "input",
        /// A program waits for a password.
        Hidden = "hidden",
    }
}

/// When a call returns. It will gain fields, so end a literal with `..Default::default()`.
///
/// By default: when the command finishes, a program waits for input or goes idle, the shell exits,
/// or 30 s have passed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wait {
    /// Return when new output matches this regular expression. Implies `until_done`.
    pub pattern: Option<String>,
    /// Do not return for an idle program, or for one that merely polls the terminal.
    pub until_done: bool,
    /// Return after this long, leaving the command running. Only `short-waits` lets the host cut it.
    pub timeout: Option<Duration>,
}

impl Wait {
    /// Waits through quiet spells.
    pub fn until_done() -> Self {
        Self { until_done: true, ..Self::default() }
    }

    /// Waits for new output that matches the regular expression `pattern`.
    pub fn pattern(pattern: impl Into<String>) -> Self {
        Self { pattern: Some(pattern.into()), ..Self::default() }
    }

    pub(super) fn to_raw(&self) -> raw::Wait {
        let raw = raw::Wait::new();
        self.pattern.iter().for_each(|pattern| raw.set_pattern(pattern));
        raw.set_until_done(self.until_done);
        self.timeout.iter().for_each(|timeout| raw.set_timeout_ms(saturate(timeout.as_millis())));
        raw
    }
}

/// Which lines to read. It will gain fields, so end a literal with `..Default::default()`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Page {
    /// Where the page lies; by default, at the end.
    pub position: Option<Position>,
    /// The most lines to return, or with `search` the most matches; 500 by default.
    pub count: Option<u32>,
    /// Return only the lines that match this regular expression, numbered and with their context.
    pub search: Option<String>,
    /// Only the output of the command with this id. -1 is the latest.
    pub command: Option<i32>,
}

impl Page {
    pub(super) fn to_raw(&self) -> raw::Page {
        let raw = raw::Page::new();
        match self.position {
            Some(Position::Back(offset)) => raw.set_offset(offset),
            Some(Position::From(line)) => raw.set_from_line(line),
            None => {}
        }
        self.count.iter().for_each(|&count| raw.set_count(count));
        self.search.iter().for_each(|pattern| raw.set_search(pattern));
        self.command.iter().for_each(|&id| raw.set_command(id));
        raw
    }
}

/// Where a page of history lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// It ends this many lines before the newest.
    Back(u64),
    /// It starts at this line. Lines are numbered from 1, and keep their numbers.
    From(u64),
}

open_enum! {
    /// The signals that a plugin may send.
    pub enum Signal {
        /// Interrupt, as Ctrl-C does.
        Interrupt = "SIGINT",
        /// Ask to end.
        Terminate = "SIGTERM",
        /// End at once.
        Kill = "SIGKILL",
        /// Suspend, as Ctrl-Z does.
        Suspend = "SIGTSTP",
        /// Hang up.
        HangUp = "SIGHUP",
    }
}
