//! The grid of cells, brought up to date only when someone looks.

use std::num::NonZeroU16;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use termhost_types::{Screen, Size};

use crate::excerpt;
use crate::framing::ESCAPE;
use crate::motion::{Layout, Point};

/// A vt100 screen that skips the lines which would scroll away before anyone saw them.
///
/// vt100 parses more slowly than a PTY delivers, so without that it would hold up every flood.
pub(crate) struct LazyScreen {
    grid: vt100::Parser,
    size: Size,
    /// Text, controls, colours and row erasures: nothing that moves up or changes a mode.
    queued: String,
    /// Of the main and of the alternate screen.
    layouts: [Layout; 2],
    alternate: bool,
    left_paste_mode: bool,
}

/// What the screen tells about the program that draws on it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Look {
    /// The row and the column, from 0.
    pub cursor: (u16, u16),
    /// Menus and progress bars hide the cursor.
    pub cursor_hidden: bool,
    /// The alternate screen is in use.
    pub full_screen: bool,
    /// Arrows are to be sent in their other form.
    pub application_cursor: bool,
    /// The program wants pastes bracketed, as a line editor does at its prompt.
    pub paste_mode: bool,
    /// This command wanted that earlier, and no longer does.
    pub left_paste_mode: bool,
}

impl LazyScreen {
    pub fn new(size: Size) -> Self {
        let (rows, cols) = dimensions(size);
        Self {
            grid: vt100::Parser::new(rows, cols, 0),
            size,
            queued: String::new(),
            layouts: [Layout::new(size), Layout::new(size)],
            alternate: false,
            left_paste_mode: false,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_alternate(&self) -> bool {
        self.alternate
    }

    pub fn layout(&self) -> &Layout {
        &self.layouts[usize::from(self.alternate)]
    }

    pub fn cursor(&mut self) -> Point {
        self.catch_up();
        let (row, column) = self.grid.screen().cursor_position();
        Point { row: row.into(), column: column.into() }
    }

    pub fn move_to(&mut self, Point { row, column }: Point) {
        self.apply(&format!("\x1b[{};{}H", row + 1, column + 1));
    }

    pub fn insert_blanks(&mut self, count: usize) {
        self.catch_up();
        let (row, col) = self.grid.screen().cursor_position();
        if self.grid.screen().cell(row, col).is_some_and(vt100::Cell::is_wide_continuation) {
            // A wide character does not survive being split.
            self.apply("\x1b[X");
        }
        self.apply(&format!("\x1b[{count}@"));
    }

    /// Adds output of the kinds that `queued` may hold.
    pub fn queue(&mut self, plain: &str) {
        self.queued.push_str(plain);
        let threshold = 8 * self.cells().max(4096);
        if self.queued.len() > threshold {
            self.skip_unseen();
            if self.queued.len() > threshold / 2 {
                self.catch_up();
            }
        }
    }

    /// Applies one whole sequence of any kind.
    pub fn apply(&mut self, sequence: &str) {
        self.catch_up();
        self.process(sequence.as_bytes());
    }

    /// Applies bytes that may stop in mid-sequence.
    pub fn apply_untrusted(&mut self, bytes: &[u8]) {
        self.catch_up();
        self.process(bytes);
        self.process(b"\x18");
    }

    pub fn set_private_mode(&mut self, mode: u16, on: bool) {
        if mode == 2004 {
            self.left_paste_mode |= !on && self.grid.screen().bracketed_paste();
            self.left_paste_mode &= !on;
        }
        if mode == 1049 && on {
            self.forget_scrolled_rows();
            self.layouts[1] = Layout::new(self.size);
        }
        self.apply(&format!("\x1b[?{mode}{}", if on { 'h' } else { 'l' }));
    }

    /// Sets the rows that scroll, and leaves the cursor where it is.
    pub fn set_region(&mut self, region: Range<usize>) {
        if region != self.layout().region {
            let cursor = self.cursor();
            self.apply(&format!("\x1b[{};{}r", region.start + 1, region.end));
            self.move_to(cursor);
            self.layouts[usize::from(self.alternate)].region = region;
        }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.size);
    }

    /// Restores what a program that was killed could not, and starts a fresh row.
    pub fn restore_modes(&mut self) {
        if self.alternate {
            self.set_private_mode(1049, false);
        }
        self.set_region(0..self.layout().height);
        // Colours, the cursor, pastes, and each kind of report of the mouse.
        self.apply("\x1b[m\x1b[?25h\x1b[?2004;9;1000;1002;1003;1005;1006l");
        self.left_paste_mode = false;
        if self.look().cursor.1 > 0 {
            self.apply("\r\n");
        }
    }

    /// Forgets that pastes were wanted: the shell's own line editor does not count.
    pub fn forget_paste_mode(&mut self) {
        self.left_paste_mode = false;
    }

    pub fn resize(&mut self, size: Size) {
        if size == self.size {
            return;
        }
        self.forget_scrolled_rows();
        (self.size, self.layouts) = (size, [Layout::new(size), Layout::new(size)]);
        let (rows, cols) = dimensions(size);
        self.guarded(|grid| grid.set_size(rows, cols));
    }

    pub fn look(&mut self) -> Look {
        self.catch_up();
        let screen = self.grid.screen();
        let (row, col) = screen.cursor_position();
        Look {
            cursor: (row, col.min(self.size.cols() - 1)),
            cursor_hidden: screen.hide_cursor(),
            full_screen: self.alternate,
            application_cursor: screen.application_cursor(),
            paste_mode: screen.bracketed_paste(),
            left_paste_mode: self.left_paste_mode,
        }
    }

    pub fn cursor_row(&mut self) -> String {
        let (row, col) = self.look().cursor;
        // vt100's own ways to get one row render all that are above it.
        let cells = (0..self.size.cols()).filter_map(|col| self.grid.screen().cell(row, col));
        let cells = cells.filter(|cell| !cell.is_wide_continuation());
        let text: String =
            cells.map(|it| if it.has_contents() { it.contents() } else { " " }).collect();
        format!("{:1$}", text.trim_end(), col.into())
    }

    pub fn text(&mut self) -> String {
        self.catch_up();
        let mut text = String::new();
        for row in self.grid.screen().rows(0, self.size.cols()) {
            text.extend([row.trim_end(), "\n"]);
        }
        text.truncate(text.trim_end().len());
        text
    }

    pub fn capture(&mut self, max_bytes: usize) -> Screen {
        let (text, cursor) = (excerpt::of_text(self.text(), max_bytes), self.look().cursor);
        let screen = self.grid.screen();
        let is_highlighted = |&row: &u16| {
            (0..self.size.cols()).filter_map(|col| screen.cell(row, col)).any(|it| it.inverse())
        };
        let highlighted = (0..self.size.rows()).filter(is_highlighted).collect();
        Screen { text, size: self.size, cursor, highlighted }
    }

    /// Switches to the screen that `other` is on, and to its modes for keys and pastes.
    pub fn take_modes(&mut self, other: &mut Self) {
        other.catch_up();
        if other.alternate {
            self.set_private_mode(1049, true);
        }
        self.apply(&other.grid.screen().input_mode_formatted());
        self.left_paste_mode = other.left_paste_mode;
    }

    pub fn formatted(&mut self) -> String {
        self.catch_up();
        self.grid.screen().state_formatted()
    }

    /// On growing, vt100 would move the text down by a blank row for each that has scrolled away.
    fn forget_scrolled_rows(&mut self) {
        self.apply("\x1b[3J");
    }

    fn cells(&self) -> usize {
        usize::from(self.size.rows()) * usize::from(self.size.cols())
    }

    fn catch_up(&mut self) {
        if self.queued.is_empty() {
            return;
        }
        self.skip_unseen();
        let mut queued = std::mem::take(&mut self.queued);
        if queued.contains(char::REPLACEMENT_CHARACTER) {
            // vt100 would leave it out, and so shift the rest of its row.
            queued = queued.replace(char::REPLACEMENT_CHARACTER, "?");
        }
        self.process(queued.as_bytes());
        queued.clear();
        self.queued = queued;
    }

    /// Drops the start of the queue where the rest is sure to scroll it off the screen.
    fn skip_unseen(&mut self) {
        if !self.layout().scrolls_whole() {
            return;
        }
        let bytes = self.queued.as_bytes();
        let (rows, cols) = (usize::from(self.size.rows()), usize::from(self.size.cols()));
        // One screen of lines takes the cursor to the bottom, and another replaces every row.
        let mut line_feeds = memchr::memrchr_iter(b'\n', bytes).skip(2 * rows);
        if let Some(at) = line_feeds.find(|&at| at > 0 && bytes[at - 1] == b'\r') {
            let colours = colours_in_effect(&self.queued[..at]);
            self.queued.replace_range(..at - 1, &colours);
        } else if let Some(spare) = bytes.len().checked_sub(2 * self.cells() + 2 * cols)
            && bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
        {
            // Whole rows of an endless line leave the column as it was.
            self.queued.drain(..spare / cols * cols);
        }
    }

    fn process(&mut self, bytes: &[u8]) {
        self.guarded(|grid| grid.process(bytes));
    }

    /// A fault in vt100 must cost a screenful, not the terminal.
    fn guarded(&mut self, change: impl FnOnce(&mut vt100::Parser)) {
        if catch_unwind(AssertUnwindSafe(|| change(&mut self.grid))).is_err() {
            self.reset();
        }
        self.alternate = self.grid.screen().alternate_screen();
    }
}

/// The colour sequences of `plain` since its last reset.
fn colours_in_effect(plain: &str) -> String {
    let mut sequences = Vec::new();
    for start in memchr::memrchr_iter(ESCAPE, plain.as_bytes()) {
        let length = plain[start..].find(['m', 'K']).map_or(0, |at| at + 1);
        let sequence = &plain[start..start + length];
        if sequence.ends_with('m') {
            sequences.push(sequence);
        }
        if matches!(sequence, "\x1b[m" | "\x1b[0m" | "\x1b[00m") {
            break;
        }
    }
    sequences.into_iter().rev().collect()
}

fn dimensions(size: Size) -> (NonZeroU16, NonZeroU16) {
    let non_zero = |length| NonZeroU16::new(length).unwrap_or(NonZeroU16::MIN);
    (non_zero(size.rows()), non_zero(size.cols()))
}
