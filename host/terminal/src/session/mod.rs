//! One terminal, owned by one thread. Calls reach it through a [`Handle`].

mod activity;
mod audience;
mod editor;
mod handle;
mod keyboard;
mod lookout;
mod observe;
mod person;
mod secret;
mod tracker;
mod typing;
mod verdict;
mod wait;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

pub(crate) use audience::Audience;
pub(crate) use handle::Handle;
pub(crate) use person::Gesture;

use crate::folder::PrivateFolder;
use crate::plan::Prepared;
use crate::platform::{Console, KeeperNews, Waker};
use crate::shell::{Dialect, Hooks, Mark, MarkScanner, Piece};
use crate::{Delivery, EventKind, Exit, Info, Report, Result, Signal, Size};
use activity::Activity;
use keyboard::Keyboard;
use person::Presence;
use termhost_screen::Output;
use tracker::Tracker;
use wait::Waiter;

/// More than a PTY holds, so one drain takes all that was printed before it.
const DRAIN_BYTES: usize = 128 * 1024;
const READ_BYTES: usize = 16 * 1024;
/// Longer than the keeper takes to end everything, or to give up.
const KEEPER_PATIENCE: Duration = Duration::from_secs(6);

type Job = Box<dyn FnOnce(&mut Session) + Send>;

struct Session {
    info: Info,
    console: Console,
    processes: Processes,
    hooks: Hooks,
    scanner: MarkScanner,
    tracker: Tracker,
    output: Output,
    keyboard: Keyboard,
    activity: Activity,
    waiters: Vec<Waiter>,
    presence: Presence,
    audience: Audience,
    /// Something has happened that may end a wait.
    has_news: bool,
    /// Once for each input: the line editor may be reading for a command.
    has_tried_repair: bool,
    /// The running command has been seen to wait at a prompt of its own.
    has_prompted: bool,
    /// The terminal has dropped its queues during the running command, as it does at Ctrl-C.
    was_flushed: bool,
    /// The value of `tracker.finished` at the last prompt that a caller was told of.
    reported_prompt: u64,
    /// When a send was cancelled, if its command has yet to be interrupted.
    cancelled: Option<Instant>,
    is_closing: bool,
    /// Removed when the session is dropped.
    _private_folder: PrivateFolder,
}

/// The life of a terminal's processes.
#[derive(Clone, Copy)]
enum Processes {
    Kept,
    Ending { deadline: Instant },
    Ended { all: bool },
}

impl Session {
    /// `info` lacks only the process id.
    fn start(info: Info, prepared: Prepared, size: Size, audience: Audience) -> io::Result<Self> {
        let size = size.fit_for_shell();
        let console = Console::start(&prepared.plan, size)?;
        let Prepared { plan, hooks, private_folder, .. } = prepared;
        // The keeper removes the private folder when the shell exits, but the history lives on.
        let spill_folder = plan.private_folder.parent().unwrap_or(&plan.private_folder);
        Ok(Self {
            info: Info { pid: console.shell_pid(), ..info },
            console,
            processes: Processes::Kept,
            scanner: hooks.scanner(),
            hooks,
            output: Output::new(size, spill_folder.into()),
            tracker: Tracker::new(plan.cwd),
            keyboard: Keyboard::default(),
            activity: Activity::new(),
            waiters: Vec::new(),
            presence: Presence::default(),
            audience,
            has_news: false,
            has_tried_repair: false,
            has_prompted: false,
            was_flushed: false,
            reported_prompt: 0,
            cancelled: None,
            is_closing: false,
            _private_folder: private_folder,
        })
    }

    /// Serves calls until the terminal is closed. Returns whether every process is gone.
    fn run(mut self, jobs: &Receiver<Job>, waker: &Arc<Waker>) -> (bool, Audience) {
        self.audience.tell(EventKind::Opened);
        loop {
            self.run_jobs(jobs);
            self.drop_cancelled();
            if self.has_news || self.next_review().is_some_and(|at| at <= Instant::now()) {
                self.review();
            }
            self.type_strokes();
            self.review_presence();
            self.audience.send_screen_event_if_due();
            let next_review = if self.has_news { Some(Instant::now()) } else { self.next_review() };
            match self.processes {
                Processes::Kept => self.wait_for_events(waker, next_review),
                Processes::Ending { deadline } if deadline <= Instant::now() => self.finish(),
                Processes::Ending { deadline } => {
                    self.wait_for_events(
                        waker,
                        Some(next_review.map_or(deadline, |at| at.min(deadline))),
                    );
                }
                Processes::Ended { all } if self.is_closing => return (all, self.audience),
                Processes::Ended { .. } => waker.sleep(next_review.map(time_until)),
            }
        }
    }

    fn run_jobs(&mut self, jobs: &Receiver<Job>) {
        loop {
            match jobs.try_recv() {
                Ok(job) => {
                    self.drain();
                    job(self);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => return self.close(),
            }
        }
    }

    fn wait_for_events(&mut self, waker: &Waker, until: Option<Instant>) {
        let ready = self.console.wait(waker, self.keyboard.needs_room(), until.map(time_until));
        if ready.output || ready.keeper {
            self.drain();
        }
        if ready.keeper {
            match self.console.keeper_news() {
                KeeperNews::ShellEnded(exit) => {
                    self.note_exit(exit);
                    // Nothing could reach what the shell leaves behind.
                    self.end_processes();
                }
                KeeperNews::Gone => self.finish(),
            }
        }
    }

    /// Takes in what has been printed, but no more of a flood than lets calls be served.
    fn drain(&mut self) {
        let mut buffer = [0; READ_BYTES];
        let mut budget = DRAIN_BYTES;
        while budget > 0
            && let length @ 1.. = self.console.read(&mut buffer)
        {
            budget = budget.saturating_sub(length);
            self.activity.output = Instant::now();
            self.audience.note_output();
            self.scanner.scan(&buffer[..length], |piece| match piece {
                Piece::Output(bytes) => self.tracker.on_output(bytes, &mut self.output),
                Piece::Mark(mark) => {
                    self.has_news |= mark == Mark::Prompt;
                    self.tracker.on_mark(mark, &mut self.output);
                }
            });
        }
        self.wrap_up_commands();
        self.offer_answers();
    }

    /// Does what follows a command's end, which either a mark or the kernel has shown.
    fn wrap_up_commands(&mut self) {
        if self.tracker.endings.is_empty() {
            return;
        }
        self.hooks.unstage();
        self.console.command_ended();
        (self.has_tried_repair, self.has_prompted, self.was_flushed) = (false, false, false);
        for exit_code in self.tracker.endings.drain(..) {
            match exit_code {
                Some(_) => self.audience.tell(EventKind::CommandFinished { exit_code }),
                // The first answer only tells the probe which program the shell is.
                None if self.tracker.finished == 1 => _ = self.console.shell_was_replaced(),
                None => {}
            }
        }
    }

    fn report<T>(&mut self, content: impl FnOnce(&mut Output) -> T) -> Report<T> {
        let seen = self.observe();
        let status = self.status(&seen, None);
        self.presence.note_told(&status);
        Report { info: self.info.clone(), status, content: content(&mut self.output) }
    }

    fn signal(&mut self, signal: Signal) -> Result<Delivery> {
        self.check_control()?;
        self.check_alive()?;
        let is_at_prompt = self.is_at_prompt();
        if is_at_prompt {
            // It would pass for the signal's doing.
            self.tracker.exit_code = None;
        }
        let delivery = if signal == Signal::Interrupt && (is_at_prompt || self.wants_ctrl_c()) {
            self.press_interrupt();
            Delivery { group: self.info.pid }
        } else {
            let delivery = self.console.signal(signal, self.hooks.dialect.may_be_sent(signal))?;
            if signal != Signal::Suspend {
                // The shell would run what the program has not read.
                self.discard_all_input();
            }
            delivery
        };
        self.tracker.disturb();
        self.keyboard.hold_next_text();
        self.activity.input = Instant::now();
        Ok(delivery)
    }

    /// Whether PowerShell itself has the terminal. It acts on the key at once, but while it reads,
    /// on the signal only at the next key, which is then lost.
    fn wants_ctrl_c(&self) -> bool {
        self.hooks.dialect == Dialect::PowerShell
            && self.console.foreground().pids == [self.info.pid]
    }

    fn close(&mut self) {
        self.is_closing = true;
        self.end_processes();
    }

    fn end_processes(&mut self) {
        if let Processes::Kept = self.processes {
            self.console.hang_up();
            self.processes = Processes::Ending { deadline: Instant::now() + KEEPER_PATIENCE };
        }
    }

    fn finish(&mut self) {
        self.processes = Processes::Ended { all: self.console.finish() };
        self.drain();
        // Unless the keeper has said otherwise, it was killed, and the shell after it.
        self.note_exit(Exit::Signal("SIGKILL".into()));
    }

    fn note_exit(&mut self, exit: Exit) {
        self.keyboard.clear();
        self.tracker.on_exit(exit, &mut self.output);
        self.has_news = true;
    }
}

fn time_until(moment: Instant) -> Duration {
    moment.saturating_duration_since(Instant::now())
}
