//! What macOS tells of a terminal's programs.

use std::io;
use std::os::fd::OwnedFd;

use termhost_types::Foreground;

use super::family::glimpse;
use super::libproc::{self, Launch, descriptor_record, field};
use crate::posix::guess::Inputs;
use crate::posix::shell::interactive_shell;

/// From `<sys/proc_info.h>`.
const PROC_PIDFDVNODEINFO: i32 = 1;
const PROC_FLAG_EXEC: u32 = 0x4000;
/// Where `vnode_fdinfo` has `vst_rdev`.
const DEVICE: usize = 140;

pub struct Probe {
    shell: u32,
    /// The terminal's device number.
    tty: i32,
    /// What the shell was started with, which tells one `exec` from the next.
    shell_launch: Option<Launch>,
}

impl Probe {
    pub fn new(_keeper: u32, shell: u32, tty: &OwnedFd) -> io::Result<Self> {
        Ok(Self { shell, tty: rustix::fs::fstat(tty)?.st_rdev, shell_launch: None })
    }

    /// Only a debugger is told what a thread waits for, so the caller has to guess.
    pub fn foreground(&self, _group: u32) -> Option<Foreground> {
        None
    }

    pub fn inputs(&self, pid: u32) -> Inputs {
        let input = descriptor_record(pid, 0, PROC_PIDFDVNODEINFO);
        let has_tty = field(&input, DEVICE).map(i32::from_ne_bytes) == Some(self.tty);
        let channels = [libc::PROX_FDTYPE_PIPE, libc::PROX_FDTYPE_SOCKET];
        let further = libproc::descriptors(pid).into_iter().filter(|it| it.proc_fd > 2);
        let further = further.map(|it| channels.contains(&it.proc_fdtype.cast_signed()));
        Inputs::of(has_tty, &further.collect::<Vec<_>>())
    }

    /// Whether the shell has run `exec` since the last call. `None` unless it is still interactive,
    /// and of the same kind.
    pub fn shell_was_replaced(&mut self) -> Option<bool> {
        let launch = libproc::launch(self.shell)?;
        let name = shell_name(&launch)?;
        self.shell_launch.as_ref().is_none_or(|it| shell_name(it) == Some(name)).then(|| {
            let before = self.shell_launch.replace(launch);
            before.is_some() && before != self.shell_launch
        })
    }

    /// Whether this is a POSIX shell that takes its commands from the terminal, and no subshell.
    pub fn is_interactive_shell(&self, pid: u32) -> bool {
        libproc::identity(pid)
            .is_some_and(|it| it.pbsi_pgid == pid && it.pbsi_flags & PROC_FLAG_EXEC != 0)
            && libproc::launch(pid).is_some_and(|it| shell_name(&it).is_some())
    }
}

fn shell_name(launch: &Launch) -> Option<&'static str> {
    interactive_shell(launch.arguments.iter().map(String::as_str))
}

/// The name that a process was started by, or else the kernel's name for it.
pub fn program_name(pid: u32) -> Option<String> {
    let command = libproc::launch(pid).and_then(|it| it.arguments.into_iter().next());
    let file = command.as_deref().and_then(|it| it.rsplit('/').next());
    let file = file.and_then(|file| file.trim_start_matches('-').split(' ').next());
    match file.filter(|file| !file.is_empty()) {
        Some(file) => Some(file.chars().take(64).collect()),
        None => glimpse(pid).map(|process| process.name),
    }
}
