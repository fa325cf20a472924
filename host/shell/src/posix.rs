//! Any POSIX shell that runs inside a terminal's own, on this machine or on another.
//!
//! termhost has not started it, and shares no file with it. So the hooks in `posix/` and every
//! command are typed, in lines that any terminal passes on whole.

use std::path::PathBuf;

use crate::marks::unescape;
use crate::text::without_comments;
use crate::zsh::SCRIPT_HOOKS;

const HOOKS: &str = include_str!("posix/hooks.sh");
const WATCHER: &str = include_str!("posix/watcher.sh");
const FOR_SH: &str = include_str!("posix/script.sh");
const FOR_ZSH: &str = include_str!("posix/script.zsh");

/// The terminals of macOS and the BSDs hold 1,024 bytes of a line.
const MAX_LINE_BYTES: usize = 900;

/// The shell evaluates this line after it has answered a knock. It reads the hooks as they will
/// read commands.
const LOAD_HOOKS: &str = r#"__termhost_source=$(while IFS= read -r __termhost && [ "${__termhost#* }" != "$__termhost" ]; do __termhost=${__termhost#* }; printf %b "${__termhost%?}"; done) && eval "$__termhost_source" && eval "$__termhost_first""#;

/// The driver of nested shells. Each has a frame, whose number its reports and its lines carry.
#[derive(Debug, Clone)]
pub struct Posix {
    token: String,
}

/// Shells that need different hooks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Bash, dash, ash and ksh.
    Sh,
    /// zsh.
    Zsh,
}

/// What a nested shell at rest is told to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order<'a> {
    /// Run this as a script.
    Run(&'a str),
    /// Say again that it is at rest, having dropped all that was typed before.
    CatchUp,
    /// Go back to its own prompt.
    Release,
    /// The same, and run this to end itself.
    Exit(&'a str),
}

/// A report from a nested shell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sign {
    /// It has run the knock, and waits for [`Posix::hooks`].
    Answer(Dialect),
    /// What it prints from now on is no echo of termhost's.
    Start,
    /// A command has ended, or the hooks have started.
    Done {
        /// The exit code.
        code: i32,
        /// The shell's folder.
        cwd: PathBuf,
    },
    /// It waits for an order.
    Rest,
    /// It has dropped the hooks' loop, and waits at its own prompt for [`Posix::RESUME`].
    Prompt,
    /// It becomes a new shell after any order, which then waits for the same.
    Renewal,
    /// The start of a line that a program has left unread.
    Dropped(String),
    /// Whether the command waits for input, where termhost cannot see that.
    Reading(Option<Reading>),
}

/// What a nested shell sees of a wait for input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// A program waits for a line.
    Line,
    /// Lines are not shown.
    Hidden,
    /// The terminal is raw, or the system does not say.
    Unsure,
}

impl Posix {
    /// Every line that termhost types to a nested shell has this word.
    pub const WORD: &str = "__termhost";
    /// Has a shell at its own prompt go on with the hooks' loop.
    pub const RESUME: &str = " eval \"$__termhost_resume\"\r";

    pub(crate) fn new(token: &str) -> Self {
        Self { token: token.into() }
    }

    /// One line that only a POSIX shell answers. To fish, csh, PowerShell and REPLs it is a whole
    /// statement, and an error.
    pub fn knock(&self, frame: u32) -> String {
        format!(
            " IFS= printf '{}N%s\\007' \"${{ZSH_VERSION:+zsh}}\" && read -r __termhost && \
             eval \"$__termhost\";\r",
            self.mark(frame),
        )
    }

    /// With `is_far`, the shell itself watches its commands for questions.
    pub fn hooks(&self, frame: u32, dialect: Dialect, is_far: bool) -> String {
        let parts = match dialect {
            Dialect::Sh => [HOOKS, WATCHER, FOR_SH, ""],
            Dialect::Zsh => [HOOKS, WATCHER, SCRIPT_HOOKS, FOR_ZSH],
        };
        let source = format!(
            "__termhost_mark='{}' __termhost_prefix='{}' __termhost_is_far={}\n{}",
            self.mark(frame),
            prefix(frame),
            if is_far { "1" } else { "" },
            without_comments(&parts),
        );
        format!("{LOAD_HOOKS}\r{}", lines(frame, &source, 0))
    }

    /// The keys that give an order.
    pub fn order(frame: u32, order: Order<'_>) -> String {
        // `hooks.sh` knows the orders by these numbers.
        let (text, number) = match order {
            Order::Run(text) => (text, 0),
            Order::CatchUp => ("", 2),
            Order::Release => ("", 3),
            Order::Exit(text) => (text, 4),
        };
        // A program may have left a part of a line.
        format!("\r{}", lines(frame, text, number))
    }

    fn mark(&self, frame: u32) -> String {
        format!("\\033]7701;{}@{frame};", self.token)
    }
}

impl Sign {
    pub(crate) fn parse(report: &[u8]) -> Option<(u32, Self)> {
        let report = String::from_utf8_lossy(report);
        let (frame, report) = report.split_once(';')?;
        let sign = match report.split_at_checked(1)? {
            ("N", "") => Self::Answer(Dialect::Sh),
            ("N", "zsh") => Self::Answer(Dialect::Zsh),
            ("S", "") => Self::Start,
            ("D", fields) => {
                let (code, cwd) = fields.split_once(';')?;
                Self::Done { code: code.parse().ok()?, cwd: unescape(cwd).into() }
            }
            ("R", "") => Self::Rest,
            ("T", "") => Self::Prompt,
            ("X", "") => Self::Renewal,
            ("U", text) => Self::Dropped(unescape(text)),
            ("A", "") => Self::Reading(None),
            ("A", "line") => Self::Reading(Some(Reading::Line)),
            ("A", "hidden") => Self::Reading(Some(Reading::Hidden)),
            ("A", "unsure") => Self::Reading(Some(Reading::Unsure)),
            _ => return None,
        };
        Some((frame.parse().ok()?, sign))
    }
}

fn prefix(frame: u32) -> String {
    format!("#{}{frame}", Posix::WORD)
}

/// `text` for `printf %b`, and then a line with `number`.
///
/// If a connection drops, another shell may get the rest. A whole line is then a comment, and the
/// end of one a syntax error. Nor does any line start with the `~` that ssh would act on.
fn lines(frame: u32, text: &str, number: u8) -> String {
    let (prefix, mut lines, mut line) = (prefix(frame), String::new(), String::new());
    for (index, byte) in text.bytes().enumerate() {
        if byte.is_ascii_alphanumeric() || b" _-./,:=+$[]{}".contains(&byte) {
            line.push(byte.into());
        } else {
            line += &format!("\\0{byte:03o}");
        }
        if line.len() >= MAX_LINE_BYTES || index + 1 == text.len() {
            lines += &format!("{prefix} {})\r", std::mem::take(&mut line));
        }
    }
    format!("{lines}{prefix}:{number}\r")
}
