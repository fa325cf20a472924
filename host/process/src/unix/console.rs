//! The host's end of a terminal: a PTY, and the keeper of the processes on it.

use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::Duration;

use rustix::event::Timespec;
use rustix::process::{self, kill_process, kill_process_group};
use rustix::termios::{self, LocalModes, SpecialCodeIndex};
use termhost_types::{Delivery, ErrorKind, Foreground, Orphan, Signal, Size, TtyModes};

use super::hold::Keeper;
use super::shell::set_size;
use super::warden::Warden;
use crate::news::{KeeperNews, Ready};
use crate::plan::Plan;
use crate::posix::guess::Scene;
use crate::posix::pid;
use crate::system::{Probe, tty};

/// A running terminal. Nothing but [`Console::wait`] and [`Console::finish`] blocks.
pub struct Console {
    master: OwnedFd,
    /// Shows whether input is unread, and keeps the last output from being lost to a hang-up.
    slave: OwnedFd,
    keeper: Keeper,
    shell: u32,
    probe: Probe,
}

/// Ends a [`Console::wait`] from another thread.
pub struct Waker {
    bell: UnixDatagram,
    ear: UnixDatagram,
}

impl Console {
    /// Returns once the shell runs.
    pub fn start(warden: &Arc<Warden>, plan: &Plan, size: Size) -> io::Result<Self> {
        let (keeper, [master, slave]) = Keeper::start(warden, plan, size)?;
        let probe = Probe::new(keeper.pid, keeper.shell, &slave)?;
        Ok(Self { master, slave, shell: keeper.shell, keeper, probe })
    }

    /// The shell's process id.
    pub fn shell_pid(&self) -> u32 {
        self.shell
    }

    /// Waits for output, news of the keeper, `waker`, or with `for_room` room for input.
    pub fn wait(&self, waker: &Waker, for_room: bool, timeout: Option<Duration>) -> Ready {
        let fds = [self.master.as_fd(), self.keeper.as_fd(), waker.ear.as_fd()];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let [output, keeper, woken] = tty::await_readable(fds, for_room, timeout.as_ref());
        while woken && waker.ear.recv(&mut [0]).is_ok() {}
        Ready { output, keeper }
    }

    /// Reads output, including all that was written before the call. Returns 0 if there is none.
    pub fn read(&self, buffer: &mut [u8]) -> usize {
        rustix::io::retry_on_intr(|| rustix::io::read(&self.master, &mut *buffer)).unwrap_or(0)
    }

    /// Types as much of `bytes` as there is room for.
    pub fn write(&self, bytes: &[u8]) -> usize {
        rustix::io::write(&self.master, bytes).unwrap_or(0)
    }

    /// How the terminal treats what is typed.
    pub fn modes(&self) -> TtyModes {
        termios::tcgetattr(&self.master).map_or(TtyModes::default(), |modes| TtyModes {
            canonical: modes.local_modes.contains(LocalModes::ICANON),
            echo: modes.local_modes.contains(LocalModes::ECHO),
            cooks_output: modes.output_modes.contains(termios::OutputModes::OPOST),
            end_of_file: Some(modes.special_codes[SpecialCodeIndex::VEOF]),
        })
    }

    /// Whether a read would return now.
    pub fn has_unread_input(&self) -> bool {
        tty::has_unread_input(self.slave.as_fd())
    }

    /// Drops what has been typed and not read.
    pub fn discard_unread_input(&self) {
        let _ = termios::tcflush(&self.slave, termios::QueueSelector::IFlush);
    }

    /// Tells the programs of a new size.
    pub fn resize(&self, size: Size) -> io::Result<()> {
        set_size(&self.master, (size.rows(), size.cols()))
    }

    /// What the processes in the foreground are doing.
    pub fn foreground(&self) -> Foreground {
        let group = self.foreground_group();
        self.probe.foreground(group).unwrap_or_else(|| {
            let scene = Scene {
                shell: self.shell,
                group,
                canonical: self.modes().canonical,
                processes: &|| self.keeper.family.glimpses(),
                inputs: &|pid| self.probe.inputs(pid),
            };
            scene.foreground()
        })
    }

    /// Whether anything but the shell is alive.
    pub fn has_programs(&self) -> bool {
        self.keeper.family.living().iter().any(|&process| process != self.shell)
    }

    /// The living processes of the background job that `leader` began. None once it is over.
    /// `leader` is the id that the terminal's own processes know it by.
    pub fn job_members(&self, leader: u32) -> Vec<u32> {
        let mut members = Vec::new();
        // Parents come first. Without job control, as in PowerShell, a job has no group of its own.
        for process in self.keeper.family.glimpses() {
            let inner = || self.keeper.family.inner_ids(process.pid, process.group);
            if members.contains(&process.parent) || inner().contains(&leader) {
                members.push(process.pid);
            }
        }
        members
    }

    /// The processes that the keeper has taken over, where the system lets it, by their inner ids.
    pub fn orphans(&self) -> Vec<Orphan> {
        let orphan = |ward: u32| {
            let group = process::getpgid(pid(ward)).ok()?.as_raw_pid().cast_unsigned();
            let is_daemon =
                process::getsid(pid(ward)).ok() != process::getsid(pid(self.shell)).ok();
            let [pid, group] = self.keeper.family.inner_ids(ward, group);
            Some(Orphan { pid, group, is_daemon })
        };
        self.keeper
            .family
            .wards()
            .into_iter()
            .filter(|&it| it != self.shell)
            .filter_map(orphan)
            .collect()
    }

    /// Sends SIGINT to the shell, unless it would get the foreground's.
    pub fn interrupt_shell(&self) {
        let shell = pid(self.shell).filter(|_| self.foreground_group() != self.shell);
        let _ = shell.map(|shell| kill_process(shell, process::Signal::INT));
    }

    /// Process groups tell one command from the next, so there is nothing to note.
    pub fn command_ended(&mut self) {}

    /// Whether the shell has become an interactive shell of its kind anew since this was last true.
    pub fn shell_was_replaced(&mut self) -> Option<bool> {
        self.probe.shell_was_replaced()
    }

    /// Whether this is a POSIX shell that takes its commands from the terminal, and no subshell.
    pub fn is_interactive_shell(&self, pid: u32) -> bool {
        self.probe.is_interactive_shell(pid)
    }

    /// Signals the foreground program. The shell gets only SIGINT, unless `may_reach_shell`.
    pub fn signal(
        &self,
        signal: Signal,
        may_reach_shell: bool,
    ) -> termhost_types::Result<Delivery> {
        let group = self.foreground_group();
        let number = match signal {
            Signal::Interrupt => process::Signal::INT,
            Signal::Terminate => process::Signal::TERM,
            Signal::Kill => process::Signal::KILL,
            Signal::Suspend => process::Signal::TSTP,
            Signal::HangUp => process::Signal::HUP,
        };
        // PowerShell's commands, and Bash's substitutions, run in the shell's own group.
        let spares_shell = group == self.shell && signal != Signal::Interrupt;
        let others = if spares_shell { self.shells_companions() } else { Vec::new() };
        let sent = if !others.is_empty() {
            let results = others.into_iter().filter_map(pid).map(|it| kill_process(it, number));
            results.reduce(Result::or).unwrap_or(Ok(()))
        } else if spares_shell && !may_reach_shell {
            return Err(ErrorKind::InvalidArgument.because(format!(
                "the shell itself is in the foreground, and {signal} would end it. \
                 Use SIGINT to stop its command",
            )));
        } else {
            pid(group).map_or(Err(rustix::io::Errno::SRCH), |it| kill_process_group(it, number))
        };
        sent.map(|()| Delivery { group }).map_err(|error| {
            ErrorKind::WrongState.because(format!(
                "{signal} did not reach the foreground program: {error}. \
                 It has just ended, or runs as another user; try the key Ctrl-C"
            ))
        })
    }

    /// Call when the keeper is ready.
    pub fn keeper_news(&self) -> KeeperNews {
        self.keeper.news()
    }

    /// Tells the keeper to end every process.
    pub fn hang_up(&self) {
        self.keeper.hang_up();
    }

    /// Ends the keeper and all that it left. Returns whether every process is gone.
    pub fn finish(&mut self) -> bool {
        self.keeper.finish()
    }

    /// The other processes in the shell's own group.
    fn shells_companions(&self) -> Vec<u32> {
        let members = self.keeper.family.glimpses().into_iter().filter(|it| it.group == self.shell);
        members.map(|it| it.pid).filter(|&process| process != self.shell).collect()
    }

    fn foreground_group(&self) -> u32 {
        // SAFETY: the descriptor is open. rustix's call allows for a group of 0 only on Linux.
        let group = unsafe { libc::tcgetpgrp(self.master.as_raw_fd()) };
        u32::try_from(group).ok().filter(|&group| group > 0).unwrap_or(self.shell)
    }
}

impl Waker {
    /// Takes two descriptors.
    pub fn new() -> io::Result<Self> {
        let (bell, ear) = UnixDatagram::pair()?;
        bell.set_nonblocking(true)?;
        ear.set_nonblocking(true)?;
        Ok(Self { bell, ear })
    }

    /// Ends the present wait, or else the next.
    pub fn wake(&self) {
        // If there is no room, the console is about to wake anyway.
        let _ = self.bell.send(&[0]);
    }

    /// Waits for [`Waker::wake`] alone.
    pub fn sleep(&self, timeout: Option<Duration>) {
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        tty::await_readable([self.ear.as_fd()], false, timeout.as_ref());
        while self.ear.recv(&mut [0]).is_ok() {}
    }
}
