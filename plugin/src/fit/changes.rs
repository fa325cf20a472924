//! A screen as the rows that have changed.

use termhost_guest_sdk::terminal::{Excerpt, Findings};

/// To save less is not worth having to piece a screen together.
const MIN_SAVING_BYTES: usize = 300;

/// Those rows, and what to say of them, if they are much shorter than the screen.
pub fn rows(screen: &Excerpt, findings: &Findings) -> Option<(String, &'static str)> {
    let all = Vec::from_iter(screen.head.lines());
    let row = |&row: &u16| format!("row {row}: {}\n", all.get(usize::from(row)).unwrap_or(&""));
    let text = String::from_iter(findings.changed_rows.as_ref()?.iter().map(row));
    let said = match text.as_str() {
        "" => "the screen has not changed",
        _ => "only the rows that changed are shown, counted from 0",
    };
    (text.len() * 2 + MIN_SAVING_BYTES <= screen.head.len()).then_some((text, said))
}
