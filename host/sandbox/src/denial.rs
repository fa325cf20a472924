//! Works out from a command's output which grant it has lacked. The system's errors do not say.

use std::path::Path;

use termhost_os::files::expand_tilde;
use termhost_types::{Grant, GrantKind};

use crate::catalog::{CATALOG, real_path};
use crate::grants::gpu_devices;
use crate::place::Place;
use crate::policy::{Policy, is_hidden};
use crate::rules::{Access, Rule, covering};

/// How programs word a write to a read-only mount, which nothing but a sandbox is likely to cause.
const READ_ONLY: &[&str] =
    &[": read-only file system", "] read-only file system", "(read-only file system)", "erofs"];
/// How they word a failure to make a folder.
const MAKING_FOLDER: &[&str] = &["mkdir", "create directory", "work tree dir"];
/// How they word any mount that is in the way.
const MOUNTED: &[&str] = &["read-only file", "erofs", "resource busy", "ebusy"];
/// How they word what a rule denies.
const DENIED: &[&str] = &["permission denied", "not permitted", "eacces", "eperm", "is denied"];
/// How they word the lack of what is hidden.
const MISSING: &[&str] = &[
    "no such file",
    "enoent",
    "not found",
    "cannot connect",
    "connection refused",
    "not accessible",
];
const BASIC_DEVICES: &[&str] =
    &["null", "zero", "full", "random", "urandom", "tty", "pts", "ptmx", "shm"];
/// The last lines of an output are the likeliest to say why it failed.
const MAX_LINES: usize = 20;
const MAX_PATHS: usize = 16;

/// What is known of a command.
pub struct Evidence<'a> {
    /// Its text, if it has just been sent.
    pub command: &'a str,
    /// What it printed.
    pub output: &'a str,
    /// Whether it has ended with a code other than 0.
    pub has_failed: bool,
    /// The shell's folder.
    pub cwd: &'a Path,
}

impl<'a> Evidence<'a> {
    /// The first of `withheld` that a failed command seems to have wanted.
    pub fn missed_variable(&self, withheld: &[String]) -> Option<Grant> {
        let words = |text| str::split(text, |it: char| !it.is_ascii_alphanumeric() && it != '_');
        let mut words = words(self.output).chain(words(self.command));
        let is_withheld = |word: &&str| withheld.iter().any(|name| name == word);
        self.has_failed
            .then(|| words.find(is_withheld))
            .flatten()
            .map(|name| GrantKind::Env.of(name))
    }

    /// Whether there is any sign of a denial.
    pub fn is_suspect(&self) -> bool {
        // A pipe into `tail`, a REPL and a server all outlive a denied write.
        self.has_failed || has(&self.output.to_ascii_lowercase(), READ_ONLY)
    }

    /// What `policy`, with a sentry's `covers`, has probably denied.
    pub fn denial(&self, policy: &Policy, covers: &[Rule], place: &Place) -> Option<Grant> {
        let lower = self.output.to_ascii_lowercase();
        let phrases =
            if self.has_failed { &[MOUNTED, DENIED, MISSING].concat() } else { READ_ONLY };
        let lines =
            self.output.lines().rev().zip(lower.lines().rev()).filter(|(_, it)| has(it, phrases));
        let lines = Vec::from_iter(lines.take(MAX_LINES));
        let paths = |text| {
            paths_in(text)
                .take(MAX_PATHS)
                .map(|it| real_path(&self.cwd.join(expand_tilde(it.as_ref()))))
        };
        let in_line = |&(line, lower): &(&'a str, &str)| {
            paths(line).find_map(|path| {
                closed(policy, &path).or_else(|| unwritable(policy, covers, place, &path, lower))
            })
        };
        let signalled = || self.has_failed.then(|| by_signs(policy, place, &lower)).flatten();
        // Some errors name no path, and then the command may.
        let in_command =
            || lines.first().and_then(|_| paths(self.command).find_map(|it| closed(policy, &it)));
        let grant = lines.iter().find_map(in_line).or_else(signalled).or_else(in_command);
        grant.filter(|it| {
            ![&*place.termhost, "/proc".as_ref(), "/sys".as_ref()]
                .iter()
                .any(|own| Path::new(&it.value).starts_with(own))
        })
    }
}

fn has(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// The grant that would open `path`, if it is a device, a socket or a credential that is closed.
fn closed(policy: &Policy, path: &Path) -> Option<Grant> {
    let file = path.metadata().ok()?;
    let kind = match path.strip_prefix("/dev").ok().and_then(|it| it.iter().next()?.to_str()) {
        Some(name) if BASIC_DEVICES.contains(&name) => return None,
        Some(_) => GrantKind::Device,
        None if file.is_file() || file.is_dir() => GrantKind::Read,
        None => GrantKind::Socket,
    };
    Some(kind.of(path.to_str()?)).filter(|grant| !policy.includes(grant, &[], path))
}

/// The grant that would let `path` be written, if `line`, in small letters, may be about that.
fn unwritable(
    policy: &Policy,
    covers: &[Rule],
    place: &Place,
    path: &Path,
    line: &str,
) -> Option<Grant> {
    // Programs replace a file more often than they write to it, and that takes its folder.
    let folder = path.ancestors().find(|it| it.is_dir()).filter(|it| it.parent().is_some())?;
    let (cover, rule) = (covering(covers, path).next(), covering(&policy.rules, path).next());
    let is_pinned = covers.iter().any(|it| it.access == Access::Pin && it.path == path);
    // A mount has errors of its own. Any other comes from the file's permissions.
    let has_own_errors =
        policy.has_mounts && !matches!(rule, Some(Rule { access: Access::Scratch { .. }, .. }));
    let needed = match (cover, rule.map(|it| &it.access)) {
        _ if !has(line, MOUNTED) && (has_own_errors || !has(line, DENIED)) => return None,
        // A repository cannot be moved or removed, and only a grant on all of it helps.
        _ if line.contains("busy") && (is_pinned || path.ends_with(".git/termhost")) => {
            path.ancestors().find(|it| it.ends_with(".git")).map_or(path, |git| {
                git.parent().filter(|it| !place.workspace.starts_with(it)).unwrap_or(git)
            })
        }
        (Some(Rule { access: Access::Read | Access::Private(_), path }), _) => {
            if folder.starts_with(path) { folder } else { path }
        }
        (_, Some(Access::Write | Access::Private(_))) if rule.is_none_or(|it| it.path.is_dir()) => {
            return None;
        }
        // All of the home folder is far more than one new folder in it needs.
        _ if place.user.home.as_deref() == Some(folder) && has(line, MAKING_FOLDER) => {
            let name = path.strip_prefix(folder).ok()?.iter().next()?;
            return Some(GrantKind::Write.of(folder.join(name).join("").to_str()?));
        }
        _ => folder,
    };
    Some(GrantKind::Write.of(needed.to_str()?))
}

/// What a tool lacks that has printed one of its signs.
fn by_signs(policy: &Policy, place: &Place, output: &str) -> Option<Grant> {
    let tools =
        CATALOG.tools.iter().filter(|tool| tool.signs.iter().any(|sign| output.contains(sign)));
    tools.into_iter().find_map(|tool| {
        if !tool.devices.is_empty() {
            let is_granted = policy.rules.iter().any(|it| it.access == Access::Device);
            return (!is_granted && !gpu_devices(None).is_empty())
                .then(|| GrantKind::Device.of("gpu"));
        }
        let mut paths = place
            .user
            .find(tool.credentials.iter().chain(&tool.keyring))
            .into_iter()
            .map(|it| real_path(&it));
        Some(
            GrantKind::Read
                .of(paths.find(|it| it.exists() && is_hidden(&policy.rules, it))?.to_str()?),
        )
    })
}

/// What may be paths in `text`: its quoted parts, and then its words that look like one. The last
/// comes first, since a line names the program and the source before the target.
fn paths_in(text: &str) -> impl Iterator<Item = &str> {
    let quoted = Vec::from_iter(text.split(['\'', '"', '`', '‘', '’']).skip(1).step_by(2));
    let words = text.rsplit(|it: char| it.is_whitespace() || "'\"`‘’()[]=,;<>".contains(it));
    let words = words.map(|it| it.trim_start_matches("unix://").trim_end_matches([':', '.']));
    let is_path = |it: &&str| {
        !it.contains("://") && (it.starts_with(['.', '~']) || it.contains(std::path::is_separator))
    };
    quoted.into_iter().rev().filter(|it| !it.is_empty()).chain(words.filter(is_path))
}
