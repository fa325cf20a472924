//! Bash 3.2 and later, with Readline and the hooks in `bash/`.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use memchr::memmem;
use termhost_types::Signal;

use crate::driver::{
    Chore, Clearing, Driver, Entry, Habits, Invocation, Origin, Part, ProfileShare, Setup,
    Variables,
};
use crate::marks::Vintage;
use crate::syntax::{Outline, jobs, traits};
use crate::text::{assignment, bracketed, is_comment, path_word, without_comments, word};

const HOOK: &str = "{ __termhost_prompt; } 19>&2 2>/dev/null";
const HOOKS: [&str; 4] = [
    include_str!("bash/hooks.bash"),
    include_str!("bash/jobs.bash"),
    include_str!("bash/script.bash"),
    include_str!("bash/state.bash"),
];

/// The builtins and keywords that can change variables, functions, options or the folder.
const STATEFUL: &str = ". alias builtin cd command coproc declare enable eval exec exit export fc \
    for function getopts hash let local logout mapfile popd printf pushd read readarray readonly \
    select set shopt source trap typeset umask unalias unset wait";

/// The keys that `hooks.bash` binds.
const REPAIR_KEY: &str = "\x1b[7701~";
const INSERT_KEY: &str = "\x1b[7702~";
const INSERT_SCRIPT_KEY: &str = "\x1b[7703~";
const INSERT_FINAL_KEY: &str = "\x1b[7706~";
const CLEAR_KEY: &str = "\x1b[7704~";
/// Runs an empty command, at which Bash acts on a signal that came before its editor started.
const SIGNALS_KEY: &str = "\x18\x0e";

/// Brings Readline to rest from any state. NUL feeds whatever waits for one more key, and inserts
/// nothing even when quoted. Each Ctrl-G leaves a search, a question or a mode, but a search takes
/// NUL for the start of a character of up to 16 bytes. The rest ends a paste.
const ABORT_KEYS: &str = "\0\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\
    \x07\x07\x07\x07\x1b[201~";

/// The hooks renew it at each prompt. Given as an argument, `bind` would take a quarter of a
/// command's time in Bash, to search every keymap twice.
const RESET_BINDING: &str =
    "set keymap emacs\n\"\\C-g\": abort\nset keymap vi-insert\n\"\\C-g\": abort\n";

/// Ends a loop that runs a script which no key can insert. Outside a loop, Bash 3.2 would go on to
/// the next line after Ctrl-C.
const RUN_TEXT: &str = "builtin eval -- \"$__termhost_text\"; done";
/// Makes the line editor take the next character as text.
const QUOTE_KEY: char = '\x16';

/// Longer lines are staged: a line editor takes a system call for each byte that is typed.
const MAX_TYPED_BYTES: usize = 1024;

const READ_PROFILE: &str = "TERMHOST_PROFILE=1; [ -r /etc/profile ] && . /etc/profile; \
    for __termhost_text in ~/.bash_profile ~/.bash_login ~/.profile; do \
    [ -r \"$__termhost_text\" ] && { . \"$__termhost_text\"; break; }; done; unset TERMHOST_PROFILE; ";

/// `hooks.bash` says why this is needed. It must not run inside `eval` or a function.
const REVIVE_PIPESTATUS: &str = "export -n PIPESTATUS; PS1+='${PIPESTATUS[1]=}'";

const HABITS: Habits = Habits {
    programs: &["bash"],
    advice: "Install Bash, or give its path in TERMHOST_BASH",
    own_folders: &[],
    profile: ProfileShare::Functions,
    // It takes SIGHUP as the end of its terminal.
    takes_signals: &[Signal::Interrupt, Signal::Terminate, Signal::Suspend, Signal::HangUp],
    loses_early_signals: true,
    needs_interrupt_as_key: false,
    asks_for_cursor: false,
    drops_answers: false,
    hides_sleeps: false,
    echo_endings: &["^J}", RUN_TEXT, "$__termhost_text\")", ":; } 2>/dev/null"],
    hook_echo: Some(HOOK),
};

/// The driver of Bash.
pub struct Bash(pub Setup);

impl Bash {
    fn hooks_file(&self) -> PathBuf {
        self.0.folder.join("hooks.bash")
    }

    fn load_command(&self) -> String {
        format!(". {} 2>/dev/null; {HOOK}", path_word(&self.hooks_file()))
    }
}

impl Driver for Bash {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn hooks(&self) -> (PathBuf, String) {
        let source = format!(
            "{}__termhost_mark='\\e]7701;{};' __termhost_folder={} __termhost_state={}\n\
             __termhost_start\n",
            without_comments(&HOOKS),
            self.0.token,
            path_word(&self.0.folder),
            path_word(&self.0.state_file),
        );
        (self.hooks_file(), source)
    }

    fn bindings(&self) -> Option<(PathBuf, &'static str)> {
        Some((self.0.folder.join("inputrc"), RESET_BINDING))
    }

    fn invocation(&self, origin: Origin, _: &Variables) -> Invocation {
        // `--rcfile` would be simpler, but some systems read their own file along with it.
        let inherit = format!(". {} 2>/dev/null; ", path_word(&self.0.inherited_file()));
        let origin = match origin {
            Origin::Inherited => inherit,
            Origin::Profile => [READ_PROFILE, &inherit].concat(),
            Origin::Bare => String::new(),
        };
        let load = self.load_command();
        let start = format!("unset PROMPT_COMMAND; {origin}{load}; {REVIVE_PIPESTATUS}");
        Invocation {
            arguments: ["--noprofile", "--norc", "-i"].map(OsString::from).into(),
            variables: vec![
                ("PROMPT_COMMAND".into(), start.into()),
                ("PIPESTATUS".into(), "0".into()),
            ],
        }
    }

    fn assignment(&self, name: &OsStr, value: Option<&OsStr>) -> String {
        // One that is read-only stays, but no program gets it.
        let hide = format!("builtin export -n -- {}\n", word(name.as_encoded_bytes()));
        hide + &assignment(name, value)
    }

    fn script(&self, text: &str) -> Option<String> {
        jobs::enclose(text, &[])
    }

    fn traits(&self, text: &str) -> Vec<&'static str> {
        traits::of(text)
    }

    fn may_change_state(&self, text: &str, state: &[u8]) -> bool {
        let is_program = |words: &Vec<&str>| {
            let name = &words[0];
            let is_defined = |line: String| memmem::find(state, line.as_bytes()).is_some();
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_./+-:[".contains(&byte))
                && !STATEFUL.split(' ').any(|stateful| stateful == *name)
                && !is_defined(format!("\n{name} () "))
                && !is_defined(format!("\nalias {name}="))
        };
        // Arithmetic, `${name=default}` and `{name}>file` all assign.
        let may_assign = ["((", "$[", "}>", "}<"].iter().any(|it| text.contains(it))
            || (text.contains("${") && text.contains('='));
        may_assign || !Outline::of(text).is_some_and(|it| it.commands.iter().all(is_program))
    }

    fn prefers_staging(&self, entry: &Entry) -> bool {
        let Entry { text, part, vintage, .. } = entry;
        let is_simple = text.len() <= MAX_TYPED_BYTES && !text.contains(char::is_control);
        // Bash cannot parse a key's command while it is in the middle of another.
        let has_way = *part == Part::Whole || (*vintage == Vintage::Modern && *part != Part::Rest);
        has_way && (!is_simple || may_be_cut_short(entry))
    }

    fn keys_for(&self, entry: &Entry, is_staged: bool) -> String {
        let Entry { text, part, vintage, is_final } = entry;
        let as_text = if *vintage == Vintage::Old { quoted } else { bracketed };
        let is_script = matches!(part, Part::Whole | Part::End)
            && (text.contains('\n') || text.len() > MAX_TYPED_BYTES || may_be_cut_short(entry));
        let script_key = if *is_final { INSERT_FINAL_KEY } else { INSERT_SCRIPT_KEY };
        match (is_staged, vintage) {
            (true, Vintage::Old) => {
                format!("for __termhost_text in 1; do __termhost_load_script && :; {RUN_TEXT}")
            }
            (true, _) if is_script && !is_comment(text) => script_key.into(),
            (true, _) => INSERT_KEY.into(),
            (false, Vintage::Modern) if is_script && !is_comment(text) && can_be_pasted(text) => {
                bracketed(text) + script_key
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
            Chore::StopDropping => "\x1e".into(),
        })
    }
}

/// Whether Bash, if `entry` were simply typed, might ask for a rest that will not come.
fn may_be_cut_short(entry: &Entry) -> bool {
    entry.is_final && Outline::of(&entry.text).is_none()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_programs_are_known_to_leave_the_state_alone() {
        let state = b"\ndeploy () \n{ \n    cd /\n}\nalias ll='ls -l'\n";
        let changes = |text| Bash(Setup::default()).may_change_state(text, state);
        for text in
            ["git status", "2>&1 make -j4 | tail && echo \"$(cd /; pwd)\" >x", "(cd /; a=1)"]
        {
            assert!(!changes(text), "{text}");
        }
        for text in
            ["make; cd /", "a=1", "deploy", "ll", "$tool", "f() { :; }", "echo ${a:=1}", "time . x"]
        {
            assert!(changes(text), "{text}");
        }
    }
}
