//! A person's control of a terminal, and the agent's wait to get it back.

use std::cell::Cell;
use std::time::{Duration, Instant};

use tokio::sync::oneshot::Sender;

use super::Session;
use super::secret::Secret;
use super::tracker::Stance;
use crate::{Control, ErrorKind, Frame, Input, Overview, Report, Result, Status};

/// What a viewer does.
pub(crate) enum Gesture {
    Type(Vec<u8>),
    Secret(bool),
    HandBack,
    Leave,
}

#[derive(Default)]
pub(super) struct Presence {
    /// The viewer who acted last, unless they have handed back or left.
    holder: Option<u64>,
    secret: Option<Box<Secret>>,
    /// Whether the person's last key left a line open, until what they left has been dropped.
    open_line: Option<bool>,
    handovers: Vec<Handover>,
    /// The agent was told to wait for the person, who may be done before it starts to.
    owes_return: Cell<bool>,
}

/// A call that waits for the person to hand back.
struct Handover {
    reason: String,
    /// It only waits for a takeover to end, and has asked for nothing.
    waits_out: bool,
    /// The person has handed back, and the answer waits only for the terminal to be tidied.
    is_returned: bool,
    deadline: Option<Instant>,
    to: Sender<Result<Report<bool>>>,
}

impl Presence {
    pub fn control(&self) -> Control {
        match (&self.secret, self.holder) {
            (Some(_), _) => Control::Secret,
            (None, Some(_)) => Control::Person,
            (None, None) => Control::Agent,
        }
    }

    /// The status that the agent sees for as long as secret input lasts.
    pub fn frozen_status(&self) -> Option<&Status> {
        self.secret.as_ref().map(|secret| &secret.agents_status)
    }

    /// Whether the person is done with something that is yet to be tidied away.
    pub fn is_returning(&self) -> bool {
        match &self.secret {
            Some(secret) => secret.is_ending(),
            None => {
                let is_owed = self.handovers.iter().any(|handover| handover.is_returned);
                self.holder.is_none() && (self.open_line.is_some() || is_owed)
            }
        }
    }

    /// An agent that has seen that it has control has no return left to wait for.
    pub fn note_told(&self, status: &Status) {
        self.owes_return.update(|owes| owes && status.control != Control::Agent);
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        self.handovers.iter().filter_map(|handover| handover.deadline).min()
    }

    fn end_secret(&mut self) {
        self.secret.iter_mut().for_each(|secret| secret.end());
    }

    fn note_return(&mut self, answers: impl Fn(&Handover) -> bool) {
        self.handovers.iter_mut().for_each(|it| it.is_returned |= answers(it));
    }
}

impl Session {
    /// Fails unless the agent may type, signal and close.
    pub(super) fn check_control(&self) -> Result<()> {
        self.presence.owes_return.set(self.presence.control() != Control::Agent);
        self.check_readable()?;
        match self.presence.control() {
            Control::Agent => Ok(()),
            _ => Err(ErrorKind::PersonInControl.because(format!(
                "a person has taken control of {}. Stop, and do not retry or work around it. \
                 terminal_handover waits until they hand it back",
                self.info.id,
            ))),
        }
    }

    pub(super) fn check_readable(&self) -> Result<()> {
        self.presence.owes_return.update(|owes| owes || self.presence.secret.is_some());
        match self.presence.control() {
            Control::Secret => Err(ErrorKind::SecretInputActive.because(format!(
                "a person is typing a secret in {}, and only they can end that. Stop, and do not \
                 retry. terminal_handover waits until they hand it back",
                self.info.id,
            ))),
            _ => Ok(()),
        }
    }

    pub(super) fn begin_handover(
        &mut self,
        reason: String,
        secret: bool,
        timeout: Duration,
        to: Sender<Result<Report<bool>>>,
    ) {
        if let Err(error) = self.check_alive() {
            return drop(to.send(Err(error)));
        }
        let control = self.presence.control();
        let has_gone = self.presence.holder.is_none()
            && self.presence.secret.as_ref().is_none_or(|secret| secret.is_ending());
        let is_returned = self.presence.owes_return.take() && has_gone && !secret;
        if secret {
            self.resume_secret();
            self.begin_secret().request = Some(reason.clone());
        }
        let (waits_out, deadline) =
            (control == Control::Person, Instant::now().checked_add(timeout));
        self.presence.handovers.push(Handover { reason, waits_out, is_returned, deadline, to });
        self.control_changed();
        self.audience.redraw();
    }

    pub(super) fn on_gesture(&mut self, viewer: u64, gesture: Gesture) {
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
            Gesture::Secret(false) => self.presence.end_secret(),
            Gesture::HandBack => {
                self.presence.end_secret();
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
    pub(super) fn review_presence(&mut self) {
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
                self.presence
                    .handovers
                    .drain(..)
                    .for_each(|it| drop(it.to.send(Err(error.clone()))));
            }
            let is_tidy =
                self.presence.open_line.is_none() && self.tracker.stance() != Stance::Changing;
            if is_tidy && self.presence.control() == Control::Agent {
                self.end_handovers(true, |it| it.is_returned);
            }
            let now = Instant::now();
            self.end_handovers(false, |it| {
                it.to.is_closed() || it.deadline.is_some_and(|at| at <= now)
            });
        }
    }

    /// Once the person has gone and their keys have had their effect, drops what they left.
    pub(super) fn tidy_after_person(&mut self) {
        let is_due =
            self.presence.control() == Control::Agent && self.tracker.stance() != Stance::Changing;
        if let Some(is_open) = self.presence.open_line.take_if(|_| is_due) {
            self.drop_persons_line(is_open);
        }
    }

    pub(super) fn overview(&mut self) -> Overview {
        let seen = self.observe();
        let Presence { handovers, secret, .. } = &self.presence;
        let request = handovers.last().map(|handover| handover.reason.clone());
        Overview {
            info: self.info.clone(),
            owner: self.audience.owner().into(),
            status: self.live_status(&seen, None),
            request: request.or_else(|| secret.as_ref()?.request.clone()),
        }
    }

    pub(super) fn frame(&mut self) -> Frame {
        Frame { overview: self.overview(), size: self.output.size(), screen: self.output.picture() }
    }

    fn type_for_person(&mut self, keys: &[u8]) {
        if keys.is_empty()
            || self.presence.secret.as_mut().is_some_and(|secret| !secret.admit(keys))
        {
            return;
        }
        if keys == b"\x03" {
            self.discard_input();
        }
        let has_room = self.keyboard.unsent_bytes() + keys.len() <= Input::MAX_TEXT_BYTES;
        if has_room && self.check_alive().is_ok() {
            self.press(keys);
            // Secret input has an ending of its own.
            self.presence.open_line =
                self.presence.secret.is_none().then(|| leaves_line_open(keys));
        }
    }

    /// Starts secret input, or calls its ending off.
    fn resume_secret(&mut self) {
        let keys = self.begin_secret().resume();
        self.type_for_person(&keys);
    }

    fn drop_agents_input(&mut self) {
        self.keyboard.clear();
        self.cancelled = None;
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
        self.audience.note_control(self.presence.control());
        self.refuse_waiters();
        self.has_news = true;
    }

    fn end_handovers(&mut self, returned: bool, is_due: impl Fn(&Handover) -> bool) {
        let due: Vec<_> = self.presence.handovers.extract_if(.., |it| is_due(it)).collect();
        for handover in due {
            self.presence.owes_return.set(!returned && self.presence.control() != Control::Agent);
            let _ = handover.to.send(Ok(self.report(|_| returned)));
            self.audience.redraw();
        }
    }
}

pub(super) fn leaves_line_open(keys: &[u8]) -> bool {
    !matches!(keys.last(), Some(b'\r' | b'\n' | 0x03))
}
