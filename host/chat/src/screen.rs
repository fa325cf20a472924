//! What a turn shows: the model's text on stdout, and all else on stderr.
//!
//! Everything here was written by a model, a tool or a server, so it loses the key and its control
//! characters on the way.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::process::ExitCode;
use std::sync::Arc;

use serde_json::Map;
use termhost_command::report::{Format, note};
use termhost_os::tty;
use termhost_types::{Failure, one_line, readable};

use super::model::Key;
use super::spend::Bill;

/// How much of a line of activity goes to a file or a pipe.
const LOG_CHARS: usize = 500;

#[derive(Default)]
pub struct Screen {
    key: Arc<Key>,
    format: Format,
    /// Whether text shows as it comes. A program gets only the answer, and only the end of a reply
    /// tells whether its text is that.
    is_live: bool,
    /// The end of the text so far, where the next piece may make it the key or a CRLF.
    held: String,
    is_mid_line: bool,
    /// Whether live text could not be written, as after its reader has left.
    pub is_closed: bool,
}

impl Screen {
    pub fn new(key: Arc<Key>, format: Format, is_interactive: bool) -> Self {
        let is_live = is_interactive || (!format.json && io::stdout().is_terminal());
        Self { key, format, is_live, ..Self::default() }
    }

    /// Shows the next piece of a reply, if text is live.
    pub fn stream(&mut self, piece: &str) {
        if !self.is_live {
            return;
        }
        let mut text = self.key.redact(&(mem::take(&mut self.held) + piece));
        let open = if text.ends_with('\r') { 1 } else { self.key.begun_in(&text) };
        self.held = text.split_off(text.len() - open);
        self.print(&text);
    }

    /// Ends streamed text that has turned out not to be the answer.
    pub fn aside(&mut self, text: &str) {
        self.end_line();
        if !self.is_live && !text.trim().is_empty() {
            note(&self.key.redact(text.trim_end()));
        }
    }

    /// Says what is going on, in one short line.
    pub fn activity(&mut self, what: &str) {
        self.end_line();
        // Room for the indent and the mark of a cut.
        let room =
            if io::stderr().is_terminal() { tty::size().cols.saturating_sub(4) } else { LOG_CHARS };
        note(&format!("  {}", one_line(&self.key.redact(what), room)));
    }

    /// Steps past the `^C` that the terminal has echoed.
    pub fn interrupted(&mut self) {
        if !self.is_mid_line && io::stderr().is_terminal() {
            note("");
        }
    }

    /// Shows how a turn ended, and what it used.
    pub fn report(&mut self, outcome: Result<String, Failure>, bill: Bill) -> ExitCode {
        self.end_line();
        let outcome = match outcome {
            Ok(answer) => self.deliver(self.key.redact(&answer)).map(Into::into),
            Err(Failure { code, message }) => {
                Err(Failure { code, message: self.key.redact(&message) }.into())
            }
        };
        let usage = Map::from_iter([("usage".to_owned(), bill.to_json())]);
        let code = self.format.finish_with(outcome, &usage);
        note(&format!("  [{bill}]"));
        code
    }

    fn deliver(&self, answer: String) -> anyhow::Result<String> {
        if !self.is_live {
            self.format.say(answer.trim_end_matches(['\r', '\n']))?;
        }
        Ok(answer)
    }

    fn end_line(&mut self) {
        let held = mem::take(&mut self.held);
        self.print(&held);
        if self.is_mid_line {
            self.print("\n");
        }
    }

    fn print(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let mut stdout = io::stdout();
        let written = stdout.write_all(readable(text).as_bytes()).and_then(|()| stdout.flush());
        self.is_closed |= written.is_err();
        self.is_mid_line = !text.ends_with('\n');
    }
}
