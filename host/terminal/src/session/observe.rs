//! Finds out what a terminal is doing, and acts on what only the kernel can tell.

use std::time::Duration;

use super::Session;
use super::keyboard::Pause;
use super::tracker::Stance;
use super::verdict::{Asking, Sighting};
use crate::platform::{Foreground, Manner, listening_ports, program_name};
use crate::shell::{Dialect, Vintage};
use crate::{Awaiting, State, Status, WaitReason};

/// How long the next stroke waits for a program that does not come back for more.
const TYPING_PATIENCE: Duration = Duration::from_millis(300);
/// Longer than programs wait to tell Escape from the start of a sequence.
const ESCAPE_PAUSE: Duration = Duration::from_millis(60);
/// An answer that nobody has come to read by then was asked for by a stray byte.
const ANSWER_LIFETIME: Duration = Duration::from_secs(2);
/// A shell that marks the start of a command has done so by then.
const MARK_PATIENCE: Duration = Duration::from_millis(100);

/// What a terminal was doing at one moment.
pub(super) struct Observation {
    pub state: State,
    /// The program will do nothing more without input.
    pub blocked: bool,
    /// Empty unless a command runs.
    pub foreground: Foreground,
}

impl Session {
    pub(super) fn observe(&mut self) -> Observation {
        let mut foreground = Foreground::default();
        let mut asking = None;
        if matches!(self.tracker.stance(), Stance::Program | Stance::Changing)
            || !self.keyboard.is_empty()
        {
            let (sighting, is_current) = self.sight();
            self.activity.note(&sighting);
            let is_holding =
                self.keyboard.holds_text() && self.tracker.stance() == Stance::Changing;
            let is_current = is_current && self.answer_queries(&sighting);
            if is_current && (self.keyboard.is_empty() || is_holding) {
                asking = self.judge(&sighting);
                self.has_prompted |=
                    asking.is_some() && sighting.is_mid_line() && !sighting.look.cursor_hidden;
            }
            self.pace_typing(&sighting, is_current);
            foreground = sighting.foreground;
        }
        self.interrupt_cancelled(&foreground);
        self.tidy_after_person();
        let state = match (self.tracker.stance(), asking) {
            (Stance::Exited(exit), _) => State::Exited(exit),
            _ if !self.keyboard.is_empty() || self.cancelled.is_some() => State::Running,
            (Stance::Prompt, _) => State::Prompt { exit_code: self.tracker.exit_code },
            (Stance::Continuation, _) => {
                State::Input { awaiting: Awaiting::Continuation, guessed: false }
            }
            (_, Some(Asking { awaiting, guessed, .. })) => State::Input { awaiting, guessed },
            (_, None) => State::Running,
        };
        if matches!(state, State::Prompt { .. } | State::Exited(_)) {
            foreground = Foreground::default();
        }
        self.audience.note_state(&state);
        Observation { state, blocked: asking.is_none_or(|asking| asking.blocked), foreground }
    }

    /// What the agent is told.
    pub(super) fn status(&self, seen: &Observation, wait_reason: Option<WaitReason>) -> Status {
        self.presence
            .frozen_status()
            .cloned()
            .unwrap_or_else(|| self.live_status(seen, wait_reason))
    }

    pub(super) fn live_status(
        &self,
        seen: &Observation,
        wait_reason: Option<WaitReason>,
    ) -> Status {
        Status {
            state: seen.state.clone(),
            wait_reason,
            cwd: self.tracker.cwd.clone(),
            program: seen.foreground.program.and_then(program_name),
            ports: listening_ports(&seen.foreground.pids),
            full_screen: self.output.is_full_screen(),
            quiet: self.activity.output.elapsed(),
            draft: self.tracker.draft().map(String::from),
            unsent_bytes: self.keyboard.unsent_bytes() as u64,
            control: self.presence.control(),
            wait_limit: None,
            workspace_change: None,
        }
    }

    /// Whether Bash, or a fork of it that has yet to become a program, is at work on a command.
    pub(super) fn may_be_starting_program(&mut self) -> bool {
        if self.hooks.dialect != Dialect::Bash || self.is_at_prompt() {
            return false;
        }
        let shell = program_name(self.info.pid);
        // Twice, since the terminal can pass to the fork in the middle of a look.
        (0..2).any(|_| {
            let Foreground { running, is_shell, program, pids, .. } = self.console.foreground();
            let is_fork = !is_shell && program.and_then(program_name) == shell;
            // A fork sleeps until the shell has set up its job.
            let is_held = is_fork && pids.len() == 1 && self.console.modes().canonical;
            is_held || (running && (is_shell || is_fork))
        })
    }

    /// Writes the answers to a program's queries, if it is set up to read them.
    /// Otherwise the terminal would echo them into the output.
    pub(super) fn offer_answers(&mut self) {
        if !self.output.answers().is_empty() {
            let modes = self.console.modes();
            if !modes.canonical && !modes.echo {
                self.write_answers();
            }
        }
    }

    /// Also returns whether the sighting is of a terminal with no input or mark still under way.
    fn sight(&mut self) -> (Sighting, bool) {
        // In this order, a process that is seen reading has dealt with all input,
        // and all that it printed before is drained.
        let had_unread_input = self.console.has_unread_input();
        let foreground = self.console.foreground();
        let before = (self.tracker.marks, self.activity.input);
        self.drain();
        let sighting = Sighting {
            foreground,
            modes: self.console.modes(),
            look: self.output.look(),
            has_prompted: self.has_prompted,
            hides_input: self.tracker.hides_input,
            since_input: self.activity.input.elapsed(),
            since_output: self.activity.output.elapsed(),
        };
        (sighting, !had_unread_input && before == (self.tracker.marks, self.activity.input))
    }

    fn pace_typing(&mut self, sighting: &Sighting, is_current: bool) {
        let Some(pause) = self.keyboard.pause() else { return };
        if self.keyboard.holds_text() && self.tracker.stance() != Stance::Program {
            return self.pass_text_to_prompt();
        }
        let is_ready = is_current
            && match sighting.foreground.reader.map(|reader| reader.manner) {
                Some(Manner::Blocks) => true,
                Some(_) => !sighting.foreground.running,
                None => sighting.foreground.opaque && sighting.quiet() >= Duration::from_millis(10),
            };
        if is_ready && (pause != Pause::AfterEscape || sighting.since_input >= ESCAPE_PAUSE) {
            self.keyboard.resume();
        } else if sighting.since_input >= TYPING_PATIENCE
            && !(self.keyboard.holds_fragile_text() && (sighting.takes_nothing() || !is_current))
        {
            self.keyboard.stop_pausing();
        }
    }

    /// Returns whether the program has been left as it was seen.
    fn answer_queries(&mut self, sighting: &Sighting) -> bool {
        self.repeat_lost_query(sighting);
        if self.output.answers().is_empty() {
            return true;
        }
        if sighting.foreground.reader.is_some() && !sighting.modes.canonical {
            self.write_answers();
            return false;
        }
        if sighting.foreground.reader.is_some() || sighting.since_output >= ANSWER_LIFETIME {
            self.output.answers().clear();
        }
        true
    }

    /// PowerShell asks for the cursor after each command, and waits for ever if an interrupt
    /// flushes the question or its answer. Any other read of its own ends at the extra answer.
    fn repeat_lost_query(&mut self, sighting: &Sighting) {
        if self.hooks.dialect == Dialect::PowerShell
            && self.tracker.stance() == Stance::Program
            && sighting.shell_reads()
            && std::mem::take(&mut self.was_flushed)
            && self.output.answers().is_empty()
        {
            self.output.feed(b"\x1b[6n");
        }
    }

    fn write_answers(&mut self) {
        let answers = std::mem::take(self.output.answers());
        if self.tracker.stance() == Stance::Program {
            self.console.write(answers.as_bytes());
            match self.hooks.dialect {
                Dialect::Bash => self.tracker.disturb(),
                // Its editor drops an answer that nobody has read.
                Dialect::PowerShell => self.tracker.unsettle(),
            }
            self.activity.input = std::time::Instant::now();
        }
    }

    fn judge(&mut self, sighting: &Sighting) -> Option<Asking> {
        let is_relaying = sighting.foreground.running && sighting.quiet() < MARK_PATIENCE;
        match self.tracker.stance() {
            Stance::Changing if self.tracker.lacks_editor() && sighting.shell_reads() => {
                self.repair(self.hooks.editor_keys(self.tracker.exit_code.unwrap_or(0)));
            }
            Stance::Changing if self.tracker.awaits_relay() && is_relaying => {}
            Stance::Changing if sighting.editor_waits() => {
                self.tracker.editor_waits(&mut self.output);
                self.wrap_up_commands();
            }
            Stance::Changing if self.has_editor_left(sighting) => {
                self.tracker.editor_left(&mut self.output);
            }
            Stance::Program if self.repair_hooks(sighting) => {}
            Stance::Program => return sighting.asking(),
            _ => {}
        }
        None
    }

    /// Whether a command has the terminal, though no mark has said so.
    fn has_editor_left(&self, sighting: &Sighting) -> bool {
        let Sighting { foreground, modes, since_input, .. } = sighting;
        let is_late = *since_input >= MARK_PATIENCE;
        match self.tracker.vintage {
            Vintage::Modern => modes.canonical && is_late,
            Vintage::Old => {
                !foreground.is_shell || (modes.canonical && (is_late || !foreground.running))
            }
        }
    }

    /// Starts a repair if Bash seems to be at a prompt that it has not reported.
    fn repair_hooks(&mut self, sighting: &Sighting) -> bool {
        let is_suspect = self.hooks.dialect == Dialect::Bash && sighting.editor_waits();
        if !is_suspect || self.has_tried_repair {
            return false;
        }
        let Some(replaced) = self.console.shell_was_replaced() else { return false };
        self.has_tried_repair = replaced || self.tracker.may_lack_hooks(&sighting.look);
        if self.has_tried_repair {
            self.repair(self.hooks.repair_keys(replaced));
        }
        self.has_tried_repair
    }

    fn repair(&mut self, keys: String) {
        self.tracker.begin_repair();
        self.keyboard.cut_in(keys.as_bytes());
    }
}
