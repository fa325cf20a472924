//! What goes into a session, and what comes out.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use termhost_screen::{Matcher, Snapshot, View};
use termhost_shell::Flag;
use termhost_types::{
    Command, Commands, Delivery, EventKind, Exit, Foreground, Input, News, Orphan, Page, Result,
    Screen, Signal, Size, Status, TtyModes, Wait,
};

/// Tells one call from another. The owner of the session chooses them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(pub u64);

/// Something that has happened.
pub enum Event<'a> {
    /// The session may now do what is due.
    Tick,
    /// The terminal has printed this.
    Output(&'a [u8]),
    /// The terminal has taken this many of the outgoing bytes.
    Wrote(usize),
    /// The shell is gone.
    Exited(Exit),
    /// A call has come, which gets one [`Action::Answer`].
    Call(CallId, Call),
    /// Its caller has gone.
    Cancel(CallId),
    /// The viewer with this number has done something.
    Gesture(u64, Gesture),
    /// Whether anyone would hear of a change from now on.
    Watched(bool),
    /// The outcome of [`Action::Look`].
    Sight(Sight),
    /// These processes have lost their parents since the last such event.
    Orphans(Vec<Orphan>),
    /// Whether [`Action::Stage`] has worked.
    Staged(bool),
    /// The outcome of [`Action::Renew`]: the new shell's process id.
    Renewed(CallId, Result<u32>),
    /// The outcome of [`Action::Signal`].
    Signalled(CallId, Result<Delivery>),
    /// Whether [`Action::Search`] has found its pattern.
    Found(CallId, Result<bool>),
}

/// Something to do, in the order given. Only a search may report its outcome after other events.
pub enum Action {
    /// In this order: ask whether input is unread, ask what the foreground does, pass on all
    /// output, and read the modes. Only then has a process that is seen reading dealt with all
    /// input, and is its output complete.
    Look {
        /// Also find the [`Details`].
        is_thorough: bool,
        /// The process ids of the background jobs, to find which have ended.
        jobs: Vec<u32>,
    },
    /// Put this text in the file from which the shell's hooks take it.
    Stage(String),
    /// This command, and nothing else, is about to be typed. With `None`, anything may be.
    Announce(Option<String>),
    /// Raise or lower a flag for the hooks.
    Flag(Flag, bool),
    /// A command has ended, or the shell has started. What was staged or flagged is no longer
    /// needed, and there may be [`Event::Orphans`].
    EndCommand,
    /// Let other terminals start from the state that the shell has last saved.
    ShareState,
    /// Have the shell save its state at its next prompt.
    SaveState,
    /// Start the shell that this call needs from that state, with a screen of this size. The old one
    /// stays for its jobs, and gets no more input.
    Renew(CallId, Size),
    /// Send SIGINT to the shell, if a program is in the foreground.
    InterruptShell,
    /// The shell has loaded its hooks, so any `exec` before that needs no repair.
    NoteShell,
    /// Write the terminal's answers to a program's queries, ahead of all else.
    Reply(String),
    /// Drop what has been typed and not read.
    DiscardInput,
    /// Give the terminal this size.
    Resize(Size),
    /// Signal the foreground program.
    Signal {
        /// Whose signal it is.
        call: CallId,
        /// Which.
        signal: Signal,
        /// Whether it may go to the shell itself.
        may_reach_shell: bool,
    },
    /// Keep this for the call's searches, until it is answered or cancelled.
    Watch(CallId, Box<Matcher>),
    /// Look for the call's pattern in this.
    Search(CallId, Arc<Snapshot>),
    /// End a call.
    Answer(CallId, Box<Result<Answer>>),
    /// Tell listeners.
    Tell(EventKind),
    /// Tell viewers that a frame would differ.
    Redraw,
    /// The shell was told to end. End every process, and keep the terminal readable.
    EndProcesses,
    /// End every process, and then the terminal.
    HangUp,
}

/// What a caller asks for.
pub enum Call {
    /// Type, wait, and give up to this many bytes of new output.
    Send(Box<Input>, Wait, usize),
    /// The same for a command that could go to another terminal. Whatever holds this one, the
    /// error is `WrongState` if nothing has been typed.
    Offer(Box<Input>, Wait, usize),
    /// Either of those, but what it types at the prompt must go to a new shell.
    InNewShell(Box<Self>),
    /// Give new output without typing, and perhaps without waiting.
    Read(Option<Wait>, usize),
    /// Wait this long for anything that a status would show as changed.
    Change(Duration),
    /// Give the status alone.
    Status,
    /// Give the whole history, and where in it the output of the command with this id lies.
    History(Option<i64>),
    /// Give a page of the command log.
    Commands(Page),
    /// Give up to this many bytes of the screen.
    Screen(usize),
    /// Signal the foreground program, and wait briefly for the effect.
    Signal(Signal),
    /// Wait for a person to hand the terminal back.
    Handover {
        /// What the person is shown.
        reason: String,
        /// Start secret input.
        secret: bool,
        /// The longest wait.
        timeout: Duration,
    },
    /// Give what a person is told of the terminal.
    Overview,
    /// Give that, and a picture of the screen.
    Frame,
    /// For a person: the history, and some of the command log.
    Past(Pick),
    /// End the terminal, unless a person has it.
    Close,
    /// The same, but only if nothing runs in it.
    CloseIfIdle,
}

/// What a viewer does.
pub enum Gesture {
    /// Takes control, and types these keys.
    Type(Vec<u8>),
    /// Takes control, and turns secret input on or off.
    Secret(bool),
    /// Gives the terminal back, which also ends secret input.
    HandBack,
    /// Goes away.
    Leave,
}

/// The result of a [`Call`].
pub struct Answer {
    /// What the terminal is doing, but for the ports of its jobs and of `pids`.
    pub status: Status,
    /// The processes whose ports belong in the status.
    pub pids: Vec<u32>,
    /// What the call got.
    pub content: Content,
}

/// What a [`Call`] got besides the status.
pub enum Content {
    /// The status was all that it asked for.
    Nothing,
    /// The wait for a change is over. The status is not for the agent, who is yet to be told.
    Changed,
    /// New output.
    Output(News),
    /// The history.
    History(Box<History>),
    /// A page of the command log.
    Commands(Commands),
    /// The screen.
    Screen(Screen),
    /// Where a signal went.
    Delivery(Delivery),
    /// Whether the person handed back.
    Returned(bool),
    /// What only a person is told.
    Overview(Aside),
    /// The same, with the screen's size and what repaints it.
    Frame(Aside, Size, String),
    /// The history, and the commands that were picked.
    Past(View, Vec<Placed>),
}

/// What a person sees beside a terminal's status.
pub struct Aside {
    /// Why the agent asks for them, if it does.
    pub request: Option<String>,
    /// The latest command.
    pub command: Option<String>,
}

/// Which commands of the log are wanted.
pub enum Pick {
    /// No command.
    None,
    /// The one with this id. One below 0 counts back from the latest.
    One(i64),
    /// The latest so many of those before the one with this id.
    Before(u64, usize),
    /// Those whose text ends between these offsets in the history.
    Within(Range<u64>),
}

/// A command of the log.
pub struct Placed {
    /// Its entry.
    pub command: Command,
    /// How long ago it started.
    pub age: Duration,
    /// Where its output lies in the history.
    pub output: Range<u64>,
}

/// All that a page of the history is cut from.
pub struct History {
    /// The text.
    pub view: View,
    /// Whether any of it was not UTF-8.
    pub has_replaced: bool,
    /// The command that was asked for, and where its output lies.
    pub command: Option<(Command, Range<u64>)>,
}

/// What a look has found.
#[derive(Debug, Clone, Default)]
pub struct Sight {
    /// A read would have returned at once.
    pub had_unread_input: bool,
    /// What the foreground was doing.
    pub foreground: Foreground,
    /// The name of its program.
    pub program: Option<String>,
    /// How the terminal treats what is typed.
    pub modes: TtyModes,
    /// Whether the shell has run `exec` since this was last true. Known only while it has the
    /// terminal in raw mode, and is of a kind that the hooks can be loaded into.
    pub was_replaced: Option<bool>,
    /// The process ids of the background jobs that have ended.
    pub ended_jobs: Vec<u32>,
    /// Only from a thorough look.
    pub details: Option<Details>,
}

/// What is too slow to find at every look.
#[derive(Debug, Clone, Default)]
pub struct Details {
    /// The TCP ports that the foreground listens on.
    pub ports: Vec<u16>,
    /// The foreground has a TCP connection open.
    pub is_connected: bool,
    /// Whether anything but the shell is alive.
    pub has_programs: bool,
    /// The foreground is a fork of the shell that has yet to become a program.
    pub is_fork: bool,
    /// Its program is a POSIX shell that takes its commands from the terminal.
    pub is_interactive_shell: bool,
}
