//! The last steps of starting a terminal, which its keeper takes inside the confinement.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::pty::{OpenptyResult, openpty};
use nix::sys::signal::SigSet;
use rustix::io::FdFlags;
use rustix::termios::{self, InputModes, OptionalActions, Winsize};
use termhost_os::files::create_private_folder;

use super::link::Report;
use crate::helper::encode;
use crate::plan::Plan;
use crate::system::{self, tty};

/// A master and its slave. A sandbox has PTYs of its own, and knows no others by name.
pub fn open_terminal(size: (u16, u16)) -> io::Result<[OwnedFd; 2]> {
    let OpenptyResult { master, slave } = openpty(None, None)?;
    rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC)?;
    rustix::io::fcntl_setfd(&slave, FdFlags::CLOEXEC)?;
    rustix::io::ioctl_fionbio(&master, true)?;
    set_size(&master, size)?;
    let mut modes = termios::tcgetattr(&slave)?;
    // Ctrl-S would freeze the output until a key that nobody knows to press.
    modes.input_modes = (modes.input_modes | InputModes::IUTF8) - InputModes::IXON;
    tty::disable_extra_keys(&mut modes);
    termios::tcsetattr(&slave, OptionalActions::Now, &modes)?;
    Ok([master, slave])
}

pub fn set_size(master: impl AsFd, (ws_row, ws_col): (u16, u16)) -> io::Result<()> {
    Ok(termios::tcsetwinsize(master, Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 })?)
}

/// Starts the shell as the leader of a session on `tty`, and returns its process id.
pub fn start(plan: &Plan, tty: &OwnedFd, link: &UnixStream) -> io::Result<u32> {
    for (link, target) in plan.links.iter().filter(|(link, _)| !link.is_symlink()) {
        // The shell works without them.
        let _ = link.parent().map(create_private_folder);
        let _ = std::os::unix::fs::symlink(target, link);
    }
    let mut command = Command::new(&plan.program);
    command
        .args(&plan.arguments)
        .env_clear()
        .envs(plan.variables.iter().cloned())
        .envs(system::mark(plan));
    command
        .current_dir(&plan.cwd)
        .stdin(tty.try_clone()?)
        .stdout(tty.try_clone()?)
        .stderr(tty.try_clone()?);
    let (link, forked) = (link.try_clone()?, encode(&Report::Forked)?);
    let is_detached = plan.is_detached;
    let prepare = move || {
        rustix::io::write(&link, &forked)?;
        start_session()?;
        if !is_detached {
            rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?;
        }
        Ok(())
    };
    // SAFETY: the closure makes only system calls that are safe between fork and exec.
    unsafe { command.pre_exec(prepare) };
    // The keeper waits for it.
    Ok(command.spawn().map_err(|error| plan.cannot_run(&error))?.id())
}

fn start_session() -> io::Result<()> {
    // An ignored or blocked signal is inherited, and would make programs deaf to Ctrl-C.
    for signal in 1..=64 {
        // SAFETY: the default action runs none of this program's code.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    system::reset_reserved_signals();
    SigSet::empty().thread_set_mask()?;
    rustix::process::setsid()?;
    Ok(())
}
