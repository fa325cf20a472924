//! Looks after the files in a workspace that programs outside act on unasked.
//!
//! Those that exist get rules. But no mount can cover a name that is absent, so what a terminal has
//! made there is set aside afterwards.

mod repositories;

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use termhost_os::files::{changed_at, rename_in_place};
use termhost_types::{Grant, GrantKind};

use crate::catalog::{CATALOG, matching, real_path};
use crate::git::settings::SettingsFile;
use crate::policy::Place;
use crate::rules::{Access, Rule};
use crate::stamp::{Depth, Stamp, Stamps};

/// How far the kernel's times for files may lag behind the clock.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// One owner's watch over its workspace.
pub struct Sentry {
    place: Place,
    /// Whether its rules become mounts in running sandboxes.
    has_mounts: bool,
    started: SystemTime,
    /// The repositories directly in the workspace at the start. Later ones are a terminal's own.
    nested: Vec<PathBuf>,
    /// What was there before any terminal could write, once one can. On anything later, a program
    /// may have kept a hold that no cover reaches.
    original: Option<BTreeSet<PathBuf>>,
    seen: Survey,
    /// What has been set aside. Only the user can move that back, and then it stays.
    held: Vec<(PathBuf, Option<Stamp>)>,
}

/// Who may have made the changes that a review finds.
#[derive(Debug, Clone, Copy)]
pub enum Blame<'a> {
    /// No terminal has run anything.
    User,
    /// Programs were running, and have written no file since this time.
    UserIfSince(SystemTime),
    /// Programs were running, and may write these paths.
    Programs(&'a [PathBuf]),
    /// A call was under way, whose command may write these paths.
    Command(&'a [PathBuf]),
}

/// What one review has found.
#[derive(Default)]
struct Survey {
    rules: Vec<Rule>,
    present: BTreeSet<PathBuf>,
    absent: BTreeSet<PathBuf>,
    settings: Vec<SettingsFile>,
    repositories: Vec<PathBuf>,
    stamps: Stamps,
    /// Those that no terminal can change.
    outside: Stamps,
}

/// A review under way.
struct Round<'a> {
    sentry: &'a mut Sentry,
    blame: Blame<'a>,
    earlier: Survey,
    undone: Vec<PathBuf>,
}

impl Sentry {
    /// One that minds only credentials, and leaves the workspace as it is.
    pub fn new(place: Place, has_mounts: bool) -> Self {
        let (nested, original, seen, held) = Default::default();
        let mut sentry =
            Self { place, has_mounts, started: SystemTime::now(), nested, original, seen, held };
        sentry.review(Blame::User);
        sentry
    }

    /// Call before a terminal may write to the workspace. It takes all that is there for the user's.
    pub fn arm(&mut self) {
        if self.original.is_none() {
            self.nested = matching(&self.place.workspace, &["*"]);
            self.nested.retain(|it| !it.is_symlink() && it.join(".git/HEAD").exists());
            (self.started, self.original) = (SystemTime::now() - CLOCK_TICK, Some(BTreeSet::new()));
            self.review(Blame::User);
            let settings = self.seen.settings.iter().map(|it| it.path.clone());
            self.original = Some(self.seen.present.iter().cloned().chain(settings).collect());
        }
    }

    /// What terminals must be kept from now. Some of the paths are absent.
    pub fn rules(&self) -> &[Rule] {
        &self.seen.rules
    }

    /// Whether a terminal may have changed something since the last review.
    pub fn is_disturbed(&self) -> bool {
        !self.seen.stamps.hold()
    }

    /// Whether a credential has come, or been replaced, since the last review.
    pub fn has_new_credentials(&self) -> bool {
        !self.seen.outside.hold()
    }

    /// Takes in the user's changes and undoes a terminal's. Returns what those would have needed.
    pub fn review(&mut self, blame: Blame<'_>) -> Vec<Grant> {
        let earlier = mem::take(&mut self.seen);
        let mut round = Round { sentry: self, blame, earlier, undone: Vec::new() };
        if round.sentry.original.is_some() {
            for name in CATALOG.tools.iter().flat_map(|tool| &tool.startup) {
                round.guard(round.sentry.place.workspace.join(name));
            }
            round.guard_repositories();
        }
        let undone = round.undone;
        self.held.retain(|(path, _)| path.symlink_metadata().is_ok());
        self.seen.rules.extend(self.held.iter().map(|(path, _)| Access::Read.to(path)));
        if self.has_mounts {
            let credentials = self.place.credentials();
            self.seen.outside.add_sparsely(credentials.iter().map(PathBuf::as_path));
            self.seen.rules.extend(self.place.hidden());
        }
        undone.iter().map(|path| GrantKind::Write.of(path.to_string_lossy())).collect()
    }
}

impl Round<'_> {
    /// Keeps `path` as it is, or absent. One that was not guarded before is taken as it is found.
    fn guard(&mut self, path: PathBuf) {
        let is_new = self.earlier.absent.contains(&path);
        self.admit(path, is_new);
    }

    /// The same, for a path that counts as new unless it has been seen.
    fn guard_strictly(&mut self, path: PathBuf) {
        let is_new = !self.earlier.present.contains(&path) && self.is_recent(&path);
        self.admit(path, is_new);
    }

    fn admit(&mut self, path: PathBuf, is_new: bool) {
        let mut stamp = Stamp::of(&path, Depth::Entry);
        let is_back = self
            .sentry
            .held
            .iter()
            .any(|(held, it)| *it == stamp && held.symlink_metadata().is_err());
        if stamp.is_some() && is_new && !is_back && self.is_blamed(&path) && self.set_aside(&path) {
            stamp = None;
        }
        let seen = &mut self.sentry.seen;
        // As it was judged, so that what has come meanwhile is found next time.
        seen.stamps.note(&path, Depth::Entry, stamp);
        seen.rules.extend(path.is_symlink().then(|| Access::Read.to(real_path(&path))));
        seen.rules.push(Access::Read.to(&path));
        if stamp.is_some() { &mut seen.present } else { &mut seen.absent }.insert(path);
    }

    fn set_aside(&mut self, path: &Path) -> bool {
        let aside = free_name(path);
        let moved = rename_in_place(path, &aside).inspect_err(|error| {
            tracing::warn!(
                "cannot set aside {}, which a terminal has made: {error}",
                path.display()
            );
        });
        if moved.is_ok() {
            self.sentry.held.push((aside.clone(), Stamp::of(&aside, Depth::Entry)));
            self.undone.push(path.into());
        }
        moved.is_ok()
    }

    fn is_blamed(&self, path: &Path) -> bool {
        match self.blame {
            Blame::User => false,
            Blame::UserIfSince(time) => !was_written_since(path, time),
            Blame::Programs(granted) | Blame::Command(granted) => !granted.iter().any(|it| {
                it.starts_with(path)
                    || Some(it.as_path()) == path.parent().filter(|it| it.ends_with("hooks"))
            }),
        }
    }

    /// Whether no terminal can have changed `path`, since it has been covered all along.
    fn is_sealed(&self, path: &Path) -> bool {
        self.sentry.has_mounts && self.sentry.original.as_ref().is_some_and(|it| it.contains(path))
    }

    /// What is older than this sentry cannot be its terminals' work.
    fn is_recent(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok_and(|file| changed_at(&file) >= self.sentry.started)
    }
}

/// Whether `path` has content, and all of it is newer than `time`. A program can make an empty
/// file, or rename an old one, without writing.
fn was_written_since(path: &Path, time: SystemTime) -> bool {
    let Ok(file) = path.symlink_metadata() else { return false };
    let entries = if file.is_dir() { matching(path, &["*"]) } else { Vec::new() };
    let has_content =
        if file.is_dir() { !entries.is_empty() } else { file.is_file() && file.len() > 0 };
    has_content
        && file.created().is_ok_and(|born| born >= time)
        && entries.iter().all(|it| was_written_since(it, time))
}

/// `NAME.held`, or `NAME.held2` if that is taken.
fn free_name(path: &Path) -> PathBuf {
    let numbered = (2..).map(|number: u64| format!("held{number}"));
    let names =
        ["held".to_owned()].into_iter().chain(numbered).map(|it| path.with_added_extension(it));
    names.into_iter().find(|it| it.symlink_metadata().is_err()).unwrap_or_default()
}
