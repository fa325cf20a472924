//! A terminal's history, a screenful at a time.

use std::mem::take;

use termhost_os::tty::Size;
use termhost_protocol::Request;
use termhost_types::{Anchor, Passage, Query};

use super::key::Key;
use super::picture::{BOLD, INVERSE, PLAIN, Picture, row, wrap};

const HELP: &str = "arrows, PageUp, PageDown, Home, End · q returns";
const LINES: u64 = 500;

#[derive(Default)]
pub struct Scrollback {
    key: String,
    /// Only the answer to the latest query is shown.
    ticket: u64,
    /// The row at which that answer starts out, and how far it is then scrolled.
    landing: (usize, isize),
    passage: Passage,
    /// How many of its rows lie above the screen, and below it.
    above: usize,
    below: usize,
    /// How far the next picture is to scroll.
    step: isize,
    /// The lines that are on the screen, at least in part.
    shown: (u64, u64),
    page: isize,
}

impl Scrollback {
    /// Starts at the end of the history.
    pub fn new(key: String) -> (Self, Request) {
        let mut this = Self { key, ..Self::default() };
        let request = this.fetch(Anchor::Before(None), 0);
        (this, request)
    }

    pub fn show(&mut self, ticket: u64, passage: Passage) {
        if ticket == self.ticket {
            (self.passage, (self.above, self.step)) = (passage, self.landing);
        }
    }

    /// What must be asked for after `key`, if that scrolls past the lines at hand.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        let step = match key {
            Key::Home => return Some(self.fetch(Anchor::From(0), 0)),
            Key::End => return Some(self.fetch(Anchor::Before(None), 0)),
            Key::PageUp => -self.page,
            Key::PageDown => self.page,
            Key::Arrow { down, .. } => down.into(),
            _ => return None,
        };
        let ((top, bottom), Passage { first, lines, oldest, newest, .. }) =
            (self.shown, &self.passage);
        if step < 0 && self.above < step.unsigned_abs() && first > oldest {
            return Some(self.fetch(Anchor::Before(Some(bottom + 1)), step));
        }
        if step > 0 && self.below < step.unsigned_abs() && first + lines.len() as u64 <= *newest {
            return Some(self.fetch(Anchor::From(top), step));
        }
        self.step += step;
        None
    }

    pub fn draw(&mut self, size: Size) -> Picture {
        let Passage { first, lines, newest, commands, .. } = &self.passage;
        let height = size.rows.saturating_sub(1);
        let rows_of = |(line, number): (&String, u64)| {
            let command = commands.iter().find(|it| it.line == Some(number));
            let (style, text) = match command.map(|it| it.exit_code) {
                Some(Some(code)) => (BOLD, format!("{line}  [exit code: {code}]")),
                Some(None) => (BOLD, line.clone()),
                None => (PLAIN, format!("{line}\n")),
            };
            wrap(&text, size.cols).into_iter().map(move |it| (number, row(style, &it, size.cols)))
        };
        let mut rows = Vec::from_iter(lines.iter().zip(*first..).flat_map(rows_of));
        let spare = rows.len().saturating_sub(height);
        self.above = self.above.min(spare).saturating_add_signed(take(&mut self.step)).min(spare);
        (self.below, self.page) = (spare - self.above, height.cast_signed());
        rows.drain(..self.above);
        rows.truncate(height);
        let number = |row: Option<&(u64, String)>| row.map_or(0, |(number, _)| *number);
        self.shown = (number(rows.first()), number(rows.last()));
        let status = format!("History {}-{} of {newest} · {HELP}", self.shown.0, self.shown.1);
        let body = rows.into_iter().map(|(_, row)| row).collect();
        Picture::new(size, body, vec![row(INVERSE, &status, size.cols)])
    }

    fn fetch(&mut self, at: Anchor, step: isize) -> Request {
        let row = if matches!(at, Anchor::From(_)) { 0 } else { usize::MAX };
        (self.ticket, self.landing) = (self.ticket + 1, (row, step));
        let query = Query::Lines { at, count: LINES, command: None };
        Request::Query { key: self.key.clone(), ticket: self.ticket, query }
    }
}
