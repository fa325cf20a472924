//! What is worth reading of output that is too long to show whole.
//!
//! Filling the budget would give a model thousands of tokens of a log that it cannot see all of
//! anyway. So the ends are short, unless they have errors, whose details are in the lines around.

use std::borrow::Cow;

use termhost_guest_sdk::terminal::{Excerpt, Findings};

use super::{between, end_of, split, start_of};
use crate::budget::Budget;

/// Enough to tell what ran.
const START: Budget = Budget { bytes: 1000, lines: 5 };
/// Enough for a summary.
const END: Budget = Budget { bytes: 2000, lines: 15 };
/// What a compiler or a test runner prints before and after the line that names an error.
const LINES_BEFORE_ERROR: usize = 5;
const LINES_AFTER_ERROR: usize = 20;

/// `excerpt` itself if it fits, or if the caller or the user has chosen the `budget`.
pub fn digest<'a>(excerpt: &'a Excerpt, findings: &Findings, budget: Budget) -> Cow<'a, Excerpt> {
    let is_cut = excerpt.gap.is_some() || !budget.holds(&excerpt.head);
    let Some((first, last)) = findings.text_lines.filter(|_| is_cut && budget.is_default()) else {
        return Cow::Borrowed(excerpt);
    };
    let (start, _, end) = split(excerpt, findings, budget);
    // How many lines of an end reach as far as its innermost error.
    let reach = |part: &str, edge: u64| {
        let distances = findings.shown_errors.iter().map(|error| error.number.abs_diff(edge));
        let count = part.lines().count();
        distances.filter_map(|it| usize::try_from(it + 1).ok()).filter(|&it| it <= count).max()
    };
    let (in_start, in_end) = (reach(start, first), reach(end, last));
    let widened =
        |lines: Option<usize>, more| lines.map(|lines| Budget { lines: lines + more, ..budget });
    let start = start_of(start, widened(in_start, LINES_AFTER_ERROR).unwrap_or(START));
    let end = end_of(end, widened(in_end, LINES_BEFORE_ERROR).map_or(END, |it| it.at_least(END)));
    let gap = Some(between(excerpt, findings, start, end));
    Cow::Owned(Excerpt { head: start.to_owned(), gap, tail: end.to_owned() })
}

#[cfg(test)]
mod tests {
    use termhost_guest_sdk::terminal::ErrorLine;

    use super::*;

    /// The lines that are left out of 1 to `count`.
    fn omitted(count: u64, errors: &[u64], lines: usize) -> Option<(u64, u64)> {
        let excerpt = Excerpt {
            head: (1..=count).map(|it| format!("{it}\n")).collect(),
            ..Excerpt::default()
        };
        let mut findings = Findings::default();
        findings.text_lines = Some((1, count));
        findings.shown_errors =
            errors.iter().map(|&number| ErrorLine { number, text: String::new() }).collect();
        digest(&excerpt, &findings, Budget { bytes: 30_000, lines }).gap?.lines
    }

    #[test]
    fn the_ends_are_short_but_for_the_lines_around_their_errors() {
        assert_eq!(omitted(1500, &[], 1500), None);
        assert_eq!(omitted(3000, &[], 1500), Some((6, 2985)));
        assert_eq!(omitted(3000, &[1500, 2999], 1500), Some((6, 2985)));
        assert_eq!(omitted(3000, &[7, 100, 2800, 2900], 1500), Some((121, 2794)));
        assert_eq!(omitted(30_000, &[], usize::MAX), None);
    }
}
