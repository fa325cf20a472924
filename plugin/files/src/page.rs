//! A result that fits the host's cap, which would otherwise cut out its middle.

use termhost_guest_sdk::host;

use crate::text;

/// More at once would crowd a model's context.
const MAX_BYTES: usize = 64 << 10;
/// Kept free for the notes that end a page. It is half of the least cap.
const NOTES_BYTES: usize = 128;

/// How many bytes a page may hold, apart from its notes.
pub fn room() -> usize {
    host::max_result_bytes().min(MAX_BYTES) - NOTES_BYTES
}

#[derive(Default)]
pub struct Page {
    pub text: String,
}

impl Page {
    /// Adds a line if it fits. The first always does, in part, so that paging gets somewhere.
    pub fn add(&mut self, line: &str) -> bool {
        let room = room();
        let fits = self.text.is_empty() || self.text.len() + line.len() < room;
        if fits {
            self.text += &text::shorten(line, room - 1);
            self.text.push('\n');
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
