//! How much text a result, or a part of one, may hold.

use termhost_guest_sdk::host;

/// An amount of text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Budget {
    pub bytes: usize,
    pub lines: usize,
}

impl Budget {
    /// Of the current call. The host has taken its `maxBytes` into account.
    pub fn of_call() -> Self {
        Self { bytes: host::budget_bytes(), lines: host::budget_lines().unwrap_or(usize::MAX) }
    }

    /// Whether it is a call's, which nobody has chosen. Only that limits the lines.
    pub fn is_default(self) -> bool {
        self.lines != usize::MAX
    }

    /// What `text` takes.
    pub fn of(text: &str) -> Self {
        Self { bytes: text.len(), lines: text.lines().count() }
    }

    /// What `line` takes, with its line feed.
    pub fn of_line(line: &str) -> Self {
        Self { bytes: line.len() + 1, lines: 1 }
    }

    pub fn holds(self, text: &str) -> bool {
        text.len() <= self.bytes
            && (text.len() <= self.lines || text.lines().nth(self.lines).is_none())
    }

    /// What is left after `spent`, if that fits.
    pub fn checked_less(self, spent: Self) -> Option<Self> {
        let bytes = self.bytes.checked_sub(spent.bytes)?;
        Some(Self { bytes, lines: self.lines.checked_sub(spent.lines)? })
    }

    /// What is left after `spent`, if anything.
    pub fn less(self, spent: Self) -> Self {
        let bytes = self.bytes.saturating_sub(spent.bytes);
        Self { bytes, lines: self.lines.saturating_sub(spent.lines) }
    }

    pub fn third(self) -> Self {
        Self { bytes: self.bytes / 3, lines: self.lines / 3 }
    }

    /// The larger of the two, in each measure.
    pub fn at_least(self, other: Self) -> Self {
        Self { bytes: self.bytes.max(other.bytes), lines: self.lines.max(other.lines) }
    }
}

/// At most `max_bytes` of `text`, with an ellipsis if that is not all of it.
pub fn clip(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    [&text[..text.floor_char_boundary(max_bytes.saturating_sub('…'.len_utf8()))], "…"].concat()
}
