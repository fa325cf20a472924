//! When each waiting call acts, and when it ends.

use std::mem::take;
use std::sync::Arc;
use std::time::Instant;

use termhost_screen::{Matcher, Snapshot};
use termhost_types::{Result, State, Wait, WaitReason};

use crate::approach::Approach;
use crate::message::{Action, CallId};
use crate::state::{Addressee, Session};
use crate::timing::{COMMAND_PATIENCE, SEARCH_GRACE, SETTLING_PATIENCE};
use crate::tracker::Stance;
use crate::typing::has_words;
use crate::waiter::{Finding, Goal, News, Search, Waiter};

impl Session {
    pub(crate) fn review_waiters(&mut self) {
        let (acting, waiting): (Vec<_>, Vec<_>) = take(&mut self.waiters)
            .into_iter()
            .partition(|waiter| matches!(waiter.goal, Goal::Type(..) | Goal::Signal(_)));
        for mut waiter in waiting {
            match self.reason_to_end(&mut waiter) {
                Some(reason) => self.end_wait(waiter.id, waiter.wants, Some(reason)),
                None => self.waiters.push(waiter),
            }
        }
        acting.into_iter().for_each(|waiter| self.act_when_ready(waiter));
    }

    /// Types a send's input or sends a signal, unless it is too early. The call waits either way.
    pub(crate) fn act_when_ready(&mut self, mut waiter: Waiter) {
        let is_held = self.must_hold(&mut waiter) || self.is_renewing(&waiter);
        let outcome = match waiter.goal {
            _ if is_held => Ok(()),
            Goal::Signal(signal) => self.send_signal(&mut waiter, signal),
            _ => self.type_when_settled(&mut waiter),
        };
        match outcome {
            Ok(()) => self.waiters.push(waiter),
            Err(error) => self.fail(waiter.id, error),
        }
    }

    /// Ends the calls that may not go on now that a person has stepped in.
    pub(crate) fn refuse_waiters(&mut self) {
        for waiter in take(&mut self.waiters) {
            let refusal = match waiter.goal {
                Goal::Change => None,
                Goal::News(_) if !waiter.is_send => self.check_readable().err(),
                _ => self.check_control().err(),
            };
            match refusal {
                Some(error) => {
                    self.retreat(&waiter);
                    self.fail(waiter.id, error);
                }
                None => self.waiters.push(waiter),
            }
        }
    }

    /// `echo` is what has just been typed, if anything.
    pub(crate) fn goal_of(&mut self, id: CallId, wait: Wait, echo: Option<&str>) -> Goal {
        let matcher = wait.pattern.map(|pattern| match echo {
            Some(echo) => Matcher::of_reply(pattern, &mut self.output, echo),
            None => Matcher::of_unread(pattern, &self.output),
        });
        let has_pattern = matcher.is_some();
        self.actions.extend(matcher.map(|matcher| Action::Watch(id, Box::new(matcher))));
        let is_at_prompt = self.tracker.stance() == Stance::Prompt || self.nest.is_at_rest();
        let knows_prompt = is_at_prompt && self.command.is_prompt_reported;
        Goal::News(News {
            search: has_pattern.then(Search::default),
            patient: wait.until_done || has_pattern,
            past_prompt: knows_prompt && echo.is_none() && has_pattern,
            past_input: self.untold.last_state == "input" && echo.is_none(),
            follows_jobs: has_pattern && !(knows_prompt && echo.is_none()),
        })
    }

    pub(crate) fn note_finding(&mut self, id: CallId, has_matched: Result<bool>) {
        let Some(mut waiter) = self.take_waiter(id) else { return };
        let has_matched = match has_matched {
            Ok(has_matched) => has_matched,
            Err(error) => return self.fail(id, error),
        };
        if let Goal::News(News { search: Some(search), past_prompt, .. }) = &mut waiter.goal {
            let waits_on = *past_prompt || self.has_job_of_latest_command();
            search.finding = if has_matched { Finding::Match } else { Finding::NoMatch };
            // Otherwise a flood would be searched without a pause.
            self.review.is_due |= has_matched || !(waits_on || self.state() == State::Running);
        }
        self.waiters.push(waiter);
    }

    fn type_when_settled(&mut self, waiter: &mut Waiter) -> Result<()> {
        if !self.approach(waiter)? {
            return Ok(());
        }
        let Goal::Type(input, wait) = &mut waiter.goal else { return Ok(()) };
        let (waited, is_command) = (self.now - waiter.started, input.command.is_some());
        let is_late = waited >= if is_command { COMMAND_PATIENCE } else { SETTLING_PATIENCE };
        let is_settling = self.tracker.stance() == Stance::Changing
            || self.nest.is_changing()
            || self.review.cancelled.is_some()
            || self.presence.is_returning();
        if (!is_late && is_settling) || self.may_soon_take(input, waited) {
            return Ok(());
        }
        if is_command {
            self.check_state(input)?;
            self.tracker.abandon_draft();
        }
        if (is_command || !is_late) && self.needs_reset() && has_words(input) {
            // The reset is no reason to refuse the send later.
            self.check_state(input)?;
            input.only_if = None;
            self.reset_editor();
            return Ok(());
        }
        if waiter.renewal.is_some() && has_words(input) {
            self.check_state(input)?;
            if self.renew(waiter.id, &mut waiter.renewal)? {
                return Ok(());
            }
        }
        let (input, wait) = (take(&mut **input), take(wait));
        let has_keys = !input.keys.is_empty() || input.submit == Some(true);
        let types = is_command || input.text.is_some() || has_keys;
        self.review.is_due |= !types;
        let echo = self.type_input(input)?;
        if matches!(waiter.approach, Approach::Secret) {
            self.address_input(Some(Addressee::PasswordPrompt));
        }
        waiter.goal = self.goal_of(waiter.id, wait, types.then_some(&echo));
        Ok(())
    }

    fn reason_to_end(&mut self, waiter: &mut Waiter) -> Option<WaitReason> {
        let overdue = waiter.deadline.and_then(|it| self.now.checked_duration_since(it));
        let reason = match &mut waiter.goal {
            Goal::Change => self.has_changed().then_some(WaitReason::StdinRead),
            Goal::News(news) => {
                let search = |search| self.search(waiter.id, search, overdue.is_some());
                match news.search.as_mut().map(search) {
                    Some(Finding::Match) => Some(WaitReason::Pattern),
                    Some(Finding::Pending) if overdue < Some(SEARCH_GRACE) => return None,
                    Some(Finding::Pending) => None,
                    _ => self.news_for(news, waiter.started),
                }
            }
            Goal::Type(..) | Goal::Signal(_) => None,
        };
        reason.or(overdue.map(|_| WaitReason::Timeout))
    }

    fn news_for(&self, news: &News, started: Instant) -> Option<WaitReason> {
        let details = self.review.sight.details.as_ref();
        match self.state() {
            State::Exited(_) => Some(WaitReason::SessionExit),
            State::Prompt { .. }
                if news.past_prompt && details.is_none_or(|it| it.has_programs) =>
            {
                None
            }
            State::Prompt { .. } if news.follows_jobs && self.has_job_of_latest_command() => None,
            State::Input { .. }
                if self.review.asking.is_some_and(|it| !it.blocked)
                    && (news.patient || (news.past_input && !self.has_new_output())) =>
            {
                None
            }
            State::Prompt { .. } | State::Input { .. } => Some(WaitReason::StdinRead),
            State::Running => {
                let may_sleep = self.nest.is_far()
                    || (self.shell.driver.habits().hides_sleeps && self.is_shell_alone());
                let listens = details.is_some_and(|details| !details.ports.is_empty());
                let is_client = !listens && details.is_none_or(|details| details.is_connected);
                let is_idle =
                    !may_sleep && !is_client && self.activity.is_idle(started, self.now, listens);
                (is_idle && !news.patient).then_some(WaitReason::InferredIdle)
            }
        }
    }

    fn has_job_of_latest_command(&self) -> bool {
        self.jobs.last().is_some_and(|job| job.command_id == self.log.latest_id())
    }

    /// What is known of the output so far. Starts a search of what is new.
    fn search(&mut self, id: CallId, search: &mut Search, is_late: bool) -> Finding {
        if search.finding == Finding::NoMatch && !search.is_last {
            let snapshot = Arc::new(Snapshot::of(&mut self.output));
            if search.latest.replace(Arc::clone(&snapshot)).is_none_or(|last| last != snapshot) {
                (search.finding, search.is_last) = (Finding::Pending, is_late);
                self.actions.push_back(Action::Search(id, snapshot));
            }
        }
        search.finding
    }
}
