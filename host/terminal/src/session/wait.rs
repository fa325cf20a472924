//! Calls that wait, and when each of them ends.

use std::mem::take;
use std::time::{Duration, Instant};

use termhost_screen::{Matcher, Snapshot};
use tokio::sync::oneshot::Sender;

use super::Session;
use super::lookout::{Finding, Lookout};
use super::observe::Observation;
use super::tracker::Stance;
use super::typing::has_words;
use crate::platform::listening_ports;
use crate::shell::Dialect;
use crate::{ErrorKind, Excerpt, Input, Report, Result, State, Wait, WaitReason};

/// How long a send waits for a shell that is between a command and its prompt.
const SETTLING_PATIENCE: Duration = Duration::from_millis(500);
/// How long the terminal's thread waits for a search, and how soon it looks again at a slower one.
const SEARCH_PATIENCE: Duration = Duration::from_millis(2);
/// What a search gets at the deadline, so that even the shortest wait finds what is there.
const LAST_SEARCH_PATIENCE: Duration = Duration::from_millis(100);

/// A call that has not returned.
pub(super) struct Waiter {
    goal: Goal,
    started: Instant,
    deadline: Option<Instant>,
    reply: Reply,
    is_send: bool,
}

enum Goal {
    /// A send whose input is yet to be typed.
    Type(Input, Wait),
    /// Anything that the caller can act on.
    News {
        lookout: Option<Lookout>,
        /// Neither quiet nor a program that only polls will do.
        patient: bool,
        /// The caller knows of the prompt, and waits for a background job to print.
        past_prompt: bool,
    },
    /// Any state but the one of this name.
    Change(&'static str),
}

/// Where a call's result goes, and what it holds besides the status.
pub(super) enum Reply {
    Output { max_bytes: usize, to: Sender<Result<Report<Excerpt>>> },
    Status(Sender<Result<Report>>),
}

impl Session {
    pub(super) fn begin_send(&mut self, input: Input, wait: Wait, reply: Reply) {
        self.drop_cancelled();
        if let Err(error) = self.check_control() {
            return reply.fail(error);
        }
        if self.waiters.iter().any(|waiter| waiter.is_send) {
            return reply.fail(ErrorKind::SendActive.because(format!(
                "another send on {} has not returned. Wait for it, or stop it with terminal_signal",
                self.info.id,
            )));
        }
        // A prompt that lost hooks did not report must be found before anything is typed.
        if self.tracker.stance() == Stance::Changing
            || self.tracker.shows_editor(&self.output.look())
        {
            self.observe();
        }
        let timeout = wait.timeout;
        let waiter =
            Waiter { is_send: true, ..Waiter::new(Goal::Type(input, wait), timeout, reply) };
        let waiter = self.type_when_settled(waiter);
        self.waiters.extend(waiter);
    }

    pub(super) fn begin_wait(&mut self, wait: Wait, reply: Reply) {
        if let Err(error) = self.check_readable() {
            return reply.fail(error);
        }
        let timeout = wait.timeout;
        match self.goal_of(wait, None) {
            Ok(goal) => self.waiters.push(Waiter::new(goal, timeout, reply)),
            Err(error) => reply.fail(error),
        }
        self.has_news = true;
    }

    pub(super) fn await_change(&mut self, from: &'static str, timeout: Duration, reply: Reply) {
        self.waiters.push(Waiter::new(Goal::Change(from), timeout, reply));
        self.has_news = true;
    }

    /// When the waiting calls next need a look, if nothing happens before.
    pub(super) fn next_review(&mut self) -> Option<Instant> {
        let is_at_rest = !matches!(self.tracker.stance(), Stance::Program | Stance::Changing);
        let needs_looks = |waiter: &Waiter| !is_at_rest || !matches!(waiter.goal, Goal::Change(_));
        let needs_look = self.waiters.iter().any(needs_looks)
            || self.cancelled.is_some()
            || self.presence.is_returning()
            || (!is_at_rest && self.audience.is_present())
            || self.keyboard.pause().is_some()
            || (!is_at_rest && !self.output.answers().is_empty());
        let deadlines = self.waiters.iter().filter_map(|waiter| waiter.due(self.activity.look));
        let deadlines =
            deadlines.chain(self.presence.next_deadline()).chain(self.audience.screen_event_due());
        deadlines.chain(needs_look.then(|| self.activity.next_look())).min()
    }

    /// Looks at the terminal, and ends each wait that has its reason to.
    pub(super) fn review(&mut self) {
        let start = Instant::now();
        self.has_news = false;
        let seen = self.observe();
        let mut untyped = None;
        for mut waiter in take(&mut self.waiters) {
            if matches!(waiter.goal, Goal::Type(..)) {
                untyped = Some(waiter);
            } else if let Some(reason) = self.reason_to_end(&mut waiter, &seen) {
                self.answer(waiter.reply, &seen, Some(reason));
            } else {
                self.waiters.push(waiter);
            }
        }
        // An interrupt that the look has pressed goes first.
        self.type_strokes();
        let typed = untyped.and_then(|waiter| self.type_when_settled(waiter));
        self.waiters.extend(typed);
        self.activity.looked(start);
    }

    pub(super) fn answer(&mut self, reply: Reply, seen: &Observation, reason: Option<WaitReason>) {
        let (info, status) = (self.info.clone(), self.status(seen, reason));
        self.presence.note_told(&status);
        if let State::Prompt { .. } = status.state {
            self.reported_prompt = self.tracker.finished;
        }
        match reply {
            Reply::Output { max_bytes, to } if !to.is_closed() => {
                let _ =
                    to.send(Ok(Report { info, status, content: self.output.take_new(max_bytes) }));
            }
            Reply::Output { .. } => {}
            Reply::Status(to) => drop(to.send(Ok(Report { info, status, content: () }))),
        }
    }

    /// Ends the calls that may not go on now that a person has stepped in.
    pub(super) fn refuse_waiters(&mut self) {
        for waiter in take(&mut self.waiters) {
            let refusal = match waiter.goal {
                Goal::Change(_) => None,
                _ if waiter.is_send => self.check_control().err(),
                _ => self.check_readable().err(),
            };
            match refusal {
                Some(error) => waiter.reply.fail(error),
                None => self.waiters.push(waiter),
            }
        }
    }

    pub(super) fn drop_cancelled(&mut self) {
        let cancelled = self.waiters.extract_if(.., |waiter| waiter.reply.is_closed());
        let has_typed = |waiter: &Waiter| waiter.is_send && !matches!(waiter.goal, Goal::Type(..));
        if cancelled.filter(has_typed).count() > 0 {
            self.discard_input();
            (self.cancelled, self.has_news) = (Some(Instant::now()), true);
            self.activity.input = Instant::now();
        }
    }

    /// Returns the waiter, unless its input was refused.
    fn type_when_settled(&mut self, mut waiter: Waiter) -> Option<Waiter> {
        let is_late = waiter.started.elapsed() >= SETTLING_PATIENCE;
        if self.is_settling() && !is_late {
            return Some(waiter);
        }
        let Goal::Type(input, wait) = &mut waiter.goal else { return Some(waiter) };
        let outcome = if !is_late && self.needs_reset() && has_words(input) {
            // The reset is no reason to refuse the send later.
            self.check_state(input.only_if.take()).map(|()| self.reset_editor())
        } else {
            let (input, wait) = (take(input), take(wait));
            let types =
                input.text.is_some() || !input.keys.is_empty() || input.submit == Some(true);
            self.has_news |= !types;
            self.type_input(input)
                .and_then(|echo| self.goal_of(wait, types.then_some(&echo)))
                .map(|goal| waiter.goal = goal)
        };
        if let Err(error) = outcome {
            waiter.reply.fail(error);
            return None;
        }
        self.type_strokes();
        Some(waiter)
    }

    /// Whether the terminal is about to change its state by itself.
    pub(super) fn is_settling(&self) -> bool {
        self.tracker.stance() == Stance::Changing
            || self.cancelled.is_some()
            || self.presence.is_returning()
    }

    /// `echo` is what has just been typed, if anything.
    fn goal_of(&mut self, wait: Wait, echo: Option<&str>) -> Result<Goal> {
        let matcher = wait.pattern.map(|pattern| match echo {
            Some(echo) => Matcher::of_reply(pattern, &mut self.output, echo),
            None => Matcher::of_unread(pattern, &self.output),
        });
        let lookout = matcher.map(Lookout::start).transpose().map_err(|error| {
            ErrorKind::LimitReached.because(format!(
                "cannot watch for waitFor: {error}. Any text was typed; wait without a pattern"
            ))
        })?;
        let knows_prompt = self.tracker.stance() == Stance::Prompt
            && self.reported_prompt == self.tracker.finished;
        Ok(Goal::News {
            patient: wait.until_done || lookout.is_some(),
            past_prompt: knows_prompt && echo.is_none() && lookout.is_some(),
            lookout,
        })
    }

    fn reason_to_end(&mut self, waiter: &mut Waiter, seen: &Observation) -> Option<WaitReason> {
        let is_late = waiter.deadline.is_some_and(|deadline| deadline <= Instant::now());
        let reason = match (&mut waiter.goal, &seen.state) {
            (Goal::Change(from), state) => {
                let state = self.presence.frozen_status().map_or(state, |frozen| &frozen.state);
                (state.as_str() != *from).then_some(WaitReason::StdinRead)
            }
            (Goal::Type(..), _) => None,
            (Goal::News { lookout, patient, past_prompt }, state) => {
                match (lookout.as_mut().map(|lookout| self.search(lookout, is_late)), state) {
                    (Some(Finding::Match), _) => Some(WaitReason::Pattern),
                    (Some(Finding::Pending), _) => None,
                    (_, State::Exited(_)) => Some(WaitReason::SessionExit),
                    (_, State::Prompt { .. }) if *past_prompt && self.console.has_programs() => {
                        None
                    }
                    (_, State::Input { .. }) if *patient && !seen.blocked => None,
                    (_, State::Prompt { .. } | State::Input { .. }) => Some(WaitReason::StdinRead),
                    _ => (!*patient && self.is_idle(waiter.started, seen))
                        .then_some(WaitReason::InferredIdle),
                }
            }
        };
        reason.or(is_late.then_some(WaitReason::Timeout))
    }

    fn search(&mut self, lookout: &mut Lookout, is_last: bool) -> Finding {
        if is_last {
            lookout.await_finding(LAST_SEARCH_PATIENCE);
        }
        let patience = if is_last { LAST_SEARCH_PATIENCE } else { SEARCH_PATIENCE };
        lookout.check(|| Snapshot::of(&mut self.output), patience)
    }

    fn is_idle(&self, start: Instant, seen: &Observation) -> bool {
        // PowerShell's own sleeps look to the kernel like its waits for anything else.
        let is_cmdlet =
            self.hooks.dialect == Dialect::PowerShell && seen.foreground.pids == [self.info.pid];
        !is_cmdlet
            && self.activity.is_idle(start, || !listening_ports(&seen.foreground.pids).is_empty())
    }
}

impl Waiter {
    fn new(goal: Goal, timeout: Duration, reply: Reply) -> Self {
        let started = Instant::now();
        Self { goal, started, deadline: started.checked_add(timeout), reply, is_send: false }
    }

    /// When it needs a look, whatever the terminal does.
    fn due(&self, last_look: Instant) -> Option<Instant> {
        match &self.goal {
            // A send types its input, however short its timeout.
            Goal::Type(..) => None,
            Goal::News { lookout: Some(lookout), .. } if lookout.is_pending() => {
                Some(last_look + SEARCH_PATIENCE)
            }
            _ => self.deadline,
        }
    }
}

impl Reply {
    fn is_closed(&self) -> bool {
        match self {
            Self::Output { to, .. } => to.is_closed(),
            Self::Status(to) => to.is_closed(),
        }
    }

    pub(super) fn fail(self, error: crate::Error) {
        match self {
            Self::Output { to, .. } => drop(to.send(Err(error))),
            Self::Status(to) => drop(to.send(Err(error))),
        }
    }
}
