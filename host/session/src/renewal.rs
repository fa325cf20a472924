//! Replaces the shell before a command, as when its sandbox no longer fits.

use termhost_types::{Input, Result};

use crate::message::{Action, CallId};
use crate::state::Session;
use crate::timing::RENEWAL_PATIENCE;
use crate::tracker::Stance;
use crate::waiter::{Renewal, Waiter};

impl Session {
    /// Whether the shell waits for a command, as far as the output so far shows.
    pub fn takes_command(&self) -> bool {
        self.tracker.stance() != Stance::Program
    }

    /// Whether a step of `waiter`'s renewal is still under way.
    pub(crate) fn is_renewing(&self, waiter: &Waiter) -> bool {
        let is_settled = self.keyboard.is_empty()
            && matches!(self.tracker.stance(), Stance::Prompt | Stance::Exited(_));
        waiter.renewal.is_some_and(|it| it != Renewal::Due)
            && !is_settled
            && self.now - waiter.started < RENEWAL_PATIENCE
    }

    /// Takes the next step, if one is left and the prompt is clear. Returns whether it has.
    pub(crate) fn renew(&mut self, id: CallId, renewal: &mut Option<Renewal>) -> Result<bool> {
        if self.tracker.stance() != Stance::Prompt
            || self.tracker.draft().is_some()
            || !self.keyboard.is_empty()
        {
            return Ok(false);
        }
        match renewal {
            None | Some(Renewal::Starting) => return Ok(false),
            Some(Renewal::Due) => {
                self.type_input(Input { submit: Some(true), ..Input::default() })?;
                self.actions.push_back(Action::SaveState);
                *renewal = Some(Renewal::Saving);
            }
            Some(Renewal::Saving) => {
                self.actions.push_back(Action::Renew(id, self.output.size()));
                *renewal = Some(Renewal::Starting);
            }
        }
        Ok(true)
    }

    pub(crate) fn finish_renewal(&mut self, id: CallId, shell: Result<u32>) {
        match shell {
            Ok(pid) => {
                self.shell.pid = pid;
                self.tracker.restart(&mut self.output);
                self.activity.note_command(self.now);
            }
            Err(error) => _ = self.take_waiter(id).map(|_| self.fail(id, error)),
        }
    }
}
