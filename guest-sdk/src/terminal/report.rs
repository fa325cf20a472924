//! What a terminal tells a plugin. Each struct has a `Default`, for a plugin's tests to start from.

use std::time::Duration;

use super::{Command, Excerpt, Findings, Grant, Job, Shell, raw};
use crate::host::Mode;
use crate::open_enum::open_enum;

/// A terminal as it was when a call returned, and what the call got from it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Report<T = ()> {
    /// Which terminal.
    pub info: Info,
    /// What it is doing.
    pub status: Status,
    /// What the call got.
    pub content: T,
    /// What the host knows of the text in that.
    pub findings: Findings,
}

impl<T> Report<T> {
    pub(super) fn read(raw: &raw::Report, content: fn(&raw::Report) -> T) -> Self {
        Self {
            info: Info::read(raw),
            status: Status::read(raw),
            content: content(raw),
            findings: Findings::read(raw),
        }
    }
}

/// Which terminal, and the shell that it has now.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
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
    /// How much of the mode is enforced.
    pub enforcement: Enforcement,
    /// The rules that this machine cannot enforce, such as `sockets`.
    pub gaps: Vec<String>,
    /// The variables that the shell has not inherited, since they seem to hold secrets.
    pub withheld: Vec<String>,
}

impl Info {
    fn read(raw: &raw::Report) -> Self {
        Self {
            id: raw.id(),
            name: raw.name(),
            shell: raw.shell().into(),
            pid: raw.pid(),
            mode: raw.mode().into(),
            enforcement: raw.enforcement().into(),
            gaps: raw.gaps(),
            withheld: raw.withheld(),
        }
    }
}

open_enum! {
    /// How much of a mode the sandbox enforces.
    #[derive(Default)]
    pub enum Enforcement {
        /// All of it.
        #[default]
        Full = "full",
        /// All but [`Info::gaps`].
        Partial = "partial",
    }
}

/// What a terminal is doing.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Status {
    /// What the caller can act on.
    pub state: State,
    /// Why the wait ended, if the call waited.
    pub wait_reason: Option<WaitReason>,
    /// The shell's folder, as of its last prompt.
    pub cwd: String,
    /// The local program, such as `ssh`, that leads to the nested shell which this is of.
    pub via: Option<String>,
    /// The same for one that has ended unasked since the last report. The state is then that of
    /// the shell outside it.
    pub lost: Option<String>,
    /// The name of the foreground program.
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
    /// Who may type. Absent on a host without `--person`.
    pub control: Option<Control>,
    /// The host's limit, if it ended a wait that was asked to be longer.
    pub wait_limit: Option<Duration>,
    /// From a send or a read of new output: what has become of the workspace since the terminal
    /// opened.
    pub workspace_change: Option<WorkspaceChange>,
    /// With new output: the access that it suggests a command has lacked.
    pub denied: Option<Grant>,
    /// With new output: the start-up files whose change by a terminal has been undone.
    pub undone: Vec<String>,
    /// Whether this send needed a new shell, for its access, while the old one had jobs.
    pub left_jobs: bool,
    /// Why the terminal that this call has opened lacks what the user's profile sets up.
    pub profile_failure: Option<String>,
    /// Whether that terminal's shell is a Bash before 4.
    pub outdated_shell: bool,
    /// The id of the latest command. After a send, that is the one that it ran or typed to.
    pub command_id: Option<u64>,
    /// The background jobs that are alive, oldest first.
    pub jobs: Vec<Job>,
    /// Whether a running command has yet to read something that was typed.
    pub unread_input: bool,
    /// Whether the state differs, or a command or a job has ended, since the last report.
    pub changed: bool,
}

impl Status {
    /// The exit code of the command that just finished, if one did.
    pub fn exit_code(&self) -> Option<i32> {
        match self.state {
            State::Prompt { exit_code } => exit_code,
            _ => None,
        }
    }

    fn read(raw: &raw::Report) -> Self {
        Self {
            state: State::read(raw),
            wait_reason: raw.wait_reason().map(Into::into),
            cwd: raw.cwd(),
            via: raw.via(),
            lost: raw.lost(),
            program: raw.program(),
            ports: raw.ports(),
            full_screen: raw.full_screen(),
            quiet: Duration::from_millis(raw.quiet_ms()),
            draft: raw.draft(),
            unsent_bytes: raw.unsent_bytes(),
            control: raw.control().map(Into::into),
            wait_limit: raw.wait_limit_ms().map(Duration::from_millis),
            workspace_change: raw.workspace_change().map(Into::into),
            denied: raw.denied().map(|(kind, value)| Grant { kind: kind.into(), value }),
            undone: raw.undone(),
            left_jobs: raw.left_jobs(),
            profile_failure: raw.profile_failure(),
            outdated_shell: raw.outdated_shell(),
            command_id: raw.command_id(),
            jobs: raw.jobs().into_iter().map(Job::read).collect(),
            unread_input: raw.unread_input(),
            changed: raw.changed(),
        }
    }
}

open_enum! {
    /// How a workspace stopped being the folder that a terminal, and its sandbox, opened with.
    pub enum WorkspaceChange {
        /// No folder has its path.
        Deleted = "deleted",
        /// Another folder has its path.
        Replaced = "replaced",
    }
}

open_enum! {
    /// Who may type into a terminal.
    pub enum Control {
        /// The caller.
        Agent = "agent",
        /// A person, until they hand back.
        Person = "person",
        /// A person, unseen. The rest of the status is as it was when that began.
        Secret = "secret",
    }
}

/// What the caller can act on.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    #[default]
    Running,
    /// The shell is gone.
    Exited {
        /// Its exit code, unless a signal ended it.
        exit_code: Option<i32>,
        /// The signal that ended it, such as `SIGKILL`.
        signal: Option<String>,
    },
    /// A state that this version of the SDK has no name for.
    Other(String),
}

impl State {
    /// The state as the host spells it.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Prompt { .. } => "prompt",
            Self::Input { .. } => "input",
            Self::Running => "running",
            Self::Exited { .. } => "exited",
            Self::Other(state) => state,
        }
    }

    fn read(raw: &raw::Report) -> Self {
        let state = raw.state();
        match state.as_str() {
            "prompt" => Self::Prompt { exit_code: raw.exit_code() },
            "input" => Self::Input {
                awaiting: raw.awaiting().map_or(Awaiting::Text, Into::into),
                guessed: raw.guessed(),
            },
            "running" => Self::Running,
            "exited" => Self::Exited { exit_code: raw.exit_code(), signal: raw.exit_signal() },
            _ => Self::Other(state),
        }
    }
}

open_enum! {
    /// What a program waits for.
    pub enum Awaiting {
        /// Text or keys.
        Text = "text",
        /// A password: what is typed is not shown.
        Hidden = "hidden",
        /// The rest of an unfinished command.
        Continuation = "continuation",
    }
}

open_enum! {
    /// Why a wait ended.
    pub enum WaitReason {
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

/// A page of history, or the matches of a search.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Lines {
    /// The lines. A search writes `N:text` for a match, `N-text` for context and `--` between.
    pub text: Excerpt,
    /// The number of the newest line, or of one command's last.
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
    pub command: Option<(Command, u64)>,
}

impl Lines {
    pub(super) fn read(raw: &raw::Report) -> Self {
        Self {
            text: Excerpt::read(raw),
            total: raw.total_lines().unwrap_or_default(),
            oldest: raw.oldest_line().unwrap_or_default(),
            begin: raw.line_begin().unwrap_or_default(),
            end: raw.line_end().unwrap_or_default(),
            matches: raw.matches(),
            next_match: raw.next_match(),
            command: raw.commands().pop().map(Command::read).zip(raw.command_line()),
        }
    }
}

/// The screen, as a person would see it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Screen {
    /// The rows, without blanks at their ends or empty rows at the bottom.
    pub text: Excerpt,
    /// The height.
    pub rows: u16,
    /// The width.
    pub cols: u16,
    /// The cursor's row and column, from 0.
    pub cursor: (u16, u16),
    /// The rows with text in reverse video, from 0.
    pub highlighted: Vec<u16>,
}

impl Screen {
    pub(super) fn read(raw: &raw::Report) -> Self {
        let (rows, cols) = raw.size().unwrap_or_default();
        let cursor = raw.cursor().unwrap_or_default();
        Self { text: Excerpt::read(raw), rows, cols, cursor, highlighted: raw.highlighted() }
    }
}

/// Where a signal went.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Delivery {
    /// The foreground process group.
    pub group: u32,
}

impl Delivery {
    pub(super) fn read(raw: &raw::Report) -> Self {
        Self { group: raw.target_group().unwrap_or_default() }
    }
}
