//! What the host knows of a report's text, beyond the text itself.

use std::fmt;

use super::{Excerpt, raw};

/// Where a report's text lies in the history, and what the host found in it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Findings {
    /// The first and last line of the history that the text touches. A screen and a search have
    /// none.
    pub text_lines: Option<(u64, u64)>,
    /// With any text but a screen, the number of the oldest line that is still kept.
    pub oldest_line: Option<u64>,
    /// The first 200 lines of the text's gap that report errors.
    pub omitted_errors: Vec<ErrorLine>,
    /// How many lines of the gap do, as far as the history still has them.
    pub omitted_error_count: u64,
    /// The first 10,000 such lines of the head and the tail, for a plugin that cuts those further.
    pub shown_errors: Vec<ErrorLine>,
    /// Whether the output held bytes that are not UTF-8. The text has U+FFFD for them.
    pub not_utf8: bool,
    /// From a send or a run of words: what jobs printed between commands, if they did.
    pub background: Option<Box<Background>>,
    /// With new output: the exit codes of the commands that ended before the one in the status,
    /// each with how many bytes of the uncut text come before it.
    pub earlier_exits: Vec<(u64, i32)>,
    /// With new output: the start of what a waiting program left unread, which was dropped.
    /// Empty for a password.
    pub dropped_input: Option<String>,
    /// With new output that is a screen: the rows, from 0, that differ from the last one given.
    pub changed_rows: Option<Vec<u16>>,
}

/// What jobs printed between commands.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Background {
    /// The text.
    pub text: Excerpt,
    /// What the host knows of it.
    pub findings: Findings,
}

impl Findings {
    pub(super) fn read(raw: &raw::Report) -> Self {
        let errors = |lines: Vec<_>| {
            lines.into_iter().map(|(number, text)| ErrorLine { number, text }).collect()
        };
        Self {
            text_lines: raw.text_lines(),
            oldest_line: raw.oldest_line(),
            omitted_errors: errors(raw.omitted_errors()),
            omitted_error_count: raw.omitted_error_count(),
            shown_errors: errors(raw.shown_errors()),
            not_utf8: raw.not_utf8(),
            background: raw.background().map(|raw| {
                Box::new(Background { text: Excerpt::read(&raw), findings: Self::read(&raw) })
            }),
            earlier_exits: raw.earlier_exits(),
            dropped_input: raw.dropped_input(),
            changed_rows: raw.changed_rows(),
        }
    }
}

/// A line that reports an error, as those of compilers, test runners and crashes do.
///
/// It displays as a search's match does: `N:text`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ErrorLine {
    /// Its number in the history.
    pub number: u64,
    /// Its first 400 bytes.
    pub text: String,
}

impl fmt::Display for ErrorLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.number, self.text)
    }
}
