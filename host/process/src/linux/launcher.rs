//! The short-lived process that enters the confinement and starts the shell.
//!
//! It exits at once, and bubblewrap with it. That leaves the shell to the keeper, which so learns
//! how it really ended: bubblewrap would report a signal as an exit code.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::io::FdFlags;
use termhost_os::programs::own_program;

use super::process::open_descriptors;
use crate::helper::{receive, send};
use crate::plan::Plan;
use crate::posix::close_inherited;
use crate::posix::shell::{LAUNCHER_FLAG, complaint, shell_command};

/// Runs in the keeper, and returns the shell's process id.
pub fn launch(plan: &Plan) -> io::Result<u32> {
    // From inside bubblewrap, the keeper's own program is out of reach by any path.
    let program = File::open(own_program()?)?;
    rustix::io::fcntl_setfd(&program, FdFlags::empty())?;
    let program_path = format!("/proc/self/fd/{}", program.as_raw_fd());
    let mut command = match &plan.confinement {
        Some(confinement) => confinement.launcher(&program_path),
        None => Command::new(program_path),
    };
    let (link, launchers_end) = UnixStream::pair()?;
    command.arg(LAUNCHER_FLAG).stdin(OwnedFd::from(launchers_end)).stderr(Stdio::piped());
    let launcher = command.spawn()?;
    // Its copy of the launcher's end would hide the launcher's death.
    drop(command);
    let shell = send(&link, plan).and_then(|()| receive(&link));
    let stderr = launcher.wait_with_output()?.stderr;
    shell.map_err(|error| complaint(&stderr).unwrap_or(error))
}

/// Runs in the launcher.
pub fn run() -> io::Result<()> {
    // The descriptor of this program would let the shell reach its file around the confinement.
    close_inherited(open_descriptors(std::process::id()));
    let link = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let plan: Plan = receive(&link)?;
    if let Some(confinement) = &plan.confinement {
        confinement.enter()?;
    }
    let mut command = shell_command(&plan)?;
    // SAFETY: the function makes only system calls that are safe between fork and exec.
    unsafe { command.pre_exec(reset_reserved_signals) };
    // The keeper waits for it.
    let shell = command.spawn().map_err(|error| plan.cannot_run(&error))?.id();
    send(&link, &shell)
}

/// The C library ignores two signals of its own in what it spawns, and will not reset them.
fn reset_reserved_signals() -> io::Result<()> {
    let default_action = [0_u64; 4];
    for signal in [32, 33] {
        // SAFETY: all zeros is the default action, in a buffer of the size that the kernel reads.
        unsafe { libc::syscall(libc::SYS_rt_sigaction, signal, &default_action, 0_usize, 8_usize) };
    }
    Ok(())
}
