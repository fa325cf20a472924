//! What the kernel says about a terminal.

use std::time::Duration;

/// How the terminal treats what is typed.
#[derive(Debug, Clone, Copy, Default)]
pub struct TtyModes {
    /// It collects whole lines.
    pub canonical: bool,
    /// It shows what is typed.
    pub echo: bool,
    /// It turns a line feed into a new line. A program that relays another terminal turns that off.
    pub cooks_output: bool,
    /// The key that hands over a line without ending it, where lines have a limit.
    pub end_of_file: Option<u8>,
}

impl TtyModes {
    /// The most that is sent of a line before it is handed over.
    /// Linux drops what exceeds 4,095 bytes, and macOS what exceeds 1,023.
    pub const MAX_LINE_BYTES: usize =
        if matches!(std::env::consts::OS.as_bytes(), b"macos") { 1000 } else { 4000 };
}

/// What the kernel says about the processes in the foreground, and their descendants.
#[derive(Debug, Clone, Default)]
pub struct Foreground {
    /// Parents come before their children.
    pub pids: Vec<u32>,
    /// The one that reads, or else the first.
    pub program: Option<u32>,
    /// The shell has not handed the terminal to a job.
    pub is_shell: bool,
    /// The one that is surest to wait for input.
    pub reader: Option<Reader>,
    /// The kernel will not say what one of them waits for.
    pub opaque: bool,
    /// `reader` and `sleeping` rest on names and descriptors, not on the kernel's word.
    pub is_guess: bool,
    /// A thread is on a processor, waits for one, or waits for a disk.
    pub running: bool,
    /// The same, of a process in the background. In zsh, the reader of `>(…)` is one.
    pub has_running_job: bool,
    /// A main thread has asked to be woken later.
    pub sleeping: bool,
    /// A thread has set a long timer. That is a sleep too, except in a server or a watcher.
    pub has_timer: bool,
    /// One of them waits for changes to files.
    pub watches_files: bool,
    /// The processor time that all have used.
    pub cpu_ticks: u64,
}

/// A process of a terminal whose parent has ended.
#[derive(Debug, Clone, Copy)]
pub struct Orphan {
    /// Its id.
    pub pid: u32,
    /// Its process group.
    pub group: u32,
    /// It has left the terminal's session.
    pub is_daemon: bool,
}

/// A process that waits for the terminal's input.
#[derive(Debug, Clone, Copy)]
pub struct Reader {
    /// It is the shell itself.
    pub is_shell: bool,
    /// How it waits.
    pub manner: Manner,
    /// How long it waits before it does something else.
    pub timeout: Option<Duration>,
}

/// How a process waits for input, from the most doubtful to the surest sign that it needs some.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    /// It also waits for a socket or another terminal, as ssh does.
    Relays,
    /// It also waits for something else, or only for a while.
    Polls,
    /// One of its threads does nothing else, but the main one may be at work.
    ReadsAside,
    /// It can do nothing until it gets some.
    Blocks,
}
