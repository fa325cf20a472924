//! How a command answers: in text for a person, or in one JSON object for a program.
//!
//! It exits 2 when the command line was rejected and nothing ran, and 1 when it ran and failed.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, anyhow};
use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
use serde_json::{Map, Value, json};
use termhost_types::{Failure, printable_json, readable};

const REJECTED: u8 = 2;

/// The default is text.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Format {
    /// Print the outcome as one JSON object
    #[arg(long, global = true)]
    pub json: bool,
}

impl Format {
    /// Prints a line that the JSON output stands in for.
    pub fn say(self, line: &str) -> Result<()> {
        if self.json { Ok(()) } else { self.show(&format!("{line}\n")) }
    }

    /// Prints what a person should see in either format. Beside JSON, it goes to stderr.
    pub fn show(self, text: &str) -> Result<()> {
        // It may quote a plugin.
        let text = readable(text);
        if self.json { write(io::stderr(), &text) } else { write(io::stdout(), &text) }
    }

    /// Whether a person can read what [`Self::show`] prints, and answer it.
    pub fn has_person(self) -> bool {
        io::stdin().is_terminal()
            && if self.json { io::stderr().is_terminal() } else { io::stdout().is_terminal() }
    }

    /// Reports a command's outcome. An error that is no [`Failure`] has the code `failed`.
    pub fn finish(self, outcome: Result<Value>) -> ExitCode {
        self.finish_with(outcome, &Map::new())
    }

    /// As [`Self::finish`], with more members in the JSON object.
    pub fn finish_with(self, outcome: Result<Value>, more: &Map<String, Value>) -> ExitCode {
        let outcome = outcome.and_then(|output| match self.json {
            true => write_json(json!({ "status": "ok", "output": output }), more),
            false => Ok(()),
        });
        let Err(error) = outcome else { return ExitCode::SUCCESS };
        self.complain(failure(error, "failed"), more);
        ExitCode::FAILURE
    }

    fn complain(self, Failure { code, message }: Failure, more: &Map<String, Value>) {
        let envelope = json!({ "status": "error", "error": { "code": code, "message": message } });
        if !self.json || write_json(envelope, more).is_err() {
            note(&format!("error: {code}: {message}"));
        }
    }
}

/// Prints a line of a command that has no `--json`.
pub fn say(line: &str) -> Result<()> {
    Format::default().say(line)
}

/// Reports the outcome of a command that has no `--json`.
pub fn finish(outcome: Result<()>) -> ExitCode {
    Format::default().finish(outcome.map(Into::into))
}

/// Prints a line on stderr.
pub fn note(line: &str) {
    // There is nowhere left to report a failure of this.
    let _ = write(io::stderr(), &format!("{}\n", readable(line)));
}

/// Answers a command line that runs nothing: a wrong one, or one that asks for help.
///
/// An error that is no [`Failure`] has the code `invalid_argument`.
pub fn reject(error: Error) -> ExitCode {
    let error = match error.downcast::<clap::Error>() {
        Ok(help) if !help.use_stderr() => help.exit(),
        Ok(help) if help.kind() == DisplayHelpOnMissingArgumentOrSubcommand => help.exit(),
        Ok(wrong) => anyhow!("{}", wrong.to_string().trim_start_matches("error: ").trim_end()),
        Err(other) => other,
    };
    // The line may not have parsed as far as the flag.
    let json = std::env::args_os().take_while(|word| word != "--").any(|word| word == "--json");
    Format { json }.complain(failure(error, "invalid_argument"), &Map::new());
    ExitCode::from(REJECTED)
}

/// Gives errors the code that a program sees.
pub trait OrCode<T> {
    /// An error that has a code keeps it.
    fn or_code(self, code: &str) -> Result<T>;
}

impl<T> OrCode<T> for Result<T> {
    fn or_code(self, code: &str) -> Self {
        self.map_err(|error| failure(error, code).into())
    }
}

/// An error that is no [`Failure`] gets `code`.
fn failure(error: Error, code: &str) -> Failure {
    error.downcast().unwrap_or_else(|error| Failure::new(code, format!("{error:#}")))
}

fn write_json(mut envelope: Value, more: &Map<String, Value>) -> Result<()> {
    more.iter().for_each(|(name, value)| envelope[name] = value.clone());
    write(io::stdout(), &format!("{}\n", printable_json(&envelope)))
}

/// A reader that has left, as `head` does, is no failure.
fn write(mut stream: impl Write, text: &str) -> Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}
