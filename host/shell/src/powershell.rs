//! PowerShell, with the line editor that `powershell/hooks.ps1` brings.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use termhost_types::Signal;

use crate::driver::{
    Chore, Clearing, Driver, Entry, Habits, Invocation, Origin, ProfileShare, Setup, Variables,
};

const INSERT_KEY: char = '\u{e000}';
/// Four hexadecimal digits follow, which stand for a character.
const QUOTE_KEY: char = '\u{e001}';
/// Keeps the editor from asking for more.
const FINAL_KEY: char = '\u{e002}';

const HABITS: Habits = Habits {
    programs: &["pwsh", "powershell"],
    advice: "Install PowerShell, or use type bash",
    own_folders: &[
        ("XDG_CACHE_HOME", ".cache", "powershell"),
        ("XDG_CONFIG_HOME", ".config", "powershell"),
        ("XDG_DATA_HOME", ".local/share", "powershell/Modules"),
    ],
    profile: ProfileShare::Nothing,
    takes_signals: &[Signal::Interrupt],
    loses_early_signals: false,
    needs_interrupt_as_key: true,
    asks_for_cursor: true,
    drops_answers: true,
    hides_sleeps: true,
    echo_endings: &[],
    hook_echo: None,
};

/// The driver of PowerShell 5.1 and later.
pub struct PowerShell(pub Setup);

impl PowerShell {
    fn hooks_file(&self) -> PathBuf {
        self.0.folder.join("hooks.ps1")
    }
}

impl PowerShell {
    /// As [`program_command`](crate::program_command).
    pub fn program_command(words: &[String]) -> String {
        let mut words = words.iter().map(|word| format!("'{}'", quote(word.as_ref())));
        let name = words.next().unwrap_or_default();
        let program =
            format!("@(Get-Command -CommandType Application -ErrorAction Stop {name})[0]");
        format!("& {program} {}", Vec::from_iter(words).join(" "))
    }
}

impl Driver for PowerShell {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn hooks(&self) -> (PathBuf, String) {
        let source = format!(
            "\u{feff}$global:__termhost_mark = \"$([char]27)]7701;{};\"\n\
             $global:__termhost_folder = $PSScriptRoot\n\
             $global:__termhost_state = '{}'\n{}{}",
            self.0.token,
            quote(self.0.state_file.as_os_str()),
            include_str!("powershell/hooks.ps1"),
            include_str!("powershell/state.ps1"),
        );
        (self.hooks_file(), source)
    }

    fn invocation(&self, origin: Origin, _: &Variables) -> Invocation {
        let flags = ["-NoLogo", "-NoExit", "-ExecutionPolicy", "Bypass", "-File"];
        let flags = (origin != Origin::Profile)
            .then_some("-NoProfile")
            .into_iter()
            .chain(flags)
            .map(OsString::from);
        Invocation {
            arguments: flags.chain([self.hooks_file().into()]).collect(),
            variables: Vec::new(),
        }
    }

    fn assignment(&self, name: &OsStr, value: Option<&OsStr>) -> String {
        let value = value.map_or("[NullString]::Value".into(), |it| format!("'{}'", quote(it)));
        format!("[Environment]::SetEnvironmentVariable('{}', {value})\n", quote(name))
    }

    fn script(&self, _: &str) -> Option<String> {
        None
    }

    fn traits(&self, _: &str) -> Vec<&'static str> {
        Vec::new()
    }

    fn may_change_state(&self, _: &str, _: &[u8]) -> bool {
        true
    }

    fn prefers_staging(&self, _: &Entry) -> bool {
        true
    }

    fn keys_for(&self, entry: &Entry, is_staged: bool) -> String {
        let spell = |key: char| match key {
            _ if key.is_control() || [INSERT_KEY, QUOTE_KEY, FINAL_KEY].contains(&key) => {
                format!("{QUOTE_KEY}{:04x}", u32::from(key))
            }
            _ => key.into(),
        };
        let mut keys: String =
            if is_staged { INSERT_KEY.into() } else { entry.text.chars().map(spell).collect() };
        keys.extend(entry.is_final.then_some(FINAL_KEY));
        keys
    }

    fn reset_keys(&self, clearing: Clearing) -> String {
        // Ctrl-G ends what the editor takes for an answer of the terminal, after an Escape too.
        if clearing == Clearing::Nothing { "\x07\x07" } else { "\x07\x07\x15" }.into()
    }

    fn keys_to(&self, chore: Chore) -> Option<String> {
        (chore == Chore::StopDropping).then(|| "\u{e003}".into())
    }
}

/// What stands for `text` between single quotes, of which PowerShell knows five kinds.
fn quote(text: &OsStr) -> String {
    let repeat = |it: char| std::iter::repeat_n(it, if "'‘’‚‛".contains(it) { 2 } else { 1 });
    text.to_string_lossy().chars().flat_map(repeat).collect()
}
