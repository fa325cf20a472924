//! Refuses input that the terminal is in no state to take.

use std::time::Duration;

use termhost_types::{Awaiting, ErrorKind, Exit, Guard, Input, Result, State};

use crate::state::Session;
use crate::timing::{ENDING_PATIENCE, SETTLING_PATIENCE};
use crate::tracker::Stance;

impl Session {
    /// Whether `input` would be refused now, by a program that has only just printed its prompt, or
    /// its last line.
    pub(crate) fn may_soon_take(&self, input: &Input, waited: Duration) -> bool {
        let patience = match (input.only_if, &input.command) {
            (Some(Guard::Input | Guard::Hidden), _) => SETTLING_PATIENCE,
            (Some(Guard::Prompt), _) | (None, Some(_)) => ENDING_PATIENCE,
            (None, None) => return false,
        };
        self.state() == State::Running && waited.max(self.now - self.activity.output) < patience
    }

    /// Fails unless the terminal is in the state that `input` needs.
    pub(crate) fn check_state(&self, Input { command, only_if, .. }: &Input) -> Result<()> {
        self.check_alive()?;
        let (guard, demand) = match (command, *only_if) {
            (Some(_), _) => (Guard::Prompt, "a command needs the prompt".into()),
            (None, Some(guard)) => (guard, format!("onlyIf is {guard}")),
            (None, None) => return Ok(()),
        };
        let program = self.review.sight.program.as_deref().unwrap_or("a program");
        let actual = match (guard, self.state()) {
            (Guard::Prompt, State::Prompt { .. })
            | (Guard::Input, State::Input { .. })
            | (Guard::Hidden, State::Input { awaiting: Awaiting::Hidden, .. }) => return Ok(()),
            (_, State::Exited(_)) => return self.check_alive(),
            (_, State::Prompt { .. }) => "the shell is at its prompt".into(),
            (_, State::Running) => format!("{program} is running, and waits for no input"),
            (_, State::Input { awaiting, .. }) => match awaiting {
                Awaiting::Text => format!("{program} waits for input, and would show it"),
                Awaiting::Hidden => format!("{program} waits for hidden input"),
                Awaiting::Continuation => "the shell waits for the rest of a command".into(),
            },
        };
        Err(ErrorKind::WrongState.because(format!("{demand}, but {actual}. Nothing was typed")))
    }

    pub(crate) fn check_alive(&self) -> Result<()> {
        let how = match self.tracker.stance() {
            Stance::Exited(Exit::Code(code)) => format!("exited with code {code}"),
            Stance::Exited(Exit::Signal(signal)) => format!("was ended by {signal}"),
            _ => return Ok(()),
        };
        Err(ErrorKind::SessionExited.because(format!(
            "the shell of {} {how}. Its history can still be read; open a new terminal to go on",
            self.shell.id,
        )))
    }
}
