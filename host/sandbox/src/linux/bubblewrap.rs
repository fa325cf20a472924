//! Confinement by a mount namespace in which all but the writable folders is read-only.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{fs, io};

use termhost_os::programs::SYSTEM_PATH;
use termhost_types::Network;

use super::{Means, mounts, ssh};
use crate::place::Place;
use crate::rules::{Access, Rule, covering, movable_parents, with_earlier};

/// Its first process is ours, so all end with that.
const COMMONS: &str = "--unshare-user --unshare-pid --as-pid-1 --dev-bind / / --proc /proc";
/// A user namespace also keeps the shell out of other processes' `/proc/PID/root`.
const REALM: &str = "--unshare-user --cap-drop ALL --ro-bind / /";

/// Finds a bubblewrap that works here, and that a terminal could not have put there.
pub(super) fn locate(place: &Place) -> Result<Means, String> {
    static TRIED: OnceLock<Means> = OnceLock::new();

    let on_system = which::which_in_all("bwrap", Some(SYSTEM_PATH), "/").into_iter().flatten();
    let on_path = which::which_all("bwrap").into_iter().flatten();
    let on_path =
        on_path.filter_map(|it| it.canonicalize().ok()).filter(|it| !place.is_exposed(it));
    let program = on_system.chain(on_path).next().ok_or("bubblewrap is not installed")?;
    match TRIED.get() {
        Some(means @ (Means::Nested(tried) | Means::Flat(tried, _))) if *tried == program => {
            Ok(means.clone())
        }
        _ => try_out(program).inspect(|means| drop(TRIED.set(means.clone()))),
    }
}

fn try_out(program: PathBuf) -> Result<Means, String> {
    let run = |levels: &[&str]| {
        let mut command = Command::new(&program);
        for level in levels {
            command.args(level.split(' ')).arg("--").arg(&program);
        }
        let ran =
            command.arg("--version").env_clear().current_dir("/").stdin(Stdio::null()).output();
        match ran.map_err(|error| error.to_string())? {
            ran if ran.status.success() => Ok(()),
            ran => Err(String::from_utf8_lossy(&ran.stderr).trim().to_owned()),
        }
    };
    let flat = format!("{REALM} --dev /dev");
    let nested = mounts::check_support()
        .and_then(|()| run(&[COMMONS, &format!("{flat} --perms 0700 --tmpfs /dev/shm")]));
    match nested {
        Ok(()) => Ok(Means::Nested(program)),
        Err(cause) => match run(&[&flat]) {
            Ok(()) => Ok(Means::Flat(
                program,
                format!("bubblewrap cannot nest namespaces here ({cause})"),
            )),
            Err(cause) => Err(format!("bubblewrap does not work here ({cause})")),
        },
    }
}

pub(super) fn commons(bubblewrap: &Path, network: Network, program: &Path) -> Command {
    let mut command = Command::new(bubblewrap);
    command.args(COMMONS.split(' ')).args((network == Network::Off).then_some("--unshare-net"));
    command.args(["--cap-add", "ALL", "--"]).arg(program);
    command
}

/// Later mounts cover earlier ones.
pub(super) fn realm(bubblewrap: &Path, rules: &[Rule], program: &Path) -> Command {
    let mut mounts = Mounts {
        command: Command::new(bubblewrap),
        sealed: vec!["/dev".into()],
        pinned: Vec::new(),
    };
    mounts.command.args(REALM.split(' '));
    if rules.contains(&Access::Write.to("/")) {
        mounts.bind("--bind", "/".as_ref());
    }
    // Debuggers, and sandboxes such as a browser's, write to their processes' folders in /proc.
    match kernel_settings() {
        Ok(settings) => {
            mounts.bind("--bind", "/proc".as_ref());
            settings.iter().for_each(|it| mounts.bind("--ro-bind", it));
        }
        Err(_) => mounts.bind("--ro-bind", "/proc".as_ref()),
    }
    mounts.command.args(["--dev", "/dev", "--dir", mounts::PINS]);
    with_earlier(rules).for_each(|(rule, earlier)| mounts.apply(rule, earlier));
    let Mounts { mut command, sealed, .. } = mounts;
    command.args(ssh::mounts(rules));
    for folder in sealed {
        command.arg("--remount-ro").arg(folder);
    }
    command.arg("--").arg(program);
    command
}

struct Mounts {
    command: Command,
    /// Empty folders, which become read-only once the exceptions in them have their mount points.
    sealed: Vec<PathBuf>,
    pinned: Vec<PathBuf>,
}

impl Mounts {
    fn apply(&mut self, Rule { access, path }: &Rule, earlier: &[Rule]) {
        use Access::*;
        let outer = covering(earlier, path).next().map(|rule| &rule.access);
        match (access, outer) {
            (Link(target), _) => self.add("--symlink", target, path),
            (Shown(source), _) => self.add("--ro-bind", source, path),
            _ if !path.exists() || path.parent().is_none() || path.starts_with("/proc") => {}
            (Device, _) => self.bind("--dev-bind", path),
            // A rename cannot cross a mount point, so a folder inside another gets none of its own.
            (Write, Some(Write)) if !path.starts_with("/dev") => {}
            (Write, _) => self.bind("--bind", path),
            (Read, None | Some(Read)) | (Deny, Some(Deny | Scratch { .. })) => {}
            (Connect, None | Some(Read)) | (Pin, _) => {}
            (Connect, Some(Write)) if path.is_dir() => {}
            (Scratch { .. }, Some(Scratch { .. })) => {
                _ = self.command.args(["--perms", "0700", "--dir"]).arg(path)
            }
            (Read | Deny | Connect | Scratch { .. } | Private(_), _) => {
                // Renaming a parent would move the mount aside, but a mount point stays put.
                for parent in movable_parents(earlier, path) {
                    if !self.pinned.iter().any(|it| it == parent) {
                        self.bind("--bind", parent);
                        self.pinned.push(parent.into());
                    }
                }
                match access {
                    Private(source) => self.add("--bind", source, path),
                    Scratch { .. } => {
                        _ = self.command.args(["--perms", "0700", "--tmpfs"]).arg(path)
                    }
                    Deny if path.is_dir() => self.empty(path),
                    // Such a mount allows no devices, so it cannot be opened.
                    Deny => self.add("--ro-bind", "/dev/null", path),
                    _ => self.bind("--ro-bind", path),
                }
            }
        }
    }

    fn empty(&mut self, folder: &Path) {
        self.command.arg("--tmpfs").arg(folder);
        self.sealed.push(folder.into());
    }

    fn bind(&mut self, how: &str, path: &Path) {
        self.add(how, path, path);
    }

    fn add(&mut self, how: &str, source: impl AsRef<OsStr>, path: &Path) {
        self.command.arg(how).arg(source).arg(path);
    }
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
