//! The last step of starting a terminal, taken inside the confinement.

use std::fs;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use nix::sys::signal::SigSet;

use crate::plan::Plan;

/// Starts the helper that takes this step.
pub const LAUNCHER_FLAG: &str = "--internal-launcher";

/// The shell, as the leader of a session on the terminal that is this process's stdout.
pub fn shell_command(plan: &Plan) -> io::Result<Command> {
    for (link, target) in &plan.links {
        // They are there already from the second terminal on, and the shell works without them.
        let _ = link.parent().map(fs::create_dir_all);
        let _ = std::os::unix::fs::symlink(target, link);
    }
    let tty = || io::stdout().as_fd().try_clone_to_owned().map(Stdio::from);
    let mut command = Command::new(&plan.program);
    command.args(&plan.arguments).env_clear().envs(plan.variables.iter().cloned());
    command.current_dir(&plan.cwd).stdin(tty()?).stdout(tty()?).stderr(tty()?);
    // SAFETY: the function makes only system calls that are safe between fork and exec.
    unsafe { command.pre_exec(take_terminal) };
    Ok(command)
}

/// The error that a launcher has printed, if any.
pub fn complaint(stderr: &[u8]) -> Option<io::Error> {
    let text = String::from_utf8_lossy(stderr);
    let text = text.trim().trim_start_matches("termhost: ");
    (!text.is_empty()).then(|| io::Error::other(text))
}

/// Whether a Bash with this command line takes its commands from the terminal.
pub fn is_interactive<'a>(command_line: impl Iterator<Item = &'a str>) -> bool {
    let mut arguments = command_line.skip(1);
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix(['-', '+']) {
            Some("-rcfile" | "-init-file" | "o" | "O") => drop(arguments.next()),
            Some(flags) if flags.starts_with('-') || !flags.contains('c') => {}
            _ => return false,
        }
    }
    true
}

fn take_terminal() -> io::Result<()> {
    // An ignored or blocked signal is inherited, and would make programs deaf to Ctrl-C.
    for signal in 1..=64 {
        // SAFETY: the default action runs none of this program's code.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    SigSet::empty().thread_set_mask()?;
    rustix::process::setsid()?;
    Ok(rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?)
}
