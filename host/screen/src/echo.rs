//! Tells the shell's echo from what background jobs print at the same moment.

use std::ops::Range;

use termhost_types::printable;

use crate::framing::ESCAPE;
use crate::output::Output;

/// How much of the end of a typed line is looked for. A narrow screen shows no more of it.
const NEEDLE_CHARACTERS: usize = 12;
/// More than this is not an echo: the line editor draws one row.
const MAX_HELD_BYTES: usize = 64 * 1024;
/// A person would not read more of a script as it goes by.
const MAX_SHOWN_BYTES: usize = 4096;

/// The output since typing began at the prompt, held back until the line editor is done.
///
/// The editor scrolls sideways, so its echo has no line feed but the one for Enter.
#[derive(Default)]
pub struct Echo {
    held: Vec<u8>,
    /// Texts that the echo may end with.
    needles: Vec<String>,
    /// Keys have followed the text, so its line may go on past a needle.
    is_edited: bool,
}

impl Echo {
    /// Notes that the line may end as `typed` does.
    pub fn expect(&mut self, typed: &str) {
        let shown = typed.rsplit(char::is_control).next().unwrap_or_default().trim_end();
        let start = shown.char_indices().rev().take(NEEDLE_CHARACTERS).last();
        self.needles.extend(start.map(|(at, _)| shown[at..].to_owned()));
    }

    /// Notes that keys may change the line.
    pub fn expect_edits(&mut self) {
        self.is_edited = true;
    }

    /// Keeps `bytes` back, unless they are clearly a flood.
    pub fn hold(&mut self, bytes: &[u8], output: &mut Output) {
        self.held.extend(bytes);
        if self.held.len() > MAX_HELD_BYTES && self.find_needle().is_none() {
            // A background job floods. The echo is yet to come, or is in the last line.
            let lines = memchr::memrchr(b'\n', &self.held).map_or(MAX_HELD_BYTES / 2, |at| at + 1);
            output.feed(self.held.drain(..lines).as_slice());
        }
    }

    /// Whether so much has followed the echo that it cannot be held longer.
    pub fn is_full(&self) -> bool {
        self.held.len() > 4 * MAX_HELD_BYTES
    }

    /// Whether the editor may have taken Enter.
    pub fn has_line_feed(&self) -> bool {
        self.held.contains(&b'\n')
    }

    /// Releases all that is held, after the editor has taken Enter.
    /// The screen gets `shown`, if given, in place of the echo. `between` runs after that is drawn,
    /// with the row that it is on.
    pub fn release_line(
        self,
        output: &mut Output,
        may_be_absent: bool,
        shown: Option<&str>,
        between: impl FnOnce(&mut Output, &str),
    ) {
        let text = self.find_needle().map(|text| {
            text.start..if self.is_edited { self.line_end(text.end) } else { text.end }
        });
        let text = text.or_else(|| (!may_be_absent).then(|| 0..self.line_end(0)));
        let (text, enter) =
            text.map_or((0..0, 0..0), |text| (text.clone(), self.find_enter(text.end)));
        release_beside_echo(&self.held[..text.start], output);
        output.draw(&self.held[text.clone()]);
        if let Some(shown) = shown.filter(|_| !text.is_empty()) {
            let shown = printable(&shown[..shown.floor_char_boundary(MAX_SHOWN_BYTES)]);
            output.draw(format!("\r\x1b[K{}", shown.trim_end().replace('\n', "\r\n")).as_bytes());
        }
        let row = output.cursor_row();
        output.draw(&self.held[enter.clone()]);
        between(output, &row);
        output.feed(&self.held[text.end..enter.start]);
        output.feed(&self.held[enter.end..]);
        output.surfaces.screen.forget_paste_mode();
    }

    /// Releases all that is held, while the editor still has the line.
    pub fn release_draft(self, output: &mut Output) {
        let last_line = memchr::memrchr(b'\n', &self.held).map_or(0, |at| at + 1);
        let text = self.find_needle().filter(|text| text.end < last_line).unwrap_or(0..0);
        output.feed(&self.held[..text.start]);
        output.draw(&self.held[text.clone()]);
        release_beside_echo(&self.held[text.end..last_line], output);
        output.draw(&self.held[last_line..]);
    }

    /// Releases the whole lines of `held` that show something, and are not an echo with `word` in it.
    pub fn release_foreign_lines(held: &[u8], word: &str, output: &mut Output) {
        let is_echo =
            |line| is_blank(line) || memchr::memmem::find(line, word.as_bytes()).is_some();
        let lines = held.split_inclusive(|&byte| byte == b'\n');
        lines
            .filter(|line| line.ends_with(b"\n") && !is_echo(line))
            .for_each(|line| output.feed(line));
    }

    /// From the start of the first line that has a needle, to the end of the needle.
    fn find_needle(&self) -> Option<Range<usize>> {
        self.needles.iter().find_map(|needle| {
            let at = memchr::memmem::find(&self.held, needle.as_bytes())?;
            let start = memchr::memrchr(b'\n', &self.held[..at]).map_or(0, |it| it + 1);
            let line = &self.held[start..self.line_end(start)];
            Some(start..start + memchr::memmem::rfind(line, needle.as_bytes())? + needle.len())
        })
    }

    /// The first blank line from `from`: what is left of the echo, and its line feed.
    fn find_enter(&self, from: usize) -> Range<usize> {
        let mut start = from;
        for line in self.held[from..].split_inclusive(|&byte| byte == b'\n') {
            if line.ends_with(b"\n") && is_blank(line) {
                return start..start + line.len();
            }
            start += line.len();
        }
        from..self.held.len().min(self.line_end(from) + 1)
    }

    fn line_end(&self, from: usize) -> usize {
        memchr::memchr(b'\n', &self.held[from..]).map_or(self.held.len(), |at| from + at)
    }
}

/// The editor moves to a fresh line before some redraws, which is no output.
fn release_beside_echo(bytes: &[u8], output: &mut Output) {
    if is_blank(bytes) { output.draw(bytes) } else { output.feed(bytes) }
}

/// Whether `bytes` has nothing but white space, controls and control sequences.
fn is_blank(bytes: &[u8]) -> bool {
    let mut in_sequence = false;
    bytes.iter().all(|&byte| {
        let is_invisible = in_sequence || byte <= b' ';
        in_sequence = byte == ESCAPE || (in_sequence && !byte.is_ascii_alphabetic());
        is_invisible
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use termhost_types::Size;

    #[test]
    fn only_the_echo_is_left_out() {
        #[track_caller]
        fn check(typed: &str, held: &str, expected: &str) {
            let mut output = Output::new(Size::default(), std::env::temp_dir());
            let mut echo = Echo::default();
            echo.expect(typed);
            echo.hold(held.as_bytes(), &mut output);
            echo.release_line(&mut output, false, None, |_, _| {});
            assert_eq!(output.take_new(100).head, expected);
        }
        check("make all", "make all\r\n\x1b[?2004l\r", "");
        check("make all", "tick\r\nmake all\r\ntock\r\n", "tick\ntock\n");
        check("make all", "make alltick\r\ntock\r\n\r\n\x1b[?2004l\r", "tick\ntock\n");
        check("a very long command line", "\r<ong command line\x1b[K\r\n", "");
        check("fi", "fi\r\n\x1b[?2004l\rbash: near `fi'\r\n", "bash: near `fi'\n");
        check("", "typed ahead\r\n\x1b[?2004l\rtick\r\n", "tick\n");
    }
}
