//! The line editor, and its history.
//!
//! The editor keeps the main thread, where signals arrive: it learns of a resize only by having its
//! read interrupted. The conversation runs on another thread, and asks it for each line.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;
use std::{fs, panic, process, thread};

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use termhost_command::report;
use termhost_os::editing::SavedModes;
use termhost_os::files;
use tokio::sync::oneshot;

use super::model::Key;

const PROMPT: &str = "> ";
const HISTORY_FILE: &str = "chat-history";
const HISTORY_ENTRIES: usize = 1000;

/// Where the editor is to send the next line.
type Reader = oneshot::Sender<Result<Option<String>>>;

/// The conversation's end of the editor.
pub struct Prompt {
    readers: mpsc::Sender<Reader>,
    is_editing: bool,
}

impl Prompt {
    /// `None` once the person leaves. Dropping the future leaves the editor waiting, so it must be
    /// the end of the chat.
    pub async fn read(&mut self) -> Result<Option<String>> {
        let (reader, typed) = oneshot::channel();
        // If either end has gone, the other is dropped, and the wait below says so.
        let _ = self.readers.send(reader);
        self.is_editing = true;
        let typed = typed.await;
        self.is_editing = false;
        typed.context("the line editor has stopped")?
    }
}

/// Edits lines for `conversation` until it ends. `key` is kept out of the history.
pub fn serve(key: &Key, conversation: impl FnOnce(&mut Prompt) -> Result<()> + Send) -> Result<()> {
    let mut editor = Editor::new().context("cannot start the line editor")?;
    let modes = SavedModes::save();
    let (readers, inbox) = mpsc::channel();
    let converse = move || {
        let mut prompt = Prompt { readers, is_editing: false };
        let outcome = conversation(&mut prompt);
        if prompt.is_editing {
            // A signal ended the chat, and nothing but a key would wake the editor.
            modes.restore();
            process::exit(0);
        }
        outcome
    };
    thread::scope(|scope| {
        let conversing = thread::Builder::new().spawn_scoped(scope, converse)?;
        inbox.into_iter().for_each(|reader| _ = reader.send(editor.read(key)));
        conversing.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}

struct Editor {
    lines: DefaultEditor,
    /// `None` after it could not be written.
    history: Option<PathBuf>,
}

impl Editor {
    fn new() -> Result<Self> {
        // A redirected stdout gets only the answers.
        let place = if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder().max_history_size(HISTORY_ENTRIES)?.behavior(place).build();
        let mut lines = DefaultEditor::with_config(config)?;
        let history = files::home()?.join(HISTORY_FILE);
        // There is none at first. Any other fault shows when it is written.
        let _ = lines.load_history(&history);
        Ok(Self { lines, history: Some(history) })
    }

    fn read(&mut self, key: &Key) -> Result<Option<String>> {
        loop {
            match self.lines.readline(PROMPT) {
                Ok(line) => {
                    self.remember(key.redact(line.trim()));
                    return Ok(Some(line));
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    report::note("That was not UTF-8; set the terminal to that encoding.");
                }
                Err(error) => return Err(error).context("cannot read from the terminal"),
            }
        }
    }

    /// Adds to the history, which later chats get too. The editor makes the file private to the user.
    fn remember(&mut self, entry: String) {
        let added = self.lines.add_history_entry(entry);
        let Some(file) = &self.history else { return };
        let saved = added.and_then(|_| {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.lines.append_history(file)
        });
        if let Err(error) = saved {
            report::note(&format!("warning: cannot save history in {}: {error}", file.display()));
            self.history = None;
        }
    }
}
