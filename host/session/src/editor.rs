//! The rule that keeps stray input out of commands: text goes only to a line editor at rest.
//!
//! A key can leave the editor in a search, in the middle of a sequence or with words on its line,
//! and a signal can wait there to swallow the next key. So after anything but a command has reached
//! the terminal, the editor is reset, and the kernel must show it waiting again.

use termhost_shell::Clearing;

use crate::keyboard::{KILL_EDITED_LINE, KILL_LINE};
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

    /// Drops what a person has left unfinished. With `is_open`, their last key ended no line.
    pub(crate) fn drop_persons_line(&mut self, is_open: bool) {
        let look = self.output.look();
        match self.tracker.stance() {
            Stance::Continuation => self.press_interrupt(),
            Stance::Prompt if self.tracker.draft().is_some() => self.reset_editor(),
            Stance::Program if is_open && self.review.sight.modes.canonical => {
                self.press(KILL_LINE)
            }
            // Only a line editor asks for pastes. A menu would act on these keys.
            Stance::Program if is_open && look.paste_mode && !look.full_screen => {
                self.press(KILL_EDITED_LINE);
            }
            _ => {}
        }
    }
}
