//! A result that fits the call's budget, which would otherwise cut out its middle.

use termhost_guest_sdk::host;

use crate::text;

/// More at once would crowd a model's context.
const MAX_BYTES: usize = 64 << 10;
/// Kept free for the notes that end a page. It is half of the least cap.
const NOTES_BYTES: usize = 128;
const NOTES_LINES: usize = 2;

/// How many bytes a page may hold, apart from its notes.
pub fn room() -> usize {
    host::budget_bytes().min(MAX_BYTES) - NOTES_BYTES
}

/// How many lines a page may hold, apart from its notes.
pub fn max_lines() -> usize {
    host::budget_lines().map_or(usize::MAX, |lines| lines - NOTES_LINES)
}

#[derive(Default)]
pub struct Page {
    pub text: String,
    lines: usize,
}

impl Page {
    /// A page of `text`, which must fit.
    pub fn of(text: String) -> Self {
        Self { lines: text.lines().count(), text }
    }

    /// Adds a line if it fits. The first always does, in part, so that paging gets somewhere.
    pub fn add(&mut self, line: &str) -> bool {
        let room = room();
        let fits = self.text.is_empty()
            || (self.text.len() + line.len() < room && self.lines < max_lines());
        if fits {
            self.text += &text::shorten(line, room - 1);
            self.text.push('\n');
            self.lines += 1;
        }
        fits
    }

    /// Adds a remark of the tool's own, on a line to itself.
    pub fn note(&mut self, note: &str) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text += &format!("[{note}]");
    }
}
