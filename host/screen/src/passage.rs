//! The history as a person scrolls and searches it: plain lines, by their numbers.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};

use termhost_types::{Anchor, Passage, Pattern};

use crate::page::{for_each_line, lines_within};
use crate::store::View;
use crate::utf8::whole_characters;

const MAX_LINES: u64 = 1000;
const MAX_LINE_BYTES: usize = 32 << 10;
const MAX_BYTES: usize = 512 << 10;
/// A search for an earlier line goes back by so many at a time.
const SEARCHED_LINES: u64 = 20_000;

impl View {
    /// Up to `count` lines of those at the offsets `within`, or of all. Also returns their offsets.
    pub fn passage(
        &self,
        at: Anchor,
        count: u64,
        within: Option<&Range<u64>>,
    ) -> (Passage, Range<u64>) {
        let (oldest, newest) = lines_within(self, within);
        let numbers = beside(at, count.min(MAX_LINES), oldest..newest + 1);
        let (mut lines, mut bytes) = (VecDeque::<(u64, String)>::new(), 0);
        for_each_line(self, self.offsets_of(&numbers), |number, line| {
            if lines.back().is_some_and(|(last, _)| *last == number) {
                // A further piece of one that has been cut.
                return ControlFlow::Continue(());
            }
            let end = if line.len() > MAX_LINE_BYTES { "…" } else { "" };
            let text =
                format!("{}{end}", whole_characters(&line[..line.len().min(MAX_LINE_BYTES)]));
            bytes += text.len();
            lines.push_back((number, text));
            while bytes > MAX_BYTES {
                if matches!(at, Anchor::From(_)) {
                    return ControlFlow::Break(());
                }
                bytes -= lines.pop_front().map_or(bytes, |(_, text)| text.len());
            }
            ControlFlow::Continue(())
        });
        let first = lines.front().map_or(numbers.start, |(number, _)| *number);
        let offsets = self.offsets_of(&(first..first + lines.len() as u64));
        let lines = lines.into_iter().map(|(_, text)| text).collect();
        let is_open = newest == self.line_count() && self.ends_in_mid_line();
        (Passage { first, lines, oldest, newest, is_open, commands: Vec::new() }, offsets)
    }

    /// The nearest line that matches. It gives up soon after `is_wanted` turns false.
    pub fn find(
        &self,
        pattern: &Pattern,
        mut at: Anchor,
        is_wanted: impl Fn() -> bool,
    ) -> Option<u64> {
        let all = self.oldest_line()..self.line_count() + 1;
        while let numbers = beside(at, SEARCHED_LINES, all.clone())
            && !numbers.is_empty()
            && is_wanted()
        {
            let mut found = Vec::new();
            for_each_line(self, self.offsets_of(&numbers), |number, line| {
                found.extend(pattern.0.is_match(line).then_some(number));
                ControlFlow::Continue(())
            });
            let (nearest, next) = match at {
                Anchor::From(_) => (found.first(), Anchor::From(numbers.end)),
                Anchor::Before(_) => (found.last(), Anchor::Before(Some(numbers.start))),
            };
            if nearest.is_some() {
                return nearest.copied();
            }
            at = next;
        }
        None
    }

    /// The number of the line that ends just before `offset`, if that is still kept.
    pub fn line_before(&self, offset: u64) -> Option<u64> {
        let last = offset.checked_sub(1).filter(|it| (self.start()..self.len()).contains(it))?;
        Some(self.line_at(last))
    }

    fn offsets_of(&self, numbers: &Range<u64>) -> Range<u64> {
        self.offset_of(numbers.start)..self.offset_of(numbers.end)
    }
}

/// Up to `count` of the numbers in `all`.
fn beside(at: Anchor, count: u64, all: Range<u64>) -> Range<u64> {
    let clamped = |line: u64| line.min(all.end).max(all.start);
    match at {
        Anchor::From(line) => clamped(line)..clamped(clamped(line).saturating_add(count)),
        Anchor::Before(line) => {
            let end = clamped(line.unwrap_or(u64::MAX));
            clamped(end.saturating_sub(count))..end
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passage_keeps_the_lines_beside_its_anchor() {
        let long = "x".repeat(MAX_LINE_BYTES + 1) + "\n";
        let view = View::of(format!("a\n{}b\nc", long.repeat(40)));
        let ends = |at| {
            let Passage { first, lines, is_open, .. } = view.passage(at, u64::MAX, None).0;
            assert!(is_open && lines[2].ends_with("x…"));
            (first, first + lines.len() as u64 - 1)
        };
        assert_eq!(ends(Anchor::From(0)), (1, 17));
        assert_eq!(ends(Anchor::Before(None)), (27, 43));
        assert!(view.passage(Anchor::From(u64::MAX), 9, None).0.lines.is_empty());
    }

    #[test]
    fn a_search_finds_the_nearest_line_in_its_direction() {
        let view = View::of(format!("a\n{}a\nb\na\n", "\n".repeat(50_000)));
        let find = |at| view.find(&Pattern::new("text", "a").unwrap(), at, || true);
        assert_eq!(find(Anchor::From(2)), Some(50_002));
        assert_eq!(find(Anchor::Before(None)), Some(50_004));
        assert_eq!(find(Anchor::Before(Some(50_002))), Some(1));
        assert_eq!(find(Anchor::Before(Some(1))), None);
    }
}
