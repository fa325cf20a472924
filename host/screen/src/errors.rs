//! Finds the lines that report errors: those of compilers, linkers, test runners and crashes.
//!
//! All that a terminal prints passes through here, so a SIMD search for a few words comes first,
//! and only a line that holds one is judged.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;
use termhost_types::ErrorLine;

use crate::utf8::whole_characters;

/// Only this much of a line is judged. What lies further in is data, such as minified code.
pub const JUDGED_BYTES: usize = 1024;
pub const SHOWN_BYTES: usize = 400;

/// Only a line with one of these is tried against the [`REPORTS`]. The search is fastest with
/// few, whose first four bytes are rare in other lines: `-Werror` has `rror`, but not `ror:`.
#[rustfmt::skip]
const CUES: &[&str] = &[
    "ror:", "ror[", "ror]", "ror\n", "or [ERR_", "r TS", " error ", "ERRO", "ERR!", "FAIL", "FATAL",
    "tal: ", "failed,", "failed.", "failed\n", "failed in", "failed with", "panic", "xception",
    "Traceback", "fined ref", "fined sym", "finition of", "ld: cannot", ": not found", "d not found", "t ok ",
    "✖ ", "✕ ", ".go:", "E   ", ": ***", "Segmentation", "such file", "sion denied", "Aborted", "Killed",
];

const REPORTS: &[&str] = &[
    // Compilers and most other tools.
    r"(^|\s)([Ee]rror|fatal)(\[\w+\])?:(\s|$)",
    r"(^|\s)error [A-Z]+\d+:",
    r"^\s+\d+:\d+ +error ",
    r"^\S+\.go:\d+:\d+: ",
    // Linkers, build tools and shells.
    r"undefined (reference to|symbol)|multiple definition of|ld: cannot find ",
    r"^\S*make\S*: \*\*\* |^npm (error|ERR!) |: (command )?not found$|\bsyntax error\b",
    r"^\S+: .*: (No such file or directory|Permission denied)$",
    r"\bfailed with (exit|code|status)",
    // Logs and test runners.
    r"\[(error|ERROR|FATAL)\]",
    r"(^|\s)(ERROR|FATAL|FAIL|FAILED|FAILURE)([\s:!]|$)",
    r"(^|\s)[1-9]\d* (tests? )?failed\b",
    r"^\s*(not ok \d|✖ |✕ )|^E   +\S",
    // Exceptions and crashes.
    r"\w(Error|Exception)( \[\w+\])?:(\s|$)",
    r"^[\w.]+(Error|Exception)$|^Exception(:| in thread )|^Traceback \(",
    r"\bpanicked at |^panic: |\b[Aa]ssertion .*failed|Segmentation fault",
    r"^==\d+==ERROR: ",
    r"(^|\d )(Aborted|Killed)($|  | \(core)",
];

/// A test that passed may have anything in its name, and a summary may count no failures.
const ALL_CLEAR: &[&str] =
    &[r"^\s*(✔|✓|ok \d|--- PASS|=== RUN)|\.\.\. ok$| PASSED\b", r"(FAIL|FAILED|ERROR): +0\b"];

static CUE: LazyLock<Regex> = LazyLock::new(|| any_of(CUES.iter().map(|cue| regex::escape(cue))));
static REPORT: LazyLock<Regex> = LazyLock::new(|| any_of(REPORTS));
static CLEAR: LazyLock<Regex> = LazyLock::new(|| any_of(ALL_CLEAR));

fn any_of(patterns: impl IntoIterator<Item = impl ToString>) -> Regex {
    let patterns = Vec::from_iter(patterns.into_iter().map(|pattern| pattern.to_string()));
    Regex::new(&format!("(?-u){}", patterns.join("|"))).expect("the patterns are valid")
}

/// Where each line of `text` that reports an error lies, without its line feed.
pub fn find(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let line_end = |at: usize| memchr::memchr(b'\n', &text[at..]).map_or(text.len(), |it| at + it);
    let (mut from, mut is_in_traceback) = (0, false);
    std::iter::from_fn(move || {
        loop {
            let rest = text.get(from..).filter(|rest| !rest.is_empty())?;
            let cue = if is_in_traceback { 0 } else { CUE.find(rest)?.start() };
            let start = from + memchr::memrchr(b'\n', &rest[..cue]).map_or(0, |at| at + 1);
            let end = line_end(from + cue);
            from = end + 1;
            let line = &text[start..end.min(start + JUDGED_BYTES)];
            // Python's exception follows its indented frames, and may have any name.
            let is_exception = is_in_traceback && line.first().is_some_and(|&it| it != b' ');
            is_in_traceback =
                line.starts_with(b"Traceback (") || (is_in_traceback && line.starts_with(b" "));
            if is_exception || is_report(line) {
                return Some(start..end);
            }
        }
    })
}

fn is_report(line: &[u8]) -> bool {
    REPORT.is_match(line) && !CLEAR.is_match(line)
}

/// The lines of `text` that report errors, numbered from 1.
pub fn error_lines(text: &str) -> impl Iterator<Item = ErrorLine> {
    let text = text.as_bytes();
    let (mut counted, mut number) = (0, 1);
    find(text).map(move |line| {
        number += memchr::memchr_iter(b'\n', &text[counted..line.start]).count() as u64;
        counted = line.start;
        error_line(number, &text[line])
    })
}

pub fn error_line(number: u64, line: &[u8]) -> ErrorLine {
    let start = whole_characters(&line[..line.len().min(SHOWN_BYTES)]);
    ErrorLine { number, text: [start, if line.len() > SHOWN_BYTES { "…" } else { "" }].concat() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lines that start with `!` report errors.
    const SAMPLES: &str = include_str!("error_samples.txt");

    #[test]
    fn errors_are_told_from_lines_that_only_mention_one() {
        let samples = SAMPLES.lines().filter_map(|sample| sample.split_at_checked(2));
        let is_wrong = |&(mark, line): &(&str, &str)| {
            find(format!("before\n{line}\n\nafter").as_bytes()).count() != usize::from(mark == "! ")
        };
        assert_eq!(Vec::from_iter(samples.filter(is_wrong)), []);
    }

    #[test]
    fn the_line_that_ends_a_traceback_is_an_error_whatever_its_name() {
        let text =
            "Traceback (most recent call last):\n  File \"a.py\"\nsocket.timeout: late\nnext";
        assert_eq!(Vec::from_iter(error_lines(text).map(|line| line.number)), [1, 3]);
    }

    #[test]
    fn a_long_line_is_judged_and_shown_by_its_start() {
        let filler = "é".repeat(JUDGED_BYTES);
        let text = format!("{filler} error: data\nok\nerror: {filler}");
        let expected = ErrorLine { number: 3, text: format!("error: {}…", "é".repeat(196)) };
        assert_eq!(Vec::from_iter(error_lines(&text)), [expected]);
    }
}
