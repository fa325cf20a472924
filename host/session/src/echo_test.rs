//! Finds out whether a program shows what is typed, where the terminal's modes cannot say.

use std::time::Instant;

use crate::state::Session;
use crate::timing::{ECHO_PATIENCE, QUIET_AT_PROMPT};

const ERASE: &str = "\x7f";

/// A few characters that have been typed, and how the screen was before.
pub(crate) struct EchoTest {
    typed: String,
    cursor: (u16, u16),
    row: String,
    started: Instant,
}

/// What a program has made of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Response {
    Shown,
    /// It shows nothing for them, or a mask.
    Hidden,
    /// It has left its prompt.
    Other,
}

impl Session {
    pub(crate) fn begin_echo_test(&mut self, typed: &str) -> EchoTest {
        let (cursor, row) = (self.output.look().cursor, self.output.cursor_row());
        self.note_keys();
        self.keyboard.cut_in(typed.as_bytes());
        EchoTest { typed: typed.into(), cursor, row, started: self.now }
    }

    /// `None` until the program has had its time.
    pub(crate) fn response_to(&mut self, test: &EchoTest) -> Option<Response> {
        let (cursor, row) = (self.output.look().cursor, self.output.cursor_row());
        let is_shown = match test.typed.trim() {
            "" => cursor.1 > test.cursor.1 && row.trim_end() == test.row.trim_end(),
            typed => row.matches(typed).count() > test.row.matches(typed).count(),
        };
        if is_shown {
            return Some(Response::Shown);
        }
        let has_replied = self.activity.output > test.started;
        let is_settled = (has_replied && self.now - self.activity.output >= QUIET_AT_PROMPT)
            || (self.review.asking.is_some() && !self.is_relayed())
            || self.now - test.started >= ECHO_PATIENCE;
        let first_word = test.row.split_whitespace().next().unwrap_or_default();
        let is_same_prompt = cursor.0 == test.cursor.0 && row.trim_start().starts_with(first_word);
        is_settled.then_some(if is_same_prompt { Response::Hidden } else { Response::Other })
    }

    /// Takes back what the test has typed.
    pub(crate) fn erase(&mut self, test: &EchoTest) {
        self.keyboard.cut_in(ERASE.repeat(test.typed.chars().count()).as_bytes());
    }
}
