//! Looks after the files in a workspace that programs outside act on unasked.
//!
//! Those that exist get rules. But no mount can cover a name that is absent, so what a terminal has
//! made there is set aside afterwards.

mod repositories;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::Metadata;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use termhost_os::files::{changed_at, move_into_new_folder};
use termhost_types::{Grant, GrantKind};

use crate::catalog::{CATALOG, real_path};
use crate::git;
use crate::git::program::Git;
use crate::git::settings::SettingsFile;
use crate::place::Place;
use crate::rules::{Access, Rule};
use crate::stamp::{Depth, Stamp, Stamps};

/// How far the kernel's times for files may lag behind the clock.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Keeps Git from committing what has been set aside, and tells whoever finds it.
const HELD_NOTE: &str = "# An agent's terminal seems to have made this, and programs would act on it unasked, so termhost\n\
    # has set it aside. To use it, move it back out of this folder.\n*\n";

/// One owner's watch over its workspace.
pub struct Sentry {
    place: Place,
    /// Whether its rules become mounts in running sandboxes.
    has_mounts: bool,
    started: SystemTime,
    /// The repositories directly in the workspace, and whether each is the user's.
    nested: BTreeMap<PathBuf, bool>,
    /// Changes when another may have come.
    top: Stamps,
    /// The commits that the user's branches had at the start.
    tips: Vec<String>,
    /// What was there before any terminal could write, once one can. On anything later, a program
    /// may have kept a hold that no cover reaches.
    original: Option<BTreeSet<PathBuf>>,
    seen: Survey,
    /// What has been set aside. Only the user can move that back, and then it stays.
    held: Vec<(PathBuf, Option<Stamp>)>,
}

/// Who may have made the changes that a review finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    /// No confined terminal has run anything.
    User,
    /// Programs have run, but have written no file since this time.
    UserIfSince(SystemTime),
    /// Programs have written files.
    Programs,
    /// The same, while a call waited for them.
    Command,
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
    blame: Blame,
    /// What a person has let terminals change.
    opened: &'a [&'a Path],
    earlier: Survey,
    undone: Vec<PathBuf>,
}

impl Sentry {
    /// One that minds only credentials, and leaves the workspace as it is.
    pub fn new(place: Place, has_mounts: bool) -> Self {
        let (nested, top, tips, original, seen, held) = Default::default();
        let mut sentry = Self {
            place,
            has_mounts,
            started: SystemTime::now(),
            nested,
            top,
            tips,
            original,
            seen,
            held,
        };
        sentry.survey(Blame::User, &[]);
        sentry
    }

    /// Call before a terminal may write to the workspace. It takes all that is there for the user's.
    pub fn arm(&mut self) {
        if self.original.is_none() && !self.place.is_home() {
            self.find_nested(true);
            self.tips = git::working_tree(&self.place)
                .map(|it| Git::of(&self.place).tips(it))
                .unwrap_or_default();
            (self.started, self.original) = (SystemTime::now() - CLOCK_TICK, Some(BTreeSet::new()));
            self.survey(Blame::User, &[]);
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
        !(self.seen.stamps.hold() && self.top.hold())
    }

    /// Whether a credential has come, or been replaced, since the last review.
    pub fn has_new_credentials(&self) -> bool {
        !self.seen.outside.hold()
    }

    /// Takes in the user's changes, and undoes a terminal's unless they are under `opened`. Returns
    /// the grants that those would have needed, or `None` if the rules are as they were.
    pub fn review(&mut self, blame: Blame, opened: &[&Path]) -> Option<Vec<Grant>> {
        let has_more = !self.top.hold()
            && self.find_nested(matches!(blame, Blame::User | Blame::UserIfSince(_)));
        (has_more || !self.seen.stamps.hold() || self.has_new_credentials())
            .then(|| self.survey(blame, opened))
    }

    /// A terminal's own stay its own, to change and to remove. Returns whether the user has a new one.
    fn find_nested(&mut self, is_users: bool) -> bool {
        let known = mem::take(&mut self.nested);
        self.top = Stamps::default();
        self.top.add(Depth::Content, [&self.place.workspace]);
        let entries = self.place.workspace.read_dir().into_iter().flatten().flatten();
        let folders =
            entries.filter(|it| it.file_type().is_ok_and(|it| it.is_dir())).map(|it| it.path());
        for tree in folders.filter(|it| it.join(".git").exists()) {
            self.nested.insert(tree.clone(), known.get(&tree).copied().unwrap_or(is_users));
        }
        is_users && self.nested.keys().any(|tree| !known.contains_key(tree))
    }

    fn survey(&mut self, blame: Blame, opened: &[&Path]) -> Vec<Grant> {
        let earlier = mem::take(&mut self.seen);
        let mut round = Round { sentry: self, blame, opened, earlier, undone: Vec::new() };
        if round.sentry.original.is_some() {
            startup_files(&round.sentry.place).into_iter().for_each(|it| round.guard(it));
            round.guard_repositories();
        }
        let undone = round.undone;
        self.held.retain(|(path, _)| path.symlink_metadata().is_ok());
        self.seen
            .rules
            .extend(self.held.iter().filter_map(|(path, _)| Some(Access::Read.to(path.parent()?))));
        if self.has_mounts {
            let credentials = self.place.credentials();
            self.seen.outside.add_sparsely(credentials.iter().map(PathBuf::as_path));
            self.seen.rules.extend(self.place.hidden());
        }
        undone.iter().map(|path| GrantKind::Write.of(path.to_string_lossy())).collect()
    }
}

/// Tools' own, and the dot-files that a variable such as `ZDOTDIR` puts in the workspace.
fn startup_files(place: &Place) -> Vec<PathBuf> {
    let Place { workspace, user, .. } = place;
    let names = CATALOG.tools.iter().flat_map(|tool| &tool.startup);
    let dotfiles = (CATALOG.tools.iter().flat_map(|tool| &tool.dotfiles))
        .filter(|it| it.starts_with('$'))
        .filter_map(|it| user.locate(it))
        .map(|it| real_path(&it))
        .filter(|it| it.starts_with(workspace) && it != workspace);
    names.map(|name| workspace.join(name)).chain(dotfiles).collect()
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
        if stamp.is_some()
            && is_new
            && !is_back
            && self.is_blamed(&path)
            && !self.was_committed(&path)
            && self.set_aside(&path)
        {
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
        let (folder, shown) = (free_name(path), path.display());
        match move_into_new_folder(path, &folder, (".gitignore", HELD_NOTE)) {
            Ok(aside) => {
                tracing::warn!(
                    "a terminal seems to have made {shown}, so it is now {}",
                    aside.display()
                );
                self.sentry.held.push((aside.clone(), Stamp::of(&aside, Depth::Entry)));
                self.undone.push(path.into());
                true
            }
            Err(error) => {
                tracing::warn!(
                    "cannot set aside {shown}, which a terminal seems to have made: {error}"
                );
                false
            }
        }
    }

    fn is_blamed(&self, path: &Path) -> bool {
        let is_opened = self.opened.iter().any(|it| it.starts_with(path) || path.starts_with(it));
        !is_opened
            && match self.blame {
                Blame::User => false,
                Blame::UserIfSince(time) => !was_written_since(path, time - CLOCK_TICK),
                Blame::Programs | Blame::Command => true,
            }
    }

    /// Whether a checkout has brought it, as the user already had it on some branch.
    fn was_committed(&self, path: &Path) -> bool {
        let Sentry { place, tips, .. } = &*self.sentry;
        git::working_tree(place).is_some_and(|tree| {
            !tips.is_empty() && Git::of(place).is_as_committed(tree, path, tips)
        })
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

/// Whether all of `path` is newer than `time`, and it has content. A program can make an empty file
/// or folder, or rename an old one, without writing.
fn was_written_since(path: &Path, time: SystemTime) -> bool {
    let entries = walkdir::WalkDir::new(path).follow_root_links(false).into_iter();
    let Ok(files) = entries.map(|it| it?.metadata()).collect::<Result<Vec<_>, _>>() else {
        return false;
    };
    let is_new = |it: &Metadata| {
        it.created().is_ok_and(|born| born >= time)
            && (it.is_dir() || (it.is_file() && it.len() > 0))
    };
    files.iter().all(is_new) && files.iter().any(Metadata::is_file)
}

/// `NAME.held`, or `NAME.held2` if that is taken.
fn free_name(path: &Path) -> PathBuf {
    let numbered = (2..).map(|number: u64| format!("held{number}"));
    let names =
        ["held".to_owned()].into_iter().chain(numbered).map(|it| path.with_added_extension(it));
    names.into_iter().find(|it| it.symlink_metadata().is_err()).unwrap_or_default()
}
