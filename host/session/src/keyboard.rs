//! Input on its way to the terminal.

use std::collections::VecDeque;

use termhost_shell::Entry;
use termhost_types::{Key, TtyModes};

pub(crate) const INTERRUPT: &str = "\x03";
pub(crate) const SUSPEND: &[u8] = b"\x1a";
pub(crate) const KILL_LINE: &[u8] = b"\x15";
pub(crate) const KILL_EDITED_LINE: &[u8] = b"\x05\x15";

/// How many strokes of a send wait for the program. More than that is data, not a dialogue.
const MAX_PACED_STROKES: usize = 512;
const BATCH_BYTES: usize = 16 * 1024;

/// Something to type.
pub(crate) enum Stroke {
    /// Written as it is, in one go.
    Bytes(String),
    /// Typed line by line, with Enter for each line feed.
    Lines(String),
    Key(Key),
    /// Text for the prompt and the keys after it, until it is known whether the text was staged.
    Staged(Entry, &'static str),
}

/// Types one stroke after another, as a person does who sees the program take each.
///
/// Programs flush their input before a password, take text that comes with its Enter for a paste,
/// and take a key right after Escape for an Alt chord.
#[derive(Default)]
pub(crate) struct Keyboard {
    strokes: VecDeque<Stroke>,
    /// How much of the first stroke has been taken.
    taken: usize,
    /// Bytes that the terminal has had no room for.
    outgoing: VecDeque<u8>,
    /// How much of a canonical line has been typed.
    line_bytes: usize,
    pauses_left: usize,
    pause: Option<Pause>,
    trail: Trail,
    /// How often anything has been added.
    pub additions: u64,
}

/// What has been typed since the last whole line. If the shell is the one to get it, it would
/// spoil the text that follows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Trail {
    #[default]
    Nothing,
    /// Keys alone, or a signal.
    Keys,
    Text,
}

/// Why the next stroke waits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pause {
    ForProgram,
    AfterEscape,
}

impl Keyboard {
    pub fn push(&mut self, strokes: impl IntoIterator<Item = Stroke>) {
        let (has_content, was_empty) = (|stroke: &Stroke| stroke.len() > 0, self.is_empty());
        self.strokes.extend(strokes.into_iter().filter(has_content));
        self.pauses_left = MAX_PACED_STROKES;
        self.additions += 1;
        if was_empty && self.is_next_text_fragile() {
            self.pause = Some(Pause::ForProgram);
        }
    }

    /// Types `keys` ahead of the strokes that wait.
    pub fn cut_in(&mut self, keys: &[u8]) {
        self.outgoing.extend(keys);
        self.additions += 1;
        self.hold_next_text();
    }

    /// Makes the next text wait until it is clear who takes it.
    pub fn hold_next_text(&mut self) {
        if self.trail == Trail::Nothing {
            self.trail = Trail::Keys;
        }
    }

    /// If text waits only because of keys in a canonical line, erases those.
    pub fn take_back_keys(&mut self) {
        if self.trail == Trail::Keys && self.holds_text() && self.is_next_text_after_trail() {
            // The first may be quoted.
            self.outgoing.extend(KILL_LINE.repeat(2));
            self.trail = Trail::Nothing;
        }
    }

    /// Whether a line waits, of which nothing has been typed.
    pub fn holds_text(&self) -> bool {
        self.pause().is_some()
            && self.next_text().is_some_and(|text| !text.starts_with('\n') || self.taken == 0)
    }

    /// Whether the text that waits would not survive being typed ahead to the shell.
    pub fn holds_fragile_text(&self) -> bool {
        self.pause.is_some() && self.is_next_text_fragile()
    }

    /// Takes back all that waits: the lines up to the first other key, and the strokes from there.
    pub fn take_text(&mut self) -> (String, VecDeque<Stroke>) {
        let (mut strokes, taken) = (std::mem::take(&mut self.strokes), self.taken);
        self.clear();
        let mut text = String::new();
        while let Some(stroke) = strokes.front() {
            match stroke {
                Stroke::Lines(lines) => text += lines,
                Stroke::Key(Key::ENTER) => text.push('\n'),
                _ => break,
            }
            strokes.pop_front();
        }
        (text.split_off(taken), strokes)
    }

    /// Drops all that waits, and returns the text among it.
    pub fn take_all_text(&mut self) -> String {
        let outgoing = String::from_utf8_lossy(self.outgoing.make_contiguous()).replace('\r', "\n");
        outgoing + &self.take_text().0
    }

    pub fn clear(&mut self) {
        let trail = self.trail;
        *self = Self { trail, additions: self.additions, ..Self::default() };
    }

    pub fn is_empty(&self) -> bool {
        self.strokes.is_empty() && self.outgoing.is_empty()
    }

    pub fn unsent_bytes(&self) -> usize {
        self.outgoing.len() + self.strokes.iter().map(Stroke::len).sum::<usize>() - self.taken
    }

    pub fn outgoing(&self) -> &[u8] {
        self.outgoing.as_slices().0
    }

    /// Replaces the stroke that waits for staging with the keys that `spell` gives.
    pub fn spell_staged(&mut self, spell: impl FnOnce(&Entry) -> String) {
        if let Some(stroke) = self.strokes.front_mut()
            && let Stroke::Staged(entry, enter) = stroke
        {
            *stroke = Stroke::Bytes(spell(entry) + *enter);
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause.filter(|_| self.outgoing.is_empty())
    }

    pub fn await_program(&mut self) {
        self.pause = Some(Pause::ForProgram);
    }

    /// The program is ready for the next stroke.
    pub fn resume(&mut self) {
        self.pause = None;
    }

    /// The program is busy, so the rest is typed ahead.
    pub fn stop_pausing(&mut self) {
        (self.pause, self.pauses_left) = (None, 0);
    }

    pub fn has_stroke_ready(&self) -> bool {
        self.outgoing.is_empty() && self.pause.is_none() && !self.strokes.is_empty()
    }

    /// Turns strokes into bytes, up to the next pause.
    pub fn encode(&mut self, modes: TtyModes, application_cursor: bool) {
        while self.pause.is_none() && self.outgoing.len() < BATCH_BYTES {
            let Some(pause) = self.encode_piece(modes, application_cursor) else { break };
            if pause.is_some() && self.pauses_left > 0 && !self.strokes.is_empty() {
                self.pauses_left -= 1;
                self.pause = pause;
            } else if self.is_next_text_after_trail() {
                self.pause = Some(Pause::ForProgram);
            }
        }
    }

    /// Notes that the terminal has taken `length` bytes. Returns whether Ctrl-C was among them.
    pub fn take_written(&mut self, length: usize) -> bool {
        let has_interrupt =
            self.outgoing.drain(..length).any(|byte| [byte] == INTERRUPT.as_bytes());
        if self.outgoing.is_empty() {
            self.outgoing.shrink_to(0);
        }
        has_interrupt
    }

    fn next_text(&self) -> Option<&str> {
        match self.strokes.front()? {
            Stroke::Lines(text) => text.get(self.taken..),
            _ => None,
        }
    }

    fn is_next_text_fragile(&self) -> bool {
        self.is_next_text_after_trail() || self.next_text().is_some_and(is_script)
    }

    fn is_next_text_after_trail(&self) -> bool {
        self.trail != Trail::Nothing
            && self.taken == 0
            && self.next_text().is_some_and(|it| !is_keystrokes(it))
    }

    /// Returns the pause that is due after the piece, or `None` if nothing is left.
    fn encode_piece(&mut self, modes: TtyModes, application_cursor: bool) -> Option<Option<Pause>> {
        let stroke = self.strokes.front()?;
        let key;
        let (piece, is_text) = match stroke {
            Stroke::Staged(..) => return None,
            Stroke::Bytes(bytes) => (bytes.as_str(), false),
            Stroke::Key(it) => {
                key = it.encode(application_cursor);
                (key.as_str(), false)
            }
            Stroke::Lines(text) => {
                let rest = &text[self.taken..];
                let piece = &rest[..rest.floor_char_boundary(TtyModes::MAX_LINE_BYTES)];
                match piece.find('\n') {
                    Some(0) => ("\r", false),
                    end => (&piece[..end.unwrap_or(piece.len())], true),
                }
            }
        };
        if is_text && modes.canonical {
            if self.line_bytes + piece.len() > TtyModes::MAX_LINE_BYTES {
                self.outgoing.extend(modes.end_of_file);
                self.line_bytes = 0;
            }
            self.line_bytes += piece.len();
        } else if piece.contains(char::is_control) {
            self.line_bytes = 0;
        }
        let is_key = matches!(stroke, Stroke::Key(_)) || is_keystrokes(piece);
        self.trail = match (piece, self.trail) {
            // Enter does not undo all that a key may have begun, and Ctrl-C drops the line.
            ("\r", Trail::Keys) | (INTERRUPT, _) => Trail::Keys,
            _ if piece.ends_with('\r') => Trail::Nothing,
            (_, Trail::Nothing | Trail::Keys) if is_key => Trail::Keys,
            _ => Trail::Text,
        };
        self.outgoing.extend(piece.as_bytes());
        let pause = match piece {
            "\x1b" => Some(Pause::AfterEscape),
            // The program sees nothing of a canonical line until it ends.
            _ if is_text && modes.canonical => None,
            _ => Some(Pause::ForProgram),
        };
        self.taken += piece.len();
        if self.taken >= stroke.len() {
            self.strokes.pop_front();
            self.taken = 0;
        }
        Some(pause)
    }
}

/// A line editor would complete at a tab, run each line as a command of its own, and leave a job
/// the terminal.
fn is_script(text: &str) -> bool {
    text.len() > TtyModes::MAX_LINE_BYTES
        || text.contains(['\n', '\t'])
        || text.trim_end().ends_with('&')
        || text.contains(" & ")
}

/// Whether `text` is keys written as characters, such as Ctrl-C or an arrow, and not a command.
pub(crate) fn is_keystrokes(text: &str) -> bool {
    let keys = text.trim_end_matches(['\n', '\r']);
    keys.starts_with('\x1b')
        || (!keys.trim().is_empty() && keys.chars().all(char::is_control) && !keys.contains('\0'))
}

impl Stroke {
    fn len(&self) -> usize {
        match self {
            Self::Bytes(text) | Self::Lines(text) | Self::Staged(Entry { text, .. }, _) => {
                text.len()
            }
            Self::Key(_) => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is written between pauses.
    fn bursts(strokes: Vec<Stroke>, canonical: bool) -> Vec<String> {
        let mut keyboard = Keyboard::default();
        keyboard.push(strokes);
        let mut bursts = Vec::new();
        while !keyboard.is_empty() {
            let mut burst = Vec::new();
            keyboard.resume();
            keyboard
                .encode(TtyModes { canonical, end_of_file: Some(4), ..TtyModes::default() }, false);
            while let bytes @ [_, ..] = keyboard.outgoing() {
                burst.extend(bytes);
                keyboard.take_written(bytes.len());
            }
            bursts.push(String::from_utf8(burst).unwrap());
        }
        bursts
    }

    #[test]
    fn the_program_gets_to_take_each_stroke() {
        let strokes = || vec![Stroke::Lines("one\ntwo".into()), Stroke::Key(Key::ENTER)];
        assert_eq!(bursts(strokes(), true), ["one\r", "two\r"]);
        assert_eq!(bursts(strokes(), false), ["one", "\r", "two", "\r"]);
    }

    #[test]
    fn text_is_never_typed_ahead_behind_a_key() {
        let mut keyboard = Keyboard::default();
        keyboard.push([Stroke::Key("q".parse().unwrap()), Stroke::Lines("make".into())]);
        keyboard.stop_pausing();
        keyboard.encode(TtyModes::default(), false);
        assert_eq!(keyboard.outgoing(), b"q");
        keyboard.take_written(1);
        assert!(keyboard.holds_fragile_text());
    }

    #[test]
    fn a_long_canonical_line_is_handed_over_in_pieces() {
        let line = "é".repeat(5000);
        let typed = bursts(vec![Stroke::Lines(format!("{line}\n"))], true).concat();
        assert!(typed.split('\x04').all(|piece| (1..=4095).contains(&piece.len())));
        assert_eq!(typed.replace('\x04', ""), line + "\r");
    }
}
