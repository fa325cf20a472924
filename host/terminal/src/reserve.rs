//! Shells that are started ahead, so that an owner's next terminal opens at once.
//!
//! Such a shell has no id and no thread, so nothing lists or counts it. What it prints waits in its PTY.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use termhost_types::{Caller, Open, Shell, Size};
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, spawn_blocking};

use crate::config::ProfileUse;
use crate::hooks::is_powershell;
use crate::opening::{self, Prepared, Purpose, terms_of};
use crate::registry::Terminals;
use crate::shell::FirstShell;

/// Each takes a few processes, and keeps its owner's sandboxes.
const MAX_OWNERS: usize = 8;

/// By owner. Absent in a host that does not work ahead.
#[derive(Default)]
pub(crate) struct Reserve(Mutex<Option<Starts>>);

type Starts = HashMap<String, JoinHandle<Option<Understudy>>>;

pub(crate) struct Understudy {
    caller: Arc<Caller>,
    kind: Shell,
    prepared: Prepared,
}

impl Reserve {
    pub fn enable(&self) {
        self.starts().get_or_insert_default();
    }

    /// Starts a shell like the one that `open` has just had, if the next may be able to use it.
    ///
    /// Returns once its files are written, so that none appears while the caller may be deleting them.
    pub async fn replenish(
        &self,
        terminals: &Terminals,
        caller: &Arc<Caller>,
        open: &Open,
        purpose: &Purpose,
    ) {
        let (config, kind) = (terminals.config(), open.shell);
        // A profile must run when its terminal opens, and an idle PowerShell takes 100 MB.
        let is_costly =
            config.profile == ProfileUse::InEachShell || is_powershell(config.shell_for(kind));
        if is_costly || !is_plain(open, purpose) {
            return;
        }
        let (writing, written) = oneshot::channel();
        let (owner, terminals, caller) =
            (caller.owner.clone(), terminals.clone(), Arc::clone(caller));
        let start = move || Understudy::start(&terminals, caller, kind, writing);
        match self.starts().as_mut() {
            Some(starts) if starts.len() < MAX_OWNERS => {
                starts.entry(owner).or_insert_with(|| spawn_blocking(start));
            }
            _ => return,
        }
        let _ = written.await;
    }

    pub async fn take(&self, owner: &str) -> Option<Understudy> {
        let start = self.starts().as_mut()?.remove(owner)?;
        start.await.ok()?
    }

    /// Returns once the shells of those owners are gone.
    pub async fn dismiss(&self, is_meant: impl Fn(&str) -> bool) {
        let mut owners = Vec::from_iter(self.starts().iter().flat_map(HashMap::keys).cloned());
        owners.retain(|owner| is_meant(owner));
        for owner in owners {
            let understudy = self.take(&owner).await;
            let _ = spawn_blocking(|| drop(understudy)).await;
        }
    }

    fn starts(&self) -> MutexGuard<'_, Option<Starts>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Understudy {
    /// A failure here is the next open's to report.
    fn start(
        terminals: &Terminals,
        caller: Arc<Caller>,
        kind: Shell,
        writing: oneshot::Sender<()>,
    ) -> Option<Self> {
        let open = Open { shell: kind, ..Open::default() };
        let mut prepared = opening::prepare(terminals, &caller, &open, &Purpose::Requested).ok()?;
        // It would keep a grant that the user takes back.
        if matches!(&prepared.shell, FirstShell::Due { launch, .. } if !launch.terms.grants.is_empty())
        {
            return None;
        }
        let shell = prepared.shell.start(&prepared.cwd, open.size, || drop(writing));
        prepared.shell = FirstShell::Running(shell.ok()?.into());
        Some(Self { caller, kind, prepared })
    }

    /// Its shell, if that is alive and is what a new one would be. This may block.
    pub fn cast(self, caller: &Caller, open: &Open, purpose: &Purpose) -> Option<Prepared> {
        let FirstShell::Running(shell) = &self.prepared.shell else { return None };
        let is_wanted = is_plain(open, purpose);
        let recipe = &shell.recipe;
        let is_current = || {
            let launch = recipe.site.launch(terms_of(&recipe.caller, caller.mode).ok()?).ok()?;
            let has_ended =
                shell.console.wait(&self.prepared.waker, false, Some(Duration::ZERO)).keeper;
            let is_in_place = recipe.site.place.outbox.exists()
                && launch.workspace.change().is_none()
                && opening::folder("", &caller.workspace).ok()? == self.prepared.cwd;
            Some(Arc::ptr_eq(&launch, &shell.launch) && is_in_place && !has_ended)
        };
        (is_wanted && *self.caller == *caller && self.kind == open.shell && is_current()?)
            .then_some(self.prepared)
    }
}

fn is_plain(Open { cwd, env, size, writable, .. }: &Open, purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Requested)
        && cwd.is_none()
        && env.is_empty()
        && writable.is_empty()
        && *size == Size::default()
}
