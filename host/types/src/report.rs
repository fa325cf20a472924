//! What a terminal tells its caller.

use std::path::PathBuf;
use std::time::Duration;

use crate::named::named;
use crate::{Command, Grant, Job, Mode, Safeguard, Shell, Size};

/// Which terminal, and the shell that it has now.
#[derive(Debug, Clone)]
pub struct Info {
    /// Such as `pty-1`. Never reused.
    pub id: String,
    /// The name given at opening.
    pub name: Option<String>,
    /// The shell that was asked for.
    pub shell: Shell,
    /// The shell's process id.
    pub pid: u32,
    /// What the terminal may write to.
    pub mode: Mode,
    /// What this machine cannot enforce of that mode.
    pub gaps: Vec<Safeguard>,
    /// The variables that it has not inherited, since they seem to hold secrets.
    pub withheld: Vec<String>,
}

/// A terminal, what it is doing, and what the call got from it.
#[derive(Debug, Clone)]
pub struct Report<T = ()> {
    /// Which terminal.
    pub info: Info,
    /// What it is doing.
    pub status: Status,
    /// What the call got.
    pub content: T,
}

/// What a terminal is doing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Status {
    /// What the caller can act on.
    pub state: State,
    /// Why the wait ended, if the call waited.
    pub wait_reason: Option<WaitReason>,
    /// The shell's folder, as of its last prompt.
    pub cwd: PathBuf,
    /// The local program that leads to the nested shell which this status is of.
    pub via: Option<String>,
    /// The same for one that has ended unasked, since the caller's last report.
    pub lost: Option<String>,
    /// The name of the foreground program, unless the shell is at its prompt or gone.
    pub program: Option<String>,
    /// The TCP ports that the foreground program listens on, ascending.
    pub ports: Vec<u16>,
    /// Whether the alternate screen is in use.
    pub full_screen: bool,
    /// The time since the last output.
    pub quiet: Duration,
    /// Text on the prompt's line that has not been submitted.
    pub draft: Option<String>,
    /// Bytes that were sent, but that the terminal has had no room for yet.
    pub unsent_bytes: u64,
    /// Who may type.
    pub control: Control,
    /// The host's limit, if it ended a wait that was asked to be longer.
    pub wait_limit: Option<Duration>,
    /// What has become of the workspace since the terminal opened.
    pub workspace_change: Option<WorkspaceChange>,
    /// The access that the output suggests a command has lacked.
    pub denied: Option<Grant>,
    /// Start-up files whose change has been undone, as the access that it would have needed.
    pub undone: Vec<Grant>,
    /// This send has had the shell replaced, and the old one has jobs.
    pub has_left_jobs: bool,
    /// Why the terminal that this call has opened lacks what the user's profile sets up.
    pub profile_failure: Option<String>,
    /// That terminal's shell is a Bash before 4.
    pub has_outdated_shell: bool,
    /// The id of the latest command.
    pub command_id: Option<u64>,
    /// The background jobs that are alive, oldest first.
    pub jobs: Vec<Job>,
    /// A running command has not read all that was typed.
    pub has_unread_input: bool,
    /// The state differs, or a command or a job has ended, since the caller's last report.
    pub has_changed: bool,
}

named! {
    /// How a workspace stopped being the folder that a terminal, and its sandbox, opened with.
    pub enum WorkspaceChange as "workspaceChange" {
        /// No folder has its path.
        Deleted = "deleted",
        /// Another folder has its path.
        Replaced = "replaced",
    }
}

/// What the caller can act on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum State {
    /// The shell waits for a command.
    Prompt {
        /// Of the command that just finished; 128 + n after signal n.
        exit_code: Option<i32>,
    },
    /// A program waits to be typed to.
    Input {
        /// What it waits for.
        awaiting: Awaiting,
        /// The kernel would not say, so this rests on the terminal's modes and on quiet.
        guessed: bool,
    },
    /// A command runs.
    Running,
    /// The shell is gone.
    Exited(Exit),
}

impl State {
    /// The name of this state in the tool contract.
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Prompt { .. } => "prompt",
            Self::Input { .. } => "input",
            Self::Running => "running",
            Self::Exited(_) => "exited",
        }
    }
}

/// How a shell ended.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Exit {
    /// It exited with this code.
    Code(i32),
    /// This signal, such as `SIGKILL`, ended it.
    Signal(String),
}

named! {
    /// What a program waits for.
    pub enum Awaiting as "awaiting" {
        /// Text or keys.
        Text = "text",
        /// A password: what is typed is not shown.
        Hidden = "hidden",
        /// The rest of an unfinished command.
        Continuation = "continuation",
    }
}

named! {
    /// Why a wait ended.
    pub enum WaitReason as "waitReason" {
        /// The shell or a program waits for input.
        StdinRead = "stdin_read",
        /// New output matched the pattern.
        Pattern = "pattern",
        /// The program shows no sign of work.
        InferredIdle = "inferred_idle",
        /// Time ran out.
        Timeout = "timeout",
        /// The shell is gone.
        SessionExit = "session_exit",
    }
}

named! {
    /// Who may type into a terminal.
    #[derive(Default)]
    pub enum Control as "control" {
        /// Its owner.
        #[default]
        Agent = "agent",
        /// A person. The agent may still read.
        Person = "person",
        /// A person, and nothing that is typed or shown is kept for the agent.
        Secret = "secret",
    }
}

/// Text that fits a budget: `head`, then what `gap` describes, then `tail`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// The start of the text, or all of it.
    pub head: String,
    /// What was left out.
    pub gap: Option<Gap>,
    /// The end of the text. Empty without a gap.
    pub tail: String,
    /// Where the text lies in the history. A screen and a search's matches lie nowhere.
    pub origin: Option<Origin>,
    /// Whether the output held bytes that are not UTF-8, for which the text has U+FFFD.
    pub not_utf8: bool,
}

impl Excerpt {
    /// Sets `not_utf8`, given whether any such bytes were replaced.
    pub fn noting_replacements(self, has_replaced: bool) -> Self {
        let shows_one = || [&self.head, &self.tail].iter().any(|text| text.contains('\u{fffd}'));
        Self { not_utf8: has_replaced && shows_one(), ..self }
    }
}

/// What a terminal has printed since the caller last asked.
#[derive(Debug, Clone, Default)]
pub struct News {
    /// During a full-screen program, its screen.
    pub text: Excerpt,
    /// What jobs printed between commands, where that is kept out of `text`.
    pub background: Option<Box<Excerpt>>,
    /// The exit codes that the status does not give, each after so many bytes of the uncut text.
    pub earlier_exits: Vec<(u64, i32)>,
    /// The start of the input that a program has left unread. Empty if it was a password.
    pub dropped_input: Option<String>,
    /// For a screen, the rows that differ from the last one that the caller got.
    pub changed_rows: Option<Vec<u16>>,
}

/// What the history knows of an [`Excerpt`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    /// Its first and last line, unless it is empty.
    pub lines: Option<(u64, u64)>,
    /// The number of the oldest line that is still kept.
    pub oldest_line: u64,
    /// The first lines of the gap that report errors.
    pub omitted_errors: Vec<ErrorLine>,
    /// How many lines of the gap do, as far as it is still kept.
    pub omitted_error_count: u64,
    /// Those of the head and the tail, for whoever cuts them further.
    pub shown_errors: Vec<ErrorLine>,
}

/// A line that reports an error.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ErrorLine {
    /// Its number, from 1.
    pub number: u64,
    /// The line, or the start of a long one.
    pub text: String,
}

/// The part that an [`Excerpt`] leaves out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gap {
    /// Its size.
    pub bytes: u64,
    /// The first and last line of the history that it touches. A screen has none.
    pub lines: Option<(u64, u64)>,
}

/// A page of history, or the matches of a search.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lines {
    /// The lines. A search writes `N:text` for a match, `N-text` for context and `--` between.
    pub text: Excerpt,
    /// The number of the newest line.
    pub total: u64,
    /// The number of the oldest line that is still kept.
    pub oldest: u64,
    /// How many lines lie after the page.
    pub begin: u64,
    /// `begin`, plus the lines that the page covers.
    pub end: u64,
    /// For a search, how many lines are shown as matches.
    pub matches: Option<u64>,
    /// For a search that stopped early, the line of the next match.
    pub next_match: Option<u64>,
    /// For a page of one command: that command, and the first line of its output that is kept.
    /// `total` is then the last.
    pub command: Option<(Command, u64)>,
}

/// The screen, as a person would see it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Screen {
    /// The rows, without blanks at their ends or empty rows at the bottom.
    pub text: Excerpt,
    /// The size.
    pub size: Size,
    /// The cursor's row and column, from 0.
    pub cursor: (u16, u16),
    /// The rows with text in reverse video, from 0.
    pub highlighted: Vec<u16>,
}

/// Where a signal went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Delivery {
    /// The foreground process group.
    pub group: u32,
}
