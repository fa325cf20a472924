//! What a caller asks of a terminal.

use std::path::PathBuf;
use std::time::Duration;

use crate::named::named;
use crate::{ErrorKind, Grant, Key, Mode, Pattern, Result};

/// How to open a terminal.
#[derive(Debug, Clone, Default)]
pub struct Open {
    /// The shell to run.
    pub shell: Shell,
    /// A name to use in place of the id, unique for the owner.
    pub name: Option<String>,
    /// The first folder, relative to the workspace.
    pub cwd: Option<PathBuf>,
    /// Variables for the shell, set as given.
    pub env: Vec<(String, String)>,
    /// The size of the screen.
    pub size: Size,
    /// Further writable folders. Whoever passes any must have had a person confirm them.
    pub writable: Vec<PathBuf>,
}

named! {
    /// The shells that a terminal can run.
    #[derive(Default)]
    pub enum Shell as "type" {
        /// Bash, or PowerShell on Windows.
        #[default]
        Default = "shell",
        /// Bash.
        Bash = "bash",
        /// zsh.
        Zsh = "zsh",
        /// PowerShell.
        Pwsh = "pwsh",
    }
}

/// The size of a screen, within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The most rows that a screen may have.
    pub const MAX_ROWS: u16 = 500;
    /// The most columns that a screen may have.
    pub const MAX_COLS: u16 = 1000;

    /// Checks a size against the limits. Two columns are the least that hold a wide character.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let check = |what: &str, value: u32, min: u16, max: u16| {
            u16::try_from(value).ok().filter(|it| (min..=max).contains(it)).ok_or_else(|| {
                ErrorKind::InvalidArgument
                    .because(format!("{what} must be from {min} to {max}, not {value}"))
            })
        };
        Ok(Self {
            rows: check("rows", rows, 1, Self::MAX_ROWS)?,
            cols: check("cols", cols, 2, Self::MAX_COLS)?,
        })
    }

    /// Under five columns, Bash's line editor loses its prompt or divides by zero.
    pub fn fit_for_shell(self) -> Self {
        Self { cols: self.cols.max(5), ..self }
    }

    /// The height.
    pub fn rows(self) -> u16 {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> u16 {
        self.cols
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 40, cols: 160 }
    }
}

/// What to type.
#[derive(Debug, Clone, Default)]
pub struct Input {
    /// Run at the shell's prompt, and never typed to a program. It takes the place of `text`.
    pub command: Option<String>,
    /// One command at the prompt; otherwise the running program's input.
    pub text: Option<String>,
    /// Pressed after the text.
    pub keys: Vec<Key>,
    /// Whether to press Enter last. By default, only when there is text and there are no keys.
    pub submit: Option<bool>,
    /// Type nothing unless the terminal is in this state.
    pub only_if: Option<Guard>,
    /// Whether a running program gets the text as a paste. By default, an indented block is.
    pub paste: Option<bool>,
    /// New rows, applied before anything is typed.
    pub rows: Option<u32>,
    /// New columns, applied before anything is typed.
    pub cols: Option<u32>,
    /// For `command` alone. Whoever passes any must have had a person allow it.
    pub access: Vec<Grant>,
    /// Another mode for `command` alone, on the same condition.
    pub mode: Option<Mode>,
    /// Why it needs that, for the person to read.
    pub justification: Option<String>,
}

impl Input {
    /// The most text that one send may carry.
    pub const MAX_TEXT_BYTES: usize = 1 << 20;
    /// The most keys that one send may press.
    pub const MAX_KEYS: usize = 1000;
}

named! {
    /// A state that a send requires.
    pub enum Guard as "onlyIf" {
        /// The shell waits for a command.
        Prompt = "prompt",
        /// A program waits for input of any kind.
        Input = "input",
        /// A program waits for a password.
        Hidden = "hidden",
    }
}

/// When a call returns.
#[derive(Debug, Clone)]
pub struct Wait {
    /// Return when new output matches.
    pub pattern: Option<Pattern>,
    /// Do not return for quiet, or for a program that merely polls the terminal.
    pub until_done: bool,
    /// Return after this long, leaving the command running.
    pub timeout: Duration,
}

impl Default for Wait {
    fn default() -> Self {
        Self { pattern: None, until_done: false, timeout: Duration::from_secs(30) }
    }
}

/// Which lines of the history to read.
#[derive(Debug, Clone)]
pub struct Page {
    /// Where the page lies.
    pub position: Position,
    /// The most lines to return, or with `search` the most matches.
    pub count: u64,
    /// Return only the lines that match, numbered and with their context.
    pub search: Option<Pattern>,
    /// Only the output of the command with this id. One below 0 counts back from the latest.
    pub command: Option<i64>,
}

/// Where a page of history lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// It ends this many lines before the newest.
    Back(u64),
    /// It starts at this line. Lines are numbered from 1, and keep their numbers.
    From(u64),
}

named! {
    /// The signals that a caller may send.
    pub enum Signal as "signal" {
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
