//! What holds of typed text in every shell.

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
