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
use crate::plan::Plan;
use crate::unix::{cannot_run, receive, send, shell_command};

pub(super) const FLAG: &str = "--internal-launcher";

/// Runs in the keeper, and returns the shell's process id.
pub fn launch(plan: &Plan) -> io::Result<u32> {
    let mut command = match &plan.confinement {
        Some(confinement) => confinement.launcher(&terminal()?),
        None => Command::new(own_program()?),
    };
    let mut launcher = command.arg(FLAG).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let pipes = launcher.stdin.take().zip(launcher.stderr.take());
    let (input, mut errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
    let sent = send(input, plan);
    // The pipe closes with nothing in it when the shell takes over.
    let mut complaint = Vec::new();
    errors.read_to_end(&mut complaint)?;
    match String::from_utf8_lossy(&complaint).trim() {
        "" => sent.map(|()| launcher.id()),
        complaint => Err(io::Error::other(complaint.trim_start_matches("termhost: "))),
    }
}

/// The device that is the keeper's stdout.
fn terminal() -> io::Result<PathBuf> {
    Ok(OsString::from_vec(rustix::fs::getpath(io::stdout())?.into_bytes()).into())
}

/// Runs in the launcher, and returns only if the shell cannot.
pub(super) fn run() -> io::Result<()> {
    let plan: Plan = receive(io::stdin())?;
    // By the time that `exec` fails, stderr is the terminal.
    let mut errors = File::from(io::stderr().as_fd().try_clone_to_owned()?);
    let error = shell_command(&plan)?.env(MARK, &*plan.private_folder.to_string_lossy()).exec();
    write!(errors, "{}", cannot_run(&plan, &error))?;
    Err(error)
}
