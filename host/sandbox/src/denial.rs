//! Works out from a command's output which grant it has lacked. The system's errors do not say.

use std::path::{Path, PathBuf};

use termhost_os::files::expand_tilde;
use termhost_types::{Grant, GrantKind};

use crate::catalog::{CATALOG, real_path};
use crate::grants::gpu_devices;
use crate::policy::{Place, Policy, is_hidden};
use crate::rules::{Access, Rule, covering};

/// How programs word a write to a read-only mount, which nothing but a sandbox is likely to cause.
const READ_ONLY: &[&str] =
    &[": read-only file system", "] read-only file system", "(read-only file system)", "erofs"];
/// How they word what a rule denies, or a mount that is in the way.
const DENIED: &[&str] = &[
    "read-only file",
    "permission denied",
    "not permitted",
    "eacces",
    "eperm",
    "is denied",
    "resource busy",
];
/// How they word the lack of what is hidden.
const MISSING: &[&str] = &[
    "no such file",
    "enoent",
    "not found",
    "cannot connect",
    "connection refused",
    "not accessible",
];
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

impl Evidence<'_> {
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
        let phrases = if self.has_failed { &[DENIED, MISSING].concat() } else { READ_ONLY };
        let lines =
            self.output.lines().rev().zip(lower.lines().rev()).filter(|(_, it)| has(it, phrases));
        let lines =
            Vec::from_iter(lines.take(MAX_LINES).map(|(line, lower)| (line, has(lower, DENIED))));
        let judge = |text: &str, is_denied: bool, may_write: bool| {
            let judge = |path: PathBuf| need(policy, covers, place, &path, is_denied && may_write);
            paths_in(text)
                .take(MAX_PATHS)
                .map(|it| real_path(&self.cwd.join(expand_tilde(it.as_ref()))))
                .find_map(judge)
        };
        let named = lines.iter().find_map(|&(line, is_denied)| judge(line, is_denied, true));
        let signalled = || self.has_failed.then(|| by_signs(policy, place, &lower)).flatten();
        // Some errors name no path, and then the command may.
        named.or_else(signalled).or_else(|| {
            lines.first().and_then(|&(_, is_denied)| judge(self.command, is_denied, false))
        })
    }
}

fn has(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// The grant that would open `path`, if a rule closes it.
fn need(
    policy: &Policy,
    covers: &[Rule],
    place: &Place,
    path: &Path,
    may_be_write: bool,
) -> Option<Grant> {
    let grant = |kind: GrantKind, path: &Path| Some(kind.of(path.to_str()?));
    let has = |access: Access| {
        policy.rules.iter().any(|it| it.access == access && path.starts_with(&it.path))
    };
    let file = path.metadata().ok();
    let is_special = file.as_ref().is_some_and(|it| !it.is_file() && !it.is_dir());
    if path.starts_with(&place.termhost) || path.starts_with("/proc") || path.starts_with("/sys") {
        return None;
    } else if path.starts_with("/dev") && !path.starts_with("/dev/shm") {
        let is_basic = ["null", "zero", "full", "random", "urandom", "tty", "pts", "ptmx"]
            .iter()
            .any(|it| path.starts_with(Path::new("/dev").join(it)));
        return (file.is_some() && !is_basic && !has(Access::Device))
            .then(|| grant(GrantKind::Device, path))?;
    } else if is_special {
        return (!has(Access::Connect)).then(|| grant(GrantKind::Socket, path))?;
    } else if file.is_some() && is_hidden(&policy.rules, path) {
        return grant(GrantKind::Read, path);
    } else if !may_be_write {
        return None;
    }
    if let Some(cover) = covering(covers, path)
        .next()
        .filter(|it| matches!(it.access, Access::Read | Access::Private(_)))
    {
        let own = path
            .ancestors()
            .find(|it| it.exists())
            .filter(|it| it.is_dir() && it.starts_with(&cover.path));
        return grant(GrantKind::Write, own.unwrap_or(&cover.path));
    }
    let is_open = covering(&policy.rules, path)
        .next()
        .is_some_and(|it| matches!(it.access, Access::Write | Access::Private(_)));
    // Programs replace a file more often than they write to it, and that takes its folder.
    let folder = path.ancestors().find(|it| it.is_dir()).filter(|it| it.parent().is_some())?;
    (!is_open).then(|| grant(GrantKind::Write, folder))?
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
