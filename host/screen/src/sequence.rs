//! What each escape sequence means.

use std::fmt::Write;

use termhost_types::Size;

use crate::framing::Piece;
use crate::motion::{Erase, Motion, Point};
use crate::query;
use crate::surfaces::Surfaces;

impl Surfaces {
    pub fn take_piece(&mut self, piece: Piece, parser: &mut vte::Parser) {
        match piece {
            Piece::Text(text) => {
                self.take_text(text);
            }
            Piece::Sequence(sequence) => parser.advance(self, sequence.as_bytes()),
            Piece::Command { content, ended_by_bell } => {
                self.answer(query::answer_osc(content, ended_by_bell));
            }
        }
    }

    /// Applies a control sequence without a prefix, and returns whether it is a known one.
    fn control(&mut self, action: char, first: usize, second: usize) -> bool {
        let count = first.max(1);
        let sequence = || format!("\x1b[{first}{action}");
        match (action, [Erase::After, Erase::Before, Erase::All].get(first).copied()) {
            ('A', _) => self.move_cursor(Motion::Up(count)),
            ('B' | 'e', _) => self.move_cursor(Motion::Down(count)),
            ('C' | 'a', _) => self.move_cursor(Motion::Right(count)),
            ('D', _) => self.move_cursor(Motion::Left(count)),
            ('E' | 'F', _) => {
                self.move_cursor(if action == 'E' { Motion::Down } else { Motion::Up }(count));
                self.take_character('\r');
            }
            ('G' | '`', _) => self.move_cursor(Motion::ToColumn(count - 1)),
            ('d', _) => self.move_cursor(Motion::ToRow(count - 1)),
            ('H' | 'f', _) => {
                self.move_cursor(Motion::To(Point { row: count - 1, column: second.max(1) - 1 }));
            }
            ('I', _) => self.move_cursor(Motion::NextStop(count)),
            ('Z', _) => self.move_cursor(Motion::PreviousStop(count)),
            ('J', Some(part)) => self.edit(&sequence(), |window| window.erase_screen(part)),
            ('K', Some(part)) => {
                self.record(|window| window.erase_row(part));
                self.screen.queue(&sequence());
            }
            ('X', _) => self.edit(&sequence(), |window| window.blank_characters(count)),
            ('P', _) => self.edit(&sequence(), |window| window.delete_characters(count)),
            ('@', _) => self.insert_blanks(count),
            ('L', _) => self.edit(&sequence(), |window| window.insert_rows(count)),
            ('M', _) => self.edit(&sequence(), |window| window.delete_rows(count)),
            ('S', _) => self.edit(&sequence(), |window| window.scroll_up(count)),
            ('T', _) => self.edit(&sequence(), |window| window.scroll_down(count)),
            ('b', _) => self.repeat_character(count),
            ('g', _) if first == 0 => self.set_tab_stop(false),
            ('g', _) if first == 3 => self.modes.tab_stops.clear(),
            ('r', _) => self.set_margins(count, second),
            // With parameters, this asks for left and right margins.
            ('s', _) if (first, second) == (0, 0) => self.save_cursor(),
            ('u', _) => self.restore_cursor(),
            _ => return false,
        }
        true
    }

    fn set_margins(&mut self, top: usize, bottom: usize) {
        let height = self.screen.layout().height;
        let bottom = if bottom == 0 { height } else { bottom.min(height) };
        if top < bottom {
            self.set_region(top - 1..bottom);
            self.move_cursor(Motion::HOME);
        }
    }

    fn set_tab_stop(&mut self, on: bool) {
        self.modes.tab_stops.set(self.screen.look().cursor.1.into(), on);
    }

    fn set_private_mode(&mut self, mode: u16, on: bool) {
        match mode {
            6 => {
                self.modes.cursor.origin = on;
                self.move_cursor(Motion::HOME);
            }
            7 => self.modes.clip = !on,
            1047 | 1049 => self.switch_screen(on),
            1048 if on => self.save_cursor(),
            1048 => self.restore_cursor(),
            _ => self.screen.set_private_mode(mode, on),
        }
        if mode == 2004 && on {
            // A line editor asks for pastes just before it prints its prompt.
            self.transcript.window.note_prompt_start();
        }
    }

    fn answer(&mut self, answer: Option<String>) {
        // No program asks this much before it reads; a binary file on the screen may.
        if self.answers.len() < 1024 {
            self.answers.extend(answer);
        }
    }
}

impl vte::Perform for Surfaces {
    fn csi_dispatch(
        &mut self,
        params: &vte::Params,
        prefix: &[u8],
        overflowed: bool,
        action: char,
    ) {
        let mut numbers = params.iter().map(|param| param.first().copied().unwrap_or(0));
        match (prefix, action) {
            (b"", 'm') if overflowed => {}
            (b"", 'm') => self.screen.queue(&colour_sequence(params)),
            (b"?", 'h' | 'l') => {
                numbers.for_each(|mode| self.set_private_mode(mode, action == 'h'))
            }
            (b"", 'h' | 'l') if numbers.any(|mode| mode == 4) => self.modes.insert = action == 'h',
            (b"!", 'p') => self.soft_reset(),
            _ => {
                // No count means more than a screen, and a larger one only costs time.
                let mut next = || usize::from(numbers.next().unwrap_or(0).min(Size::MAX_COLS));
                let (first, second) = (next(), next());
                // No cell is protected, so a selective erasure is a plain one.
                let is_plain = matches!((prefix, action), (b"", _) | (b"?", 'J' | 'K'));
                if !(is_plain && self.control(action, first, second)) {
                    let Self { screen, modes, .. } = self;
                    let answer = query::answer_csi(prefix, action, first, screen, modes);
                    self.answer(answer);
                }
            }
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, byte: u8) {
        match (intermediates, byte) {
            (b"(", set) => self.modes.cursor.line_drawing[0] = set == b'0',
            (b")", set) => self.modes.cursor.line_drawing[1] = set == b'0',
            (b"#", b'8') => self.fill_screen(),
            (b"", b'7') => self.save_cursor(),
            (b"", b'8') => self.restore_cursor(),
            (b"", b'=') => self.screen.apply("\x1b="),
            (b"", b'>') => self.screen.apply("\x1b>"),
            (b"", b'D') => self.take_character('\n'),
            (b"", b'E') => "\r\n".chars().for_each(|control| self.take_character(control)),
            (b"", b'H') => self.set_tab_stop(true),
            (b"", b'M') => self.reverse_index(),
            (b"", b'c') => self.reset(),
            _ => {}
        }
    }
}

fn colour_sequence(params: &vte::Params) -> String {
    let mut sequence = String::from("\x1b[");
    for param in params {
        for number in param {
            let _ = write!(sequence, "{number}:");
        }
        sequence.pop();
        sequence.push(';');
    }
    sequence.pop();
    sequence + "m"
}
