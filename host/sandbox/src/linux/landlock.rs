//! Confinement by the kernel's Landlock, which needs no program and no namespace.
//!
//! Under bubblewrap it closes only what mounts cannot: signals, sockets, and new files in a keyring.

use std::collections::BTreeSet;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope,
};
use rustix::fs::{CWD, FileType, Mode, OFlags, ResolveFlags, fstat, openat2};
use termhost_os::files::identity;

use super::sockets::is_bound_to;
use super::{Backend, Confinement, Means, ssh};
use crate::catalog::matching;
use crate::place::Place;
use crate::rules::{Access, Rule, grant_of, paths_with, with_earlier};

/// The first version that covers truncation.
pub(super) const OLDEST: u8 = 3;
pub(super) const TOO_OLD: &str = "Landlock needs Linux 6.2 or newer, with it enabled";
/// It closes abstract sockets too.
pub(super) const CLOSES_SIGNALS: u8 = 6;
pub(super) const CLOSES_SOCKETS: u8 = 9;

const DEVICES: &[&str] = &[
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
    "/dev/tty",
    "/dev/ptmx",
    "/dev/pts",
];

/// The kernel's version, or less if `TERMHOST_LANDLOCK_ABI` says so.
pub(super) fn abi() -> u8 {
    const VERSION: u32 = 1;
    // SAFETY: with this flag and no attributes, the call only returns a number.
    let version =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, VERSION) };
    let cap = std::env::var("TERMHOST_LANDLOCK_ABI").ok().and_then(|it| it.trim().parse().ok());
    u8::try_from(version).unwrap_or(0).min(cap.unwrap_or(u8::MAX))
}

pub(super) fn check(rules: &[Rule], place: &Place) -> Result<(), String> {
    let mut writable = paths_with(rules, Access::Write);
    match writable.find(|folder| place.termhost.starts_with(folder)) {
        None => Ok(()),
        Some(folder) => Err(format!(
            "Landlock cannot keep termhost's own folder {} read-only inside the writable {}. \
             Set TERMHOST_HOME to a folder elsewhere, or use bubblewrap",
            place.termhost.display(),
            folder.display(),
        )),
    }
}

/// All that is in a folder on the way to something hidden, and is neither hidden nor on that way.
pub(super) fn readable(rules: &[Rule]) -> Vec<(PathBuf, (u64, u64))> {
    let can_hide = |(rule, earlier): &(&Rule, &[Rule])| {
        rule.access == Access::Deny && grant_of(earlier, &rule.path).is_none()
    };
    let hidden = BTreeSet::from_iter(
        with_earlier(rules).filter(can_hide).map(|(rule, _)| rule.path.as_path()),
    );
    let is_visible = |folder: &&Path| !folder.ancestors().any(|it| hidden.contains(it));
    let ways = BTreeSet::from_iter(hidden.iter().flat_map(|it| it.ancestors()).filter(is_visible));
    let beside = ways.iter().flat_map(|folder| matching(folder, &["*"]));
    let beside = beside.filter(|it| !ways.contains(it.as_path()) && !hidden.contains(it.as_path()));
    let identified = |path: PathBuf| {
        let file = path.symlink_metadata().ok().filter(|it| it.is_file() || it.is_dir())?;
        Some((path, identity(&file)))
    };
    beside.filter_map(identified).collect()
}

/// Keeps signals and abstract sockets among all that a commons starts.
///
/// Once any layer is about files, each forbids a rename between folders unless it says otherwise.
/// But to say so is to forbid mounts, so then bubblewrap's realms have to keep their own.
pub(super) fn scope(backend: &Backend) -> Result<(), RulesetError> {
    let scoped = || ruleset().scope(Scope::Signal | Scope::AbstractUnixSocket);
    let scoped = match backend.means {
        _ if backend.abi < CLOSES_SIGNALS => return Ok(()),
        Means::Landlock(_) => {
            allow(scoped()?.handle_access(AccessFs::Refer)?.create()?, ["/"], AccessFs::Refer)?
        }
        Means::Flat(..) if backend.abi < CLOSES_SOCKETS => scoped()?.create()?,
        _ => return Ok(()),
    };
    scoped.restrict_self().map(drop)
}

pub(super) fn restrict(
    confinement: &Confinement,
    sockets: &[(u32, PathBuf)],
) -> Result<(), RulesetError> {
    let Confinement { backend, rules, readable, .. } = confinement;
    let files = AccessFs::from_write(ABI::V3) | AccessFs::ReadFile;
    let connect =
        if backend.abi < CLOSES_SOCKETS { BitFlags::empty() } else { AccessFs::ResolveUnix.into() };
    let writable = paths_with(rules, Access::Write);
    let mut rights = match backend.means {
        Means::Landlock(_) => {
            // Debuggers write there. Landlock keeps them to their own processes, but not root from settings.
            let processes = (!rustix::process::geteuid().is_root()).then_some(&"/proc");
            let devices = DEVICES
                .iter()
                .chain(processes)
                .map(Path::new)
                .chain(paths_with(rules, Access::Device));
            let readable = readable
                .iter()
                .map(|(path, _)| path.as_path())
                .chain(paths_with(rules, Access::Read));
            let rights =
                allow(ruleset().handle_access(files | connect)?.create()?, writable, files)?;
            let rights = allow(rights, devices, AccessFs::WriteFile | AccessFs::Truncate)?;
            allow(rights, readable, AccessFs::ReadFile)?
        }
        Means::Nested(_) if backend.abi >= OLDEST => {
            let mut rights =
                ruleset().handle_access(AccessFs::Refer | AccessFs::MakeReg | connect)?;
            // Its PID namespace keeps signals in, and lets them pass between realms.
            if backend.abi >= CLOSES_SIGNALS {
                rights = rights.scope(Scope::AbstractUnixSocket)?;
            }
            let is_private = |it: &&Rule| {
                matches!(it.access, Access::Private(_) | Access::Scratch { takes_files: true })
            };
            let private = rules.iter().filter(is_private).map(|it| it.path.as_path());
            let rights = allow(rights.create()?, ["/"], AccessFs::Refer)?;
            allow(rights, writable.chain(private).chain([ssh::COPIES.as_ref()]), AccessFs::MakeReg)?
        }
        Means::Flat(..) if !connect.is_empty() => {
            let rights = ruleset().scope(Scope::AbstractUnixSocket | Scope::Signal)?;
            allow(
                rights.handle_access(connect | AccessFs::Refer)?.create()?,
                ["/"],
                AccessFs::Refer,
            )?
        }
        _ => return Ok(()),
    };
    if !connect.is_empty() {
        rights = allow(rights, paths_with(rules, Access::Connect), connect)?;
        for (inode, path) in sockets {
            if let Some(file) =
                open(path).filter(|it| fstat(it).is_ok_and(|it| is_bound_to(*inode, &it)))
            {
                rights = rights.add_rule(PathBeneath::new(file, connect))?;
            }
        }
    }
    rights.restrict_self().map(drop)
}

fn ruleset() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Gives nothing for a path that is absent, or that a link has come to redirect.
fn open(path: &Path) -> Option<OwnedFd> {
    openat2(CWD, path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty(), ResolveFlags::NO_SYMLINKS)
        .ok()
}

fn allow(
    mut ruleset: RulesetCreated,
    paths: impl IntoIterator<Item = impl AsRef<Path>>,
    access: impl Into<BitFlags<AccessFs>>,
) -> Result<RulesetCreated, RulesetError> {
    let access = access.into();
    for file in paths.into_iter().filter_map(|path| open(path.as_ref())) {
        let is_folder = fstat(&file).is_ok_and(|it| FileType::from_raw_mode(it.st_mode).is_dir());
        let access = if is_folder { access } else { access & AccessFs::from_file(ABI::V9) };
        if !access.is_empty() {
            ruleset = ruleset.add_rule(PathBeneath::new(file, access))?;
        }
    }
    Ok(ruleset)
}
