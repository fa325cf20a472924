//! Pages of the history, and searches through it.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};

use termhost_types::{Command, Lines, Page, Pattern, Position};

use crate::excerpt;
use crate::store::{BLOCK_BYTES, View};
use crate::utf8::whole_characters;

const CONTEXT_LINES: usize = 2;
/// A search shows this much of a long line, around its match.
const SHOWN_LINE_BYTES: usize = 1000;
/// A longer line is searched in pieces, which overlap by what is shown of a line.
const SEARCHED_LINE_BYTES: usize = 256 << 10;

/// Given a command and where its output lies, the page holds only that.
/// A search gives up, with no result, soon after `is_wanted` turns false.
pub fn read_page(
    view: &View,
    command: Option<(Command, Range<u64>)>,
    page: &Page,
    max_bytes: usize,
    is_wanted: impl Fn() -> bool,
) -> Option<Lines> {
    let (line_count, oldest) = (view.line_count(), view.oldest_line());
    let (first, total) = lines_within(view, command.as_ref().map(|(_, output)| output));
    let span = if page.search.is_some() { u64::MAX } else { page.count };
    let numbers = match page.position {
        Position::Back(offset) => {
            let end = (total + 1).saturating_sub(offset).max(first);
            end.saturating_sub(span).max(first)..end
        }
        Position::From(line) => {
            let start = line.clamp(first, total + 1);
            start..start.saturating_add(span).min(total + 1)
        }
    };
    let mut bytes = view.offset_of(numbers.start)..view.offset_of(numbers.end);
    let (begin, end) = (total + 1 - numbers.end, total + 1 - numbers.start);
    let oldest = if line_count == 0 { 0 } else { oldest };
    let command = command.map(|(command, _)| (command, first));
    let lines = Lines { total, oldest, begin, end, command, ..Lines::default() };
    if let Some(pattern) = &page.search {
        let mut search = Search::new(pattern, page, max_bytes);
        for_each_line(view, bytes, |number, line| match is_wanted() {
            true => search.visit(number, line),
            false => ControlFlow::Break(()),
        });
        return is_wanted().then(|| search.finish(lines));
    }
    if !bytes.is_empty() && view.read(bytes.end - 1..bytes.end) == b"\n" {
        bytes.end -= 1;
    }
    Some(Lines { text: excerpt::of_history(view, &[bytes], max_bytes), ..lines })
}

/// The first and the last line of a command's `output`, or of all.
pub(crate) fn lines_within(view: &View, output: Option<&Range<u64>>) -> (u64, u64) {
    let (line_count, oldest) = (view.line_count(), view.oldest_line());
    // A command's output starts a line, and ends one unless it is still growing.
    let line_from =
        |offset| if offset < view.len() { view.line_at(offset) } else { line_count + 1 };
    output.map_or((oldest, line_count), |output| {
        (line_from(output.start).max(oldest), line_from(output.end).max(oldest) - 1)
    })
}

pub(crate) fn for_each_line(
    view: &View,
    range: Range<u64>,
    mut visit: impl FnMut(u64, &[u8]) -> ControlFlow<()>,
) -> Option<()> {
    let mut number = view.line_at(range.start);
    let mut text = Vec::new();
    let mut at = range.start;
    while at < range.end {
        let end = range.end.min((at / BLOCK_BYTES + 1) * BLOCK_BYTES);
        let block = view.read(at..end);
        if block.is_empty() {
            // A flood overwrote it during the search.
            text.clear();
            number = view.line_at(end);
        }
        let (searched, mut start) = (text.len(), 0);
        text.extend(block);
        for line_end in memchr::memchr_iter(b'\n', &text[searched..]).map(|it| searched + it) {
            visit(number, &text[start..line_end]).continue_value()?;
            (number, start) = (number + 1, line_end + 1);
        }
        if text.len() - start > SEARCHED_LINE_BYTES {
            visit(number, &text[start..]).continue_value()?;
            start = text.len() - SHOWN_LINE_BYTES;
        }
        text.drain(..start);
        at = end;
    }
    if text.is_empty() { Some(()) } else { visit(number, &text).continue_value() }
}

/// Keeps the first matches that fit from a given line, and otherwise the newest.
struct Search<'a> {
    pattern: &'a Pattern,
    keeps_newest: bool,
    max_matches: u64,
    max_bytes: usize,
    /// The lines since the last that is shown, as context for the next match.
    recent: VecDeque<(u64, Vec<u8>)>,
    hits: VecDeque<Hit>,
    bytes: usize,
    next_match: Option<u64>,
}

/// A matching line with its context, ready to show.
struct Hit {
    number: u64,
    shown: Range<u64>,
    text: String,
}

const SEPARATOR: &str = "--\n";

impl<'a> Search<'a> {
    fn new(pattern: &'a Pattern, page: &Page, max_bytes: usize) -> Self {
        Self {
            pattern,
            keeps_newest: matches!(page.position, Position::Back(_)),
            max_matches: page.count,
            max_bytes,
            recent: VecDeque::new(),
            hits: VecDeque::new(),
            bytes: 0,
            next_match: None,
        }
    }

    fn visit(&mut self, number: u64, line: &[u8]) -> ControlFlow<()> {
        let last = self.hits.back_mut();
        if last.as_ref().is_some_and(|hit| hit.number == number) {
            return ControlFlow::Continue(());
        }
        if let Some(found) = self.pattern.0.find(line) {
            let context = self.recent.drain(..).filter(|(earlier, _)| *earlier < number);
            let mut hit = Hit { number, shown: number..number + 1, text: String::new() };
            for (earlier, line) in context {
                hit.shown.start = hit.shown.start.min(earlier);
                hit.text += &show(earlier, '-', &line, 0);
            }
            hit.text += &show(number, ':', line, found.start());
            self.bytes += hit.text.len() + SEPARATOR.len();
            self.hits.push_back(hit);
        } else if let Some(hit) = last.filter(|hit| number <= hit.number + CONTEXT_LINES as u64) {
            if number == hit.shown.end {
                let shown = show(number, '-', line, 0);
                hit.text += &shown;
                hit.shown.end += 1;
                self.bytes += shown.len();
            }
        } else {
            self.remember(number, line);
        }
        self.drop_excess()
    }

    fn remember(&mut self, number: u64, line: &[u8]) {
        if self.recent.back().is_some_and(|(last, _)| *last == number) {
            return;
        }
        let spare = if self.recent.len() == CONTEXT_LINES { self.recent.pop_front() } else { None };
        let (_, mut text) = spare.unwrap_or_default();
        text.clear();
        text.extend(&line[..line.len().min(SHOWN_LINE_BYTES + 1)]);
        self.recent.push_back((number, text));
    }

    fn drop_excess(&mut self) -> ControlFlow<()> {
        while self.hits.len() as u64 > self.max_matches
            || (self.bytes > self.max_bytes && self.hits.len() > 1)
        {
            let dropped =
                if self.keeps_newest { self.hits.pop_front() } else { self.hits.pop_back() };
            let Some(hit) = dropped else { break };
            self.bytes -= hit.text.len() + SEPARATOR.len();
            self.next_match.get_or_insert(hit.number);
            if !self.keeps_newest {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn finish(self, lines: Lines) -> Lines {
        let mut text = String::new();
        let mut next_line = None;
        for hit in &self.hits {
            if next_line.is_some_and(|next| next != hit.shown.start) {
                text += SEPARATOR;
            }
            text += &hit.text;
            next_line = Some(hit.shown.end);
        }
        text.pop();
        Lines {
            text: excerpt::of_text(text, self.max_bytes),
            matches: Some(self.hits.len() as u64),
            next_match: self.next_match,
            ..lines
        }
    }
}

/// A numbered line, cut to the part around `focus`.
fn show(number: u64, sign: char, line: &[u8], focus: usize) -> String {
    let last_start = line.len().saturating_sub(SHOWN_LINE_BYTES);
    let start = focus.saturating_sub(SHOWN_LINE_BYTES / 4).min(last_start);
    let end = line.len().min(start + SHOWN_LINE_BYTES);
    let ellipsis = |is_cut| if is_cut { "…" } else { "" };
    let text = whole_characters(&line[start..end]);
    format!("{number}{sign}{}{text}{}\n", ellipsis(start > 0), ellipsis(end < line.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    fn read(text: &str, position: Position, count: u64, search: Option<&str>) -> Lines {
        let mut store = Store::new(std::env::temp_dir());
        store.append(text.as_bytes());
        let search = search.map(|source| Pattern::new("search", source).unwrap());
        let page = Page { position, count, search, command: None };
        read_page(&store.view(), None, &page, 10_000, || true).unwrap()
    }

    #[test]
    fn pages_count_back_or_start_at_a_line() {
        #[track_caller]
        fn check(text: &str, position: Position, count: u64, expected: (&str, u64, u64)) {
            let lines = read(text, position, count, None);
            assert_eq!((lines.text.head.as_str(), lines.begin, lines.end), expected);
        }
        check("a\nb\nc\n", Position::Back(0), 2, ("b\nc", 0, 2));
        check("a\nb\nc", Position::Back(1), 9, ("a\nb", 1, 3));
        check("a\nb\nc\n", Position::Back(u64::MAX), 2, ("", 3, 3));
        check("a\n\nc\n", Position::From(2), u64::MAX, ("\nc", 0, 2));
        check("a\nb", Position::From(9), 1, ("", 0, 0));
        check("", Position::Back(0), 5, ("", 0, 0));
    }

    #[test]
    fn a_search_numbers_matches_and_their_context() {
        let text = "x1\nb\nc\nd\ne\nf\ng\nx2\nx3\nj";
        let all = read(text, Position::Back(0), 9, Some("^x"));
        assert_eq!(all.text.head, "1:x1\n2-b\n3-c\n--\n6-f\n7-g\n8:x2\n9:x3\n10-j");
        let first = read(text, Position::From(1), 1, Some("^x"));
        assert_eq!((first.text.head.as_str(), first.next_match), ("1:x1\n2-b\n3-c", Some(8)));
        let newest = read(text, Position::Back(0), 1, Some("^x"));
        assert_eq!((newest.text.head.as_str(), newest.next_match), ("9:x3\n10-j", Some(1)));
    }

    #[test]
    fn a_match_deep_in_an_endless_line_is_shown_once() {
        let text = format!("{0}needle{0}\n", "é".repeat(1_500_000));
        let lines = read(&text, Position::Back(0), 9, Some("needle"));
        assert_eq!(lines.matches, Some(1));
        assert!(lines.text.head.starts_with("1:…é") && lines.text.head.contains("needle"));
    }
}
