//! Takes in events, and decides when to review the terminal.

use std::time::Instant;

use termhost_shell::{Mark, Piece, Sign};

use crate::approach::Approach;
use crate::message::{Action, Call, Event, Gesture, Sight};
use crate::state::{Request, Session};
use crate::timing::ECHO_PATIENCE;
use crate::tracker::Stance;
use crate::typing::is_interrupt;
use crate::waiter::{Goal, Waiter};

impl Session {
    /// Takes in what has happened at `now`.
    pub fn handle(&mut self, event: Event<'_>, now: Instant) {
        self.now = now;
        match event {
            Event::Tick => self.tick(),
            Event::Output(bytes) => self.take_output(bytes),
            Event::Wrote(length) => {
                self.command.was_flushed |= self.keyboard.take_written(length);
                self.activity.input = now;
                self.review.is_due |= self.keyboard.has_stroke_ready();
            }
            Event::Exited(exit) => {
                self.keyboard.clear();
                self.nest.collapse(0, &mut self.output);
                self.tracker.on_exit(exit, &mut self.output);
                self.review.is_due = true;
            }
            Event::Call(id, call) => self.inbox.push_back(Request::Call(id, call)),
            Event::Gesture(viewer, it) => self.inbox.push_back(Request::Gesture(viewer, it)),
            Event::Cancel(id) => self.cancel(id),
            Event::Watched(is_watched) => self.audience.is_present = is_watched,
            Event::Sight(sight) => self.review(Some(sight)),
            Event::Orphans(orphans) => self.adopt(orphans),
            Event::Staged(is_staged) => self.type_staged(is_staged),
            Event::Renewed(id, shell) => self.finish_renewal(id, shell),
            Event::Signalled(id, delivery) => self.finish_signal(id, delivery),
            Event::Found(id, finding) => self.note_finding(id, finding),
        }
        self.follow_commands();
    }

    /// The next thing to do. Take all of them before writing what is outgoing.
    pub fn next_action(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    /// What to type, as far as the terminal has room.
    pub fn outgoing(&self) -> &[u8] {
        self.keyboard.outgoing()
    }

    /// When the session next needs a tick, if nothing happens before.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_review().into_iter().chain(self.audience.screen_event_due()).min()
    }

    fn tick(&mut self) {
        self.audience.send_screen_event_if_due(self.now, &mut self.actions);
        if self.next_review().is_none_or(|at| at > self.now) {
            return;
        }
        self.review.is_due = false;
        let is_thorough = self.needs_details();
        if is_thorough
            || !self.is_at_rest()
            || !self.keyboard.is_empty()
            || !self.jobs.is_empty()
            || self.presence.is_returning()
        {
            self.review.looking = Some((self.now, self.tracker.marks));
            let jobs = self.jobs.iter().map(|job| job.pid).collect();
            self.actions.push_back(Action::Look { is_thorough, jobs });
        } else {
            self.review(None);
        }
    }

    fn next_review(&self) -> Option<Instant> {
        if self.review.is_due || !self.inbox.is_empty() {
            return Some(self.now);
        }
        let is_busy = !self.is_at_rest();
        let needs_looks = self.waiters.iter().any(|it| is_busy || it.watches_rest())
            || !(self.waiters.is_empty() || self.jobs.is_empty())
            || self.review.cancelled.is_some()
            || self.presence.is_returning()
            || self.keyboard.pause().is_some()
            || (is_busy && (self.audience.is_present || self.output.owes_answers()));
        let deadlines = self.waiters.iter().filter_map(|waiter| waiter.due(self.activity.look));
        let deadlines = deadlines.chain(self.presence.next_deadline());
        deadlines.chain(needs_looks.then(|| self.activity.next_look())).min()
    }

    fn is_at_rest(&self) -> bool {
        !matches!(self.tracker.stance(), Stance::Program | Stance::Changing)
    }

    fn needs_details(&self) -> bool {
        let is_busy = !self.is_at_rest();
        let is_for_request = match self.inbox.front() {
            Some(Request::Call(_, Call::Send(input, ..))) => is_interrupt(input),
            Some(Request::Call(_, Call::Signal(_) | Call::Handover { secret: true, .. })) => true,
            Some(Request::Gesture(_, Gesture::Secret(true))) => true,
            _ => false,
        };
        let is_for = |waiter: &Waiter| match &waiter.goal {
            Goal::News(news) if news.past_prompt => true,
            Goal::News(news) => {
                is_busy && !news.patient && self.activity.is_idle(waiter.started, self.now, true)
            }
            Goal::Type(input, _) if input.command.is_some() => {
                self.tracker.stance() == Stance::Program
                    && matches!(waiter.approach, Approach::Open)
            }
            _ => is_busy && waiter.is_held(),
        };
        let is_closing = matches!(self.inbox.front(), Some(Request::Call(_, Call::CloseIfIdle)));
        is_closing
            || (is_busy && (is_for_request || self.review.cancelled.is_some()))
            || self.waiters.iter().any(is_for)
    }

    fn review(&mut self, sight: Option<Sight>) {
        let looking = self.review.looking.take();
        let (started, typed) = (looking.map_or(self.now, |it| it.0), self.keyboard.additions);
        let is_current = looking.is_some_and(|(_, marks)| marks == self.tracker.marks);
        self.observe(sight, is_current);
        if self.actions.iter().any(|action| matches!(action, Action::EndCommand)) {
            // What the command has left running is yet to be found, and belongs in its result.
            self.review.is_due = true;
            return self.encode_strokes();
        }
        self.review_waiters();
        self.review_presence();
        // The next request must find on the terminal whatever has just been typed.
        if self.keyboard.additions == typed {
            match self.inbox.pop_front() {
                Some(Request::Call(id, call)) => self.begin_call(id, call),
                Some(Request::Gesture(viewer, gesture)) => self.on_gesture(viewer, gesture),
                None => {}
            }
        }
        self.encode_strokes();
        self.activity.looked(started, self.now);
    }

    fn take_output(&mut self, bytes: &[u8]) {
        let owed_answers = self.output.owes_answers();
        let is_fresh = self.activity.output > self.activity.input
            || self.now - self.activity.input >= ECHO_PATIENCE;
        // A nested shell's watcher reports again and again, which is no sign of life.
        let mut is_quiet = true;
        self.shell.scanner.scan(bytes, |piece| {
            is_quiet &= matches!(piece, Piece::Sign(_, Sign::Reading(_)));
            match piece {
                Piece::Output(bytes) if self.nest.holds(bytes) => {}
                Piece::Output(bytes) => self.tracker.on_output(bytes, &mut self.output),
                Piece::Mark(mark) => {
                    self.review.is_due |= mark == Mark::Prompt;
                    self.nest.collapse(0, &mut self.output);
                    self.tracker.on_mark(mark, &mut self.output);
                }
                Piece::Sign(frame, sign) => {
                    self.review.is_due |= sign == Sign::Rest || !self.waiters.is_empty();
                    self.tracker.marks += 1;
                    self.nest.on_sign(frame, sign, is_fresh, &mut self.output);
                }
            }
        });
        if !is_quiet {
            self.activity.output = self.now;
            self.audience.note_output(&mut self.actions);
        }
        self.follow_commands();
        if self.is_at_rest() {
            // A background job has asked, and the line editor would get the answer.
            self.output.answers().clear();
        }
        self.review.is_due |= !owed_answers && self.output.owes_answers();
    }
}
