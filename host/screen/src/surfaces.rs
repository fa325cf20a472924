//! Keeps the screen and the transcript in step, by doing each thing to both.

use std::ops::Range;

use termhost_types::Size;

use crate::framing::ESCAPE;
use crate::modes::Modes;
use crate::motion::{Erase, Motion, Point};
use crate::row::width_at;
use crate::screen::LazyScreen;
use crate::store::Store;
use crate::transcript::Transcript;
use crate::window::Window;

const BACKSPACE: u8 = 0x08;
const SHIFT_OUT: u8 = 0x0e;
const SHIFT_IN: u8 = 0x0f;

/// The two records of a terminal's output, and the state that both depend on.
///
/// Each record has its own cursor, because the prompt and its echo are only on the screen.
pub(crate) struct Surfaces {
    pub screen: LazyScreen,
    pub transcript: Transcript,
    pub modes: Modes,
    pub answers: String,
    last_character: Option<char>,
}

impl Surfaces {
    pub fn new(size: Size, store: Store) -> Self {
        let (screen, transcript) = (LazyScreen::new(size), Transcript::new(size, store));
        let (modes, answers) = Default::default();
        Self { screen, transcript, modes, answers, last_character: None }
    }

    /// Applies `text` up to the first escape that needs parsing, and returns the rest.
    pub fn take_text<'a>(&mut self, mut text: &'a str) -> &'a str {
        loop {
            if self.modes.are_plain() {
                text = &text[self.plain_prefix(text)..];
            }
            let mut characters = text.chars();
            match characters.next() {
                None | Some('\x1b') => return text,
                Some(character) => self.take_character(character),
            }
            text = characters.as_str();
        }
    }

    pub fn take_character(&mut self, character: char) {
        match u8::try_from(character) {
            Ok(b'\t') if !self.modes.tab_stops.are_default() || self.modes.clip => {
                self.move_cursor(Motion::NextStop(1));
            }
            Ok(control @ BACKSPACE..=b'\r') => {
                self.record_control(control);
                self.screen.queue(character.encode_utf8(&mut [0; 4]));
            }
            Ok(shift @ (SHIFT_OUT | SHIFT_IN)) => self.modes.cursor.shifted = shift == SHIFT_OUT,
            _ if character.is_control() => {}
            _ => self.print(self.modes.glyph(character)),
        }
    }

    pub fn repeat_character(&mut self, count: usize) {
        if let Some(glyph) = self.last_character {
            (0..count).for_each(|_| self.print(glyph));
        }
    }

    pub fn move_cursor(&mut self, motion: Motion) {
        let from = self.screen.cursor();
        self.screen.move_to(motion.target(from, self.screen.layout(), &self.modes));
        if !self.screen.is_alternate() {
            let window = &mut self.transcript.window;
            window.move_to(motion.target(window.cursor(), window.layout(), &self.modes));
        }
    }

    /// Applies `sequence` to the screen, and `change` to the history.
    pub fn edit(&mut self, sequence: &str, change: impl FnOnce(&mut Window)) {
        self.record(change);
        self.screen.apply(sequence);
    }

    /// Changes the history, unless the program is on the alternate screen.
    pub fn record(&mut self, change: impl FnOnce(&mut Window)) {
        if !self.screen.is_alternate() {
            change(&mut self.transcript.window);
        }
    }

    pub fn insert_blanks(&mut self, count: usize) {
        self.record(|window| window.insert_blanks(count));
        self.screen.insert_blanks(count);
    }

    pub fn reverse_index(&mut self) {
        if self.screen.cursor().row == self.screen.layout().region.start {
            self.edit("\x1b[T", |window| window.scroll_down(1));
        }
        self.move_cursor(Motion::Up(1));
    }

    /// Sets the rows that scroll, and leaves the cursor where it is.
    pub fn set_region(&mut self, region: Range<usize>) {
        self.record(|window| window.set_region(region.clone()));
        self.screen.set_region(region);
        // A wrap that was due is called off, as by any movement.
        self.move_cursor(Motion::Right(0));
    }

    pub fn save_cursor(&mut self) {
        self.modes.saved[usize::from(self.screen.is_alternate())] = self.modes.cursor;
        self.edit("\x1b7", Window::save_cursor);
    }

    pub fn restore_cursor(&mut self) {
        self.modes.cursor = self.modes.saved[usize::from(self.screen.is_alternate())];
        self.edit("\x1b8", Window::restore_cursor);
    }

    /// Enters or leaves a blank alternate screen. Leaving one that was not entered moves nothing.
    pub fn switch_screen(&mut self, alternate: bool) {
        if alternate {
            self.save_cursor();
            self.screen.set_private_mode(1049, true);
        } else if self.screen.is_alternate() {
            self.screen.set_private_mode(1049, false);
            self.restore_cursor();
        }
    }

    /// Draws the alignment pattern.
    pub fn fill_screen(&mut self) {
        let (height, text) = (self.screen.layout().height, "E".repeat(self.screen.layout().width));
        self.set_region(0..height);
        self.move_cursor(Motion::HOME);
        self.record(|window| window.erase_screen(Erase::All));
        for row in 0..height {
            self.move_cursor(Motion::To(Point { row, column: 0 }));
            self.edit(&text, |window| window.write(&text));
        }
        self.move_cursor(Motion::HOME);
    }

    /// Resets the modes but for the tab stops, and keeps the text and the cursor.
    pub fn soft_reset(&mut self) {
        let tab_stops = std::mem::take(&mut self.modes.tab_stops);
        self.modes = Modes { tab_stops, ..Modes::default() };
        self.set_region(0..self.screen.layout().height);
        self.screen.apply("\x1b[m\x1b[?25h\x1b[?1l\x1b>");
    }

    pub fn reset(&mut self) {
        self.modes = Modes::default();
        self.screen.reset();
        self.transcript.window.reset();
    }

    /// Undoes all that a command may have left set.
    pub fn restore_modes(&mut self) {
        self.modes = Modes::default();
        self.answers.clear();
        // A program that crashes on the alternate screen leaves its last words there.
        let last_frame =
            if self.screen.is_alternate() { self.screen.text() } else { String::new() };
        self.screen.restore_modes();
        self.transcript.seal(self.screen.look().cursor.0);
        self.transcript.window.release_region();
        for line in last_frame.trim_start_matches('\n').lines() {
            self.transcript.window.store.append(format!("{line}\n").as_bytes());
        }
    }

    /// Applies the text, line ends and colours that `text` starts with, and returns their length.
    ///
    /// This is nearly all of a flood, and whole runs cost far less than single characters.
    fn plain_prefix(&mut self, text: &str) -> usize {
        let bytes = text.as_bytes();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let length = match byte {
                b'\r' | b'\n' | b'\t' => {
                    self.record_control(byte);
                    1
                }
                ESCAPE => colour_length(&bytes[at..]),
                _ => {
                    let length = printable_length(&bytes[at..]);
                    self.record_text(&text[at..at + length]);
                    length
                }
            };
            if length == 0 {
                break;
            }
            at += length;
        }
        self.screen.queue(&text[..at]);
        at
    }

    fn print(&mut self, glyph: char) {
        let width = width_at(glyph, 0);
        if width > 0 && (self.modes.clip || self.modes.insert) {
            self.make_room(width);
        }
        let mut buffer = [0; 4];
        let text = glyph.encode_utf8(&mut buffer);
        self.record_text(text);
        self.screen.queue(text);
    }

    /// Prepares for a character that must not wrap, or must not overwrite.
    fn make_room(&mut self, width: usize) {
        let last_fit = self.screen.layout().width - width;
        if self.screen.cursor().column > last_fit {
            if self.modes.clip {
                self.move_cursor(Motion::ToColumn(last_fit));
            } else {
                self.edit("\r\n", Window::wrap);
            }
        }
        if self.modes.insert {
            self.insert_blanks(width);
        }
    }

    fn record_text(&mut self, text: &str) {
        self.last_character = text.chars().next_back().or(self.last_character);
        self.record(|window| window.write(text));
    }

    fn record_control(&mut self, byte: u8) {
        self.record(|window| match byte {
            b'\r' => window.carriage_return(),
            b'\t' => window.tab(),
            BACKSPACE => window.backspace(),
            _ => window.line_feed(),
        });
    }
}

/// The length of the run of printable characters that `bytes` starts with.
fn printable_length(bytes: &[u8]) -> usize {
    // 0xc2 starts every C1 control, and a few signs that can as well take the long way.
    let ends_run = |&byte: &u8| (byte < 0x20) | (byte == 0x7f) | (byte == 0xc2);
    // Without an early exit, the test of a block compiles to vector instructions.
    let is_clean = |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | ends_run(byte));
    let clean = bytes.as_chunks().0.iter().take_while(is_clean).count() * 16;
    clean + bytes[clean..].iter().take_while(|byte| !ends_run(byte)).count()
}

/// The length of the short, whole colour sequence that `bytes` starts with, or 0.
fn colour_length(bytes: &[u8]) -> usize {
    let Some(params) = bytes.strip_prefix(b"\x1b[") else { return 0 };
    let length = params.iter().take(24).take_while(|byte| matches!(byte, b'0'..=b';')).count();
    if params.get(length) == Some(&b'm') { length + 3 } else { 0 }
}
