//! What happens as a command starts and ends: its entry in the log, its jobs and its leftovers.

use termhost_shell::{Chore, Flag, is_comment};
use termhost_types::{EventKind, Exit, Job, Orphan};

use crate::message::Action;
use crate::state::{Addressee, Command, Session};
use crate::tracker::Step;
use crate::waiter::{Goal, Waiter};

/// Past this, the oldest of each are forgotten. The log still has the codes.
const MAX_UNTOLD_EXITS: usize = 50;
const MAX_JOBS: usize = 100;
const MAX_QUOTED_BYTES: usize = 200;

impl Session {
    /// Notes that `text` is typed as a whole command.
    pub(crate) fn expect_command(&mut self, text: &str) {
        if !is_comment(text) {
            self.log.expect(text, &self.tracker.cwd, self.now);
        }
    }

    /// Acts on what the marks or the kernel have shown.
    pub(crate) fn follow_commands(&mut self) {
        self.follow_nested();
        while let Some(step) = self.tracker.steps.pop_front() {
            let is_secret = self.presence.secret.is_some();
            match step {
                Step::Began { .. } | Step::Dropped(_) if is_secret => {}
                Step::Began { line, .. } if is_comment(&line) && !self.log.has_open() => {}
                Step::Began { line, offset } => {
                    // Without a mark, a start may show only at the command's end.
                    let started = self.activity.input.max(self.activity.command_end);
                    self.log.begin(&line, offset, &self.tracker.cwd, started);
                }
                Step::Ended { exit_code, offset } => self.end_command(exit_code, offset),
                Step::Left(code) => {
                    self.keyboard.clear();
                    self.tracker.on_exit(Exit::Code(code), &mut self.output);
                    self.actions.push_back(Action::EndProcesses);
                    self.review.is_due = true;
                }
                Step::Loaded => self.actions.push_back(Action::NoteShell),
                Step::TrapsInterrupt => self.command.traps_interrupt = true,
                Step::Dropping => {
                    self.drop_programs_input();
                    let keys = self.shell.driver.keys_to(Chore::StopDropping).unwrap_or_default();
                    self.keyboard.cut_in(keys.as_bytes());
                }
                Step::Dropped(text) => self.quote_dropped(|quoted| quoted.insert_str(0, &text)),
                Step::Job { pid, command } => self.add_job(pid, command),
            }
        }
    }

    /// Has the hooks drop, or no longer drop, what is unread when the command ends.
    pub(crate) fn address_input(&mut self, addressee: Option<Addressee>) {
        self.command.addressee = addressee;
        self.actions.push_back(Action::Flag(Flag::Unread, self.command.owns_input()));
    }

    /// Drops what has yet to be typed to a program that has ended.
    pub(crate) fn drop_programs_input(&mut self) {
        if self.command.owns_input() {
            self.drop_unsent_text();
        }
    }

    pub(crate) fn drop_unsent_text(&mut self) {
        let unsent = self.keyboard.take_all_text();
        if !unsent.trim().is_empty() {
            self.quote_dropped(|quoted| quoted.push_str(&unsent));
        }
    }

    pub(crate) fn quote_dropped(&mut self, add: impl FnOnce(&mut String)) {
        let quoted = self.untold.dropped_input.get_or_insert_default();
        if matches!(self.command.addressee, Some(Addressee::Program | Addressee::Anyone)) {
            add(quoted);
            quoted.truncate(quoted.floor_char_boundary(MAX_QUOTED_BYTES));
        }
    }

    /// Ends the command of the shell at `depth` in the log, and tells of it.
    pub(crate) fn end_entry(&mut self, depth: usize, exit_code: Option<i32>, offset: u64) {
        let agents_output = self.presence.secret.as_mut().map(|it| &mut it.agents_output);
        let offset = agents_output.map_or(offset, |output| output.end_command());
        let exits = &mut self.untold.exits;
        if self.log.end(depth, exit_code, offset, self.now) {
            exits.extend(exit_code.map(|code| (offset, code)));
            exits.drain(..exits.len().saturating_sub(MAX_UNTOLD_EXITS));
            self.untold.has_ending = true;
            if exit_code.is_some() {
                self.audience.tell(EventKind::CommandFinished { exit_code }, &mut self.actions);
            }
        }
    }

    fn end_command(&mut self, exit_code: Option<i32>, offset: u64) {
        self.end_entry(0, exit_code, offset);
        let is_awaited = |it: &Waiter| it.is_send && matches!(it.goal, Goal::News(_));
        if self.command.relay.is_some() && !self.waiters.iter().any(is_awaited) {
            self.untold.lost = self.command.relay.take();
        }
        self.drop_programs_input();
        self.actions.push_back(Action::EndCommand);
        self.actions.extend(self.presence.secret.is_none().then_some(Action::ShareState));
        (self.command, self.activity.command_end) = (Command::default(), self.now);
    }

    /// Takes for jobs what the latest command has left running without the shell's knowledge, as
    /// `(server &)` and many scripts do. A daemon counts only if the command asks for one.
    pub(crate) fn adopt(&mut self, orphans: Vec<Orphan>) {
        let Ok((command, _)) = self.log.find(-1) else { return };
        for Orphan { pid, group, is_daemon } in orphans {
            let is_known = self.jobs.iter().any(|job| job.pid == group);
            if !is_known && (!is_daemon || command.text.contains("setsid")) {
                self.add_job(pid, command.text.clone());
            }
        }
    }

    fn add_job(&mut self, pid: u32, command: String) {
        let is_secret = self.presence.secret.is_some();
        if self.jobs.iter().all(|job| job.pid != pid) {
            let command = if is_secret { String::new() } else { command };
            let command_id = self.log.latest_id().filter(|_| !is_secret);
            self.jobs.push(Job { pid, command, ports: Vec::new(), command_id });
            self.jobs.drain(..self.jobs.len().saturating_sub(MAX_JOBS));
        }
    }
}
