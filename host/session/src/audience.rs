//! Tells viewers and listeners what has changed. With none, it costs nothing.

use std::collections::VecDeque;
use std::time::Instant;

use termhost_types::{Control, EventKind, State};

use crate::message::Action;
use crate::timing::SCREEN_EVENT_INTERVAL;

type Actions = VecDeque<Action>;

pub(crate) struct Audience {
    /// Whether anyone would hear of a change.
    pub is_present: bool,
    /// What they were last told.
    state: State,
    control: Control,
    screen_event: Instant,
    owes_screen_event: bool,
}

impl Audience {
    pub fn new(now: Instant) -> Self {
        let (state, control) = (State::Running, Control::Agent);
        Self { is_present: false, state, control, screen_event: now, owes_screen_event: false }
    }

    pub fn tell(&self, kind: EventKind, actions: &mut Actions) {
        // Even their timing would say something about a secret.
        if self.is_present && self.control != Control::Secret {
            actions.push_back(Action::Tell(kind));
        }
        self.redraw(actions);
    }

    pub fn redraw(&self, actions: &mut Actions) {
        actions.extend(self.is_present.then_some(Action::Redraw));
    }

    pub fn note_output(&mut self, actions: &mut Actions) {
        self.owes_screen_event = self.is_present && self.control != Control::Secret;
        self.redraw(actions);
    }

    pub fn screen_event_due(&self) -> Option<Instant> {
        self.owes_screen_event.then(|| self.screen_event + SCREEN_EVENT_INTERVAL)
    }

    pub fn send_screen_event_if_due(&mut self, now: Instant, actions: &mut Actions) {
        if self.screen_event_due().is_some_and(|due| due <= now) {
            (self.owes_screen_event, self.screen_event) = (false, now);
            self.tell(EventKind::ScreenChanged, actions);
        }
    }

    pub fn note_state(&mut self, state: State, actions: &mut Actions) {
        match state {
            _ if state == self.state => {}
            State::Input { awaiting, .. } => {
                self.tell(EventKind::WaitingForInput(awaiting), actions)
            }
            _ => self.redraw(actions),
        }
        self.state = state;
    }

    pub fn note_control(&mut self, control: Control, actions: &mut Actions) {
        let before = std::mem::replace(&mut self.control, Control::Person);
        if before == Control::Secret && control != before {
            self.tell(EventKind::SecretInput(false), actions);
            // A wait for input that began in secret has not been told yet.
            self.state = State::Running;
        }
        if (before == Control::Agent) != (control == Control::Agent) {
            let holder = if control == Control::Agent { control } else { Control::Person };
            self.tell(EventKind::ControlChanged(holder), actions);
        }
        if control == Control::Secret && control != before {
            self.tell(EventKind::SecretInput(true), actions);
        }
        self.control = control;
    }
}
