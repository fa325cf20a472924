//! Keeps an owner's sandboxes covered as files change, and has its terminals' own changes undone.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant, SystemTime};

use termhost_process::{Pulse, Warden};
use termhost_sandbox::{Access, Backend, Blame, Place, Rule, Sentry};
use termhost_types::{Grant, Mode};

use crate::alibi::Alibi;
use crate::launch::Launch;
use crate::vigil::Vigil;

/// Listing the machine's sockets takes milliseconds.
const SOCKET_LIST_LIFETIME: Duration = Duration::from_secs(1);

pub(crate) struct Watchpost(Mutex<Post>);

struct Post {
    sentry: Sentry,
    alibi: Alibi,
    /// The commons, until that ends.
    warden: Option<Arc<Warden>>,
    /// Whether it can cover paths in sandboxes that run.
    has_mounts: bool,
    vigil: Option<Vigil>,
    is_patrolled: bool,
    /// A command has changed something, which is left until it has had its say.
    is_deferred: bool,
    launches: Vec<Weak<Launch>>,
    /// Outside programs' sockets, where only covers can close them, and when they were listed.
    sockets: Option<(Vec<Rule>, Option<Instant>)>,
    /// What the agent has yet to hear of.
    undone: Vec<Grant>,
}

/// A call that is under way. Changes meanwhile may be its command's.
pub(crate) struct Turn {
    watchpost: Arc<Watchpost>,
    is_confined: bool,
}

/// What a call leaves running in its terminal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remains {
    Nothing,
    Jobs,
    Command,
}

impl Watchpost {
    pub fn new(place: &Place, backend: &Backend, warden: &Arc<Warden>) -> Arc<Self> {
        let has_mounts = backend.has_mounts();
        let post = Post {
            sentry: Sentry::new(place.clone(), has_mounts),
            alibi: Alibi::default(),
            warden: Some(Arc::clone(warden)),
            has_mounts,
            vigil: None,
            is_patrolled: false,
            is_deferred: false,
            launches: Vec::new(),
            sockets: backend.covers_sockets().then(Default::default),
            undone: Vec::new(),
        };
        let watchpost = Arc::new(Self(Mutex::new(post)));
        if has_mounts || warden.pulse().is_some() {
            let vigil = Vigil::start(Arc::downgrade(&watchpost));
            watchpost.post().vigil = vigil;
        }
        watchpost
    }

    /// Call before a terminal may write to the workspace.
    pub fn arm(&self) {
        let mut post = self.post();
        post.sentry.arm();
        post.vigil.iter().for_each(Vigil::refocus);
    }

    /// What terminals must be kept from now.
    pub fn rules(&self) -> Vec<Rule> {
        self.post().sentry.rules().to_vec()
    }

    /// Covers a new launch, and keeps it so.
    pub fn admit(&self, launch: &Arc<Launch>) -> io::Result<()> {
        let mut post = self.post();
        post.catch_up();
        post.launches.retain(|it| it.strong_count() > 0);
        post.launches.push(Arc::downgrade(launch));
        post.cover(launch).map_err(|error| io::Error::new(io::ErrorKind::Unsupported, error))
    }

    /// Call before anything is typed or waited for.
    pub fn begin_turn(self: Arc<Self>, is_confined: bool) -> Turn {
        let mut post = self.post();
        post.catch_up();
        post.alibi.begin_call(is_confined);
        if !std::mem::replace(&mut post.is_patrolled, true) {
            post.vigil.iter().for_each(Vigil::remind);
        }
        drop(post);
        Turn { watchpost: self, is_confined }
    }

    /// Puts back the covers that a file's replacement has taken with it.
    pub fn mend(&self) {
        self.post().cover_all();
    }

    /// Looks for changes, and renews the terminals' alibi. Returns whether it must be called again.
    pub fn patrol(&self) -> bool {
        let mut post = self.post();
        // First, so that nothing is written unseen between the two looks.
        let calm = post.alibi.is_needed().then(|| post.timed_pulse()).flatten();
        post.catch_up();
        post.alibi.note_calm(calm);
        post.is_patrolled = post.alibi.is_needed();
        post.is_patrolled
    }

    /// Lets go of the commons, whoever still holds this.
    pub fn close(&self) {
        let mut post = self.post();
        (post.vigil, post.warden) = (None, None);
    }

    fn post(&self) -> MutexGuard<'_, Post> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Turn {
    /// Returns what has been undone since the agent last heard, unless it will not hear now either.
    pub fn end(self, terminal: &str, remains: Remains, is_heard: bool) -> Vec<Grant> {
        let mut post = self.watchpost.post();
        // The vigil's next would come too late for what the user does at once.
        let calm = (remains == Remains::Jobs).then(|| post.timed_pulse()).flatten();
        if post.is_deferred || post.sentry.is_disturbed() {
            let blame = post.blame();
            post.review(blame);
        }
        post.alibi.end_call(self.is_confined, terminal, remains != Remains::Nothing);
        post.alibi.note_calm(calm);
        if is_heard { std::mem::take(&mut post.undone) } else { Vec::new() }
    }
}

impl Post {
    fn catch_up(&mut self) {
        if self.sentry.is_disturbed() || self.sentry.has_new_credentials() {
            match self.blame() {
                // To rename what it is still making would only break it.
                Blame::Command if self.is_deferred => {}
                Blame::Command => {
                    self.is_deferred = true;
                    self.cover_all();
                }
                blame => self.review(blame),
            }
        }
        let is_due =
            |listed: &Option<Instant>| listed.is_none_or(|it| it.elapsed() > SOCKET_LIST_LIFETIME);
        if let (Some((rules, listed)), Some(warden)) =
            (self.sockets.as_mut().filter(|it| is_due(&it.1)), &self.warden)
        {
            let found = Vec::from_iter(
                warden
                    .sockets()
                    .foreign
                    .into_iter()
                    .map(|path| Rule { access: Access::Deny, path }),
            );
            (*rules, *listed) = (found, Some(Instant::now()));
            self.cover_all();
        }
    }

    fn blame(&self) -> Blame {
        let can_write = self.launches().iter().any(|it| it.terms.mode == Mode::WorkspaceWrite);
        match (can_write, self.is_deferred) {
            (false, _) => Blame::User,
            (true, true) => Blame::Command,
            (true, false) => self.alibi.blame(|| self.warden.as_ref()?.pulse()),
        }
    }

    fn review(&mut self, blame: Blame) {
        let launches = self.launches();
        let opened = launches.iter().flat_map(|it| &it.fence).flat_map(|it| it.policy.opened());
        if let Some(undone) = self.sentry.review(blame, &Vec::from_iter(opened)) {
            self.undone.retain(|it| !undone.contains(it));
            self.undone.extend(undone);
            self.cover_all();
            self.vigil.iter().for_each(Vigil::refocus);
        }
        self.is_deferred = false;
    }

    fn cover_all(&self) {
        for launch in self.launches() {
            if let Err(error) = self.cover(&launch) {
                tracing::warn!("{error}");
            }
        }
    }

    fn cover(&self, launch: &Launch) -> io::Result<()> {
        let Some((warden, fence)) =
            self.warden.as_ref().filter(|_| self.has_mounts).zip(launch.fence.as_ref())
        else {
            return Ok(());
        };
        let sockets = self.sockets.as_ref().map_or(&[][..], |(rules, _)| rules);
        warden.cover(&launch.warden, fence.policy.covers(&[self.sentry.rules(), sockets].concat()))
    }

    fn launches(&self) -> Vec<Arc<Launch>> {
        self.launches.iter().filter_map(Weak::upgrade).collect()
    }

    fn timed_pulse(&self) -> Option<(SystemTime, Pulse)> {
        Some((SystemTime::now(), self.warden.as_ref()?.pulse()?))
    }
}
