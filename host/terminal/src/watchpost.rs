//! Keeps an owner's sandboxes covered as files change, and says whom to blame for a change.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant, SystemTime};

use termhost_process::Warden;
use termhost_sandbox::{Access, Backend, Blame, Place, Rule, Sentry};
use termhost_types::{Grant, GrantKind, Mode};

use crate::launch::Launch;
use crate::vigil::Vigil;

/// Listing the machine's sockets takes milliseconds.
const SOCKET_LIST_LIFETIME: Duration = Duration::from_secs(1);

pub(crate) struct Watchpost(Mutex<Post>);

struct Post {
    sentry: Sentry,
    /// The commons, if it can cover paths in sandboxes that run.
    warden: Option<Arc<Warden>>,
    vigil: Option<Vigil>,
    launches: Vec<Weak<Launch>>,
    /// How many calls wait on a terminal.
    calls: usize,
    /// The terminals in which something ran on after their last call.
    busy: Vec<String>,
    /// When their programs were last looked at, and the warden's pulse then.
    calm: Option<(SystemTime, u64)>,
    /// Outside programs' sockets, where only covers can close them, and when they were listed.
    sockets: Option<(Vec<Rule>, Option<Instant>)>,
    /// What the agent has yet to hear of.
    undone: Vec<Grant>,
}

impl Watchpost {
    pub fn new(place: &Place, backend: &Backend, warden: &Arc<Warden>) -> Arc<Self> {
        let sentry = Sentry::new(place.clone(), backend.has_mounts());
        let warden = backend.has_mounts().then(|| Arc::clone(warden));
        let (vigil, launches, calls, busy, calm, undone) = Default::default();
        let sockets = backend.covers_sockets().then(Default::default);
        let post = Post { sentry, warden, vigil, launches, calls, busy, calm, sockets, undone };
        let watchpost = Arc::new(Self(Mutex::new(post)));
        let mut post = watchpost.post();
        post.vigil =
            backend.has_mounts().then(|| Vigil::start(Arc::downgrade(&watchpost))).flatten();
        drop(post);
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

    /// Call before anything is typed or waited for, and [`Self::end_call`] after.
    pub fn begin_call(&self) {
        let mut post = self.post();
        post.catch_up();
        post.calls += 1;
    }

    /// With `is_busy`, something runs on in `terminal`. Returns what has been undone, if `is_heard`.
    pub fn end_call(&self, terminal: &str, is_busy: bool, is_heard: bool) -> Vec<Grant> {
        let mut post = self.post();
        if post.sentry.is_disturbed() {
            post.review();
        }
        (post.calls, post.calm) = (post.calls.saturating_sub(1), None);
        post.busy.retain(|it| it != terminal);
        post.busy.extend(is_busy.then(|| terminal.to_owned()));
        post.vigil.iter().filter(|_| !post.busy.is_empty()).for_each(Vigil::remind);
        if is_heard { std::mem::take(&mut post.undone) } else { Vec::new() }
    }

    /// Puts back the covers that a file's replacement has taken with it.
    pub fn mend(&self) {
        self.post().cover_all();
    }

    /// Reviews what has happened between calls. Returns whether programs may cause more.
    pub fn patrol(&self) -> bool {
        let mut post = self.post();
        let is_busy = !post.busy.is_empty() && post.warden.is_some();
        if post.calls == 0 && post.warden.is_some() {
            // First, so that nothing is written unseen between the two looks.
            let calm = post.pulse().filter(|_| is_busy).map(|pulse| (SystemTime::now(), pulse));
            post.catch_up();
            post.calm = calm;
        }
        is_busy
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

impl Post {
    fn catch_up(&mut self) {
        if self.sentry.is_disturbed() || self.sentry.has_new_credentials() {
            self.review();
        }
        let is_due =
            |listed: &Option<Instant>| listed.is_none_or(|it| it.elapsed() > SOCKET_LIST_LIFETIME);
        if let (Some((rules, listed)), Some(warden)) =
            (self.sockets.as_mut().filter(|it| is_due(&it.1)), &self.warden)
        {
            *rules = Vec::from_iter(
                warden
                    .sockets()
                    .foreign
                    .into_iter()
                    .map(|path| Rule { access: Access::Deny, path }),
            );
            *listed = Some(Instant::now());
            self.cover_all();
        }
    }

    fn review(&mut self) {
        let launches = self.launches();
        let granted = Vec::<PathBuf>::from_iter(
            launches.iter().flat_map(|it| it.terms.paths(GrantKind::Write)),
        );
        let is_confined = launches.iter().all(|it| it.fence.is_some());
        let can_write = launches.iter().any(|it| it.terms.mode == Mode::WorkspaceWrite);
        let blame = match self.calm {
            _ if !is_confined || !can_write => Blame::User,
            _ if self.calls > 0 => Blame::Command(&granted),
            _ if self.busy.is_empty() || self.warden.is_none() => Blame::User,
            Some((since, pulse)) if self.pulse() == Some(pulse) => Blame::UserIfSince(since),
            _ => Blame::Programs(&granted),
        };
        let undone = self.sentry.review(blame);
        self.undone.retain(|it| !undone.contains(it));
        self.undone.extend(undone);
        self.cover_all();
        self.vigil.iter().for_each(Vigil::refocus);
    }

    fn cover_all(&self) {
        for launch in self.launches() {
            if let Err(error) = self.cover(&launch) {
                tracing::warn!("{error}");
            }
        }
    }

    fn cover(&self, launch: &Launch) -> io::Result<()> {
        let Some((warden, fence)) = self.warden.as_ref().zip(launch.fence.as_ref()) else {
            return Ok(());
        };
        let sockets = self.sockets.as_ref().map_or(&[][..], |(rules, _)| rules);
        warden.cover(&launch.warden, fence.policy.covers(&[self.sentry.rules(), sockets].concat()))
    }

    fn launches(&self) -> Vec<Arc<Launch>> {
        self.launches.iter().filter_map(Weak::upgrade).collect()
    }

    fn pulse(&self) -> Option<u64> {
        self.warden.as_ref()?.pulse()
    }
}
