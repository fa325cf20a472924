//! Fits output and its status into a budget.

mod changes;
mod digest;
mod exits;
mod omission;

use termhost_guest_sdk::terminal::{Excerpt, Findings, Gap};

pub use self::digest::digest;
use crate::budget::Budget;
use crate::note::Note;

/// A status may take this much even where it crowds out the output.
const STATUS_BYTES: usize = 64;
/// A cut moves at most this far to fall between lines.
const SNAP_BYTES: usize = 200;
const SHORT_MARKER: &str = "[…]";
const BACKGROUND_HEADING: &str = "[printed by background jobs:]";

/// A result's text, and the output on its own.
#[derive(Debug)]
pub struct Fitted {
    /// The output, what jobs printed, then the status.
    pub text: String,
    /// The output, with a marker where its middle was cut out.
    pub output: String,
    /// The same of what jobs printed.
    pub background: Option<String>,
    /// Whether either was cut.
    pub truncated: bool,
}

/// Output that fits its room.
struct Kept {
    text: String,
    /// If it was cut: how many bytes at the start and at the end are the output's own.
    ends: Option<(usize, usize)>,
}

/// Joins `excerpt` and `note` within `budget`, cutting the middle of the output if needed.
pub fn fit(excerpt: &Excerpt, findings: &Findings, note: &Note, budget: Budget) -> Fitted {
    let rows = changes::rows(excerpt, findings);
    let note = &rows.iter().fold(note.clone(), |note, (_, said)| note.fact_if(Some(*said)));
    let spare = budget.bytes.saturating_sub(excerpt.head.len() + excerpt.tail.len() + 1);
    let status = note.within(spare.max(budget.bytes / 2).max(STATUS_BYTES).min(budget.bytes));
    // The name of a folder or a program may hold a line feed.
    let room = budget.less(Budget { bytes: status.len() + 1, ..Budget::of(&status) });
    let (exits, room) = exits::that_fit(findings, room);

    let background = findings.background.as_ref().map(|background| {
        let unused = room.less(Budget::of(&excerpt.head)).less(Budget::of(&excerpt.tail));
        let unused = if excerpt.gap.is_some() { Budget::default() } else { unused };
        let room = unused.at_least(room.third()).less(Budget::of_line(BACKGROUND_HEADING));
        keep(&background.text, &background.findings, room.less(Budget { bytes: 1, lines: 0 }))
    });
    let section = background.iter().filter(|it| !it.text.is_empty());
    let section = String::from_iter(
        section.map(|it| [BACKGROUND_HEADING, "\n", &it.text, line_end(&it.text)].concat()),
    );

    let output = keep(excerpt, findings, room.less(Budget::of(&section)));
    let shown = match rows {
        Some((rows, _)) if output.ends.is_none() => rows,
        _ => exits::insert(exits, excerpt, &output.text, output.ends),
    };
    let truncated = background.iter().chain([&output]).any(|it| it.ends.is_some());
    Fitted {
        text: [&shown, line_end(&shown), &section, &status].concat(),
        truncated,
        output: output.text,
        background: background.map(|it| it.text),
    }
}

/// All of `excerpt`, or its start and end around a marker and the errors that it hides.
fn keep(excerpt: &Excerpt, findings: &Findings, room: Budget) -> Kept {
    if excerpt.gap.is_none() && room.holds(&excerpt.head) {
        return Kept { text: excerpt.head.clone(), ends: None };
    }
    let oldest = findings.oldest_line.unwrap_or(1);
    let (_, everything, _) = split(excerpt, findings, Budget::default());
    let longest = omission::longest_marker(everything, oldest);
    let is_short = longest > room.bytes / 2;
    let marker_bytes = if is_short { SHORT_MARKER.len() } else { longest };
    let Some(room) = room.checked_less(Budget { bytes: marker_bytes + 2, lines: 1 }) else {
        return Kept { text: String::new(), ends: Some((0, 0)) };
    };

    // The errors may take a third. What they need of it shows once the ends have the rest.
    let (_, widest, _) = split(excerpt, findings, room.less(room.third()));
    let (_, for_errors) = omission::errors(widest, findings, room.third());
    let (start, gap, end) = split(excerpt, findings, room.less(for_errors));
    let marker = if is_short { SHORT_MARKER.to_owned() } else { omission::marker(gap, oldest) };
    let (errors, _) = omission::errors(gap, findings, for_errors);
    let text = [start, line_end(start), &marker, "\n", &errors, end].concat();
    Kept { text, ends: Some((start.len(), end.len())) }
}

/// A start and an end of `excerpt` that together fit `room`, and what lies between them.
fn split<'a>(excerpt: &'a Excerpt, findings: &Findings, room: Budget) -> (&'a str, Gap, &'a str) {
    let Excerpt { head, gap, tail } = excerpt;
    let for_start = gap.map_or(Budget::default(), |_| room.less(Budget::of(tail)));
    let start = start_of(head, for_start.at_least(room.third()));
    let rest = if gap.is_some() { tail } else { &head[start.len()..] };
    let end = end_of(rest, room.less(Budget::of(start)));
    (start, between(excerpt, findings, start, end), end)
}

/// What lies between a `start` and an `end` of `excerpt`.
fn between(excerpt: &Excerpt, findings: &Findings, start: &str, end: &str) -> Gap {
    let Excerpt { head, gap, tail } = excerpt;
    let rest = if gap.is_some() { tail } else { &head[start.len()..] };
    let cut_here = head.len() + tail.len() - start.len() - end.len();
    let bytes = gap.map_or(0, |gap| gap.bytes) + cut_here as u64;
    // Counted from the outside, so that commands between lines of output can only widen the range.
    let lines = findings.text_lines.map(|(first, last)| {
        let first = first + start.matches('\n').count() as u64;
        let splits_line = !line_end(&rest[..rest.len() - end.len()]).is_empty();
        let after = end.lines().count().saturating_sub(splits_line.into());
        let hosts_last = gap.and_then(|gap| gap.lines).map_or(first, |(_, last)| last);
        (first, last.saturating_sub(after as u64).max(hosts_last))
    });
    Gap { bytes, lines }
}

/// What `text` lacks for something else to start on a line of its own.
fn line_end(text: &str) -> &'static str {
    if text.is_empty() || text.ends_with('\n') { "" } else { "\n" }
}

/// As much of the start of `text` as fits, in whole lines where that costs little.
fn start_of(text: &str, room: Budget) -> &str {
    let start = &text[..text.floor_char_boundary(room.bytes)];
    let start = &start[..start.split_inclusive('\n').take(room.lines).map(str::len).sum()];
    match start.rfind('\n') {
        Some(newline) if start.len() - newline <= snap(room.bytes) => &start[..=newline],
        _ => start,
    }
}

/// As much of the end of `text` as fits, in whole lines where that costs little.
fn end_of(text: &str, room: Budget) -> &str {
    let end = &text[text.ceil_char_boundary(text.len().saturating_sub(room.bytes))..];
    let length: usize = end.split_inclusive('\n').rev().take(room.lines).map(str::len).sum();
    let (dropped, end) = text.split_at(text.len() - length);
    if dropped.is_empty() || dropped.ends_with('\n') {
        return end;
    }
    match end.find('\n') {
        Some(newline) if newline < snap(room.bytes) => &end[newline + 1..],
        _ => end,
    }
}

fn snap(max_bytes: usize) -> usize {
    SNAP_BYTES.min(max_bytes / 4)
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use termhost_guest_sdk::terminal::{Background, ErrorLine};

    use super::*;

    fn bytes(bytes: usize) -> Budget {
        Budget { bytes, lines: usize::MAX }
    }

    fn numbers(range: RangeInclusive<u64>) -> String {
        range.map(|number| format!("{number}\n")).collect()
    }

    fn whole(text: &str) -> (Excerpt, Findings) {
        let mut findings = Findings::default();
        findings.text_lines = Some((1, text.lines().count() as u64));
        (Excerpt { head: text.to_owned(), ..Excerpt::default() }, findings)
    }

    fn long() -> (Excerpt, Findings) {
        let gap = Some(Gap { bytes: numbers(301..=9699).len() as u64, lines: Some((301, 9699)) });
        let (_, findings) = whole(&numbers(1..=10000));
        (Excerpt { head: numbers(1..=300), gap, tail: numbers(9700..=10000) }, findings)
    }

    fn errors(numbers: impl IntoIterator<Item = u64>) -> Vec<ErrorLine> {
        numbers.into_iter().map(|number| ErrorLine { number, text: "error: é".into() }).collect()
    }

    fn output((excerpt, findings): &(Excerpt, Findings), budget: Budget) -> String {
        fit(excerpt, findings, &Note::new("exit code: 3"), budget).output
    }

    #[test]
    fn the_status_has_a_line_of_its_own() {
        #[track_caller]
        fn check(output: &str, expected: &str) {
            let (excerpt, findings) = whole(output);
            let fitted = fit(&excerpt, &findings, &Note::new("exit code: 0"), bytes(32));
            assert_eq!((&*fitted.text, &*fitted.output), (expected, output));
            assert!(!fitted.truncated);
        }
        check("", "[exit code: 0]");
        check("ok", "ok\n[exit code: 0]");
        check("ok\n", "ok\n[exit code: 0]");
        check("exactly seventeen", "exactly seventeen\n[exit code: 0]");
    }

    #[test]
    fn each_exit_code_follows_its_output_through_a_cut() {
        let (excerpt, mut findings) = whole(&format!("a{}z\n", numbers(1..=999)));
        let length = excerpt.head.len() as u64;
        findings.earlier_exits = vec![(0, 1), (1, 2), (2000, 3), (length - 2, 4)];
        let text = fit(&excerpt, &findings, &Note::new("exit code: 5"), bytes(500)).text;
        assert!(text.starts_with("[exit code: 1]\na\n[exit code: 2]\n1\n"), "{text}");
        assert!(text.contains("…]\n[exit code: 3]\n"), "{text}");
        assert!(text.ends_with("999\n[exit code: 4]\nz\n[exit code: 5]"), "{text}");
    }

    #[test]
    fn the_marker_names_the_lines_that_are_missing() {
        for text in [long(), whole(&numbers(1..=10000))] {
            for budget in [bytes(500), Budget { bytes: 99_000, lines: 50 }] {
                let output = output(&text, budget);
                let (start, rest) = output.split_once("[… ").unwrap();
                let (marker, end) = rest.split_once(" …]\n").unwrap();
                let first = start.lines().count() as u64 + 1;
                let last = 10000 - end.lines().count() as u64;
                assert_eq!((start, end), (&*numbers(1..=first - 1), &*numbers(last + 1..=10000)));
                let bytes = numbers(first..=last).len();
                let advice = "use terminal_read fromLine or search";
                assert_eq!(
                    marker,
                    format!("{bytes} bytes omitted, lines {first}-{last}: {advice}")
                );
            }
        }
    }

    #[test]
    fn the_marker_points_only_at_what_can_be_fetched() {
        #[track_caller]
        fn check(mut text: (Excerpt, Findings), oldest: u64, expected: &str) {
            text.1.oldest_line = Some(oldest);
            let output = output(&text, bytes(500));
            assert!(output.contains(expected), "{output}");
        }
        check(long(), 5000, "omitted, lines 5000-99");
        check(long(), 5000, "; earlier ones were dropped …]");
        check(long(), 9999, "omitted, and dropped from the history …]");
        check(whole(&"x".repeat(999)), 1, "in line 1: use terminal_read search or maxBytes");
    }

    #[test]
    fn a_cut_keeps_the_first_errors_wherever_they_were() {
        #[track_caller]
        fn check(omitted: &[u64], count: u64, budget: usize, expected: &str) {
            let (excerpt, mut findings) = long();
            findings.shown_errors = errors([2, 299, 9701, 9999]);
            findings.omitted_errors = errors(omitted.iter().copied());
            findings.omitted_error_count = count;
            let output = output(&(excerpt, findings), bytes(budget)).replace(":error: é\n", " ");
            assert!(
                output.contains(&format!("…]\n[errors among them:]\n{expected}\n")),
                "{output}"
            );
        }
        check(&[], 0, 900, "299 9701 […]");
        check(&[400], 1, 900, "299 400 9701 […]");
        check(&[400, 500], 9, 900, "299 400 500 [and 8 more]");
        check(&[400, 500], 2, 300, "299 400 [and 2 more]");
    }

    #[test]
    fn every_budget_is_kept_and_nearly_filled() {
        let note = Note::new("exit code: 3").detail("a long piece of advice, ".repeat(5));
        let (mut failing, mut dropped) = (long(), long());
        (failing.1.omitted_errors, failing.1.omitted_error_count) = (errors(400..600), 999);
        dropped.1.oldest_line = Some(200);
        let crabs = whole(&"🦀 crab\n".repeat(300));
        let mut busy = long();
        let mut background = Background::default();
        (background.text, background.findings) = long();
        (busy.1.background, busy.1.earlier_exits) = (Some(background.into()), vec![(99_999, 1)]);
        for (excerpt, findings) in [busy, long(), failing, dropped, whole(&"€".repeat(900)), crabs]
        {
            for budget in 32..2000 {
                let Fitted { text, output, truncated, .. } =
                    fit(&excerpt, &findings, &note, bytes(budget));
                assert!((budget * 7 / 10..=budget).contains(&text.len()), "{budget}: {text}");
                let has_exits = !findings.earlier_exits.is_empty();
                assert!(truncated && (has_exits || text.starts_with(&output)), "{budget}: {text}");
                assert!(text.lines().last().unwrap().starts_with("[exit code: 3"), "{text}");
            }
            for lines in 2..200 {
                let text = fit(&excerpt, &findings, &note, Budget { bytes: 2000, lines }).text;
                assert!(text.lines().count() <= lines, "{lines}: {text}");
            }
        }
    }
}
