//! zsh 5.1 and later, with its own line editor and the hooks in `zsh/`.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use termhost_types::Signal;

use crate::driver::{
    Chore, Clearing, Driver, Entry, Habits, Invocation, Origin, Part, ProfileShare, Setup,
    Variables,
};
use crate::syntax::{Outline, jobs, traits};
use crate::text::{assignment, is_comment, path_word, without_comments, word};

/// The part that a nested zsh gets too.
pub(crate) const SCRIPT_HOOKS: &str = include_str!("zsh/script.zsh");
const HOOKS: [&str; 4] = [
    SCRIPT_HOOKS,
    include_str!("zsh/hooks.zsh"),
    include_str!("zsh/editor.zsh"),
    include_str!("zsh/state.zsh"),
];

/// The keys that `editor.zsh` binds.
const REPAIR_KEY: &str = "\x1b[7701~";
const LOAD_KEY: &str = "\x1b[7702~";
const RECEIVE_KEY: &str = "\x1b[7703~";
const CLEAR_KEY: &str = "\x1b[7704~";
const INSERT_KEY: &str = "\x1b[7705~";
const EVALUATE_KEY: &str = "\x1b[7706~";
const END_OF_PASTE: &str = "\x1b[201~";

/// NUL feeds whatever waits for one more key, and each Ctrl-G leaves a search or a mode.
const ABORT_KEYS: &str = "\0\x07\x07\x07";

/// Longer texts are staged: the editor takes a system call for each byte that is typed.
const MAX_TYPED_BYTES: usize = 1024;
/// Longer commands run through `eval`, since the editor is slow to draw them.
const MAX_LINE_BYTES: usize = 8192;

/// The files of a login shell, in their order.
const READ_PROFILE: &str = "TERMHOST_PROFILE=1; for __termhost_name in zshenv zprofile zshrc zlogin; do \
    for __termhost_text in /etc/{,zsh/}$__termhost_name ${ZDOTDIR:-~}/.$__termhost_name; do \
    [[ $__termhost_text == /etc/*zshenv || ! -r $__termhost_text ]] || . $__termhost_text; \
    done; done; builtin unset TERMHOST_PROFILE\n";

const HABITS: Habits = Habits {
    programs: &["zsh"],
    advice: "Install zsh, or use type bash",
    own_folders: &[],
    profile: ProfileShare::Variables,
    takes_signals: &[Signal::Interrupt, Signal::Terminate, Signal::Suspend, Signal::HangUp],
    loses_early_signals: true,
    needs_interrupt_as_key: false,
    asks_for_cursor: false,
    drops_answers: false,
    hides_sleeps: false,
    echo_endings: &["$__termhost_text\"", "</dev/null; \\n"],
    hook_echo: None,
};

/// The driver of zsh.
pub struct Zsh(pub Setup);

impl Zsh {
    /// zsh has no option that names a start-up file.
    fn hooks_file(&self) -> PathBuf {
        self.0.folder.join(".zshenv")
    }
}

impl Driver for Zsh {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn hooks(&self) -> (PathBuf, String) {
        let source = format!(
            "\\builtin unsetopt aliases rcs\n{}\
             __termhost_mark=$'\\e]7701;{};' __termhost_folder={} __termhost_state={}\n\
             builtin setopt aliases\n\
             builtin eval \"builtin unset __termhost_origin; ${{__termhost_origin-}}\"\n\
             __termhost_start\n",
            without_comments(&HOOKS),
            self.0.token,
            path_word(&self.0.folder),
            path_word(&self.0.state_file),
        );
        (self.hooks_file(), source)
    }

    fn invocation(&self, origin: Origin, variables: &Variables) -> Invocation {
        let name = OsStr::new("ZDOTDIR");
        let mut start = assignment(name, variables.get(name).map(AsRef::as_ref));
        if origin == Origin::Profile {
            start += READ_PROFILE;
        }
        if origin != Origin::Bare {
            start += "builtin eval \"$__termhost_inherit\" 2>/dev/null";
        }
        Invocation {
            arguments: vec![OsString::from("-i")],
            variables: vec![
                (name.into(), self.0.folder.clone().into()),
                ("__termhost_origin".into(), start.into()),
            ],
        }
    }

    fn assignment(&self, name: &OsStr, value: Option<&OsStr>) -> String {
        // A failure would end the script.
        let unlock = format!("builtin typeset -g +r -- {}\n", word(name.as_encoded_bytes()));
        unlock + &assignment(name, value)
    }

    fn script(&self, text: &str) -> Option<String> {
        jobs::enclose(text, &['!', '|'])
    }

    fn traits(&self, text: &str) -> Vec<&'static str> {
        traits::of(text)
    }

    fn may_change_state(&self, _: &str, _: &[u8]) -> bool {
        true
    }

    fn prefers_staging(&self, entry: &Entry) -> bool {
        entry.text.len() > MAX_TYPED_BYTES
            || entry.text.contains(char::is_control)
            || needs_eval(entry)
    }

    fn keys_for(&self, entry: &Entry, is_staged: bool) -> String {
        let text = match is_staged {
            true => LOAD_KEY.into(),
            false => [RECEIVE_KEY, &escaped(&entry.text), END_OF_PASTE].concat(),
        };
        text + if needs_eval(entry) { EVALUATE_KEY } else { INSERT_KEY }
    }

    fn reset_keys(&self, clearing: Clearing) -> String {
        let clear = if clearing == Clearing::Nothing { "" } else { CLEAR_KEY };
        [ABORT_KEYS, END_OF_PASTE, clear].concat()
    }

    fn keys_to(&self, chore: Chore) -> Option<String> {
        Some(match chore {
            Chore::RepairHook => REPAIR_KEY.into(),
            Chore::LoadHooks => {
                format!(". {} 2>/dev/null; : __termhost\r", path_word(&self.hooks_file()))
            }
            Chore::RestoreEditor(code) => format!("\x15__termhost_restore {code} && :\n"),
            Chore::Forget(code) => format!("__termhost_forget {code} && :\r"),
            Chore::StopDropping => "\x1e".into(),
        })
    }
}

/// In `eval`, what is unfinished is a syntax error. On the line, zsh would ask for the rest.
fn needs_eval(Entry { text, part, is_final, .. }: &Entry) -> bool {
    let is_long = text.len() > MAX_LINE_BYTES;
    *part == Part::Whole
        && !is_comment(text)
        && if Outline::of(text).is_some() { is_long } else { *is_final }
}

/// The terminal itself would act on controls.
fn escaped(text: &str) -> String {
    let escape = |it: char| match it {
        _ if it.is_ascii_control() || it == '\\' => format!("\\x{:02x}", u32::from(it)),
        _ => it.into(),
    };
    text.chars().map(escape).collect()
}
