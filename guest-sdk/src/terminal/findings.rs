//! What the host knows of a report's text, beyond the text itself.

use std::fmt;

use super::raw;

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
