//! Cuts a text to a budget, keeping its head, its tail and the errors between them.

mod survey;

use std::ops::Range;

use termhost_types::{Excerpt, Gap, Origin};

use self::survey::survey;
use crate::store::{BLOCK_BYTES, PINNED_BLOCKS, View};
use crate::utf8::whole_characters;

/// The head must lie within what the store pins, wherever in a block it starts.
const MAX_HEAD_BYTES: u64 = PINNED_BLOCKS / 2 * BLOCK_BYTES;
/// The most error lines that are listed of a gap, and of the text around it.
const MAX_OMITTED_ERRORS: usize = 200;
const MAX_SHOWN_ERRORS: usize = 10_000;
/// The most of a gap's that differ only in their digits.
const MAX_ALIKE_ERRORS: usize = 20;

pub(crate) fn of_text(text: String, max_bytes: usize) -> Excerpt {
    let all = 0..text.len() as u64;
    cut(&View::of(text), &[all], max_bytes as u64, u64::MAX)
}

/// Joins `parts` of the history, and says which lines and errors they hold.
pub(crate) fn of_history(view: &View, parts: &[Range<u64>], max_bytes: usize) -> Excerpt {
    let Excerpt { head, gap, tail, .. } = cut(view, parts, max_bytes as u64, MAX_HEAD_BYTES);
    let (total, head_end) = (length(parts), head.len() as u64);
    let tail_start = head_end + gap.as_ref().map_or(0, |gap| gap.bytes);
    let omitted = slice(parts, head_end..tail_start);
    let shown = [slice(parts, 0..head_end), slice(parts, tail_start..total)].concat();
    let (omitted_errors, omitted_error_count) =
        survey(view, &omitted, MAX_OMITTED_ERRORS, MAX_ALIKE_ERRORS);
    let origin = Origin {
        lines: line_range(view, parts),
        oldest_line: view.oldest_line(),
        omitted_errors,
        omitted_error_count,
        shown_errors: survey(view, &shown, MAX_SHOWN_ERRORS, usize::MAX).0,
    };
    let gap = gap.map(|gap| Gap { lines: line_range(view, &omitted), ..gap });
    Excerpt { head, gap, tail, origin: Some(origin), not_utf8: false }
}

/// Keeps both ends of `parts`. What `view` no longer holds falls into the gap.
fn cut(view: &View, parts: &[Range<u64>], budget: u64, max_head_bytes: u64) -> Excerpt {
    let total = length(parts);
    let read = |parts: &[Range<u64>]| -> Vec<u8> {
        let mut bytes = Vec::new();
        for part in parts {
            let piece = view.read(part.clone());
            bytes.extend(&piece);
            if (piece.len() as u64) < part.end - part.start {
                break;
            }
        }
        bytes
    };
    if total <= budget {
        let whole = read(parts);
        if whole.len() as u64 == total {
            return Excerpt { head: whole_characters(&whole).into(), ..Excerpt::default() };
        }
    }
    let head = read(&slice(parts, 0..(budget / 2).min(max_head_bytes)));
    let head = tidy_head(&head);
    let head_bytes = head.len() as u64;
    let kept = parts.iter().map(|part| part.end.saturating_sub(part.start.max(view.start())));
    let tail_bytes = (budget - head_bytes).min(kept.sum()).min(total - head_bytes);
    let tail = read(&slice(parts, total - tail_bytes..total));
    let tail = tidy_tail(&tail);
    let gap = Gap { bytes: total - head_bytes - tail.len() as u64, lines: None };
    Excerpt { head: head.into(), gap: Some(gap), tail: tail.into(), ..Excerpt::default() }
}

/// The first and last line that `parts` touch.
fn line_range(view: &View, parts: &[Range<u64>]) -> Option<(u64, u64)> {
    let (start, end) = (parts.first()?.start, parts.last()?.end);
    (start < end).then(|| (view.line_at(start), view.line_at(end - 1)))
}

fn length(parts: &[Range<u64>]) -> u64 {
    parts.iter().map(|part| part.end - part.start).sum()
}

/// The ranges that hold `wanted`, which counts bytes as if `parts` were joined.
fn slice(parts: &[Range<u64>], wanted: Range<u64>) -> Vec<Range<u64>> {
    let mut before = 0;
    let clipped = parts.iter().map(|part| {
        let clip = |at: u64| (part.start + at.saturating_sub(before)).min(part.end);
        let range = clip(wanted.start)..clip(wanted.end);
        before += part.end - part.start;
        range
    });
    clipped.filter(|range| !range.is_empty()).collect()
}

/// Ends a head after a whole line, unless that would waste a quarter of it.
fn tidy_head(bytes: &[u8]) -> &str {
    let line_end = memchr::memrchr(b'\n', bytes).filter(|&at| at >= bytes.len() / 4 * 3);
    whole_characters(line_end.map_or(bytes, |at| &bytes[..=at]))
}

/// Starts a tail with a whole line, unless that would waste a quarter of it.
fn tidy_tail(bytes: &[u8]) -> &str {
    let line_end = memchr::memchr(b'\n', bytes).filter(|&at| at < bytes.len() / 4);
    whole_characters(line_end.map_or(bytes, |at| &bytes[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn a_cut_falls_between_lines_and_names_those_it_leaves_out() {
        let mut store = Store::new(std::env::temp_dir());
        (1..=100).for_each(|line| store.append(format!("{line:03}\n").as_bytes()));
        let excerpt = of_history(&store.view(), &[4..8, 12..400], 42);
        assert_eq!(excerpt.head, "002\n004\n005\n006\n007\n");
        assert_eq!(excerpt.gap, Some(Gap { bytes: 352, lines: Some((8, 95)) }));
        assert_eq!(excerpt.tail, "096\n097\n098\n099\n100\n");
    }

    #[test]
    fn every_budget_is_kept_in_whole_characters() {
        let text = "a€🦀é".repeat(5);
        for budget in 0..text.len() {
            let Excerpt { head, gap, tail, .. } = of_text(text.clone(), budget);
            assert!(head.len() + tail.len() <= budget);
            assert!(text.starts_with(&head) && text.ends_with(&tail));
            assert_eq!(head.len() + gap.unwrap().bytes as usize + tail.len(), text.len());
        }
    }
}
