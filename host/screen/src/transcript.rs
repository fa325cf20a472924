//! The history, and how much of it the caller has read.

use std::ops::Range;

use termhost_types::{Excerpt, Size};

use crate::excerpt;
use crate::store::{Store, View};
use crate::window::Window;

/// Past this many unread commands, further ones show among the new output.
const MAX_UNREAD_COMMANDS: usize = 65_536;

/// Commands and their output, as lines.
pub(crate) struct Transcript {
    pub window: Window,
    read_up_to: Bookmark,
    /// The commands since the last read. They are history, but not output.
    commands: Vec<Range<u64>>,
    /// What has been printed between commands since the last read. The last may have no end yet.
    pauses: Vec<Range<u64>>,
    /// Where a line feed that no program printed ended the last unfinished line.
    added_line_feed: Option<u64>,
    /// The bar that the cursor rested in at the last read.
    read_bar: String,
}

/// A place in a text whose last rows can still change.
#[derive(Clone, Default)]
pub(crate) struct Bookmark {
    /// Where the rows that could change started.
    base: u64,
    /// What they held.
    seen: Vec<u8>,
}

impl Transcript {
    pub fn new(size: Size, store: Store) -> Self {
        Self {
            window: Window::new(size, store),
            read_up_to: Bookmark::default(),
            commands: Vec::new(),
            pauses: Vec::new(),
            added_line_feed: None,
            read_bar: String::new(),
        }
    }

    pub fn view(&self) -> View {
        let mut view = self.window.store.view();
        self.window.render(&mut view.tail);
        view
    }

    /// Puts all output so far out of the cursor's reach. The cursor is on `screen_row`.
    pub fn seal(&mut self, screen_row: u16) {
        if self.window.seal(screen_row.into()) {
            self.added_line_feed = Some(self.window.store.len() - 1);
        }
    }

    /// Adds a command, and returns where it ends. The window must have just been sealed.
    pub fn record_command(&mut self, command: &str) -> u64 {
        let view = self.view();
        let unread = self.read_up_to.offset_in(&view)..view.len();
        if unread.end - unread.start == 1 {
            // A lone line feed, as a shell prints after a signal, would pass for this command's.
            self.mark_read(&view);
        }
        self.end_pause();
        let store = &mut self.window.store;
        let start = store.len();
        let printable = command.replace(|it: char| it.is_control() && !"\n\t".contains(it), "");
        store.append((printable + "\n").as_bytes());
        if self.commands.len() < MAX_UNREAD_COMMANDS {
            self.commands.push(start..store.len());
        }
        store.len()
    }

    pub fn end_pause(&mut self) {
        if let Some(pause) = self.pauses.last_mut() {
            pause.end = pause.end.min(self.window.store.len());
        }
        self.pauses.pop_if(|pause| pause.is_empty());
    }

    /// Returns where the command's output ends. The window must have just been sealed.
    pub fn end_command(&mut self) -> u64 {
        let end = self.window.store.len();
        let is_in_command = self.pauses.last().is_none_or(|pause| pause.end < u64::MAX);
        if is_in_command && self.pauses.len() < MAX_UNREAD_COMMANDS {
            self.pauses.push(end..u64::MAX);
        }
        end
    }

    /// Takes the unread text that was printed between commands, if there is any.
    pub fn take_between_commands(&mut self, max_bytes: usize) -> Option<Excerpt> {
        let view = self.view();
        let (start, end) = (self.read_up_to.offset_in(&view), view.len());
        let parts = self.pauses.iter().map(|pause| pause.start.max(start)..pause.end.min(end));
        let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
        self.commands.extend(parts.iter().cloned());
        self.commands.sort_by_key(|part| part.start);
        (!parts.is_empty()).then(|| excerpt::of_history(&view, &parts, max_bytes))
    }

    pub fn unread_before(&self, offset: u64) -> u64 {
        let parts = self.unread(&self.view());
        parts.iter().map(|part| part.end.min(offset).saturating_sub(part.start)).sum()
    }

    pub fn read_up_to(&self) -> &Bookmark {
        &self.read_up_to
    }

    pub fn end(&self) -> Bookmark {
        let mut seen = Vec::new();
        self.window.render(&mut seen);
        Bookmark { base: self.window.store.len(), seen }
    }

    /// The parts of `range` that are output and not commands.
    pub fn output_within(&self, range: Range<u64>) -> Vec<Range<u64>> {
        let mut parts = Vec::new();
        let mut start = range.start;
        for command in self.commands.iter().filter(|it| it.end > range.start) {
            parts.push(start..command.start.min(range.end));
            start = command.end;
        }
        parts.push(start..range.end);
        parts.retain(|part| !part.is_empty());
        parts
    }

    pub fn take_unread(&mut self, max_bytes: usize) -> Excerpt {
        let mut view = self.view();
        let mut parts = self.unread(&view);
        self.mark_read(&view);
        let bar = self.window.bar_at_cursor();
        if bar != self.read_bar && !bar.is_empty() {
            // It is no part of the history, so it joins only this copy.
            let start = view.len();
            if !parts.is_empty() && view.ends_in_mid_line() {
                view.tail.push(b'\n');
            }
            view.tail.extend(bar.as_bytes());
            parts.push(start..view.len());
        }
        bar.clone_into(&mut self.read_bar);
        excerpt::of_history(&view, &parts, max_bytes)
    }

    fn mark_read(&mut self, view: &View) {
        if !self.read_up_to.is_ahead_of(view) {
            self.read_up_to = self.end();
        }
        self.window.store.pin(self.read_up_to.base);
        self.commands.clear();
        self.pauses.retain(|pause| pause.end == u64::MAX);
    }

    fn unread(&self, view: &View) -> Vec<Range<u64>> {
        let mut parts = self.output_within(self.read_up_to.offset_in(view)..view.len());
        if let Some(last) = parts.last_mut().filter(|it| Some(it.end - 1) == self.added_line_feed) {
            last.end -= 1;
        }
        parts.retain(|part| !part.is_empty());
        parts
    }
}

impl Bookmark {
    /// Where the text that is new since this bookmark starts. A redrawn line is new as a whole.
    pub fn offset_in(&self, view: &View) -> u64 {
        if self.is_ahead_of(view) {
            return view.len();
        }
        let now = self.reread(view);
        let same = self.seen.iter().zip(&now).take_while(|(then, now)| then == now).count();
        let old = if same == self.seen.len() {
            same
        } else {
            memchr::memrchr(b'\n', &now[..same]).map_or(0, |at| at + 1)
        };
        self.base + old as u64
    }

    /// Whether the text is as it was, but for white space at its end. That follows the cursor,
    /// and so is gone while the cursor visits a bar.
    fn is_ahead_of(&self, view: &View) -> bool {
        (self.base..self.base + self.seen.len() as u64).contains(&view.len())
            && (self.seen.strip_prefix(self.reread(view).as_slice()))
                .is_some_and(|gone| gone.trim_ascii().is_empty())
    }

    fn reread(&self, view: &View) -> Vec<u8> {
        view.read(self.base..self.base + self.seen.len() as u64)
    }
}
