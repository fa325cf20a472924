//! A terminal's history, a screenful at a time.

use termhost_os::tty::Size;
use termhost_protocol::Request;
use termhost_types::{Anchor, Passage, Query};

use super::key::Key;
use super::picture::{BOLD, INVERSE, PLAIN, Picture, row, wrap};

const HELP: &str = "arrows, PageUp, PageDown, Home, End · q returns";

pub struct Scrollback {
    key: String,
    /// Only the answer to the latest query is shown.
    ticket: u64,
    passage: Passage,
    /// It was asked for from its end, which therefore stays in sight.
    is_from_end: bool,
    /// The lines that are on the screen, at least in part.
    shown: (u64, u64),
    rows: u64,
}

impl Scrollback {
    /// Starts at the end of the history.
    pub fn new(key: String, size: Size) -> (Self, Request) {
        let (passage, rows) = (Passage::default(), size.rows as u64);
        let mut this = Self { key, ticket: 0, passage, is_from_end: true, shown: (0, 0), rows };
        let request = this.go(Anchor::Before(None));
        (this, request)
    }

    pub fn show(&mut self, ticket: u64, passage: Passage) {
        if ticket == self.ticket && !passage.lines.is_empty() {
            self.passage = passage;
        }
    }

    /// What must be asked for after `key`, if that scrolls.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        let ((top, bottom), Passage { oldest, newest, .. }) = (self.shown, &self.passage);
        let start = Anchor::From(*oldest);
        let at = match key {
            Key::Home => start,
            Key::PageUp if top < oldest + self.rows => start,
            Key::PageUp => Anchor::Before(Some(top)),
            Key::Arrow { down: -1, .. } => Anchor::From(top.saturating_sub(1)),
            Key::Arrow { down: 1, .. } => Anchor::Before(Some(bottom + 2)),
            Key::PageDown if bottom + self.rows <= *newest => Anchor::From(bottom + 1),
            Key::PageDown | Key::End => Anchor::Before(None),
            _ => return None,
        };
        Some(self.go(at))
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
        if self.is_from_end {
            rows.drain(..rows.len().saturating_sub(height));
        }
        rows.truncate(height);
        let number = |row: Option<&(u64, String)>| row.map_or(0, |(number, _)| *number);
        (self.shown, self.rows) = ((number(rows.first()), number(rows.last())), height as u64);
        let status = format!("History {}-{} of {newest} · {HELP}", self.shown.0, self.shown.1);
        let body = rows.into_iter().map(|(_, row)| row).collect();
        Picture::new(size, body, vec![row(INVERSE, &status, size.cols)])
    }

    fn go(&mut self, at: Anchor) -> Request {
        (self.ticket, self.is_from_end) = (self.ticket + 1, matches!(at, Anchor::Before(_)));
        let query = Query::Lines { at, count: self.rows, command: None };
        Request::Query { key: self.key.clone(), ticket: self.ticket, query }
    }
}
