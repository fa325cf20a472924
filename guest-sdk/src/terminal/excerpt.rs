//! Text whose middle may have been cut out.

use std::fmt;

use super::raw;

/// Text that fits a budget: `head`, then what `gap` describes, then `tail`.
///
/// It displays with a line `[...]` in place of the gap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// The start of the text, or all of it.
    pub head: String,
    /// What was left out.
    pub gap: Option<Gap>,
    /// The end of the text. Empty without a gap.
    pub tail: String,
}

impl Excerpt {
    pub(super) fn read(raw: &raw::Report) -> Self {
        let gap = raw.omitted_bytes().map(|bytes| Gap { bytes, lines: raw.omitted_lines() });
        Self { head: raw.head(), gap, tail: raw.tail() }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { head, gap, tail } = self;
        match gap {
            Some(_) => write!(formatter, "{}\n[...]\n{tail}", head.trim_end_matches('\n')),
            None => formatter.write_str(head),
        }
    }
}

/// The part that an [`Excerpt`] leaves out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Gap {
    /// Its size.
    pub bytes: u64,
    /// The first and last line of the history that it touches. A screen has none.
    pub lines: Option<(u64, u64)>,
}
