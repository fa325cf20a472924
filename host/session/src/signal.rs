//! Interrupts and signals, sent at a moment when they cannot be lost.

use termhost_types::{Delivery, Foreground, Result, Signal};

use crate::keyboard::{INTERRUPT, SUSPEND, Stroke};
use crate::message::{Action, CallId};
use crate::state::Session;
use crate::timing::{CANCEL_PATIENCE, SIGNAL_PATIENCE, START_PATIENCE};
use crate::tracker::Stance;
use crate::waiter::{Goal, News, Waiter, Wants};

/// Two, since the terminal can pass to the fork in the middle of a look.
const CALM_LOOKS: u8 = 2;

impl Session {
    /// Whether the waiter's interrupt or signal must wait for a program that may be starting.
    pub(crate) fn must_hold(&mut self, waiter: &mut Waiter) -> bool {
        let Some(calm_looks) = waiter.calm_looks.take() else { return false };
        let may_be_lost = self.shell.driver.habits().loses_early_signals
            && matches!(self.tracker.stance(), Stance::Program | Stance::Changing)
            && self.now - waiter.started < START_PATIENCE;
        waiter.calm_looks =
            Some(calm_looks).filter(|_| may_be_lost).map(|it| self.count_calm_look(it));
        waiter.calm_looks.take_if(|looks| *looks >= CALM_LOOKS);
        waiter.is_held()
    }

    pub(crate) fn send_signal(&mut self, waiter: &mut Waiter, signal: Signal) -> Result<()> {
        self.check_alive()?;
        let (habits, is_at_prompt) = (self.shell.driver.habits(), self.is_at_prompt());
        if is_at_prompt {
            // It would pass for the signal's doing.
            self.tracker.exit_code = None;
        }
        // A signal would go to ssh, say, and not to the command behind it.
        let is_relayed = self.nest.is_far();
        let takes_key =
            is_at_prompt || is_relayed || (habits.needs_interrupt_as_key && self.is_shell_alone());
        if signal == Signal::Interrupt && takes_key {
            self.press_interrupt();
            self.await_effect(waiter, Delivery { group: self.shell.pid });
        } else if signal == Signal::Suspend && is_relayed {
            self.keyboard.cut_in(SUSPEND);
            self.await_effect(waiter, Delivery { group: self.shell.pid });
        } else {
            if signal == Signal::Interrupt {
                self.nest.note_interrupt();
                self.spring_interrupt_trap();
            }
            let may_reach_shell = habits.takes_signals.contains(&signal);
            self.actions.push_back(Action::Signal { call: waiter.id, signal, may_reach_shell });
        }
        Ok(())
    }

    pub(crate) fn finish_signal(&mut self, id: CallId, delivery: Result<Delivery>) {
        let Some(mut waiter) = self.take_waiter(id) else { return };
        let delivery = match delivery {
            Ok(delivery) => delivery,
            Err(error) => return self.fail(id, error),
        };
        if !matches!(waiter.goal, Goal::Signal(Signal::Suspend)) {
            // The shell would run what the program has not read.
            self.discard_all_input();
        }
        self.await_effect(&mut waiter, delivery);
        self.waiters.push(waiter);
    }

    /// Stops the command of a send that was cancelled, as Ctrl-C does.
    pub(crate) fn interrupt_cancelled(&mut self) {
        let Some(waited) = self.review.cancelled.map(|at| self.now - at) else { return };
        // A shell that is starting a program would take the signal itself, and carry on.
        let is_due = match self.tracker.stance() {
            Stance::Program => {
                self.review.calm_looks = self.count_calm_look(self.review.calm_looks);
                self.review.calm_looks >= CALM_LOOKS || waited >= START_PATIENCE
            }
            Stance::Changing => waited >= CANCEL_PATIENCE,
            _ => {
                self.review.cancelled = None;
                return self.keyboard.clear();
            }
        };
        if is_due {
            self.review.cancelled = None;
            self.press_interrupt();
        }
    }

    /// A script's shell gets an interrupt along with its program. This must come first, or the shell
    /// would go on as soon as the program had ended.
    pub(crate) fn spring_interrupt_trap(&mut self) {
        if self.command.traps_interrupt && self.review.sight.modes.canonical {
            self.actions.push_back(Action::InterruptShell);
        }
    }

    pub(crate) fn press_interrupt(&mut self) {
        self.spring_interrupt_trap();
        self.discard_input();
        self.tracker.press_keys();
        self.nest.note_interrupt();
        self.keyboard.push([Stroke::Bytes(INTERRUPT.into())]);
    }

    /// An interrupt must not queue up behind the input that it is meant to stop.
    pub(crate) fn discard_input(&mut self) {
        if !self.keyboard.is_empty() {
            self.discard_all_input();
        }
    }

    pub(crate) fn discard_all_input(&mut self) {
        self.keyboard.clear();
        self.actions.push_back(Action::DiscardInput);
        self.tracker.touch();
        self.command.was_flushed = true;
    }

    fn await_effect(&mut self, waiter: &mut Waiter, delivery: Delivery) {
        self.tracker.disturb();
        self.keyboard.hold_next_text();
        self.activity.input = self.now;
        let (goal, wants) = (Goal::News(News::default()), Wants::Delivery(delivery));
        *waiter = Waiter::new(waiter.id, goal, wants, SIGNAL_PATIENCE, self.now);
    }

    /// Adds the latest look to a row of those that found no program starting, or ends the row.
    fn count_calm_look(&mut self, looks: u8) -> u8 {
        let looks = if self.may_be_starting_program() { 0 } else { looks + 1 };
        self.review.is_due |= (1..CALM_LOOKS).contains(&looks);
        looks
    }

    /// Whether the shell, or a fork of it that has yet to become a program, is at work on a command.
    fn may_be_starting_program(&self) -> bool {
        let sight = &self.review.sight;
        let Foreground { running, is_shell, pids, .. } = &sight.foreground;
        let is_fork = sight.details.as_ref().is_some_and(|details| details.is_fork);
        // A fork sleeps until the shell has set up its job.
        let is_held = is_fork && pids.len() == 1 && sight.modes.canonical;
        is_held || (*running && (*is_shell || is_fork))
    }
}
