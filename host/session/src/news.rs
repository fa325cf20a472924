//! What the agent has yet to be told, and the result that tells it.

use std::mem::take;

use termhost_types::{News, State};

use crate::state::Session;
use crate::tracker::Stance;

impl Session {
    /// With `splits`, what was printed between commands is kept apart.
    pub(crate) fn take_news(&mut self, max_bytes: usize, splits: bool) -> News {
        self.untold.output_taken = Some(self.now);
        let dropped_input = self.untold.dropped_input.take();
        if self.output.is_full_screen() {
            // The lines from before the program stay unread until it has left the screen.
            let (screen, changed_rows) = self.output.take_screen(max_bytes);
            return News { text: screen.text, changed_rows, dropped_input, ..News::default() };
        }
        let background =
            splits.then(|| self.output.take_background(max_bytes)).flatten().map(Box::new);
        let mut exits = take(&mut self.untold.exits);
        if let State::Prompt { exit_code: Some(_) } | State::Exited(_) = self.state() {
            // The status has it.
            exits.pop();
        }
        let place = |(offset, code)| (self.output.unread_before(offset), code);
        let earlier_exits = exits.into_iter().map(place).collect();
        let text = self.output.take_new(max_bytes);
        News { text, background, earlier_exits, dropped_input, changed_rows: None }
    }

    /// Whether the agent would learn anything from a status.
    pub(crate) fn has_changed(&self) -> bool {
        self.presence.secret.is_none()
            && self.tracker.stance() != Stance::Changing
            && (self.untold.has_ending || self.untold.last_state != self.state().as_str())
    }

    /// Notes that the agent is given a status.
    pub(crate) fn note_told(&mut self, state: &State) {
        if self.tracker.stance() != Stance::Changing {
            self.untold.has_ending = false;
        }
        self.untold.lost = None;
        self.untold.last_state = state.as_str();
        let is_empty = |&(offset, _): &(u64, i32)| self.output.unread_before(offset) == 0;
        if let (State::Prompt { exit_code: Some(_) }, [only]) = (state, &self.untold.exits[..])
            && is_empty(only)
        {
            self.untold.exits.clear();
        }
    }

    /// Whether the terminal has printed anything since the agent last took its output.
    pub(crate) fn has_new_output(&self) -> bool {
        self.untold.output_taken.is_none_or(|at| self.activity.output > at)
    }
}
