//! What a send must find out by typing, before its input may follow: that a program is a shell, or
//! that it hides a password.

use std::time::Duration;

use termhost_types::{Awaiting, Error, ErrorKind, Guard, Input, Manner, Result, State};

use crate::echo_test::{EchoTest, Response};
use crate::keyboard::KILL_EDITED_LINE;
use crate::nest::Way;
use crate::row::{may_ask_for_secret, may_be_shell_prompt};
use crate::state::Session;
use crate::timing::{ENDING_PATIENCE, NESTED_PROMPT_PATIENCE};
use crate::tracker::Stance;
use crate::typing::has_words;
use crate::waiter::{Goal, Waiter};

/// Programs that join the terminal to another, though the kernel may not show it.
const RELAYS: &str = "adb doas docker incus kubectl lxc machinectl nerdctl oc podman run0 script \
    session-manager-plugin ssh su sudo telnet tsh wsl";

/// What a program may show in place of a character, which therefore says nothing of its echo.
const MASKS: &str = "*•●·.#_x ";

/// How far a send has got.
#[derive(Default)]
pub(crate) enum Approach {
    /// It names no terminal, and so is for the terminal's own shell alone.
    Barred,
    #[default]
    Open,
    /// A shell would show the space that has been typed.
    TestingShell(EchoTest, Way),
    Knocked {
        frame: u32,
        via: String,
    },
    /// A password prompt would not show the start of the text, which has been typed.
    TestingSecret(EchoTest),
    /// It has not.
    Secret,
}

impl Session {
    /// Takes the next step. Returns whether the send may now go on as any other.
    pub(crate) fn approach(&mut self, waiter: &mut Waiter) -> Result<bool> {
        let Goal::Type(input, _) = &mut waiter.goal else { return Ok(true) };
        let (approach, waited) = (&mut waiter.approach, self.now - waiter.started);
        if has_words(input) && !matches!(approach, Approach::Barred) {
            self.check_place(input)?;
        }
        let has_program = self.tracker.stance() == Stance::Program;
        let next = match &*approach {
            Approach::Open if has_program && input.command.is_some() => {
                if self.may_soon_show_prompt(waited) {
                    return Ok(false);
                }
                self.approach_shell()?
            }
            Approach::Open if has_program && input.only_if == Some(Guard::Hidden) => {
                if self.is_relayed() && self.is_settling(waited) {
                    return Ok(false);
                }
                self.approach_secret(input)
            }
            Approach::TestingShell(test, way) => match self.response_to(test) {
                None => return Ok(false),
                Some(Response::Shown) if has_program => Some(self.knock(way.clone())),
                Some(_) => {
                    self.erase(test);
                    return Err(no_shell(&way.via, "hides what is typed", "Nothing was run"));
                }
            },
            Approach::Knocked { frame, via } if !self.nest.has(*frame) => {
                // fish keeps a line that it cannot parse.
                self.keyboard.cut_in(KILL_EDITED_LINE);
                let typed = "One harmless line was typed, and the command was not";
                return Err(no_shell(via, "did not answer as a POSIX shell does", typed));
            }
            Approach::Knocked { .. } => return Ok(!self.nest.is_changing()),
            Approach::TestingSecret(test) => match self.response_to(test) {
                None => return Ok(false),
                Some(Response::Hidden) if has_program => {
                    (input.only_if, input.paste, *approach) = (None, Some(false), Approach::Secret);
                    return Ok(true);
                }
                Some(_) => {
                    self.erase(test);
                    return Err(ErrorKind::WrongState.because(
                        "onlyIf is hidden, but the program did not hide the first character. That \
                         was erased, and no more was typed",
                    ));
                }
            },
            _ => None,
        };
        let Some(next) = next else { return Ok(true) };
        *approach = next;
        Ok(false)
    }

    /// Takes back what a send that ends early has typed.
    pub(crate) fn retreat(&mut self, waiter: &Waiter) {
        if let Approach::TestingShell(test, _) | Approach::TestingSecret(test) = &waiter.approach {
            self.erase(test);
        }
    }

    /// Notes a shell behind a relay, whose end the caller must not miss.
    pub(crate) fn note_far_shell(&mut self) {
        let has_program = self.tracker.stance() == Stance::Program;
        if has_program && self.command.relay.is_none() && self.is_relayed() {
            let has_editor = self.output.look().paste_mode;
            let is_shell = may_be_shell_prompt(&self.output.cursor_row(), has_editor);
            self.command.relay = self.review.sight.program.clone().filter(|_| is_shell);
        }
    }

    /// Whether the program passes what is typed on to a terminal that the kernel does not show.
    pub(crate) fn is_relayed(&self) -> bool {
        let sight = &self.review.sight;
        let name = sight.program.as_deref().and_then(|it| it.split('.').next());
        let relays = sight.foreground.reader.is_some_and(|it| it.manner == Manner::Relays);
        !sight.modes.canonical
            && ((relays && !sight.modes.cooks_output) || name.is_some_and(is_relay))
    }

    /// Refuses text that would not run where the caller thinks, or with the access that it asks for.
    fn check_place(&mut self, input: &Input) -> Result<()> {
        if let Some(via) = self.untold.lost.take() {
            return Err(ErrorKind::WrongState.because(format!(
                "{via} has ended or lost its connection since the last call, so this is the shell \
                 outside it again. Nothing was typed"
            )));
        }
        let is_nested = self.nest.depth() > 0 || self.way_in().is_some();
        if is_nested && (input.mode.is_some() || !input.access.is_empty()) {
            return Err(ErrorKind::WrongState.because(
                "other access takes a new shell, and a nested one is in the way. Nothing was typed",
            ));
        }
        Ok(())
    }

    fn may_soon_show_prompt(&self, waited: Duration) -> bool {
        match self.state() {
            State::Prompt { .. } => false,
            _ if self.review.sight.details.is_none() => waited < ENDING_PATIENCE,
            _ => self.is_settling(waited) && self.way_in().is_some(),
        }
    }

    /// Whether the program may show a prompt, and only not have been quiet for long enough.
    fn is_settling(&self, waited: Duration) -> bool {
        let quiet = self.now - self.activity.output.max(self.activity.input);
        self.state() == State::Running && waited.max(quiet) < NESTED_PROMPT_PATIENCE
    }

    /// The way to the program that has the terminal, if that may be a shell at its prompt.
    fn way_in(&self) -> Option<Way> {
        let sight = &self.review.sight;
        let (via, pid) = (sight.program.clone()?, sight.foreground.program);
        if self.is_relayed() {
            return Some(Way { via, pid, is_far: true });
        }
        // The terminal's own shell, like one whose editor is off, reads for a command.
        let is_own = sight.foreground.is_shell
            && self.shell.driver.habits().programs.contains(&via.as_str());
        let lacks_editor = ["bash", "zsh"].contains(&via.as_str()) && sight.modes.canonical;
        let is_nested = sight.details.as_ref()?.is_interactive_shell && !is_own && !lacks_editor;
        let is_far = sight.foreground.opaque && !sight.foreground.is_guess;
        is_nested.then_some(Way { via, pid, is_far })
    }

    fn approach_shell(&mut self) -> Result<Option<Approach>> {
        let takes_text = matches!(self.state(), State::Input { awaiting: Awaiting::Text, .. })
            && !self.output.is_full_screen();
        let Some(way) = self.way_in().filter(|_| takes_text) else { return Ok(None) };
        // In a shell that runs a command, an editor is that of `read -e`.
        let is_busy = !way.is_far && self.nest.place().is_some_and(|(known, _)| *known == way);
        let has_editor = self.output.look().paste_mode && !is_busy;
        if !may_be_shell_prompt(&self.output.cursor_row(), has_editor) {
            return Err(no_shell(
                &way.via,
                "shows none, such as one that ends with $",
                "Nothing was typed",
            ));
        }
        Ok(Some(match self.is_relayed() {
            true => Approach::TestingShell(self.begin_echo_test(" "), way),
            false => self.knock(way),
        }))
    }

    fn knock(&mut self, way: Way) -> Approach {
        let via = way.via.clone();
        let (frame, keys) = self.nest.knock(way);
        // What is on the line would run with it.
        self.keyboard.cut_in(KILL_EDITED_LINE);
        self.type_to_nested(keys);
        Approach::Knocked { frame, via }
    }

    /// In raw mode it is the program that hides a password, or not.
    fn approach_secret(&mut self, input: &mut Input) -> Option<Approach> {
        let look = self.output.look();
        let may_hide = matches!(self.state(), State::Input { awaiting: Awaiting::Text, .. })
            && !self.review.sight.modes.canonical
            && !look.full_screen
            && may_ask_for_secret(&self.output.cursor_row());
        let text = input.text.as_mut().filter(|_| may_hide)?;
        let (at, last) = text.char_indices().find(|(_, it)| !MASKS.contains(*it))?;
        if last.is_control() {
            return None;
        }
        let start = String::from_iter(text.drain(..at + last.len_utf8()));
        Some(Approach::TestingSecret(self.begin_echo_test(&start)))
    }
}

fn no_shell(via: &str, does: &str, outcome: &str) -> Error {
    ErrorKind::WrongState.because(format!(
        "a command needs a shell's prompt, but what {via} leads to {does}. {outcome}"
    ))
}

pub(crate) fn is_relay(program: &str) -> bool {
    RELAYS.split_whitespace().any(|relay| relay == program)
}
