//! Confinement by a mount namespace in which all but the writable folders is read-only.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{fs, io};

use termhost_os::programs::SYSTEM_PATH;

use crate::policy::Policy;
use crate::rules::{Access, Rule, with_earlier_grants};

/// A user namespace also keeps the shell out of other processes' `/proc/PID/root`.
/// Process ids stay shared, so that `ps` and `kill` work across terminals.
const BASE: &[&str] = &["--unshare-user", "--cap-drop", "ALL", "--ro-bind", "/", "/"];

/// Finds a bubblewrap that works here, and that a terminal could not have put there.
pub(super) fn locate(policy: &Policy) -> Result<PathBuf, String> {
    static TRIAL: OnceLock<PathBuf> = OnceLock::new();

    let on_system = which::which_in_all("bwrap", Some(SYSTEM_PATH), "/").into_iter().flatten();
    let on_path = which::which_all("bwrap").into_iter().flatten();
    let on_path = on_path.filter_map(|it| it.canonicalize().ok()).filter(|it| !policy.allows(it));
    let program =
        on_system.chain(on_path).next().ok_or("bubblewrap is not installed; install it")?;
    if TRIAL.get() != Some(&program) {
        try_out(&program).map_err(|cause| format!("bubblewrap does not work here ({cause})"))?;
        let _ = TRIAL.set(program.clone());
    }
    Ok(program)
}

fn try_out(program: &Path) -> Result<(), String> {
    let mut command = Command::new(program);
    command.args(BASE).args(["--dev", "/dev", "--"]).arg(program).arg("--version");
    let ran = command.env_clear().current_dir("/").stdin(Stdio::null()).output();
    match ran.map_err(|error| error.to_string())? {
        ran if ran.status.success() => Ok(()),
        ran => Err(String::from_utf8_lossy(&ran.stderr).trim().into()),
    }
}

/// The command that runs `confined`. Later mounts cover earlier ones.
pub(super) fn command(program: &Path, policy: &Policy, confined: &str) -> Command {
    let mut command = Command::new(program);
    let mount = |command: &mut Command, how: &str, path: &Path| {
        command.arg(how).args([path, path]);
    };
    command.args(BASE);
    if policy.allows("/".as_ref()) {
        mount(&mut command, "--bind", "/".as_ref());
    }
    // Debuggers, and sandboxes such as a browser's, write to their processes' folders in /proc.
    match kernel_settings() {
        Ok(settings) => {
            mount(&mut command, "--bind", "/proc".as_ref());
            settings.iter().for_each(|it| mount(&mut command, "--ro-bind", it));
        }
        Err(_) => mount(&mut command, "--ro-bind", "/proc".as_ref()),
    }
    command.args(["--dev", "/dev"]);
    for (Rule { access, path }, grant) in with_earlier_grants(policy.rules()) {
        match (access, grant) {
            (Access::Write, _) if path.parent().is_none() || path.starts_with("/proc") => {}
            // A rename cannot cross a mount point, so a folder inside another gets none of its own.
            (Access::Write, Some(_)) if !path.starts_with("/dev") => {}
            (Access::Write, _) => mount(&mut command, "--bind", path),
            (Access::Read, None) => {}
            (Access::Read, Some(outer)) => {
                // Renaming a parent would move the mount aside, but a mount point stays put.
                let parents = path.ancestors().skip(1).take_while(|&parent| parent != outer);
                let parents: Vec<_> = parents.collect();
                parents.into_iter().rev().for_each(|it| mount(&mut command, "--bind", it));
                mount(&mut command, "--ro-bind", path);
            }
            // A read-only mount does not stop `connect`.
            (Access::Deny, _) => _ = command.arg("--tmpfs").arg(path).arg("--remount-ro").arg(path),
        }
    }
    command.args(["--remount-ro", "/dev", "--", confined]);
    command
}

/// What else in /proc this user could write to. Root needs no capability for most of it.
fn kernel_settings() -> io::Result<Vec<PathBuf>> {
    let mut settings = Vec::new();
    if !rustix::process::geteuid().is_root() {
        return Ok(settings);
    }
    for entry in fs::read_dir("/proc")? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().iter().all(u8::is_ascii_digit) {
            let file = entry.metadata()?;
            if file.is_dir() || (file.is_file() && !file.permissions().readonly()) {
                settings.push(entry.path());
            }
        }
    }
    Ok(settings)
}
