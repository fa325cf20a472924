//! Finds out what a terminal is doing, and acts on what only the kernel can tell.

use std::path::Path;

use termhost_shell::{Chore, Vintage};
use termhost_types::{Awaiting, Manner, State, Status, WaitReason};

use crate::approach::is_relay;
use crate::keyboard::Pause;
use crate::message::{Action, Sight};
use crate::state::{Addressee, Hooks, Session};
use crate::timing::{
    ANSWER_LIFETIME, ESCAPE_PAUSE, HIDDEN_READER_PAUSE, MARK_PATIENCE, TYPING_PATIENCE,
};
use crate::tracker::Stance;
use crate::verdict::{Asking, Sighting};

impl Session {
    /// With `is_current`, no mark came during the look.
    pub(crate) fn observe(&mut self, sight: Option<Sight>, is_current: bool) {
        let has_looked = sight.is_some();
        (self.review.sight, self.review.asking) = (sight.unwrap_or_default(), None);
        let ended = &self.review.sight.ended_jobs;
        self.jobs.retain(|job| !ended.contains(&job.pid));
        self.untold.has_ending |= !ended.is_empty();
        if self.keyboard.is_empty() {
            self.nest.expire(self.now - self.activity.input, &mut self.output);
        }
        if has_looked {
            if is_current {
                self.nest.check_alive(&self.review.sight.foreground.pids, &mut self.output);
            }
            self.note_far_shell();
            self.act_on_sight(is_current && !self.review.sight.had_unread_input);
        }
        self.follow_commands();
        self.interrupt_cancelled();
        self.tidy_after_person();
        self.audience.note_state(self.state(), &mut self.actions);
    }

    pub(crate) fn state(&self) -> State {
        match (self.tracker.stance(), self.review.asking) {
            (Stance::Exited(exit), _) => State::Exited(exit),
            _ if !self.keyboard.is_empty() || self.review.cancelled.is_some() => State::Running,
            _ if self.nest.is_at_rest() => State::Prompt { exit_code: self.nest.exit_code() },
            (Stance::Prompt, _) => State::Prompt { exit_code: self.tracker.exit_code },
            (Stance::Continuation, _) => {
                State::Input { awaiting: Awaiting::Continuation, guessed: false }
            }
            (_, Some(Asking { awaiting, guessed, .. })) => State::Input { awaiting, guessed },
            (_, None) => State::Running,
        }
    }

    /// Also returns the processes whose ports belong in it.
    pub(crate) fn status(&self, wait_reason: Option<WaitReason>) -> (Status, Vec<u32>) {
        let state = self.state();
        let has_program = !matches!(state, State::Prompt { .. } | State::Exited(_));
        let sight = Some(&self.review.sight).filter(|_| has_program);
        let ports = sight.and_then(|it| Some(it.details.as_ref()?.ports.clone()));
        let pids = sight.filter(|_| ports.is_none()).map(|it| it.foreground.pids.clone());
        let status = Status {
            has_unread_input: state == State::Running
                && self.command.addressee == Some(Addressee::Anyone)
                && (self.review.sight.had_unread_input || self.keyboard.holds_text()),
            has_changed: self.has_changed(),
            command_id: self.log.latest_id(),
            jobs: self.jobs.clone(),
            state,
            wait_reason,
            cwd: self.cwd().into(),
            program: sight.and_then(|sight| sight.program.clone()),
            ports: ports.unwrap_or_default(),
            full_screen: self.output.is_full_screen(),
            quiet: self.now - self.activity.output,
            draft: self.tracker.draft().map(String::from),
            unsent_bytes: self.keyboard.unsent_bytes() as u64,
            control: self.presence.control(),
            wait_limit: None,
            workspace_change: None,
            denied: None,
            has_left_jobs: false,
            profile_failure: None,
            has_outdated_shell: false,
            via: self.nest.place().map(|(way, _)| way.via.clone()),
            lost: self.untold.lost.clone(),
            undone: Vec::new(),
        };
        (status, pids.unwrap_or_default())
    }

    /// That of the innermost shell.
    pub(crate) fn cwd(&self) -> &Path {
        self.nest.place().map_or(&self.tracker.cwd, |(_, cwd)| cwd)
    }

    /// Whether the shell has the terminal, and runs no program.
    pub(crate) fn is_shell_alone(&self) -> bool {
        self.review.sight.foreground.pids == [self.shell.pid]
    }

    /// With `is_current`, no input or mark is still under way.
    fn act_on_sight(&mut self, is_current: bool) {
        let Sight { foreground, program, modes, was_replaced, .. } = &self.review.sight;
        if *was_replaced == Some(true) {
            self.command.hooks = Hooks::Replaced;
        }
        let sighting = Sighting {
            foreground: foreground.clone(),
            modes: *modes,
            look: self.output.look(),
            has_prompted: self.command.has_prompted,
            hides_input: self.tracker.hides_input,
            is_conduit: program.as_deref().is_some_and(is_relay),
            since_input: self.now - self.activity.input,
            since_output: self.now - self.activity.output,
        };
        self.activity.note(&sighting, self.now);
        let is_holding = self.keyboard.holds_text() && self.tracker.stance() == Stance::Changing;
        let is_current = self.answer_queries(&sighting, is_current) && is_current;
        if is_current && (self.keyboard.is_empty() || is_holding) {
            self.review.asking = self.judge(&sighting);
            if self.review.asking.is_some_and(|asking| asking.blocked) {
                self.output.end_sequence();
            }
            self.command.has_prompted |= self.review.asking.is_some()
                && sighting.is_mid_line()
                && !sighting.look.cursor_hidden;
        }
        self.pace_typing(&sighting, is_current);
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
                None => sighting.foreground.opaque && sighting.quiet() >= HIDDEN_READER_PAUSE,
            };
        if is_ready && (pause != Pause::AfterEscape || sighting.since_input >= ESCAPE_PAUSE) {
            let is_blocked =
                sighting.foreground.reader.is_some_and(|it| it.manner == Manner::Blocks);
            if is_blocked && self.command.addressee == Some(Addressee::Anyone) {
                // It has come to wait for what was sent early.
                self.address_input(Some(Addressee::of_reader(sighting.awaiting())));
            }
            self.keyboard.resume();
        } else if sighting.since_input >= TYPING_PATIENCE {
            let may_reach_shell = sighting.takes_nothing() || !is_current;
            if may_reach_shell && sighting.modes.canonical {
                // The program may only peek, and then no reader would ever be seen.
                self.keyboard.take_back_keys();
            }
            if !(may_reach_shell && self.keyboard.holds_fragile_text()) {
                self.keyboard.stop_pausing();
            }
        }
    }

    /// Answers a program's queries, if it is set up to read them. Otherwise the terminal would
    /// echo them into the output. Returns whether the program has been left as it was seen.
    fn answer_queries(&mut self, sighting: &Sighting, is_current: bool) -> bool {
        let Sighting { foreground, modes, since_output, .. } = sighting;
        let has_reader = is_current && foreground.reader.is_some();
        if is_current && self.may_have_lost_query(sighting) {
            self.output.feed(b"\x1b[6n");
        }
        if !self.output.owes_answers() {
            return true;
        }
        if !modes.canonical && (!modes.echo || has_reader) {
            self.write_answers();
            return false;
        }
        if has_reader || *since_output >= ANSWER_LIFETIME {
            self.output.answers().clear();
        }
        true
    }

    /// An interrupt can flush the shell's question for the cursor, or its answer. Any other read of
    /// the shell's own ends at an extra answer, as the interrupt meant it to.
    fn may_have_lost_query(&mut self, sighting: &Sighting) -> bool {
        self.shell.driver.habits().asks_for_cursor
            && self.tracker.stance() == Stance::Program
            && sighting.shell_reads()
            && std::mem::take(&mut self.command.was_flushed)
            && !self.output.owes_answers()
    }

    fn write_answers(&mut self) {
        let answers = std::mem::take(self.output.answers());
        if self.tracker.stance() == Stance::Program {
            self.actions.push_back(Action::Reply(answers));
            self.tracker.unsettle();
            if !self.shell.driver.habits().drops_answers {
                self.tracker.touch();
            }
            self.activity.input = self.now;
        }
    }

    fn judge(&mut self, sighting: &Sighting) -> Option<Asking> {
        let is_busy = sighting.foreground.running || sighting.foreground.has_running_job;
        let is_relaying = is_busy && sighting.quiet() < MARK_PATIENCE;
        match self.tracker.stance() {
            Stance::Changing if self.tracker.lacks_editor() && sighting.shell_reads() => {
                self.repair(Chore::RestoreEditor(self.tracker.exit_code.unwrap_or(0)));
            }
            Stance::Changing if self.tracker.awaits_relay() && is_relaying => {}
            Stance::Changing if sighting.editor_waits() => {
                self.tracker.editor_waits(&mut self.output);
                self.follow_commands();
            }
            Stance::Changing if self.has_editor_left(sighting) => {
                self.tracker.editor_left(&mut self.output);
            }
            Stance::Program if self.nest.depth() > 0 => return self.judge_nested(sighting),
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

    /// Starts a repair if the shell seems to be at a prompt that it has not reported.
    fn repair_hooks(&mut self, sighting: &Sighting) -> bool {
        let is_suspect = sighting.editor_waits() && self.review.sight.was_replaced.is_some();
        if !is_suspect || self.command.has_tried_repair {
            return false;
        }
        let chore = match self.command.hooks {
            Hooks::Loaded => {
                self.tracker.may_lack_hooks(&sighting.look).then_some(Chore::RepairHook)
            }
            Hooks::Replaced => {
                self.command.hooks = Hooks::Lost;
                Some(Chore::LoadHooks)
            }
            Hooks::Lost => None,
        };
        self.command.has_tried_repair = chore.is_some_and(|chore| self.repair(chore));
        self.command.has_tried_repair
    }

    /// Returns whether the shell has a way.
    fn repair(&mut self, chore: Chore) -> bool {
        let Some(keys) = self.shell.driver.keys_to(chore) else { return false };
        self.tracker.begin_repair();
        self.keyboard.cut_in(keys.as_bytes());
        true
    }
}
