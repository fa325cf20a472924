//! Stands in for ssh under bubblewrap, where two things would trip it.
//!
//! Root's files seem to belong to nobody, and ssh refuses included settings that are neither root's
//! nor the user's. So it is given copies. And it can add to `known_hosts` but not replace it, as it
//! would to note a server's further keys.

use std::env;
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::geteuid;
use termhost_os::programs::find_program;

use crate::digest;
use crate::rules::{Access, Rule};
use crate::ssh_settings::{named_in, with_included};

/// Under `/dev`, since that is the one folder in a realm that is not the machine's own.
const REAL: &str = "/dev/.termhost/ssh";
pub(super) const COPIES: &str = "/dev/.termhost/settings";
const SYSTEM_SETTINGS: &str = "/etc/ssh/ssh_config";
/// The options of ssh that take a value.
const WITH_VALUE: &str = "BbcDEeFIiJLlmOoPpQRSWw";
/// ssh's own limit.
const MAX_DEPTH: u8 = 16;

/// The arguments with which bubblewrap puts this program in ssh's place.
pub(super) fn mounts(rules: &[Rule]) -> Vec<OsString> {
    let ssh =
        find_program("ssh").and_then(|it| it.canonicalize().ok()).filter(|it| it.ends_with("ssh"));
    let has_keyring = rules.iter().any(|it| it.access == Access::Scratch { takes_files: false });
    let own =
        env::current_exe().ok().filter(|it| it.exists() && (has_keyring || !geteuid().is_root()));
    let Some((ssh, own)) = ssh.zip(own) else { return Vec::new() };
    let words = [
        "--ro-bind".as_ref(),
        &*ssh,
        REAL.as_ref(),
        "--ro-bind".as_ref(),
        &own,
        &ssh,
        "--tmpfs".as_ref(),
        COPIES.as_ref(),
    ];
    words.map(OsString::from).into()
}

/// Becomes ssh, if this process was started in its place; otherwise returns at once.
pub fn run_stand_in() {
    if !Path::new(REAL).exists() || !env::current_exe().is_ok_and(|it| it.ends_with("ssh")) {
        return;
    }
    let mut arguments = Vec::from_iter(env::args_os().skip(1));
    // If that fails, ssh says itself what it does not like.
    let _ = use_copies(&mut arguments);
    arguments.insert(0, "-oUpdateHostKeys=no".into());
    let error =
        Command::new(REAL).arg0(env::args_os().next().unwrap_or_default()).args(arguments).exec();
    eprintln!("termhost: cannot run ssh: {error}");
    std::process::exit(255);
}

fn use_copies(arguments: &mut Vec<OsString>) -> io::Result<()> {
    let users = env::home_dir().unwrap_or_default().join(".ssh");
    let named = named_settings(arguments);
    let sources = match &named {
        Some((_, _, file)) => vec![(file.clone(), users)],
        None => vec![(users.join("config"), users), (SYSTEM_SETTINGS.into(), "/etc/ssh".into())],
    };
    let included =
        sources.iter().flat_map(|(file, base)| with_included(file, base).into_iter().skip(1));
    if included.into_iter().all(|it| it.metadata().is_ok_and(|it| it.uid() == geteuid().as_raw())) {
        return Ok(());
    }
    let mut lines = String::new();
    for (file, base) in sources.iter().filter(|(file, _)| file.is_file()) {
        lines += &format!("Include {}\n", copy(file, base, MAX_DEPTH)?.display());
    }
    let settings = store(&lines, 0o600)?;
    match named {
        Some((index, prefix, _)) => {
            arguments[index] = format!("{prefix}{}", settings.display()).into()
        }
        None => drop(arguments.splice(..0, ["-F".into(), settings.into()])),
    }
    Ok(())
}

/// The last `-F` before the remote command: which argument has its file, what stands before that
/// in the argument, and the file.
fn named_settings(arguments: &[OsString]) -> Option<(usize, String, PathBuf)> {
    let (mut found, mut has_host) = (None, false);
    let mut words = arguments.iter().map(|it| it.to_string_lossy()).enumerate();
    while let Some((index, word)) = words.next().filter(|(_, word)| word != "--") {
        if !word.starts_with('-') && std::mem::replace(&mut has_host, true) {
            break;
        }
        let Some(at) = word.find(|it| WITH_VALUE.contains(it)).filter(|_| word.starts_with('-'))
        else {
            continue;
        };
        let (index, prefix, value) = match word.split_at(at + 1) {
            (_, "") => {
                words.next().map(|(index, value)| (index, String::new(), value.into_owned()))?
            }
            (prefix, value) => (index, prefix.into(), value.into()),
        };
        if word[at..].starts_with('F') {
            found = Some((index, prefix, value.into()));
        }
    }
    found
}

/// A copy of `file` that includes copies. It keeps its mode, which ssh checks too.
fn copy(file: &Path, base: &Path, depth: u8) -> io::Result<PathBuf> {
    let (mut text, depth) =
        (String::new(), depth.checked_sub(1).ok_or(io::ErrorKind::InvalidData)?);
    for line in fs::read_to_string(file)?.lines() {
        match named_in(line, "include", base) {
            None => text.extend([line, "\n"]),
            Some(files) => {
                for included in files {
                    text += &format!("Include {}\n", copy(&included, base, depth)?.display());
                }
            }
        }
    }
    store(&text, if depth + 1 == MAX_DEPTH { 0o600 } else { file.metadata()?.mode() })
}

fn store(text: &str, mode: u32) -> io::Result<PathBuf> {
    let path = Path::new(COPIES).join(digest(text.as_ref()));
    let mut draft = tempfile::NamedTempFile::new_in(COPIES)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().set_permissions(Permissions::from_mode(mode))?;
    Ok(draft.persist(&path).map(|_| path)?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_settings_file_is_found_as_ssh_finds_it() {
        for (line, expected) in [
            ("-G -F a host", Some((2, "", "a"))),
            ("-Fa host -vFb", Some((2, "-vF", "b"))),
            ("-o -Fa host grep -F a", None),
            ("-lFred -- host -F a", None),
        ] {
            let found = super::named_settings(&Vec::from_iter(line.split(' ').map(Into::into)));
            assert_eq!(
                found,
                expected.map(|(index, prefix, file)| (index, prefix.into(), file.into())),
                "{line}"
            );
        }
    }
}
