//! One stream of bytes, and all that can be asked of it.

use std::path::PathBuf;

use termhost_types::{Excerpt, Screen, Size};

use crate::framing::Framer;
use crate::screen::Look;
use crate::store::{Store, View};
use crate::surfaces::Surfaces;
use crate::utf8::Utf8Stream;

/// Interprets a terminal's byte stream. The result does not depend on how the stream is split.
pub struct Output {
    utf8: Utf8Stream,
    pub(crate) framer: Framer,
    /// Is given only whole sequences.
    parser: vte::Parser,
    pub(crate) surfaces: Surfaces,
    /// Bytes that are not UTF-8 have come, so a U+FFFD in the text may stand for some.
    has_replaced: bool,
    /// The same, of the output that is unread.
    has_replaced_unread: bool,
    /// The full screen that the caller was last given whole.
    taken_screen: Option<String>,
}

impl Output {
    /// Old history goes to an unnamed file in `spill_folder`.
    pub fn new(size: Size, spill_folder: PathBuf) -> Self {
        Self::with_store(size, Store::new(spill_folder))
    }

    fn with_store(size: Size, store: Store) -> Self {
        let surfaces = Surfaces::new(size, store);
        let (utf8, framer, parser) = Default::default();
        Self {
            utf8,
            framer,
            parser,
            surfaces,
            has_replaced: false,
            has_replaced_unread: false,
            taken_screen: None,
        }
    }

    /// A copy of the screen that keeps no history, in memory or on disk.
    pub fn screen_alone(&mut self) -> Self {
        let mut copy = Self::with_store(self.size(), Store::forgetful());
        copy.surfaces.screen.take_modes(&mut self.surfaces.screen);
        copy.surfaces.screen.apply(&self.picture());
        copy
    }

    /// Goes on below `note`, with the modes that programs have since set on `shown`. A full screen
    /// starts blank, since its program will have drawn on `shown`.
    pub fn resume_screen(&mut self, shown: &mut Self, note: &str, prompt: &str) {
        (self.utf8, self.framer) = Default::default();
        if self.is_full_screen() || shown.is_full_screen() {
            self.surfaces.screen.reset();
        }
        self.surfaces.restore_modes();
        self.surfaces.screen.take_modes(&mut shown.surfaces.screen);
        self.surfaces.screen.apply(&format!("{note}\r\n{prompt}"));
        self.surfaces.transcript.seal(self.surfaces.screen.look().cursor.0);
        // Whether the cursor is at a prompt is a sign that a program waits.
        if prompt.is_empty() && shown.look().cursor.1 > 0 {
            self.surfaces.screen.apply("\x1b[C");
        }
    }

    /// What clears and repaints the screen, and sets its cursor and input modes.
    pub fn picture(&mut self) -> String {
        self.surfaces.screen.formatted()
    }

    /// Takes in what a program has printed.
    pub fn feed(&mut self, bytes: &[u8]) {
        let Self { utf8, framer, parser, surfaces, .. } = self;
        self.has_replaced_unread |= utf8.decode(bytes, |mut text| {
            while !text.is_empty() {
                if framer.is_idle() {
                    text = surfaces.take_text(text);
                }
                text = framer.advance(text, |piece| surfaces.take_piece(piece, parser));
            }
        });
        self.has_replaced |= self.has_replaced_unread;
    }

    /// Draws the shell's prompt or echo, which belongs on the screen but not in the history.
    pub fn draw(&mut self, bytes: &[u8]) {
        self.surfaces.screen.apply_untrusted(bytes);
    }

    /// Adds a command to the history, and keeps all before it out of the command's reach.
    /// Returns the offset at which its output starts.
    pub fn begin_command(&mut self, command: &str) -> u64 {
        let Surfaces { screen, transcript, .. } = &mut self.surfaces;
        transcript.seal(screen.look().cursor.0);
        transcript.record_command(command)
    }

    /// Notes that a command runs, though none may have been added.
    pub fn resume_command(&mut self) {
        self.surfaces.transcript.end_pause();
    }

    /// Undoes what a command left half done, so that it cannot garble the next one.
    /// Returns the offset at which its output ends.
    pub fn end_command(&mut self) -> u64 {
        if std::mem::take(&mut self.utf8).is_incomplete() {
            self.feed(b"\xff");
        }
        self.end_sequence();
        self.surfaces.restore_modes();
        self.taken_screen = None;
        self.surfaces.transcript.end_command()
    }

    /// Gives up on an escape sequence that has not been ended, so that what it holds shows.
    pub fn end_sequence(&mut self) {
        self.framer.give_up(|piece| self.surfaces.take_piece(piece, &mut self.parser));
    }

    /// Takes back a prompt that the shell printed without announcing it.
    pub fn retract_prompt(&mut self) {
        self.surfaces.transcript.window.retract_prompt();
    }

    /// Takes back the last whole line if it is `line`.
    pub fn retract_line(&mut self, line: &str) {
        self.surfaces.transcript.window.retract_line(line);
    }

    /// Changes the size of the screen. History keeps its lines.
    pub fn resize(&mut self, size: Size) {
        self.surfaces.screen.resize(size);
        self.surfaces.transcript.window.resize(size);
    }

    /// The size of the screen.
    pub fn size(&self) -> Size {
        self.surfaces.screen.size()
    }

    /// The replies owed for the queries seen so far.
    pub fn answers(&mut self) -> &mut String {
        &mut self.surfaces.answers
    }

    /// Whether there are any.
    pub fn owes_answers(&self) -> bool {
        !self.surfaces.answers.is_empty()
    }

    /// The cursor and the modes.
    pub fn look(&mut self) -> Look {
        self.surfaces.screen.look()
    }

    /// Whether the alternate screen is in use.
    pub fn is_full_screen(&self) -> bool {
        self.surfaces.screen.is_alternate()
    }

    /// The text of the row that the cursor is on, up to the cursor at least.
    pub fn cursor_row(&mut self) -> String {
        self.surfaces.screen.cursor_row()
    }

    /// The screen as text, cut to `max_bytes`.
    pub fn screen(&mut self, max_bytes: usize) -> Screen {
        self.surfaces.screen.capture(max_bytes)
    }

    /// The same, with the rows of a full screen that differ from the last that was taken.
    pub fn take_screen(&mut self, max_bytes: usize) -> (Screen, Option<Vec<u16>>) {
        let screen = self.screen(max_bytes);
        let is_whole = self.is_full_screen() && screen.text.gap.is_none();
        let now = is_whole.then(|| screen.text.head.clone());
        let before = std::mem::replace(&mut self.taken_screen, now);
        let changed_rows = before.filter(|_| is_whole).map(|before| {
            let (mut before, mut now) = (before.lines(), screen.text.head.lines());
            let differs = |_: &u16| before.next().unwrap_or("") != now.next().unwrap_or("");
            (0..screen.size.rows()).filter(differs).collect()
        });
        (screen, changed_rows)
    }

    /// The text of the lowest row that has any.
    pub fn last_row(&mut self) -> String {
        self.surfaces.screen.text().lines().next_back().unwrap_or_default().into()
    }

    /// The history as it is now.
    pub fn history(&self) -> View {
        self.surfaces.transcript.view()
    }

    /// The lines since the last call.
    pub fn take_new(&mut self, max_bytes: usize) -> Excerpt {
        self.taken_screen = None;
        let has_replaced = std::mem::take(&mut self.has_replaced_unread);
        self.surfaces.transcript.take_unread(max_bytes).noting_replacements(has_replaced)
    }

    /// Takes out of the new output what was printed between commands, if that shows anything.
    pub fn take_background(&mut self, max_bytes: usize) -> Option<Excerpt> {
        let text = self.surfaces.transcript.take_between_commands(max_bytes)?;
        let shows = text.gap.is_some() || !text.head.trim().is_empty();
        shows.then(|| text.noting_replacements(self.has_replaced_unread))
    }

    /// How many bytes of the new output come before `offset`.
    pub fn unread_before(&self, offset: u64) -> u64 {
        self.surfaces.transcript.unread_before(offset)
    }

    /// Whether any byte so far was not UTF-8.
    pub fn has_replaced(&self) -> bool {
        self.has_replaced
    }
}
