//! What one owner's terminals in one workspace share: a folder, wardens and sandboxes.
//!
//! It outlives its terminals, so that the next one opens fast. Every method may block.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use termhost_process::Warden;
use termhost_sandbox::{
    Backend, Confinement, Grants, Layer, Place, Policy, Rule, Slot, Stamps, Terms, User,
};
use termhost_types::{Error, ErrorKind, Mode, Result, Sandbox};

use crate::config::{Config, ProfileUse};
use crate::folder::OwnerFolder;
use crate::launch::{Fence, Launch};
use crate::profile::Profile;
use crate::watchpost::Watchpost;

pub(crate) struct Site {
    pub owner: String,
    pub config: Config,
    pub profile: Arc<Profile>,
    pub place: Place,
    pub grants: Grants,
    state: Mutex<State>,
    /// Last, since wardens use it until they end.
    pub folder: OwnerFolder,
}

/// In the order in which the parts must end.
#[derive(Default)]
struct State {
    /// Kept for the next terminal, when none uses it.
    latest: Option<Arc<Launch>>,
    launches: Vec<Offer>,
    commons: Option<Commons>,
    unconfined: Option<Arc<Warden>>,
}

/// A launch, and what must still hold for a further shell to get it.
struct Offer {
    launch: Weak<Launch>,
    footing: Stamps,
    /// The sentry's rules, where they cannot be changed in a sandbox that runs.
    fixed_rules: Option<Vec<Rule>>,
}

/// What the owner's confined terminals share.
struct Commons {
    watchpost: Arc<Watchpost>,
    warden: Arc<Warden>,
    backend: Backend,
    /// Mounted when first needed.
    layers: Option<(Option<Slot>, Vec<Layer>)>,
}

impl Site {
    /// `workspace` is a real path.
    pub fn new(
        config: &Config,
        profile: Arc<Profile>,
        owner: &str,
        workspace: &Path,
    ) -> Result<Self> {
        let folder = OwnerFolder::create(&config.home)
            .map_err(|error| unusable_home(&config.home, error))?;
        let place = Place {
            user: User::with(profile.variables.clone()),
            workspace: workspace.into(),
            termhost: dunce::canonicalize(&config.home)
                .map_err(|error| unusable_home(&config.home, error))?,
            own: folder.path().into(),
            outbox: folder.outbox(),
            network: config.network,
        };
        let (grants, state) = (Grants::of(&config.home, workspace), Mutex::default());
        Ok(Self {
            owner: owner.into(),
            config: config.clone(),
            profile,
            place,
            grants,
            state,
            folder,
        })
    }

    /// The launch for `terms` with the workspace's stored grants, as things stand.
    pub fn launch(&self, mut terms: Terms) -> Result<Arc<Launch>> {
        terms.grants.extend(self.grants.list()?);
        let mut state = self.state();
        state.launches.retain(|it| it.launch.upgrade().is_some_and(|it| it.warden.is_alive()));
        let mut offered = state.launches.iter().filter_map(|it| it.launch.upgrade());
        let launch = match offered.find(|it| it.terms == terms && state.is_current(it)) {
            Some(launch) => launch,
            None => self.make_launch(&mut state, terms)?,
        };
        Ok(Arc::clone(state.latest.insert(launch)))
    }

    /// Whether `launch` is still what its terms come to.
    pub fn is_current(&self, launch: &Arc<Launch>) -> bool {
        self.state().is_current(launch)
    }

    /// Absent until a confined terminal has opened.
    pub fn watchpost(&self) -> Option<Arc<Watchpost>> {
        self.state().commons.as_ref().map(|it| Arc::clone(&it.watchpost))
    }

    /// The same.
    pub fn sandbox(&self) -> Option<Sandbox> {
        self.state().commons.as_ref().map(|it| it.backend.name())
    }

    fn make_launch(&self, state: &mut State, terms: Terms) -> Result<Arc<Launch>> {
        let known = Vec::from_iter(state.launches.iter().filter_map(|it| it.launch.upgrade()));
        let (mut footing, mut fence, mut fixed_rules) = (Stamps::default(), None, None);
        let warden = if terms.mode == Mode::FullAccess {
            let living = state.unconfined.take().filter(|it| it.is_alive());
            let start =
                || Warden::start(None, self.folder.path()).map(Arc::new).map_err(start_failure);
            Arc::clone(state.unconfined.insert(living.map_or_else(start, Ok)?))
        } else {
            let living = state.commons.take().filter(|it| it.warden.is_alive());
            let commons = state.commons.insert(living.map_or_else(|| Commons::start(self), Ok)?);
            let made = fence.insert(commons.fence(self, &terms)?);
            (footing, fixed_rules) = (made.policy.footing(&self.place), commons.fixed_rules());
            made.confinement.add_footing(&self.place, &mut footing);
            match known.iter().find(|it| it.fence.as_ref() == Some(made)) {
                Some(twin) => Arc::clone(&twin.warden),
                None => Arc::new(commons.warden.nest(&made.confinement).map_err(start_failure)?),
            }
        };
        let same =
            known.into_iter().find(|it| it.terms == terms && Arc::ptr_eq(&it.warden, &warden));
        let launch = match same {
            Some(launch) => launch,
            None => {
                let launch = Arc::new(Launch::new(
                    terms,
                    warden,
                    fence,
                    &self.place,
                    &self.folder.scratch(),
                    self.config.profile == ProfileUse::InEachShell,
                ));
                state
                    .commons
                    .iter()
                    .try_for_each(|it| it.watchpost.admit(&launch))
                    .map_err(start_failure)?;
                launch
            }
        };
        state.launches.retain(|it| it.launch.upgrade().is_some_and(|it| it.terms != launch.terms));
        state.launches.push(Offer { launch: Arc::downgrade(&launch), footing, fixed_rules });
        Ok(launch)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn is_current(&self, launch: &Arc<Launch>) -> bool {
        let offer = self.launches.iter().find(|it| it.launch.as_ptr() == Arc::as_ptr(launch));
        let rules =
            self.commons.as_ref().filter(|_| launch.fence.is_some()).and_then(Commons::fixed_rules);
        offer.is_some_and(|it| it.footing.hold() && it.fixed_rules == rules)
    }
}

impl Commons {
    fn start(site: &Site) -> Result<Self> {
        let backend = Backend::choose(site.config.sandbox, &site.place)?;
        let warden =
            Arc::new(Warden::start(Some(&backend), site.folder.path()).map_err(start_failure)?);
        Ok(Self {
            watchpost: Watchpost::new(&site.place, &backend, &warden),
            warden,
            backend,
            layers: None,
        })
    }

    fn fence(&mut self, site: &Site, terms: &Terms) -> Result<Fence> {
        let Site { place, config, .. } = site;
        if terms.mode == Mode::WorkspaceWrite {
            self.watchpost.arm();
        }
        if self.backend.has_mounts() && terms.mode == Mode::WorkspaceWrite && self.layers.is_none()
        {
            // Without layers, variables lead tools to private caches.
            let slot = Slot::claim(&place.termhost, &place.workspace).ok();
            let mounted =
                slot.as_ref().and_then(|slot| self.warden.mount(slot.layers(&place.user)).ok());
            self.layers = Some((slot, mounted.unwrap_or_default()));
        }
        let layers = self.layers.as_ref().map_or(&[][..], |(_, layers)| layers);
        let policy = Policy::of(terms, place, self.backend.has_mounts().then_some(layers))?;
        policy.check_own_folder(&config.home, terms, place)?;
        let confinement = Confinement::new(&self.backend, &policy, &self.watchpost.rules(), place)?;
        Ok(Fence { policy, confinement })
    }

    fn fixed_rules(&self) -> Option<Vec<Rule>> {
        (!self.backend.has_mounts()).then(|| self.watchpost.rules())
    }
}

impl Drop for Commons {
    fn drop(&mut self) {
        self.watchpost.close();
    }
}

pub(crate) fn start_failure(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::Unsupported => {
            ErrorKind::SandboxUnavailable.because(format!("the shell did not start: {error}"))
        }
        _ => ErrorKind::LimitReached.because(format!(
            "the system has no room for another terminal: {error}. Close one, and try again"
        )),
    }
}

pub(crate) fn unusable_home(home: &Path, error: io::Error) -> Error {
    use io::ErrorKind::{NotADirectory, NotFound, PermissionDenied, ReadOnlyFilesystem};
    let problem = format!("cannot write to termhost's own folder {}: {error}", home.display());
    match error.kind() {
        PermissionDenied | ReadOnlyFilesystem | NotADirectory | NotFound => {
            ErrorKind::SandboxUnavailable
                .because(format!("{problem}. Set TERMHOST_HOME to a writable folder"))
        }
        _ => ErrorKind::LimitReached
            .because(format!("{problem}. Free some space, or close a terminal")),
    }
}
