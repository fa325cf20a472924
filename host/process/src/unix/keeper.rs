//! The process that starts a terminal's shell, and ends all that descends from it.
//!
//! It acts when its link to the host closes, so it does the same whether the host asked or died.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::io::Errno;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, WaitStatus, getrlimit, setrlimit,
};
use termhost_types::Exit;

use super::link::{Report, send_with};
use super::shell;
use crate::helper::{receive, send};
use crate::plan::Plan;
use crate::posix::{pid, signal};
use crate::system;

/// How long programs get to clean up after SIGTERM, and then the shell after SIGHUP.
const PROGRAM_GRACE: Duration = Duration::from_millis(500);
const SHELL_GRACE: Duration = Duration::from_millis(200);
/// After this long, what is left cannot be killed: it runs as another user, or hangs in the kernel.
const KILL_LIMIT: Duration = Duration::from_secs(3);

pub(super) fn keep(link: &UnixStream) -> io::Result<()> {
    system::become_reaper(c"term-keeper")?;
    let (plan, size, current): (Plan, (u16, u16), Option<u64>) = receive(link)?;
    let [master, slave] = match shell::open_terminal(size) {
        Ok(pty) => pty,
        Err(error) => return send(link, &Report::NoTerminal(error.to_string())),
    };
    send_with(link, &Report::Kept(std::process::id()), &[master.as_fd(), slave.as_fd()])?;
    drop(master);
    let _ = setrlimit(Resource::Nofile, Rlimit { current, ..getrlimit(Resource::Nofile) });
    let shell = match shell::start(&plan, &slave, link) {
        Ok(shell) => shell,
        Err(error) => return send(link, &Report::NoShell(error.to_string())),
    };
    // If the host is gone, the read below says so.
    let _ = send(link, &Report::Started(shell));

    let family = system::Family::new(std::process::id(), Some(shell), &plan);
    let (reaping, all_reaped) = mpsc::channel::<()>();
    let reporter = link.try_clone()?;
    thread::Builder::new().spawn(move || {
        reap(pid(shell), &reporter);
        drop(reaping);
    })?;
    let _ = io::copy(&mut { link }, &mut io::sink());
    end_descendants(&family, shell, &all_reaped)
}

/// Returns when there are no children left, and so, for a subreaper, no descendants.
fn reap(shell: Option<Pid>, link: &UnixStream) {
    loop {
        match rustix::process::wait(WaitOptions::empty()) {
            Ok(Some((child, status))) if Some(child) == shell => {
                drop(send(link, &Report::ShellEnded(exit_of(status))))
            }
            Ok(_) | Err(Errno::INTR) => {}
            Err(_) => return,
        }
    }
}

fn end_descendants(
    family: &system::Family,
    shell: u32,
    all_reaped: &Receiver<()>,
) -> io::Result<()> {
    let living = || family.living().into_iter();
    let ended_within = |time| {
        let is_childless = all_reaped.recv_timeout(time) == Err(RecvTimeoutError::Disconnected);
        // Where the keeper is no subreaper, orphans outlive its children.
        let has_orphans = is_childless && living().next().is_some();
        if has_orphans {
            thread::sleep(time);
        }
        is_childless && !has_orphans
    };
    let programs = || living().filter(|&process| process != shell);
    let shell = living().find(|&process| process == shell);

    // Left to run, the shell would start its next command as soon as this one died.
    signal(shell, &[Signal::STOP]);
    signal(programs(), &[Signal::TERM, Signal::CONT]);
    let deadline = Instant::now() + PROGRAM_GRACE;
    while programs().next().is_some() && Instant::now() < deadline {
        ended_within(Duration::from_millis(2));
    }
    signal(programs(), &[Signal::KILL]);
    signal(shell, &[Signal::HUP, Signal::CONT]);

    let deadline = Instant::now() + KILL_LIMIT;
    let mut patience = SHELL_GRACE;
    while !ended_within(patience) {
        if Instant::now() > deadline {
            return Err(io::Error::other("some of a terminal's processes could not be ended"));
        }
        signal(living(), &[Signal::KILL]);
        patience = Duration::from_millis(2);
    }
    Ok(())
}

fn exit_of(status: WaitStatus) -> Exit {
    let Some(signal) = status.terminating_signal() else {
        return Exit::Code(status.exit_status().unwrap_or_default());
    };
    let known = nix::sys::signal::Signal::try_from(signal);
    Exit::Signal(known.map_or_else(|_| format!("SIG{signal}"), |known| known.to_string()))
}
