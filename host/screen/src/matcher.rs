//! Watches new output for a pattern.

use std::collections::HashSet;
use std::ops::Range;

use termhost_types::Pattern;

use crate::output::Output;
use crate::store::{BLOCK_BYTES, View};
use crate::transcript::Bookmark;

/// How much earlier text a match may start in.
const OVERLAP_BYTES: usize = 8192;
/// About how much is searched between two chances to give up.
const STEP_BYTES: usize = 16 * 1024;

/// What a terminal has printed up to one moment. It can be searched on another thread.
pub struct Snapshot {
    view: View,
    /// Where the rows that can still change start.
    settled: u64,
    /// The parts that are output, and not commands.
    output: Vec<Range<u64>>,
    /// The screen, during a full-screen program.
    screen: Option<String>,
}

impl Snapshot {
    /// Takes one. Old history is not copied.
    pub fn of(output: &mut Output) -> Self {
        let screen = output.is_full_screen().then(|| output.surfaces.screen.text());
        let (view, transcript) = (output.history(), &output.surfaces.transcript);
        let output = transcript.output_within(0..view.len());
        Self { view, settled: transcript.window.store.len(), output, screen }
    }

    fn read_output(&self, range: Range<u64>) -> Vec<u8> {
        let clip = |part: &Range<u64>| part.start.max(range.start)..part.end.min(range.end);
        self.output.iter().map(|part| self.view.read(clip(part))).collect::<Vec<_>>().concat()
    }
}

impl PartialEq for Snapshot {
    /// Of one terminal, only the end of the text can differ.
    fn eq(&self, other: &Self) -> bool {
        (self.view.len(), &self.view.tail, &self.screen)
            == (other.view.len(), &other.view.tail, &other.screen)
    }
}

/// Searches each byte of output about once, however often it is asked.
pub struct Matcher {
    pattern: Pattern,
    from: Bookmark,
    /// Where the text that has yet to be searched for good starts, once that is past `from`.
    searched_up_to: Option<u64>,
    /// The end of the text before that.
    overlap: Vec<u8>,
    overlap_is_cut: bool,
    /// How much of the overlap the caller had read. A match may start there, but not end.
    old_bytes: usize,
    /// The lines that were typed to a program, and how many of them have come back.
    typed: Vec<String>,
    echoed: usize,
    /// The rows of a full screen that were there before.
    old_rows: HashSet<String>,
}

impl Matcher {
    /// Matches whatever the caller has not read.
    pub fn of_unread(pattern: Pattern, output: &Output) -> Self {
        let (from, view) = (output.surfaces.transcript.read_up_to().clone(), output.history());
        let start = from.offset_in(&view);
        let mut line = view.read(start.saturating_sub(OVERLAP_BYTES as u64)..start);
        line.drain(..memchr::memrchr(b'\n', &line).map_or(0, |at| at + 1));
        Self { old_bytes: line.len(), overlap: line, ..Self::new(pattern, from) }
    }

    fn new(pattern: Pattern, from: Bookmark) -> Self {
        Self {
            pattern,
            from,
            old_bytes: 0,
            searched_up_to: None,
            overlap: Vec::new(),
            overlap_is_cut: false,
            typed: Vec::new(),
            echoed: 0,
            old_rows: HashSet::new(),
        }
    }

    /// Matches what is printed from now on, except for the echo of `typed`.
    pub fn of_reply(pattern: Pattern, output: &mut Output, typed: &str) -> Self {
        let lines = typed.lines().map(str::trim).filter(|line| !line.is_empty());
        let screen =
            if output.is_full_screen() { output.surfaces.screen.text() } else { "".into() };
        Self {
            typed: lines.map(String::from).collect(),
            old_rows: screen.lines().map(String::from).collect(),
            ..Self::new(pattern, output.surfaces.transcript.end())
        }
    }

    /// Gives up soon after `is_wanted` turns false.
    pub fn has_matched(&mut self, snapshot: &Snapshot, is_wanted: &impl Fn() -> bool) -> bool {
        if self.matches_history(snapshot, is_wanted) {
            return true;
        }
        snapshot.screen.as_ref().filter(|_| is_wanted()).is_some_and(|screen| {
            let new_rows: Vec<_> =
                screen.lines().filter(|it| !self.old_rows.contains(*it)).collect();
            let mut text = Vec::new();
            append_without_echo(&mut text, new_rows.join("\n").as_bytes(), &self.typed, &mut 0);
            !text.is_empty() && self.pattern.0.is_match(&text)
        })
    }

    fn matches_history(&mut self, snapshot: &Snapshot, is_wanted: &impl Fn() -> bool) -> bool {
        let Snapshot { ref view, settled, .. } = *snapshot;
        let mut at = self.searched_up_to.unwrap_or_else(|| self.from.offset_in(view));
        at = at.max(view.start());
        while at < settled {
            let end = settled.min(at + 4 * BLOCK_BYTES);
            let line_end = memchr::memrchr(b'\n', &view.read(at..end));
            let end = match line_end {
                Some(line_end) => at + line_end as u64 + 1,
                None if end < settled => end,
                None => break,
            };
            for lines in steps(&snapshot.read_output(at..end)) {
                if !is_wanted() {
                    return false;
                } else if self.matches_settled(lines) {
                    return true;
                }
            }
            (at, self.searched_up_to) = (end, Some(end));
        }
        let (mut text, mut echoed) = (self.overlap.clone(), self.echoed);
        let changeable = snapshot.read_output(at..view.len());
        append_without_echo(&mut text, &changeable, &self.typed, &mut echoed);
        self.is_match(&text)
    }

    fn matches_settled(&mut self, lines: &[u8]) -> bool {
        append_without_echo(&mut self.overlap, lines, &self.typed, &mut self.echoed);
        let is_match = self.is_match(&self.overlap);
        let excess = self.overlap.len().saturating_sub(OVERLAP_BYTES);
        self.overlap.drain(..excess);
        self.overlap_is_cut |= excess > 0;
        self.old_bytes = self.old_bytes.saturating_sub(excess);
        is_match
    }

    fn is_match(&self, text: &[u8]) -> bool {
        let Pattern(regex) = &self.pattern;
        match self.old_bytes {
            // Starting past a cut keeps `^` from taking it for the start of a line.
            0 => !text.is_empty() && regex.is_match_at(text, self.overlap_is_cut.into()),
            old => {
                // Where the last call stopped is a start too, as it would be in the next result.
                text.len() > old
                    && (regex.is_match(&text[old..])
                        || regex.find_iter(text).any(|it| it.end() > old))
            }
        }
    }
}

/// Splits `text` between lines.
fn steps(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let line_end = text.get(STEP_BYTES..).and_then(|rest| memchr::memchr(b'\n', rest));
        let length = line_end.map_or(text.len(), |at| STEP_BYTES + at + 1);
        text.split_off(..length).filter(|step| !step.is_empty())
    })
}

/// Appends `text` without the first appearance of each line of `typed[*echoed..]`.
fn append_without_echo(
    target: &mut Vec<u8>,
    mut text: &[u8],
    typed: &[String],
    echoed: &mut usize,
) {
    /// The longest prompt that an echo still in progress is looked for behind.
    const PROMPT_BYTES: usize = 200;

    while let Some(echo) = typed.get(*echoed).map(String::as_bytes)
        && !text.is_empty()
    {
        let line_end = memchr::memchr(b'\n', text);
        let (line, rest) = text.split_at(line_end.map_or(text.len(), |at| at + 1));
        let trimmed = line.trim_ascii_end();
        if let Some(prompt) = trimmed.strip_suffix(echo) {
            *echoed += 1;
            target.extend([prompt, &line[trimmed.len()..]].concat());
        } else if let Some(reply) = line.strip_prefix(echo).filter(|_| typed.len() == 1) {
            *echoed += 1;
            target.extend(reply);
        } else if line_end.is_none() {
            let mut starts = 0..line.len().min(PROMPT_BYTES);
            let in_progress = starts.find(|&start| echo.starts_with(&line[start..]));
            target.extend(&line[..in_progress.unwrap_or(line.len())]);
        } else {
            target.extend(line);
        }
        text = rest;
    }
    target.extend(text);
}

#[cfg(test)]
mod tests {
    use super::*;
    use termhost_types::Size;

    /// Feeds `pieces` after a prompt and `typed`, and returns after which piece `pattern` matched.
    fn matching_piece(pattern: &str, typed: &str, pieces: &[&str]) -> Option<usize> {
        let mut output = Output::new(Size::new(3, 20).unwrap(), std::env::temp_dir());
        output.feed(b"ready long ago\r\n>>> ");
        let pattern = Pattern::new("waitFor", pattern).unwrap();
        let mut matcher = Matcher::of_reply(pattern, &mut output, typed);
        pieces.iter().position(|piece| {
            output.feed(piece.as_bytes());
            matcher.has_matched(&Snapshot::of(&mut output), &|| true)
        })
    }

    #[test]
    fn neither_old_output_nor_the_echo_matches() {
        let pieces = ["say(ready", ")\r\n", "1\r\n2\r\n3\r\n4\r\n", "rea", "dy"];
        assert_eq!(matching_piece("ready", "say(ready)", &pieces), Some(4));
        assert_eq!(matching_piece("ping", "ping", &["ping\r\n", "ping\r\n"]), Some(1));
        assert_eq!(matching_piece(">>> $", "1", &["1\r\n", "1\r\n>>> "]), Some(1));
    }

    #[test]
    fn a_match_may_span_lines_that_scrolled_away_between_looks() {
        let flood = "filler\r\n".repeat(100_000);
        let pieces = [&flood, "a\r\n", &format!("b\r\n{flood}")];
        assert_eq!(matching_piece(r"^a\nb$", "", &pieces), Some(2));
        assert_eq!(matching_piece("^iller", "", &pieces), None);
    }
}
