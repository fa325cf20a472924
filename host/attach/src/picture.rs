//! What the person's screen should show, and text made safe to show there.

use anstyle::AnsiColor::{Black, BrightWhite, Red, Yellow};
use anstyle::{Color, Style};
use termhost_os::tty::Size;
use termhost_protocol::Terminal;
use termhost_types::{one_line, printable};
use unicode_width::UnicodeWidthChar;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.bold();
pub const INVERSE: Style = PLAIN.invert();
pub const ON_YELLOW: Style = Black.on_default().bg_color(Some(Color::Ansi(Yellow)));
pub const ON_RED: Style = BrightWhite.on_default().bg_color(Some(Color::Ansi(Red))).bold();

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    /// One for each row of the screen: text and colours, no wider than it.
    pub rows: Vec<String>,
    pub cursor: Option<(usize, usize)>,
    pub application_cursor: bool,
    pub application_keypad: bool,
    pub bracketed_paste: bool,
    /// A new value means that the screen no longer shows the last picture.
    pub repaints: u64,
}

impl Picture {
    /// `body` from the top, and `footer` at the bottom. The body gives way.
    pub fn new(size: Size, mut body: Vec<String>, footer: Vec<String>) -> Self {
        body.resize(size.rows.saturating_sub(footer.len()), String::new());
        Self { rows: body.into_iter().chain(footer).take(size.rows).collect(), ..Self::default() }
    }

    /// The escape sequences that turn `shown` into this picture.
    pub fn painted_over(&self, shown: Option<&Self>) -> String {
        if shown == Some(self) {
            return String::new();
        }
        let shown = shown.filter(|shown| shown.repaints == self.repaints);
        let mut paint = String::from("\x1b[?25l");
        for (index, row) in self.rows.iter().enumerate() {
            if shown.and_then(|shown| shown.rows.get(index)) != Some(row) {
                paint += &format!("\x1b[{}H\x1b[2K{row}\x1b[m", index + 1);
            }
        }
        for (mode, on) in [(1, self.application_cursor), (2004, self.bracketed_paste)] {
            paint += &format!("\x1b[?{mode}{}", if on { 'h' } else { 'l' });
        }
        paint += if self.application_keypad { "\x1b=" } else { "\x1b>" };
        if let Some((row, col)) = self.cursor {
            paint += &format!("\x1b[{};{}H\x1b[?25h", row + 1, col + 1);
        }
        paint
    }
}

/// A row of exactly `cols` columns that shows the start of `text`.
pub fn row(style: Style, text: &str, cols: usize) -> String {
    let text = wrap(text, cols).into_iter().next().unwrap_or_default();
    format!("{style}{text}{}", " ".repeat(cols.saturating_sub(width(&text))))
}

/// All of `text` in lines of at most `cols` columns, with no control character.
pub fn wrap(text: &str, cols: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in printable(&text.replace("\r\n", "\n")).replace('\t', " ").lines() {
        let (mut line, mut used) = (String::new(), 0);
        for character in paragraph.chars() {
            let needed = character.width().unwrap_or_default();
            if used + needed > cols && used > 0 {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push(character);
            used += needed;
        }
        lines.push(line);
    }
    lines
}

pub fn width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

pub fn label(terminal: &Terminal) -> String {
    one_line(terminal.name.as_ref().unwrap_or(&terminal.id), 24)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_all_the_text_and_no_control() {
        #[track_caller]
        fn check(text: &str, expected: &[&str]) {
            assert_eq!(wrap(text, 4), expected);
        }
        check("abcdef\r\n\ng\th", &["abcd", "ef", "", "g h"]);
        check("a日本語", &["a日", "本語"]);
        check("\x1b[2J\u{9b}\r\u{202e}", &["\u{fffd}[2J", "\u{fffd}\u{fffd}\u{fffd}"]);
    }
}
