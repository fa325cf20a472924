//! What a confined terminal may reach, whatever enforces it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use termhost_os::files::changed_at;
use termhost_os::programs::NULL_DEVICE;
use termhost_types::{ErrorKind, Grant, GrantKind, Mode, Network, Result, serving_folder};

use crate::caches::{Caches, Layer};
use crate::catalog::{CATALOG, real_path};
use crate::git;
use crate::keyrings::Learned;
use crate::links::{canonical, replaceable_link, temporary_folders};
use crate::place::Place;
use crate::rules::{Access, Rule, covering, grant_of, movable_parents, with_earlier};
use crate::stamp::{Depth, Stamp, Stamps};

/// What a terminal has been allowed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terms {
    /// Its mode.
    pub mode: Mode,
    /// Further folders for `workspace-write`, as they were given.
    pub writable: Vec<PathBuf>,
    /// With real paths.
    pub grants: Vec<Grant>,
}

/// A confined mode in one place, with its grants.
#[derive(Debug, PartialEq, Eq)]
pub struct Policy {
    pub(crate) mode: Mode,
    /// Outer paths come first.
    pub(crate) rules: Vec<Rule>,
    /// The paths that a person has opened by name.
    pub(crate) granted: Vec<Rule>,
    /// Those of them under which start-up files may be changed.
    opened: Vec<PathBuf>,
    pub(crate) learned: Vec<Learned>,
    pub(crate) has_mounts: bool,
    /// What was at each path that a sandbox holds on to, and so shows even after it is replaced.
    held: Vec<Option<Stamp>>,
    /// How tools find their caches.
    pub caches: Caches,
}

impl Terms {
    /// The paths of the grants of `kind`, but for any that a link has since redirected.
    pub fn paths(&self, kind: GrantKind) -> impl Iterator<Item = PathBuf> {
        let is_allowed = kind != GrantKind::Write || self.mode != Mode::ReadOnly;
        let grants = self.grants.iter().filter(move |grant| is_allowed && grant.kind == kind);
        grants.map(|grant| PathBuf::from(&grant.value)).filter(|path| real_path(path) == *path)
    }

    /// Whether the variable `name` has been granted.
    pub fn reveals(&self, name: &OsStr) -> bool {
        self.grants.iter().any(|grant| grant.kind == GrantKind::Env && *name == *grant.value)
    }
}

impl Policy {
    /// `layers` is `None` for a backend that has no mounts.
    pub fn of(terms: &Terms, place: &Place, layers: Option<&[Layer]>) -> Result<Self> {
        let mut granted =
            Vec::from_iter(terms.paths(GrantKind::Read).map(|it| Access::Read.to(it)));
        let mut opened = Vec::new();
        let (mut rules, mut caches, mut private) = (Vec::new(), Caches::default(), None);
        if terms.mode == Mode::WorkspaceWrite {
            let writable =
                canonical(&terms.writable).into_iter().chain(terms.paths(GrantKind::Write));
            granted.extend(writable.map(|it| Access::Write.to(it)));
            rules = writable_by_default(place)?;
            // A path that is writable anyway can be meant for nothing else.
            let is_inner =
                |it: &PathBuf| grant_of(&rules, it).is_some() && !place.workspace.starts_with(it);
            opened.extend(terms.paths(GrantKind::Write).filter(is_inner));
            let (folder, shared) =
                (private.insert(place.private()), in_order([&rules[..], &granted].concat()));
            fs::create_dir_all(&*folder).map_err(|error| unusable(folder, &error))?;
            caches = Caches::arrange(
                &place.user,
                layers.unwrap_or_default(),
                folder,
                &shared,
                &blanks(place)?,
            );
            rules.append(&mut caches.rules);
            rules.push(Access::Write.to(&*folder));
            let dotfiles = place.user.find(CATALOG.tools.iter().flat_map(|tool| &tool.dotfiles));
            let dotfiles = dotfiles
                .iter()
                .map(|it| real_path(it))
                .filter(|it| grant_of(&shared, it).is_some());
            rules.extend(
                dotfiles
                    .filter(|it| !place.workspace.starts_with(it))
                    .map(|it| Access::Read.to(it)),
            );
        }
        let mut learned = Vec::new();
        for keyring in
            place.keyrings().filter(|it| granted.iter().all(|rule| rule.path != it.folder))
        {
            if layers.is_some() && keyring.folder.is_dir() {
                rules.extend(keyring.replaced(private.as_deref()));
                learned.extend(private.as_ref().and_then(|it| keyring.learned(it)));
            } else {
                rules.extend(keyring.hidden());
                keyring.stand_in(&place.user, &place.outbox, &mut caches);
            }
            rules.extend(keyring.outlying.iter().map(|it| Access::Deny.to(it)));
        }
        rules.extend(place.hidden());
        rules.extend([
            Access::Deny.to(&place.termhost),
            // So that `termhost call` sees that there is a server, and does not run in its place.
            Access::Read.to(serving_folder(&place.termhost)),
            Access::Read.to(&place.own),
            Access::Write.to(&place.outbox),
        ]);
        rules = in_order(rules);
        granted.retain(|it| it.access == Access::Write || is_hidden(&rules, &it.path));
        granted.retain(|it| !it.path.starts_with(&place.termhost));
        rules.retain(|rule| granted.iter().all(|it| it.path != rule.path));
        rules.extend_from_slice(&granted);
        rules.extend(sockets(terms, place).map(|it| Access::Connect.to(it)));
        rules.extend(terms.paths(GrantKind::Device).map(|it| Access::Device.to(it)));
        let rules = in_order(rules);
        caches.variables.extend(blanked(place, &rules));
        let held = held(&rules).map(|path| Stamp::of(path, Depth::Identity)).collect();
        Ok(Self {
            mode: terms.mode,
            rules,
            granted,
            opened,
            learned,
            has_mounts: layers.is_some(),
            held,
            caches,
        })
    }

    /// Whether a terminal may write to the user's file at `path`.
    pub fn allows(&self, path: &Path) -> bool {
        grant_of(&self.rules, path).is_some()
    }

    /// The paths under which a person has let terminals change start-up files.
    pub fn opened(&self) -> impl Iterator<Item = &Path> {
        self.opened.iter().map(PathBuf::as_path)
    }

    /// Whether `grant` adds nothing to this policy, with a sentry's `rules`.
    pub fn includes(
        &self,
        Grant { kind, value }: &Grant,
        rules: &[Rule],
        workspace: &Path,
    ) -> bool {
        let path = Path::new(value);
        let has =
            |access| self.rules.iter().any(|it| it.access == access && path.starts_with(&it.path));
        match kind {
            GrantKind::Write => {
                let is_near = |it: &Rule| path.starts_with(&it.path) || it.path.starts_with(path);
                let is_guarded =
                    |it: &Rule| it.access != Access::Deny && self.allows(&it.path) && is_near(it);
                let is_above = workspace.starts_with(path);
                self.allows(path)
                    && (is_above
                        || !(rules.iter().any(is_guarded) || path.iter().any(|it| it == ".git")))
            }
            GrantKind::Read => !is_hidden(&self.rules, path),
            GrantKind::Socket => has(Access::Connect),
            GrantKind::Device => has(Access::Device),
            GrantKind::Env => false,
        }
    }

    /// Fails if termhost's folder could be changed from inside, by the path that the user gave.
    pub fn check_own_folder(&self, configured: &Path, terms: &Terms, place: &Place) -> Result<()> {
        let mut writable = canonical(&terms.writable);
        writable.push(place.workspace.clone());
        writable.retain(|it| self.mode == Mode::WorkspaceWrite && it.starts_with(&place.termhost));
        let flaw = match (writable.first(), replaceable_link(configured, &|it| self.allows(it))) {
            (Some(inside), _) => format!("the writable folder {} is inside it", inside.display()),
            (_, Some(link)) => {
                format!("it is reached through the link {}, which is writable", link.display())
            }
            (None, None) => return Ok(()),
        };
        Err(ErrorKind::SandboxUnavailable.because(format!(
            "termhost's own folder {} cannot be kept from the terminal, as {flaw}. \
             Set TERMHOST_HOME to a folder elsewhere",
            configured.display(),
        )))
    }

    /// While these hold, so does the policy.
    pub fn footing(&self, place: &Place) -> Stamps {
        let mut stamps = Stamps::default();
        stamps.add_sparsely(held(&self.rules).filter(|path| !path.starts_with(&place.termhost)));
        for keyring in place.keyrings() {
            stamps.add(Depth::Content, keyring.users_file().into_iter().chain([keyring.folder]));
        }
        stamps
    }

    /// Those of a sentry's `rules` that apply here, each after the folders that must stay in place
    /// for it, and what this policy hides.
    pub fn covers(&self, rules: &[Rule]) -> Vec<Rule> {
        let is_granted = |path: &Path| self.opened().any(|it| path.starts_with(it));
        let is_open = |path: &Path| {
            self.rules.iter().any(|it| it.access == Access::Connect && path.starts_with(&it.path))
        };
        let applies = |rule: &&Rule| match rule.access {
            Access::Deny => {
                !is_open(&rule.path)
                    && !is_hidden(&self.rules, &rule.path)
                    && self.granted.iter().all(|it| !it.path.starts_with(&rule.path))
            }
            _ => self.allows(&rule.path) && !is_granted(&rule.path),
        };
        let mut covers = Vec::from_iter(rules.iter().filter(applies).cloned());
        covers.extend(self.rules.iter().filter(|it| it.access == Access::Deny).cloned());
        let is_covered = |path: &Path| {
            covers.iter().any(|it| it.access == Access::Read && path.starts_with(&it.path))
        };
        let parents = covers.iter().filter(|it| it.path.symlink_metadata().is_ok());
        let parents = parents.flat_map(|it| movable_parents(&self.rules, &it.path));
        let pins = parents.filter(|it| !is_covered(it)).map(|it| Access::Pin.to(it));
        let opened =
            self.granted.iter().filter(|it| it.access == Access::Write && is_covered(&it.path));
        in_order(pins.chain(covers.iter().cloned()).chain(opened.cloned()).collect())
    }
}

fn held(rules: &[Rule]) -> impl Iterator<Item = &Path> {
    let is_held = |(rule, earlier): &(&Rule, &[Rule])| match rule.access {
        Access::Write => grant_of(earlier, &rule.path).is_none(),
        Access::Read | Access::Shown(_) | Access::Connect | Access::Device => true,
        _ => false,
    };
    with_earlier(rules).filter(is_held).map(|(rule, _)| rule.path.as_path())
}

/// Whether the user's file at `path` cannot be read.
pub(crate) fn is_hidden(rules: &[Rule], path: &Path) -> bool {
    covering(rules, path)
        .next()
        .is_some_and(|it| matches!(it.access, Access::Deny | Access::Scratch { .. }))
}

/// The rule for the longer path wins, and of two for one path the later.
pub(crate) fn in_order(mut rules: Vec<Rule>) -> Vec<Rule> {
    rules.sort_by(|one, other| one.path.cmp(&other.path));
    rules.dedup();
    rules
}

fn writable_by_default(place: &Place) -> Result<Vec<Rule>> {
    let home = place.user.home.as_ref();
    if let Some(home) = home.filter(|home| home.starts_with(&place.workspace) && !place.is_home()) {
        return Err(ErrorKind::SandboxUnavailable.because(format!(
            "the workspace {} holds the home folder {}, whose dot-files run outside any sandbox. \
             Start in a project's folder, name one with --workspace, or use the mode read-only",
            place.workspace.display(),
            home.display(),
        )));
    }
    let temporary = canonical(&temporary_folders());
    let home = home.filter(|home| temporary.iter().any(|it| home.starts_with(it) && *home != it));
    let folders = temporary
        .iter()
        .cloned()
        .chain((!place.is_home()).then(|| place.workspace.clone()))
        .chain(git::outside_folder(place));
    let home = home.map(|home| Access::Read.to(home));
    Ok(home.into_iter().chain(folders.map(|it| Access::Write.to(it))).collect())
}

fn sockets(terms: &Terms, place: &Place) -> impl Iterator<Item = PathBuf> {
    let lookup = CATALOG.tools.iter().flat_map(|tool| &tool.lookup);
    let lookup = lookup.filter(|_| place.network == Network::On);
    let known = place.user.find(CATALOG.tools.iter().flat_map(|tool| &tool.sockets).chain(lookup));
    // In `/tmp`, a terminal could move any other socket into an agent's place.
    let is_untouched =
        |path: &Path| path.symlink_metadata().is_ok_and(|it| changed_at(&it) < place.user.since);
    let is_sound = |path: &PathBuf| {
        replaceable_link(path, &|it| place.is_exposed(it)).is_none_or(|link| is_untouched(&link))
            && (!place.is_exposed(&real_path(path)) || is_untouched(&real_path(path)))
    };
    let known = Vec::from_iter(known.into_iter().filter(is_sound).map(|it| real_path(&it)));
    known.into_iter().chain(terms.paths(GrantKind::Socket))
}

/// An empty folder and an empty file, which terminals can read but not change.
fn blanks(place: &Place) -> Result<[PathBuf; 2]> {
    let [folder, file] = ["blank", "blank.txt"].map(|name| place.own.join(name));
    let made = fs::create_dir_all(&folder).and_then(|()| fs::File::create(&file));
    made.map_err(|error| unusable(&folder, &error)).map(|_| [folder, file])
}

/// The variables of the tools that fail where they cannot read their credentials, and not only go without.
fn blanked(place: &Place, rules: &[Rule]) -> Vec<(OsString, OsString)> {
    let is_closed = |name: &&String| {
        place
            .user
            .locate(&format!("${name}"))
            .is_some_and(|it| it.exists() && is_hidden(rules, &real_path(&it)))
    };
    let names = CATALOG.tools.iter().filter_map(|tool| tool.blanked.as_ref());
    names.filter(is_closed).map(|name| (name.into(), NULL_DEVICE.into())).collect()
}

fn unusable(folder: &Path, error: &io::Error) -> termhost_types::Error {
    ErrorKind::LimitReached.because(format!("cannot make {}: {error}", folder.display()))
}
