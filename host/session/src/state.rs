//! All that a session knows.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use termhost_screen::Output;
use termhost_shell::{Driver, MarkScanner, Setup};
use termhost_types::{Awaiting, EventKind, Job, Size};

use crate::activity::Activity;
use crate::audience::Audience;
use crate::keyboard::Keyboard;
use crate::log::Log;
use crate::message::{Action, Call, CallId, Gesture, Sight};
use crate::nest::Nest;
use crate::presence::Presence;
use crate::tracker::Tracker;
use crate::verdict::Asking;
use crate::waiter::Waiter;

/// One terminal.
pub struct Session {
    /// The time of the event at hand.
    pub(crate) now: Instant,
    pub(crate) shell: Shell,
    pub(crate) tracker: Tracker,
    pub(crate) nest: Nest,
    pub(crate) command: Command,
    pub(crate) log: Log,
    /// Those that were alive at the last look.
    pub(crate) jobs: Vec<Job>,
    pub(crate) untold: Untold,
    pub(crate) output: Output,
    pub(crate) keyboard: Keyboard,
    pub(crate) activity: Activity,
    pub(crate) review: Review,
    pub(crate) inbox: VecDeque<Request>,
    pub(crate) waiters: Vec<Waiter>,
    pub(crate) presence: Presence,
    pub(crate) audience: Audience,
    pub(crate) actions: VecDeque<Action>,
}

/// A shell that has just been started.
pub struct Start {
    /// The terminal's id, for messages.
    pub id: String,
    /// The shell's process id.
    pub pid: u32,
    /// Its kind.
    pub driver: Arc<dyn Driver>,
    /// That of its hooks.
    pub setup: Setup,
    /// Its first folder.
    pub cwd: PathBuf,
    /// The size of its screen.
    pub size: Size,
    /// Where old history goes.
    pub spill_folder: PathBuf,
}

pub(crate) struct Shell {
    pub id: String,
    pub pid: u32,
    pub driver: Arc<dyn Driver>,
    pub scanner: MarkScanner,
}

/// What holds from one command's end to the next.
#[derive(Default)]
pub(crate) struct Command {
    /// Once for each input: the line editor may be reading for a command.
    pub has_tried_repair: bool,
    pub hooks: Hooks,
    /// It has been seen to wait at a prompt of its own.
    pub has_prompted: bool,
    /// The terminal has dropped its queues, as it does at Ctrl-C.
    pub was_flushed: bool,
    /// A caller has been told of the prompt.
    pub is_prompt_reported: bool,
    /// The shell has a trap for SIGINT.
    pub traps_interrupt: bool,
    /// Set once text has been sent while it runs.
    pub addressee: Option<Addressee>,
    /// Its program, once that has shown the prompt of a shell behind it.
    pub relay: Option<String>,
}

impl Command {
    /// Whether what it leaves unread is dropped.
    pub fn owns_input(&self) -> bool {
        self.addressee.is_some_and(|it| it != Addressee::Anyone)
    }
}

/// Whom the input that is under way is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Addressee {
    /// Whoever reads it, the shell included.
    Anyone,
    /// The program that waited for it.
    Program,
    /// The same, and it is never quoted.
    PasswordPrompt,
    /// The hooks of a nested shell. That is never quoted either.
    NestedShell,
}

impl Addressee {
    pub fn of_reader(awaiting: Awaiting) -> Self {
        if awaiting == Awaiting::Hidden { Self::PasswordPrompt } else { Self::Program }
    }
}

/// What has happened since the agent last heard.
#[derive(Default)]
pub(crate) struct Untold {
    /// The name of the state that it was last given.
    pub last_state: &'static str,
    /// A command or a job has ended.
    pub has_ending: bool,
    pub output_taken: Option<Instant>,
    /// Where each command's output ends in the history, and its exit code.
    pub exits: Vec<(u64, i32)>,
    pub dropped_input: Option<String>,
    /// The program that led to a nested shell which has ended unasked.
    pub lost: Option<String>,
}

#[derive(Default, Clone, Copy)]
pub(crate) enum Hooks {
    #[default]
    Loaded,
    /// The shell has run `exec`, and the new one lacks them.
    Replaced,
    /// It has been told to load them. Until it reports, its editor would take their keys for text.
    Lost,
}

/// Every decision is made in a review, which starts with a look unless the shell is at rest.
#[derive(Default)]
pub(crate) struct Review {
    /// Something has happened that calls for one at once.
    pub is_due: bool,
    /// When the look under way began, and how many marks had come by then.
    pub looking: Option<(Instant, u64)>,
    /// What the look found. Empty without one.
    pub sight: Sight,
    /// The wait for input that it showed.
    pub asking: Option<Asking>,
    /// When a send was cancelled, if its command has yet to be interrupted.
    pub cancelled: Option<Instant>,
    /// How many looks in a row since then have found no program starting.
    pub calm_looks: u8,
}

/// Taken in order, one in each review.
pub(crate) enum Request {
    Call(CallId, Call),
    Gesture(u64, Gesture),
}

impl Session {
    /// Starts to follow a shell, which has printed nothing yet.
    pub fn new(start: Start, now: Instant) -> Self {
        let Start { id, pid, driver, setup, cwd, size, spill_folder } = start;
        Self {
            now,
            tracker: Tracker::new(cwd, driver.habits()),
            shell: Shell { id, pid, driver, scanner: setup.scanner() },
            nest: Nest::new(setup.nested()),
            command: Command::default(),
            log: Log::default(),
            jobs: Vec::new(),
            untold: Untold::default(),
            output: Output::new(size, spill_folder),
            keyboard: Keyboard::default(),
            activity: Activity::new(now),
            review: Review::default(),
            inbox: VecDeque::new(),
            waiters: Vec::new(),
            presence: Presence::default(),
            audience: Audience::new(now),
            actions: VecDeque::from([Action::Tell(EventKind::Opened)]),
        }
    }
}
