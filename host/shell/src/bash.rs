//! Bash 3.2 and later, with Readline and `hooks.bash`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use termhost_types::Signal;

use crate::driver::{Chore, Clearing, Driver, Entry, Habits, Invocation, Part, Setup};
use crate::marks::Vintage;
use crate::text::{bracketed, is_comment};

const HOOK: &str = "{ __termhost_prompt; } 3>&2 2>/dev/null";

/// The keys that `hooks.bash` binds.
const REPAIR_KEY: &str = "\x1b[7701~";
const INSERT_KEY: &str = "\x1b[7702~";
const INSERT_SCRIPT_KEY: &str = "\x1b[7703~";
const CLEAR_KEY: &str = "\x1b[7704~";
/// Runs an empty command, at which Bash acts on a signal that came before its editor started.
const SIGNALS_KEY: &str = "\x18\x0e";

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

const HABITS: Habits = Habits {
    programs: &["bash"],
    advice: "Install Bash",
    own_folders: &[],
    // It takes SIGHUP as the end of its terminal.
    takes_signals: &[Signal::Interrupt, Signal::Terminate, Signal::Suspend, Signal::HangUp],
    loses_early_signals: true,
    needs_interrupt_as_key: false,
    asks_for_cursor: false,
    drops_answers: false,
    hides_sleeps: false,
    echo_endings: &["^J}", RUN_TEXT, "$__termhost_text\""],
    hook_echo: Some(HOOK),
};

/// The driver of Bash.
pub struct Bash(pub Setup);

impl Bash {
    fn script(&self) -> PathBuf {
        self.0.folder.join("hooks.bash")
    }

    fn load_command(&self) -> String {
        format!(". {}; {HOOK}", path_word(&self.script()))
    }
}

impl Driver for Bash {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn hooks(&self) -> (PathBuf, String) {
        let source = format!(
            "__termhost_mark='\\e]7701;{};'\n__termhost_input={}\n{}",
            self.0.token,
            path_word(&self.0.staged_file()),
            include_str!("hooks.bash"),
        );
        (self.script(), source)
    }

    fn invocation(&self, login: bool) -> Invocation {
        // `--rcfile` would be simpler, but some systems read their own file along with it.
        let (profile, load) = (if login { READ_PROFILE } else { "" }, self.load_command());
        let start = format!("unset PROMPT_COMMAND; {profile}{load}; {REVIVE_PIPESTATUS}");
        Invocation {
            arguments: ["--noprofile", "--norc", "-i"].map(OsString::from).into(),
            variables: vec![
                ("PROMPT_COMMAND".into(), start.into()),
                ("PIPESTATUS".into(), "0".into()),
            ],
        }
    }

    fn prefers_staging(&self, Entry { text, part, vintage }: &Entry) -> bool {
        let is_simple = text.len() <= MAX_TYPED_BYTES && !text.contains(char::is_control);
        // Bash cannot parse a key's command while it is in the middle of another.
        let has_way = *part == Part::Whole || (*vintage == Vintage::Modern && *part != Part::Rest);
        has_way && !is_simple
    }

    fn keys_for(&self, entry: &Entry, is_staged: bool) -> String {
        let Entry { text, part, vintage } = entry;
        let as_text = if *vintage == Vintage::Old { quoted } else { bracketed };
        let is_script = matches!(part, Part::Whole | Part::End)
            && (text.contains('\n') || text.len() > MAX_TYPED_BYTES);
        match (is_staged, vintage) {
            (true, Vintage::Old) => {
                format!("for __termhost_text in 1; do __termhost_load && :; {RUN_TEXT}")
            }
            (true, _) if is_script && !is_comment(text) => INSERT_SCRIPT_KEY.into(),
            (true, _) => INSERT_KEY.into(),
            (false, Vintage::Modern) if is_script && !is_comment(text) && can_be_pasted(text) => {
                bracketed(text) + INSERT_SCRIPT_KEY
            }
            (false, _) if *part == Part::Whole && self.prefers_staging(entry) => {
                as_text(&format!("for __termhost_text in {}; do {RUN_TEXT}", word(text.as_bytes())))
            }
            (false, _) => as_text(text),
        }
    }

    fn reset_keys(&self, clearing: Clearing) -> String {
        match clearing {
            Clearing::Nothing => ABORT_KEYS.into(),
            Clearing::Line => [ABORT_KEYS, CLEAR_KEY].concat(),
            Clearing::LineAndSignals => [ABORT_KEYS, CLEAR_KEY, SIGNALS_KEY].concat(),
        }
    }

    fn keys_to(&self, chore: Chore) -> Option<String> {
        Some(match chore {
            Chore::RepairHook => REPAIR_KEY.into(),
            Chore::LoadHooks => self.load_command() + "\r",
            Chore::RestoreEditor(code) => format!("\x15__termhost_restore {code} && :\n"),
            Chore::Forget(code) => format!("__termhost_forget {code} && :\r"),
        })
    }
}

/// The terminal itself acts on other controls.
fn can_be_pasted(text: &str) -> bool {
    !text.contains(|it: char| it.is_control() && !matches!(it, '\n' | '\t'))
}

/// `text` as keys that a line editor takes for nothing but text.
fn quoted(text: &str) -> String {
    let keys = |key: char| key.is_ascii_control().then_some(QUOTE_KEY).into_iter().chain([key]);
    text.chars().flat_map(keys).collect()
}

/// Quotes in plain ASCII, which every locale and line editor leaves alone.
fn word(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b' '..=b'~' if !br"\'!".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("$'{}'", bytes.iter().map(escape).collect::<String>())
}

fn path_word(path: &Path) -> String {
    word(path.as_os_str().as_encoded_bytes())
}
