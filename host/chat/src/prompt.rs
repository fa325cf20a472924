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

const PROMPT: &str = "> ";
const HISTORY_FILE: &str = "chat-history";
const HISTORY_ENTRIES: usize = 1000;

type Task = Box<dyn FnOnce(&mut Editor) + Send>;

/// The conversation's end of the editor.
pub struct Prompt {
    tasks: mpsc::Sender<Task>,
    is_editing: bool,
}

impl Prompt {
    /// `None` once the person leaves. Dropping the future leaves the editor waiting, so it must be
    /// the end of the chat.
    pub async fn read(&mut self) -> Result<Option<String>> {
        self.is_editing = true;
        let typed = self.with_editor(Editor::read).await;
        self.is_editing = false;
        typed?
    }

    /// Adds to the history, which later chats get too.
    pub async fn remember(&self, entry: String) -> Result<()> {
        self.with_editor(move |editor| editor.remember(entry)).await
    }

    async fn with_editor<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Editor) -> T + Send + 'static,
    ) -> Result<T> {
        let (done, outcome) = oneshot::channel();
        // If either end has gone, the other is dropped, and the wait below says so.
        let _ = self.tasks.send(Box::new(move |editor| _ = done.send(task(editor))));
        outcome.await.context("the line editor has stopped")
    }
}

/// Edits lines for `conversation` until it ends.
pub fn serve(conversation: impl FnOnce(&mut Prompt) -> Result<()> + Send) -> Result<()> {
    let mut editor = Editor::new().context("cannot start the line editor")?;
    let modes = SavedModes::save();
    let (tasks, inbox) = mpsc::channel();
    let converse = move || {
        let mut prompt = Prompt { tasks, is_editing: false };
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
        inbox.into_iter().for_each(|task| task(&mut editor));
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

    fn read(&mut self) -> Result<Option<String>> {
        loop {
            match self.lines.readline(PROMPT) {
                Ok(line) => return Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    report::note("That was not UTF-8; set the terminal to that encoding.");
                }
                Err(error) => return Err(error).context("cannot read from the terminal"),
            }
        }
    }

    /// The editor makes the file private to the user.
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
