//! What holds of typed text in every shell.

/// Whether `text` has no command in it. The shell then keeps the exit code of the one before.
pub fn is_comment(text: &str) -> bool {
    text.lines().map(str::trim_start).all(|line| line.is_empty() || line.starts_with('#'))
}

/// `text` as a terminal pastes it. The text cannot end the paste early.
pub fn bracketed(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace("\x1b[201~", "\x1b[20\x1b[201~\x1b[200~1~"))
}
