//! PowerShell, with the line editor that `hooks.ps1` brings.

use std::ffi::OsString;
use std::path::PathBuf;

use termhost_types::Signal;

use crate::driver::{Chore, Clearing, Driver, Entry, Habits, Invocation, Setup};

const INSERT_KEY: char = '\u{e000}';
/// Four hexadecimal digits follow, which stand for a character.
const QUOTE_KEY: char = '\u{e001}';

const HABITS: Habits = Habits {
    programs: &["pwsh", "powershell"],
    advice: "Install PowerShell, or use type bash",
    own_folders: &[
        ("XDG_CACHE_HOME", ".cache", "powershell"),
        ("XDG_CONFIG_HOME", ".config", "powershell"),
        ("XDG_DATA_HOME", ".local/share", "powershell/Modules"),
    ],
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
    fn script(&self) -> PathBuf {
        self.0.folder.join("hooks.ps1")
    }
}

impl Driver for PowerShell {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn hooks(&self) -> (PathBuf, String) {
        let source = format!(
            "\u{feff}$global:__termhost_mark = \"$([char]27)]7701;{};\"\n\
             $global:__termhost_input = Join-Path $PSScriptRoot input\n{}",
            self.0.token,
            include_str!("hooks.ps1"),
        );
        (self.script(), source)
    }

    fn invocation(&self, login: bool) -> Invocation {
        let flags = ["-NoLogo", "-NoExit", "-ExecutionPolicy", "Bypass", "-File"];
        let flags = (!login).then_some("-NoProfile").into_iter().chain(flags).map(OsString::from);
        Invocation {
            arguments: flags.chain([self.script().into()]).collect(),
            variables: Vec::new(),
        }
    }

    fn prefers_staging(&self, _: &Entry) -> bool {
        true
    }

    fn keys_for(&self, entry: &Entry, is_staged: bool) -> String {
        let spell = |key: char| match key {
            _ if key.is_control() || [INSERT_KEY, QUOTE_KEY].contains(&key) => {
                format!("{QUOTE_KEY}{:04x}", u32::from(key))
            }
            _ => key.into(),
        };
        if is_staged { INSERT_KEY.into() } else { entry.text.chars().map(spell).collect() }
    }

    fn reset_keys(&self, clearing: Clearing) -> String {
        // Ctrl-G ends what the editor takes for an answer of the terminal, after an Escape too.
        if clearing == Clearing::Nothing { "\x07\x07" } else { "\x07\x07\x15" }.into()
    }

    fn keys_to(&self, _: Chore) -> Option<String> {
        None
    }
}
