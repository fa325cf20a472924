//! The rule that keeps stray input out of commands: text goes only to a line editor at rest.
//!
//! A key can leave the editor in a search, in the middle of a sequence or with words on its line,
//! and a signal can wait there to swallow the next key. So after anything but a command has reached
//! the terminal, the editor is reset, and the kernel must show it waiting again.

use termhost_shell::Clearing;
use termhost_types::Control;

use crate::keyboard::{INTERRUPT, KILL_EDITED_LINE, KILL_LINE};
use crate::presence::Leftover;
use crate::state::Session;
use crate::tracker::Stance;

impl Session {
    /// Whether text for the prompt must wait for [`Self::reset_editor`].
    pub(crate) fn needs_reset(&self) -> bool {
        self.is_at_prompt() && self.tracker.is_touched()
    }

    /// Calls off whatever the editor is doing, and empties its line unless that is a draft.
    pub(crate) fn reset_editor(&mut self) {
        let clearing = match self.tracker.stance() {
            _ if self.tracker.has_own_draft() => Clearing::Nothing,
            Stance::Continuation => Clearing::Line,
            _ => Clearing::LineAndSignals,
        };
        self.tracker.begin_reset();
        self.keyboard.cut_in(self.shell.driver.reset_keys(clearing).as_bytes());
    }

    /// Once the person has gone and their keys have had their effect, drops what they have left
    /// unfinished.
    pub(crate) fn tidy_after_person(&mut self) {
        let stance = self.tracker.stance();
        let is_due = self.presence.control() == Control::Agent && stance != Stance::Changing;
        let Some(leftover) = self.presence.leftover.take_if(|_| is_due) else { return };
        match stance {
            Stance::Continuation => self.press(INTERRUPT.as_bytes()),
            Stance::Prompt if self.tracker.draft().is_some() => self.reset_editor(),
            Stance::Program => {
                self.drop_programs_line(&leftover);
                if self.review.asking.is_none() {
                    self.presence.leftover =
                        Some(Leftover { is_ahead: true, ..Leftover::default() });
                }
            }
            _ => {}
        }
    }

    fn drop_programs_line(&mut self, Leftover { is_open, tail, .. }: &Leftover) {
        if !is_open {
            return;
        }
        let (look, tail) = (self.output.look(), tail.trim_end());
        // A line editor asks for pastes, or at least echoes. A menu would act on these keys.
        let has_echo = !tail.is_empty() && self.output.cursor_row().trim_end().ends_with(tail);
        if self.review.sight.modes.canonical {
            self.press(KILL_LINE);
        } else if (look.paste_mode || has_echo) && !look.full_screen {
            self.press(KILL_EDITED_LINE);
        }
    }
}
