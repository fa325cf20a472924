//! What differs between Bash and PowerShell: how each starts, reports and takes a command.

mod environment;
mod marks;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub(crate) use environment::{cache_links, environment};
pub(crate) use marks::{Editor, Mark, MarkScanner, Piece, Vintage};

use crate::{ErrorKind, Result, Shell, Signal, platform};

/// What Bash prints of the hook under `set -v`.
pub(crate) const HOOK_ECHO: &str = "{ __termhost_prompt; } 3>&2 2>/dev/null";
/// What the line ends with after Bash has made several lines into one command.
pub(crate) const SCRIPT_ENDINGS: [&str; 3] = ["^J}", RUN_TEXT, "$__termhost_text\""];

/// The keys that `hooks.bash` and `hooks.ps1` bind.
const REPAIR_KEY: &str = "\x1b[7701~";
const INSERT_KEY: &str = "\x1b[7702~";
const INSERT_SCRIPT_KEY: &str = "\x1b[7703~";
const CLEAR_KEY: &str = "\x1b[7704~";
/// Runs an empty command, at which Bash acts on a signal that came before its editor started.
const SIGNALS_KEY: &str = "\x18\x0e";
const POWERSHELL_INSERT_KEY: char = '\u{e000}';
/// Four hexadecimal digits follow, which stand for a character.
const POWERSHELL_QUOTE_KEY: char = '\u{e001}';

/// Brings Readline to rest from any state. NUL feeds whatever waits for one more key, and inserts
/// nothing even when quoted. Each Ctrl-G leaves a search, a question or a mode, but a search takes
/// NUL for the start of a character of up to 16 bytes. The rest ends a paste.
const ABORT_KEYS: &str = "\0\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\
    \x07\x07\x07\x07\x1b[201~";

/// Ends a loop that runs a script which no key can insert. Outside a loop, Bash 3.2 would go on to
/// the next line after Ctrl-C.
const RUN_TEXT: &str = "builtin eval -- \"$__termhost_text\"; done";
/// Makes the line editor take the next character as text.
const QUOTE_KEY: char = '\x16';

/// Longer lines are staged: a line editor takes a system call for each byte that is typed.
const MAX_TYPED_BYTES: usize = 1024;

const READ_PROFILE: &str = "[ -r /etc/profile ] && . /etc/profile; \
    for __termhost_text in ~/.bash_profile ~/.bash_login ~/.profile; do \
    [ -r \"$__termhost_text\" ] && { . \"$__termhost_text\"; break; }; done; ";

/// Bash 5.2 empties `PIPESTATUS` for good if a prompt command is the first to set it. So it starts
/// as a plain variable, which Bash leaves alone, and the first prompt makes it an array.
const REVIVE_PIPESTATUS: &str = "export -n PIPESTATUS; PS1+='${PIPESTATUS[1]=}'";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Bash,
    PowerShell,
}

/// One terminal's hooks, and the file through which they take text.
pub(crate) struct Hooks {
    pub dialect: Dialect,
    token: String,
    script: PathBuf,
    input: PathBuf,
}

/// Which part of a command a text is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    /// All of it, and Enter follows.
    Whole,
    Start,
    /// What follows a draft, and Enter follows.
    End,
    /// What the shell has asked for, to finish it.
    Rest,
}

/// What a reset of the line editor drops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clearing {
    Nothing,
    Line,
    /// Only at the first prompt: Bash cannot parse a key's command in the middle of another.
    LineAndSignals,
}

/// How to start a shell.
pub(crate) struct Invocation {
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
}

impl Dialect {
    pub fn of(shell: Shell) -> Self {
        match shell {
            Shell::Default => platform::DEFAULT_DIALECT,
            Shell::Bash => Self::Bash,
            Shell::Pwsh => Self::PowerShell,
        }
    }

    /// Does for the shell what it needs done at its start, and could not do once confined.
    pub fn prepare_for_confinement(self) {
        if self == Self::PowerShell && self != platform::DEFAULT_DIALECT {
            create_powershell_folders();
        }
    }

    /// Whether the shell itself may be sent `signal`. Bash takes SIGHUP as the end of its terminal.
    pub fn may_be_sent(self, signal: Signal) -> bool {
        signal == Signal::Interrupt || (self == Self::Bash && signal != Signal::Kill)
    }

    pub fn locate(self) -> Result<PathBuf> {
        let (names, advice) = match self {
            Self::Bash => (&["bash"][..], "Install Bash"),
            Self::PowerShell => {
                (&["pwsh", "powershell"][..], "Install PowerShell, or use type bash")
            }
        };
        names.iter().find_map(|name| platform::find_program(name)).ok_or_else(|| {
            ErrorKind::InvalidArgument
                .because(format!("type: {} is not on PATH. {advice}", names[0]))
        })
    }
}

/// PowerShell makes three folders as it starts, and aborts if confinement keeps it from that.
fn create_powershell_folders() {
    let folders = [
        ("XDG_CACHE_HOME", ".cache", "powershell"),
        ("XDG_CONFIG_HOME", ".config", "powershell"),
        ("XDG_DATA_HOME", ".local/share", "powershell/Modules"),
    ];
    for (variable, default, folder) in folders {
        let base = env::var_os(variable)
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(default)));
        // If that fails, PowerShell's own complaint reaches the caller.
        let _ = base.map(|base| fs::create_dir_all(base.join(folder)));
    }
}

impl Hooks {
    /// Writes the hooks into `folder`, which no confined terminal may be able to write to.
    pub fn install(dialect: Dialect, folder: &Path) -> io::Result<Self> {
        let token =
            format!("{:016x}", getrandom::u64().map_err(|it| io::Error::other(it.to_string()))?);
        let input = folder.join("input");
        let (name, source) = match dialect {
            Dialect::Bash => (
                "hooks.bash",
                format!(
                    "__termhost_mark='\\e]7701;{token};'\n__termhost_input={}\n{}",
                    quote_for_bash(input.as_os_str().as_encoded_bytes()),
                    include_str!("hooks.bash"),
                ),
            ),
            Dialect::PowerShell => (
                "hooks.ps1",
                format!(
                    "\u{feff}$global:__termhost_mark = \"$([char]27)]7701;{token};\"\n\
                     $global:__termhost_input = Join-Path $PSScriptRoot input\n{}",
                    include_str!("hooks.ps1"),
                ),
            ),
        };
        let script = folder.join(name);
        let hooks = Self { dialect, token, script, input };
        fs::write(&hooks.script, source)?;
        Ok(hooks)
    }

    pub fn scanner(&self) -> MarkScanner {
        MarkScanner::new(&format!("\x1b]7701;{};", self.token))
    }

    pub fn invocation(&self, login: bool) -> Invocation {
        let words = |words: &[&str]| words.iter().map(OsString::from).collect::<Vec<_>>();
        match self.dialect {
            Dialect::Bash => {
                // `--rcfile` would be simpler, but some systems read their own file along with it.
                let profile = if login { READ_PROFILE } else { "" };
                let load = self.load_command();
                let start = format!("unset PROMPT_COMMAND; {profile}{load}; {REVIVE_PIPESTATUS}");
                Invocation {
                    arguments: words(&["--noprofile", "--norc", "-i"]),
                    variables: vec![
                        ("PROMPT_COMMAND".into(), start.into()),
                        ("PIPESTATUS".into(), "0".into()),
                    ],
                }
            }
            Dialect::PowerShell => {
                let mut arguments = words(if login { &[] } else { &["-NoProfile"] });
                arguments.extend(words(&[
                    "-NoLogo",
                    "-NoExit",
                    "-ExecutionPolicy",
                    "Bypass",
                    "-File",
                ]));
                arguments.push(self.script.clone().into());
                Invocation { arguments, variables: Vec::new() }
            }
        }
    }

    /// The keys that put `text` on the prompt's line, byte for byte.
    pub fn keys_for(&self, text: &str, part: Part, vintage: Vintage) -> String {
        if text.is_empty() {
            return String::new();
        }
        // Without the file, as when termhost's folder is full or gone, the text is typed out.
        let stage = || fs::write(&self.input, text).is_ok();
        if self.dialect == Dialect::PowerShell {
            return if stage() { POWERSHELL_INSERT_KEY.into() } else { spell_for_powershell(text) };
        }
        let as_text = if vintage == Vintage::Old { quoted } else { bracketed };
        let is_simple = text.len() <= MAX_TYPED_BYTES && !text.contains(char::is_control);
        // Bash cannot parse a key's command while it is in the middle of another.
        if is_simple || part == Part::Rest || (vintage == Vintage::Old && part != Part::Whole) {
            return as_text(text);
        }
        let is_script = matches!(part, Part::Whole | Part::End)
            && (text.contains('\n') || text.len() > MAX_TYPED_BYTES);
        match (stage(), vintage) {
            (true, Vintage::Old) => {
                format!("for __termhost_text in 1; do __termhost_load && :; {RUN_TEXT}")
            }
            (true, _) if is_script && !is_comment(text) => INSERT_SCRIPT_KEY.into(),
            (true, _) => INSERT_KEY.into(),
            (false, _) if part == Part::Whole => {
                let script = quote_for_bash(text.as_bytes());
                as_text(&format!("for __termhost_text in {script}; do {RUN_TEXT}"))
            }
            (false, _) => as_text(text),
        }
    }

    /// The keys that bring the line editor to rest, whatever keys it has had.
    pub fn reset_keys(&self, clearing: Clearing) -> String {
        match (self.dialect, clearing) {
            (Dialect::Bash, Clearing::Nothing) => ABORT_KEYS.into(),
            (Dialect::Bash, Clearing::Line) => [ABORT_KEYS, CLEAR_KEY].concat(),
            (Dialect::Bash, _) => [ABORT_KEYS, CLEAR_KEY, SIGNALS_KEY].concat(),
            (Dialect::PowerShell, Clearing::Nothing) => "\x07\x07".into(),
            (Dialect::PowerShell, _) => "\x07\x07\x15".into(),
        }
    }

    /// Removes staged text from the disk, once the shell has it.
    pub fn unstage(&self) {
        let _ = fs::remove_file(&self.input);
    }

    /// The keys that put lost hooks back: in the same Bash, or in one that has replaced it.
    pub fn repair_keys(&self, replaced: bool) -> String {
        if replaced { self.load_command() + "\r" } else { REPAIR_KEY.into() }
    }

    /// The keys that put Bash's line editor and the terminal's modes right, and leave `$?` at `code`.
    pub fn editor_keys(&self, code: i32) -> String {
        format!("\x15__termhost_restore {code} && :\n")
    }

    /// The keys that make Bash forget its commands and their last word, and leave `$?` at `code`.
    pub fn forget_keys(&self, code: i32) -> Option<String> {
        (self.dialect == Dialect::Bash).then(|| format!("__termhost_forget {code} && :\r"))
    }

    fn load_command(&self) -> String {
        format!(". {}; {HOOK_ECHO}", quote_for_bash(self.script.as_os_str().as_encoded_bytes()))
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        self.unstage();
        let _ = fs::remove_file(&self.script);
    }
}

/// Whether `text` has no command in it. The shell then keeps the exit code of the one before.
pub(crate) fn is_comment(text: &str) -> bool {
    text.lines().map(str::trim_start).all(|line| line.is_empty() || line.starts_with('#'))
}

/// `text` as a terminal pastes it. The text cannot end the paste early.
pub(crate) fn bracketed(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace("\x1b[201~", "\x1b[20\x1b[201~\x1b[200~1~"))
}

/// `text` as keys that the editor in `hooks.ps1` takes for nothing but text.
fn spell_for_powershell(text: &str) -> String {
    let spell = |key: char| match key {
        POWERSHELL_INSERT_KEY | POWERSHELL_QUOTE_KEY | '\0'..='\x1f' | '\x7f'..='\u{9f}' => {
            format!("{POWERSHELL_QUOTE_KEY}{:04x}", u32::from(key))
        }
        _ => key.into(),
    };
    text.chars().map(spell).collect()
}

/// `text` as keys that a line editor takes for nothing but text.
fn quoted(text: &str) -> String {
    let keys = |key: char| key.is_ascii_control().then_some(QUOTE_KEY).into_iter().chain([key]);
    text.chars().flat_map(keys).collect()
}

/// Quotes in plain ASCII, which every locale and line editor leaves alone.
fn quote_for_bash(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b' '..=b'~' if !br"\'!".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("$'{}'", bytes.iter().map(escape).collect::<String>())
}
