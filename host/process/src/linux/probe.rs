//! Asks the kernel what a terminal's foreground is doing.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rustix::fs::makedev;
use termhost_types::{Foreground, Manner, Reader};

use super::process::{Process, descriptor_targets, kept_by, open_descriptors, read};
use super::syscall::{Activity, activity};
use crate::posix::guess::Inputs;
use crate::posix::shell::interactive_shell;

/// An event loop ticks more often than this when it is idle; a longer timer is a planned delay.
const LONG_TIMER: Duration = Duration::from_secs(1);

/// Whether threads' system calls are looked at.
static IS_ON: LazyLock<bool> = LazyLock::new(|| {
    let setting = std::env::var_os("TERMHOST_PROBE").unwrap_or_default().to_ascii_lowercase();
    if !["", "on", "off"].iter().any(|known| setting == *known) {
        tracing::warn!("TERMHOST_PROBE must be on or off; using on");
    }
    setting != "off"
});

pub struct Probe {
    keeper: u32,
    shell: u32,
    /// The file system and the device of the terminal. Each sandbox numbers new ones from 0.
    tty: (u64, u64),
    /// The shell's name, and what tells one `exec` from the next.
    shell_start: Option<(&'static str, u64)>,
}

/// What a descriptor is open on.
#[derive(PartialEq)]
enum Source {
    Tty,
    /// A socket or another terminal, behind which anything may be going on.
    Peer,
    Other,
}

impl Probe {
    pub fn new(keeper: u32, shell: u32, tty: &OwnedFd) -> io::Result<Self> {
        let tty = fs::File::from(tty.try_clone()?).metadata()?;
        Ok(Self { keeper, shell, tty: (tty.dev(), tty.rdev()), shell_start: None })
    }

    /// `None` if the probe is turned off, and the caller has to guess.
    pub fn foreground(&self, group: u32) -> Option<Foreground> {
        IS_ON.then(|| self.ask_kernel(group))
    }

    pub fn inputs(&self, pid: u32) -> Inputs {
        let is_channel = |fd| {
            let kind = fs::metadata(format!("/proc/{pid}/fd/{fd}")).map(|file| file.file_type());
            kind.is_ok_and(|kind| kind.is_fifo() || kind.is_socket())
        };
        let further = open_descriptors(pid).into_iter().filter(|&fd| fd > 2);
        Inputs::of(self.source(pid, 0) == Source::Tty, &further.map(is_channel).collect::<Vec<_>>())
    }

    fn ask_kernel(&self, group: u32) -> Foreground {
        let mut foreground = Foreground { is_shell: group == self.shell, ..Foreground::default() };
        let mut included = HashSet::new();
        let mut reader = None;
        for process in kept_by(self.keeper) {
            let is_member = process.group == group;
            // The shell's other children are background jobs, which count while it is in `wait`.
            let is_job = process.parent == self.shell;
            let is_helper =
                included.contains(&process.parent) && !(is_job && foreground.reader.is_some());
            if !is_member && !is_helper {
                foreground.has_running_job |= matches!(process.state, 'R' | 'D');
                continue;
            }
            included.insert(process.pid);
            foreground.cpu_ticks += process.cpu_ticks;
            if !process.is_alive() {
                continue;
            }
            if self.inspect(&process, is_member, &mut foreground) {
                reader = Some(process.pid);
            }
            if !is_member && (is_job || !foreground.pids.contains(&process.parent)) {
                // A job's work counts, but it is not the program, and its ports are its own.
                continue;
            }
            foreground.pids.push(process.pid);
            if foreground.program.is_none() || (process.parent == self.shell && group == self.shell)
            {
                foreground.program = Some(process.pid);
            }
        }
        foreground.program = reader.or(foreground.program);
        foreground.watches_files = foreground.has_timer
            && foreground
                .pids
                .iter()
                .flat_map(|&pid| descriptor_targets(pid))
                .any(|target| target.as_os_str() == "anon_inode:inotify");
        foreground
    }

    /// Whether the shell has run `exec` since the last call. `None` unless it is still interactive,
    /// and of the same kind.
    pub fn shell_was_replaced(&mut self) -> Option<bool> {
        let (name, stack) = (shell_name(self.shell)?, Process::read(self.shell)?.stack_start);
        let (kind, before) = self.shell_start.get_or_insert((name, stack));
        (*kind == name).then(|| std::mem::replace(before, stack) != stack)
    }

    /// Whether this is a POSIX shell that takes its commands from the terminal, and no subshell.
    pub fn is_interactive_shell(&self, pid: u32) -> bool {
        Process::read(pid).is_some_and(|it| it.group == pid && !it.is_fork)
            && shell_name(pid).is_some()
    }

    /// Adds what each thread of `process` does. Returns whether it has become the reader.
    fn inspect(&self, process: &Process, is_member: bool, foreground: &mut Foreground) -> bool {
        let (mut manner, mut patience) = (None, None);
        for thread in process.thread_ids() {
            let is_main = thread == process.pid;
            let state = match process.threads {
                1 => Some(process.state),
                _ => Process::read_thread(process.pid, thread).map(|thread| thread.state),
            };
            foreground.running |= matches!(state, Some('R' | 'D'));
            if state != Some('S') {
                continue;
            }
            match activity(process.pid, thread) {
                Ok(Activity::Running) => foreground.running = true,
                Ok(Activity::Reads(fd))
                    if is_member && self.source(process.pid, fd) == Source::Tty =>
                {
                    manner =
                        manner.max(Some(if is_main { Manner::Blocks } else { Manner::ReadsAside }));
                }
                Ok(Activity::Polls { fds, timeout }) => {
                    let polls = is_member.then(|| self.manner_of_poll(process.pid, &fds, timeout));
                    let polls = polls
                        .flatten()
                        .map(|it| if is_main { it } else { it.min(Manner::ReadsAside) });
                    manner = manner.max(polls);
                    patience = patience.or(polls.and(timeout));
                    let is_timed = is_main && polls.is_none() && timeout.is_some();
                    foreground.sleeping |= is_timed && fds.is_empty();
                    foreground.has_timer |= is_timed && timeout > Some(LONG_TIMER);
                }
                Ok(Activity::Sleeps) if is_main => foreground.sleeping = true,
                Ok(Activity::Sleeps) => foreground.has_timer = true,
                Ok(Activity::TimedLock) => foreground.has_timer |= is_main,
                Ok(Activity::Reads(_) | Activity::Other) => {}
                Err(error) => foreground.opaque |= is_member && is_refusal(process.pid, &error),
            }
        }
        let is_surer = manner > foreground.reader.map(|reader| reader.manner);
        if let Some(manner) = manner.filter(|_| is_surer) {
            foreground.reader =
                Some(Reader { is_shell: process.pid == self.shell, manner, timeout: patience });
        }
        is_surer
    }

    fn manner_of_poll(&self, pid: u32, fds: &[u64], timeout: Option<Duration>) -> Option<Manner> {
        let sources: Vec<Source> = fds.iter().map(|&fd| self.source(pid, fd)).collect();
        sources.contains(&Source::Tty).then(|| {
            if sources.contains(&Source::Peer) {
                Manner::Relays
            } else if timeout.is_some() || sources.contains(&Source::Other) {
                Manner::Polls
            } else {
                Manner::Blocks
            }
        })
    }

    fn source(&self, pid: u32, fd: u64) -> Source {
        let Ok(file) = fs::metadata(format!("/proc/{pid}/fd/{fd}")) else { return Source::Other };
        let device = file.file_type().is_char_device().then(|| file.rdev());
        let (controlling_tty, pty_master) = (makedev(5, 0), makedev(5, 2));
        if device == Some(controlling_tty)
            || (device.is_some() && (file.dev(), file.rdev()) == self.tty)
        {
            Source::Tty
        } else if device == Some(pty_master) || file.file_type().is_socket() {
            Source::Peer
        } else {
            Source::Other
        }
    }
}

fn shell_name(pid: u32) -> Option<&'static str> {
    interactive_shell(read(format!("/proc/{pid}/cmdline")).ok()?.split_terminator('\0'))
}

/// Tells a kernel that will not say from a thread that has just gone.
fn is_refusal(pid: u32, error: &io::Error) -> bool {
    match error.kind() {
        io::ErrorKind::PermissionDenied => Process::read(pid).is_some_and(|it| it.state == 'S'),
        _ => !Path::new("/proc/self/syscall").exists(),
    }
}
