//! What is worth reading of output that is far too long to show.
//!
//! Filling the budget would give a model thousands of tokens of a log that it cannot see much of
//! anyway. So the ends are short, unless they have errors, whose details are in the lines around,
//! or the last lines are unlike the rest.

use std::borrow::Cow;

use termhost_guest_sdk::terminal::{Excerpt, Report};

use super::{between, end_of, split, start_of};
use crate::budget::Budget;

/// Of output that is less than this many budgets, such as a long diff, the ends are much of it.
const FAR_TOO_LONG: u64 = 4;
/// Enough to tell what ran.
const START: Budget = Budget { bytes: 1000, lines: 5 };
/// Enough for a summary.
const END: Budget = Budget { bytes: 2000, lines: 15 };
/// What a compiler or a test runner prints around the line that names an error.
const LINES_AROUND_ERROR: usize = 100;
/// A line is routine if one in this many starts with the same word.
const ROUTINE_SHARE: usize = 10;

/// The report's own text, unless that is far over a `budget` which nobody has chosen.
pub fn digest(report: &Report<Excerpt>, budget: Budget) -> Cow<'_, Excerpt> {
    let Report { content: excerpt, findings, status, .. } = report;
    let Some((first, last)) = findings.text_lines.filter(|_| budget.is_default()) else {
        return Cow::Borrowed(excerpt);
    };
    let is_long = between(excerpt, findings, "", "").bytes > FAR_TOO_LONG * budget.bytes as u64
        || last.saturating_sub(first) > FAR_TOO_LONG * budget.lines as u64;
    // The cause of a failure in which no line is known for an error could be anywhere.
    let has_errors = findings.omitted_error_count > 0 || !findings.shown_errors.is_empty();
    if !is_long || !(has_errors || status.exit_code() == Some(0)) {
        return Cow::Borrowed(excerpt);
    }
    let (start, _, end) = split(excerpt, findings, budget);
    // How many lines of an end reach as far as its innermost error.
    let reach = |part: &str, edge: u64| {
        let distances = findings.shown_errors.iter().map(|error| error.number.abs_diff(edge));
        let count = part.lines().count();
        distances.filter_map(|it| usize::try_from(it + 1).ok()).filter(|&it| it <= count).max()
    };
    let (in_start, in_end) = (reach(start, first), reach(end, last));
    let widened = |lines: usize| Budget { lines: lines + LINES_AROUND_ERROR, ..budget };
    let start = start_of(start, in_start.map_or(START, widened));
    let end = end_of(end, in_end.map_or_else(|| conclusion(end).at_least(END), widened));
    let gap = Some(between(excerpt, findings, start, end));
    Cow::Owned(Excerpt { head: start.to_owned(), gap, tail: end.to_owned() })
}

/// How much of `end` a diff, a summary or a question may take: back to its last routine lines.
fn conclusion(end: &str) -> Budget {
    let words = Vec::from_iter(
        end.lines()
            .map(|line| line.split(|it: char| !it.is_alphabetic()).find(|it| !it.is_empty())),
    );
    let is_rare =
        |word| words.iter().filter(|&it| it == word).count() * ROUTINE_SHARE < words.len();
    let last = &words[words.len().saturating_sub(LINES_AROUND_ERROR)..];
    let lines = last.iter().position(is_rare).map_or(0, |first| last.len() - first);
    Budget::of(end_of(end, Budget { bytes: end.len(), lines }))
}

#[cfg(test)]
mod tests {
    use termhost_guest_sdk::terminal::{ErrorLine, State};

    use super::*;

    /// The lines of 1 to `count` that the digest leaves out.
    fn omitted(count: u64, errors: &[u64], code: i32, lines: usize) -> Option<(u64, u64)> {
        let mut report = Report::<Excerpt>::default();
        let line = |it| if it == 19_950 { "-expected\n".into() } else { format!("{it}\n") };
        report.content.head = (1..=count).map(line).collect();
        report.status.state = State::Prompt { exit_code: Some(code) };
        report.findings.text_lines = Some((1, count));
        report.findings.shown_errors =
            errors.iter().map(|&number| ErrorLine { number, text: String::new() }).collect();
        digest(&report, Budget { bytes: 30_000, lines }).gap?.lines
    }

    #[test]
    fn the_ends_are_short_but_for_the_lines_around_their_errors() {
        assert_eq!(omitted(9000, &[], 0, 1500), Some((6, 8985)));
        assert_eq!(omitted(9000, &[4500], 1, 1500), Some((6, 8985)));
        assert_eq!(omitted(9000, &[7, 100, 8800, 8900], 1, 1500), Some((201, 8699)));
    }

    #[test]
    fn the_end_reaches_back_to_a_line_that_is_unlike_the_rest() {
        assert_eq!(omitted(20_000, &[4500], 1, 1500), Some((6, 19_949)));
        assert_eq!(omitted(20_000, &[], 0, 1500), Some((6, 19_949)));
    }

    #[test]
    fn a_near_fit_an_unexplained_failure_and_a_chosen_budget_are_left_alone() {
        assert_eq!(omitted(3000, &[], 0, 1500), None);
        assert_eq!(omitted(9000, &[], 1, 1500), None);
        assert_eq!(omitted(90_000, &[], 0, usize::MAX), None);
    }
}
