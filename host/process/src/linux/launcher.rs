//! The short-lived process that enters the confinement and starts the shell.
//!
//! It exits at once, and bubblewrap with it. That leaves the shell to the keeper, which so learns
//! how it really ended: bubblewrap would report a signal as an exit code.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

use rustix::io::FdFlags;
use termhost_os::programs::own_program;

use crate::plan::Plan;
use crate::unix::{cannot_run, receive, send, shell_command};

pub(super) const FLAG: &str = "--internal-launcher";

/// Runs in the keeper, and returns the shell's process id.
pub fn launch(plan: &Plan) -> io::Result<u32> {
    // From inside bubblewrap, the keeper's own program is out of reach by any path.
    let program = File::open(own_program()?)?;
    rustix::io::fcntl_setfd(&program, FdFlags::empty())?;
    let program_path = format!("/proc/self/fd/{}", program.as_raw_fd());
    let wrapper = plan.confinement.as_ref().and_then(|confinement| confinement.wrapper());
    let (link, launchers_end) = UnixStream::pair()?;
    let launcher = {
        let mut command = match wrapper {
            Some(mut wrapper) => {
                wrapper.arg(program_path);
                wrapper
            }
            None => Command::new(program_path),
        };
        command.arg(FLAG).stdin(OwnedFd::from(launchers_end)).stderr(Stdio::piped()).spawn()?
    };
    let shell = send(&link, plan).and_then(|()| receive(&link));
    let complaint = launcher.wait_with_output()?.stderr;
    shell.map_err(|error| match String::from_utf8_lossy(&complaint).trim() {
        "" => error,
        complaint => io::Error::other(complaint.trim_start_matches("termhost: ")),
    })
}

/// Runs in the launcher.
pub(super) fn run() -> io::Result<()> {
    // The descriptor of this program would let the shell reach its file around the confinement.
    super::close_inherited_descriptors();
    let link = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let plan: Plan = receive(&link)?;
    if let Some(confinement) = &plan.confinement {
        confinement.enter()?;
    }
    // The keeper waits for it.
    let shell = shell_command(&plan)?.spawn().map_err(|error| cannot_run(&plan, &error))?.id();
    send(&link, &shell)
}
