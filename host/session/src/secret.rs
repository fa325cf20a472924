//! Secret input: setting the agent's side of a terminal aside, and leaving it nothing to find.

use std::time::Instant;

use termhost_shell::{Chore, Mark};
use termhost_types::{Control, Status};

use crate::keyboard::{KILL_EDITED_LINE, KILL_LINE};
use crate::message::Action;
use crate::presence::{Secret, Step};
use crate::state::Session;
use crate::timing::{ECHO_PATIENCE, SECRET_PATIENCE, SECRET_QUIET};
use crate::tracker::Stance;

impl Session {
    pub(crate) fn set_agents_side_aside(&mut self) -> Secret {
        let agents_status =
            Status { control: Control::Secret, has_changed: false, ..self.status(None).0 };
        let private = self.output.screen_alone();
        Secret {
            agents_output: std::mem::replace(&mut self.output, private),
            agents_status,
            request: None,
            finished_before: self.tracker.finished,
            has_open_line: false,
            ending: None,
        }
    }

    /// Takes the next step of the ending, if it is time. Returns whether none is left.
    pub(crate) fn wind_down(&mut self, secret: &mut Secret) -> bool {
        let Some(ending) = secret.ending.as_mut().filter(|it| self.has_settled(it.since)) else {
            return false;
        };
        // The shell would run it, and show it.
        self.discard_all_input();
        ending.since = self.now;
        ending.step = match ending.step {
            Step::DropLine => {
                let exit_code = self.tracker.exit_code.unwrap_or(0);
                self.drop_line(secret.has_open_line);
                Step::ForgetCommands { exit_code }
            }
            Step::ForgetCommands { exit_code } => {
                let has_run = self.tracker.finished != secret.finished_before;
                let keys = self
                    .shell
                    .driver
                    .keys_to(Chore::Forget(exit_code))
                    .filter(|_| has_run && self.is_at_prompt());
                if let Some(keys) = keys {
                    self.press(keys.as_bytes());
                }
                Step::Return
            }
            Step::Return => return true,
        };
        self.review.is_due = true;
        false
    }

    /// Returns the keys that the person has typed since they ended it.
    pub(crate) fn bring_agents_side_back(&mut self, mut secret: Secret) -> Vec<u8> {
        let later_keys = secret.resume();
        self.tracker.forget_line();
        let mut shown = std::mem::replace(&mut self.output, secret.agents_output);
        let is_at_prompt = self.is_at_prompt() || self.nest.is_at_rest();
        let prompt = if is_at_prompt { Mark::Prompt.prompt() } else { "" };
        self.output.resume_screen(&mut shown, "[secret input is not shown]", prompt);
        if self.tracker.stance() == Stance::Program && !is_at_prompt {
            self.output.resume_command();
        }
        self.actions.push_back(Action::ShareState);
        later_keys
    }

    pub(crate) fn press(&mut self, keys: &[u8]) {
        self.address_input(None);
        self.note_keys();
        self.tracker.disown_line();
        self.keyboard.cut_in(keys);
        self.command.has_tried_repair = false;
    }

    fn drop_line(&mut self, is_open: bool) {
        match self.tracker.stance() {
            // Ctrl-U would keep it for Ctrl-Y.
            Stance::Continuation => self.press_interrupt(),
            Stance::Prompt | Stance::Changing if is_open || self.tracker.draft().is_some() => {
                self.press_interrupt()
            }
            Stance::Program if is_open && self.review.sight.modes.canonical => {
                self.press(KILL_LINE)
            }
            Stance::Program if is_open && !self.output.is_full_screen() => {
                self.press(KILL_EDITED_LINE)
            }
            _ => {}
        }
    }

    /// Whether all that was typed has been taken and has shown, or has had its time to.
    fn has_settled(&self, since: Instant) -> bool {
        let (input, output) = (self.activity.input, self.activity.output);
        if output < input && !self.review.sight.modes.canonical && self.now - input < ECHO_PATIENCE
        {
            return false;
        }
        let is_at_rest = self.keyboard.is_empty()
            && self.tracker.stance() != Stance::Changing
            && !self.review.sight.had_unread_input
            && self.now - input.max(output) >= SECRET_QUIET;
        is_at_rest || self.now - since >= SECRET_PATIENCE
    }
}
