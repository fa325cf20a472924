//! Starts each call, and ends it.

use termhost_types::{Control, Error, ErrorKind, Result, State, WaitReason};

use crate::approach::Approach;
use crate::message::{Action, Answer, Aside, Call, CallId, Content, History};
use crate::state::{Request, Session};
use crate::timing::SIGNAL_PATIENCE;
use crate::typing::{has_words, is_interrupt};
use crate::waiter::{Goal, Renewal, Waiter, Wants};

impl Session {
    pub(crate) fn begin_call(&mut self, id: CallId, call: Call) {
        if let Err(error) = self.try_call(id, call, None) {
            self.fail(id, error);
        }
    }

    fn try_call(&mut self, id: CallId, call: Call, renewal: Option<Renewal>) -> Result<()> {
        let now = self.now;
        let approach =
            if matches!(call, Call::Offer(..)) { Approach::Barred } else { Approach::Open };
        match call {
            Call::InNewShell(call) => return self.try_call(id, *call, Some(Renewal::Due)),
            Call::Offer(..)
                if self.presence.control() != Control::Agent
                    || self.check_no_send().is_err()
                    || self.nest.depth() > 0 =>
            {
                return Err(ErrorKind::WrongState.because("another has the terminal"));
            }
            Call::Send(input, wait, max_bytes) | Call::Offer(input, wait, max_bytes) => {
                self.check_control()?;
                self.check_no_send()?;
                let (calm_looks, timeout) = (is_interrupt(&input).then_some(0), wait.timeout);
                // What keys make the line editor print is their result.
                let wants = Wants::Output { max_bytes, splits: has_words(&input) };
                let goal = Goal::Type(input, wait);
                let waiter = Waiter::new(id, goal, wants, timeout, now);
                self.act_when_ready(Waiter {
                    is_send: true,
                    calm_looks,
                    renewal,
                    approach,
                    ..waiter
                });
            }
            Call::Read(None, max_bytes) => {
                self.check_readable()?;
                self.end_wait(id, Wants::Output { max_bytes, splits: false }, None);
            }
            Call::Read(Some(wait), max_bytes) => {
                self.check_readable()?;
                let (timeout, goal) = (wait.timeout, self.goal_of(id, wait, None));
                let wants = Wants::Output { max_bytes, splits: false };
                self.add_waiter(Waiter::new(id, goal, wants, timeout, now));
            }
            Call::Change(timeout) => {
                self.add_waiter(Waiter::new(id, Goal::Change, Wants::Nothing, timeout, now));
            }
            Call::Status => self.answer(id, Content::Nothing, None),
            Call::History(command) => {
                self.check_readable()?;
                let command = command.map(|it| self.log.find(it)).transpose()?;
                let (view, has_replaced) = (self.output.history(), self.output.has_replaced());
                let history = Box::new(History { view, has_replaced, command });
                self.answer(id, Content::History(history), None);
            }
            Call::Commands(page) => {
                self.check_readable()?;
                self.answer(id, Content::Commands(self.log.page(&page)), None);
            }
            Call::Screen(max_bytes) => {
                self.check_readable()?;
                let (screen, _) = self.output.take_screen(max_bytes);
                self.answer(id, Content::Screen(screen), None);
            }
            Call::Signal(signal) => {
                self.check_control()?;
                let waiter =
                    Waiter::new(id, Goal::Signal(signal), Wants::Nothing, SIGNAL_PATIENCE, now);
                self.act_when_ready(Waiter { calm_looks: Some(0), ..waiter });
            }
            Call::Handover { reason, secret, timeout } => {
                self.check_alive()?;
                self.begin_handover(id, reason, secret, timeout);
            }
            Call::Overview => self.answer_person(id, Content::Overview(self.aside())),
            Call::Frame => {
                let (size, picture) = (self.output.size(), self.output.picture());
                self.answer_person(id, Content::Frame(self.aside(), size, picture));
            }
            Call::Past(pick) => {
                let agents_output = self.presence.secret.as_ref().map(|it| &it.agents_output);
                let view = agents_output.unwrap_or(&self.output).history();
                self.answer_person(id, Content::Past(view, self.log.pick(&pick, now)));
            }
            Call::CloseIfIdle if !self.is_idle() => {
                return Err(ErrorKind::WrongState.because("something runs in it"));
            }
            Call::Close | Call::CloseIfIdle => {
                self.check_control()?;
                self.actions.push_back(Action::HangUp);
                self.answer(id, Content::Nothing, None);
            }
        }
        Ok(())
    }

    pub(crate) fn cancel(&mut self, id: CallId) {
        self.inbox.retain(|request| !matches!(request, Request::Call(it, _) if *it == id));
        self.end_handovers(false, |handover| handover.id == id);
        let Some(waiter) = self.take_waiter(id) else { return };
        self.retreat(&waiter);
        if waiter.is_send && matches!(waiter.goal, Goal::News(_)) {
            self.discard_input();
            (self.review.cancelled, self.review.is_due) = (Some(self.now), true);
            self.review.calm_looks = 0;
            self.activity.input = self.now;
        }
    }

    pub(crate) fn add_waiter(&mut self, waiter: Waiter) {
        self.waiters.push(waiter);
        self.review.is_due = true;
    }

    pub(crate) fn take_waiter(&mut self, id: CallId) -> Option<Waiter> {
        let index = self.waiters.iter().position(|waiter| waiter.id == id)?;
        Some(self.waiters.remove(index))
    }

    pub(crate) fn end_wait(&mut self, id: CallId, wants: Wants, reason: Option<WaitReason>) {
        self.command.is_prompt_reported |=
            self.presence.secret.is_none() && matches!(self.state(), State::Prompt { .. });
        let (content, reason) = match wants {
            Wants::Nothing => (Content::Changed, reason),
            Wants::Output { max_bytes, splits } => {
                (Content::Output(self.take_news(max_bytes, splits)), reason)
            }
            // A program that outlives a signal has not timed out.
            Wants::Delivery(delivery) => {
                (Content::Delivery(delivery), reason.filter(|&it| it != WaitReason::Timeout))
            }
        };
        self.answer(id, content, reason);
    }

    /// Answers the agent, who during secret input sees the terminal as it was before.
    pub(crate) fn answer(&mut self, id: CallId, content: Content, reason: Option<WaitReason>) {
        let (status, pids) = match &self.presence.secret {
            Some(secret) => (secret.agents_status.clone(), Vec::new()),
            None => self.status(reason),
        };
        self.presence.note_told(status.control);
        if self.presence.secret.is_none() && !matches!(content, Content::Changed) {
            self.note_told(&status.state);
        }
        self.actions.push_back(Action::Answer(id, Box::new(Ok(Answer { status, pids, content }))));
    }

    fn aside(&self) -> Aside {
        let command = self.log.find(-1).ok().map(|(command, _)| command.text);
        Aside { request: self.presence.request(), command }
    }

    fn answer_person(&mut self, id: CallId, content: Content) {
        let (status, pids) = self.status(None);
        self.actions.push_back(Action::Answer(id, Box::new(Ok(Answer { status, pids, content }))));
    }

    pub(crate) fn fail(&mut self, id: CallId, error: Error) {
        self.actions.push_back(Action::Answer(id, Box::new(Err(error))));
    }

    fn is_idle(&self) -> bool {
        let has_programs = self.review.sight.details.as_ref().is_some_and(|it| it.has_programs);
        match self.state() {
            State::Prompt { .. } => !has_programs && self.waiters.is_empty(),
            state => matches!(state, State::Exited(_)),
        }
    }

    fn check_no_send(&self) -> Result<()> {
        if self.waiters.iter().any(|waiter| waiter.is_send) {
            let message = format!("another send on {} has not returned", self.shell.id);
            return Err(ErrorKind::SendActive.because(message));
        }
        Ok(())
    }
}
