//! The process that starts inside the confinement, and becomes the shell.
//!
//! It stays the keeper's child, so the keeper learns how the shell ended.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use termhost_os::programs::own_program;

use super::family::MARK;
use crate::helper::{receive, send};
use crate::plan::Plan;
use crate::posix::shell::{LAUNCHER_FLAG, complaint, shell_command};

/// Runs in the keeper, and returns the shell's process id.
pub fn launch(plan: &Plan) -> io::Result<u32> {
    let mut command = match &plan.confinement {
        Some(confinement) => confinement.launcher(&terminal()?),
        None => Command::new(own_program()?),
    };
    let mut launcher =
        command.arg(LAUNCHER_FLAG).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let pipes = launcher.stdin.take().zip(launcher.stderr.take());
    let (input, mut errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
    let sent = send(input, plan);
    // The pipe closes with nothing in it when the shell takes over.
    let mut stderr = Vec::new();
    errors.read_to_end(&mut stderr)?;
    complaint(&stderr).map_or(sent, Err).map(|()| launcher.id())
}

/// The device that is the keeper's stdout.
fn terminal() -> io::Result<PathBuf> {
    Ok(OsString::from_vec(rustix::fs::getpath(io::stdout())?.into_bytes()).into())
}

/// Runs in the launcher, and returns only if the shell cannot.
pub fn run() -> io::Result<()> {
    let plan: Plan = receive(io::stdin())?;
    // By the time that `exec` fails, stderr is the terminal.
    let mut errors = File::from(io::stderr().as_fd().try_clone_to_owned()?);
    let error = shell_command(&plan)?.env(MARK, &*plan.private_folder.to_string_lossy()).exec();
    write!(errors, "{}", plan.cannot_run(&error))?;
    Err(error)
}
