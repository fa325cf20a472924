//! Text for more than one shell: what a command is, and how it is quoted.

use std::ffi::OsStr;
use std::path::Path;

/// Whether `text` has no command in it. The shell then keeps the exit code of the one before.
pub fn is_comment(text: &str) -> bool {
    text.lines().map(str::trim_start).all(|line| line.is_empty() || line.starts_with('#'))
}

/// Whether `text` is nothing but a request to end the shell.
pub fn is_exit(text: &str) -> bool {
    let text = text.trim().trim_end_matches(';').to_ascii_lowercase();
    match Vec::from_iter(text.split_whitespace())[..] {
        ["exit" | "logout"] => true,
        ["exit" | "logout", code] => code.parse::<i64>().is_ok(),
        _ => false,
    }
}

/// `text` as a terminal pastes it. The text cannot end the paste early.
pub fn bracketed(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace("\x1b[201~", "\x1b[20\x1b[201~\x1b[200~1~"))
}

/// The command with which Bash or zsh runs a program with `words` as they are. `env` keeps the first
/// from naming a builtin, several of which evaluate their arguments.
pub fn program_command(words: &[String]) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-+./:@,=".contains(&byte);
    let quoted = words.iter().map(|it| match it.as_bytes() {
        // zsh expands a word that starts with `=`.
        [first, ..] if *first != b'=' && it.bytes().all(is_plain) => it.clone(),
        bytes => word(bytes),
    });
    format!("env {}", Vec::from_iter(quoted).join(" "))
}

/// The source of some hooks, less what a shell would only have to skip at each start.
pub(crate) fn without_comments(files: &[&str]) -> String {
    let lines = files.iter().flat_map(|file| file.split_inclusive('\n')).map(str::trim_start);
    lines.filter(|line| !line.starts_with('#')).collect()
}

/// Quotes for Bash or zsh in plain ASCII, which every locale and line editor leaves alone.
pub(crate) fn word(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b' '..=b'~' if !br"\'!".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("$'{}'", bytes.iter().map(escape).collect::<String>())
}

pub(crate) fn path_word(path: &Path) -> String {
    word(path.as_os_str().as_encoded_bytes())
}

/// A line for Bash or zsh, which exports a variable or with `None` removes it.
pub(crate) fn assignment(name: &OsStr, value: Option<&OsStr>) -> String {
    let name = word(name.as_encoded_bytes());
    match value {
        Some(value) => format!("builtin export -- {name}={}\n", word(value.as_encoded_bytes())),
        None => format!("builtin unset -v -- {name}\n"),
    }
}
