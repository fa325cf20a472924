//! A person's control of a terminal, and the agent's wait to get it back.

use std::time::Duration;

use termhost_types::{Control, ErrorKind, Input, Result};

use crate::message::{CallId, Content, Gesture};
use crate::presence::{Handover, Secret};
use crate::state::Session;
use crate::timing::RETURN_LIFETIME;
use crate::tracker::Stance;

impl Session {
    /// Fails unless the agent may type, signal and close.
    pub(crate) fn check_control(&mut self) -> Result<()> {
        self.presence.told_to_wait =
            (self.presence.control() != Control::Agent).then_some(self.now);
        self.check_readable()?;
        match self.presence.control() {
            Control::Agent => Ok(()),
            _ => Err(ErrorKind::PersonInControl.because(format!(
                "a person has taken control of {}. Stop, and do not retry or work around it",
                self.shell.id,
            ))),
        }
    }

    pub(crate) fn check_readable(&mut self) -> Result<()> {
        if self.presence.secret.is_some() {
            self.presence.told_to_wait = Some(self.now);
        }
        match self.presence.control() {
            Control::Secret => Err(ErrorKind::SecretInputActive.because(format!(
                "a person is typing a secret in {}, and only they can end that. Stop, and do not \
                 retry",
                self.shell.id,
            ))),
            _ => Ok(()),
        }
    }

    pub(crate) fn begin_handover(
        &mut self,
        id: CallId,
        reason: String,
        secret: bool,
        timeout: Duration,
    ) {
        let control = self.presence.control();
        let has_gone = self.presence.holder.is_none()
            && self.presence.secret.as_ref().is_none_or(|secret| secret.is_ending());
        let was_told =
            self.presence.told_to_wait.take().is_some_and(|at| self.now - at < RETURN_LIFETIME);
        let is_returned = was_told && has_gone && !secret;
        if secret {
            self.resume_secret();
            self.begin_secret().request = Some(reason.clone());
        }
        let (waits_out, deadline) = (control == Control::Person, self.now.checked_add(timeout));
        self.presence.handovers.push(Handover { id, reason, waits_out, is_returned, deadline });
        self.control_changed();
        self.audience.redraw(&mut self.actions);
    }

    pub(crate) fn on_gesture(&mut self, viewer: u64, gesture: Gesture) {
        let before = self.presence.control();
        match &gesture {
            Gesture::Leave if self.presence.holder != Some(viewer) => return,
            Gesture::Leave | Gesture::HandBack => self.presence.holder = None,
            Gesture::Type(_) | Gesture::Secret(_) => self.presence.holder = Some(viewer),
        }
        if before == Control::Agent && self.presence.holder.is_some() {
            self.drop_agents_input();
        }
        match gesture {
            Gesture::Type(keys) => self.type_for_person(&keys),
            Gesture::Secret(true) => self.resume_secret(),
            Gesture::Secret(false) => self.presence.end_secret(self.now),
            Gesture::HandBack => {
                self.presence.end_secret(self.now);
                self.presence.note_return(|_| true);
            }
            Gesture::Leave if before == Control::Person => {
                self.presence.note_return(|handover| handover.waits_out);
            }
            Gesture::Leave if self.presence.is_returning() => self.presence.note_return(|_| true),
            Gesture::Leave => {}
        }
        self.control_changed();
    }

    /// Ends secret input once it is safe to, and the handovers whose time has come.
    pub(crate) fn review_presence(&mut self) {
        if let Some(mut secret) = self.presence.secret.take_if(|secret| secret.is_ending()) {
            if self.wind_down(&mut secret) {
                let later_keys = self.bring_agents_side_back(*secret);
                self.type_for_person(&later_keys);
                self.control_changed();
            } else {
                self.presence.secret = Some(secret);
            }
        }
        if !self.presence.handovers.is_empty() {
            if let (None, Err(error)) = (&self.presence.secret, self.check_alive()) {
                let handovers = std::mem::take(&mut self.presence.handovers);
                handovers.iter().for_each(|handover| self.fail(handover.id, error.clone()));
            }
            let is_tidy =
                !self.presence.has_open_leftover() && self.tracker.stance() != Stance::Changing;
            if is_tidy && self.presence.control() == Control::Agent {
                self.end_handovers(true, |it| it.is_returned);
            }
            let now = self.now;
            self.end_handovers(false, |it| it.deadline.is_some_and(|at| at <= now));
        }
    }

    fn type_for_person(&mut self, keys: &[u8]) {
        if keys.is_empty()
            || self.presence.secret.as_mut().is_some_and(|secret| !secret.admit(keys))
        {
            return;
        }
        if keys == b"\x03" {
            self.spring_interrupt_trap();
            self.discard_input();
        }
        let has_room = self.keyboard.unsent_bytes() + keys.len() <= Input::MAX_TEXT_BYTES;
        if has_room && self.check_alive().is_ok() {
            self.press(keys);
            // Secret input has an ending of its own.
            match self.presence.secret {
                Some(_) => self.presence.leftover = None,
                None => self.presence.leftover.get_or_insert_default().add(keys),
            }
        }
    }

    /// Starts secret input, or calls its ending off.
    fn resume_secret(&mut self) {
        let keys = self.begin_secret().resume();
        self.type_for_person(&keys);
    }

    fn drop_agents_input(&mut self) {
        self.keyboard.clear();
        self.tracker.touch();
        self.review.cancelled = None;
    }

    fn begin_secret(&mut self) -> &mut Secret {
        if self.presence.control() == Control::Agent {
            self.drop_agents_input();
        }
        let secret =
            self.presence.secret.take().unwrap_or_else(|| Box::new(self.set_agents_side_aside()));
        self.presence.secret.insert(secret)
    }

    fn control_changed(&mut self) {
        self.audience.note_control(self.presence.control(), &mut self.actions);
        self.refuse_waiters();
        self.review.is_due = true;
    }

    pub(crate) fn end_handovers(&mut self, returned: bool, is_due: impl Fn(&Handover) -> bool) {
        let due: Vec<_> = self.presence.handovers.extract_if(.., |it| is_due(it)).collect();
        for handover in due {
            let must_wait = !returned && self.presence.control() != Control::Agent;
            self.presence.told_to_wait = must_wait.then_some(self.now);
            self.answer(handover.id, Content::Returned(returned), None);
            self.audience.redraw(&mut self.actions);
        }
    }
}
