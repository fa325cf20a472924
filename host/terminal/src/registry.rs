//! Every terminal of a host, and who may reach which.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use futures_util::future::join_all;
use termhost_types::{Caller, ErrorKind, Event, Info, Mode, Open, Result, quoted};
use tokio::sync::broadcast;

use crate::audience::Audience;
use crate::config::Config;
use crate::folder::OwnerFolder;
use crate::handle::Handle;
use crate::opening::{Prepared, Purpose};
use crate::profile::{Awaited, Profile};
use crate::reserve::Reserve;
use crate::site::Site;

const MAX_PER_OWNER: usize = 32;
const MAX_PER_HOST: usize = 256;
/// How many owners with no terminal keep their sandboxes, which take a few processes each.
const MAX_IDLE_SITES: usize = 4;
/// How far a listener may fall behind.
const KEPT_EVENTS: usize = 1024;

/// Every terminal of a host. Clones share them, and the last one to be dropped ends them.
#[derive(Clone)]
pub struct Terminals(Arc<Shared>);

type OnCount = dyn Fn(&str, usize) + Send + Sync;

struct Shared {
    config: Config,
    profile: Awaited,
    on_count: Box<OnCount>,
    table: Mutex<Table>,
    reserve: Reserve,
    /// The one that was last used comes last.
    sites: Mutex<Vec<Arc<Site>>>,
    events: broadcast::Sender<Event>,
}

#[derive(Default)]
struct Table {
    /// By the number in their id, and so oldest first.
    entries: BTreeMap<u64, Entry>,
    last_number: u64,
    is_shut_down: bool,
}

struct Entry {
    id: String,
    name: Option<String>,
    owner: String,
    plugin: String,
    workspace: PathBuf,
    mode: Mode,
    /// The caller's further folders, which a running terminal cannot be made to give up.
    writable: Vec<PathBuf>,
    /// Set if termhost has opened it, for the commands of this pool.
    pool: Option<u64>,
    is_current: bool,
    handle: Handle,
}

/// A terminal's place in the table, which it gives up when dropped.
struct Registration {
    shared: Weak<Shared>,
    number: u64,
}

impl Terminals {
    /// `on_count(owner, open)` gets each new count, before the call that changed it returns.
    pub fn new(config: Config, on_count: impl Fn(&str, usize) + Send + Sync + 'static) -> Self {
        OwnerFolder::clear_leftovers(&config.home);
        Self(Arc::new(Shared {
            profile: Awaited::new(&config),
            config,
            on_count: Box::new(on_count),
            table: Mutex::default(),
            reserve: Reserve::default(),
            sites: Mutex::default(),
            events: broadcast::Sender::new(KEPT_EVENTS),
        }))
    }

    pub(crate) fn subscribe(&self) -> broadcast::Receiver<Event> {
        self.0.events.subscribe()
    }

    /// Fails if the owner has a terminal open under another mode, or with a folder since withdrawn.
    pub(crate) fn check_mode(&self, caller: &Caller) -> Result<()> {
        self.0.table().check_mode(caller)
    }

    /// Fails if a terminal could have put a link in the place of the caller's workspace.
    pub fn check_workspace(&self, caller: &Caller) -> Result<()> {
        termhost_sandbox::check_links(&self.config().widen(caller, &[]))
    }

    /// Closes all of an owner's terminals.
    pub async fn close_owner(&self, owner: &str) {
        self.close_where(|entry| entry.owner == owner).await;
        self.reserve().dismiss(|it| it == owner).await;
        self.release_sites(|site| site.owner == owner).await;
    }

    /// Closes all that a plugin has opened in the workspaces that `is_meant` picks.
    pub async fn close_plugin(&self, plugin: &str, is_meant: impl Fn(&Path) -> bool) {
        self.close_where(|entry| entry.plugin == plugin && is_meant(&entry.workspace)).await;
        self.reserve().dismiss(|_| true).await;
        self.release_sites(is_idle).await;
    }

    /// Closes every terminal, and refuses new ones.
    pub async fn shut_down(&self) {
        self.0.table().is_shut_down = true;
        let profile = self.0.profile.clone();
        let _ = tokio::task::spawn_blocking(move || profile.abandon()).await;
        self.close_where(|_| true).await;
        self.reserve().dismiss(|_| true).await;
        self.release_sites(|_| true).await;
    }

    pub(crate) fn reserve(&self) -> &Reserve {
        &self.0.reserve
    }

    /// For a host that lasts: reads the user's profile now, and starts shells before they are needed.
    pub fn work_ahead(&self) {
        self.reserve().enable();
        self.0.profile.read_ahead();
    }

    /// What the user's start-up files have added. It may block.
    pub fn profile(&self) -> Arc<Profile> {
        self.0.profile.get()
    }

    pub(crate) fn config(&self) -> &Config {
        &self.0.config
    }

    /// The owner's site in `workspace`, which is a real path. It may block.
    pub(crate) fn site(&self, owner: &str, workspace: &Path) -> Result<Arc<Site>> {
        let profile = self.profile();
        let mut sites = self.0.sites();
        let is_theirs =
            |site: &mut Arc<Site>| site.owner == owner && site.place.workspace == workspace;
        let mut spent = Vec::from_iter(sites.extract_if(.., is_theirs));
        let site = match spent.pop_if(|site| site.place.outbox.exists()) {
            Some(site) => site,
            None => Arc::new(Site::new(self.config(), profile, owner, workspace)?),
        };
        let surplus =
            sites.iter().filter(|site| is_idle(site)).count().saturating_sub(MAX_IDLE_SITES);
        spent.extend(sites.extract_if(.., |site| is_idle(site)).take(surplus));
        sites.push(Arc::clone(&site));
        // Ending the others takes time, which nobody else should have to wait for.
        drop(sites);
        Ok(site)
    }

    async fn release_sites(&self, is_wanted: impl Fn(&Arc<Site>) -> bool) {
        let released = Vec::from_iter(self.0.sites().extract_if(.., |site| is_wanted(site)));
        join_all(released.into_iter().map(|site| tokio::task::spawn_blocking(|| drop(site)))).await;
    }

    pub(crate) fn start(
        &self,
        caller: &Caller,
        plugin: &str,
        open: Open,
        purpose: &Purpose,
        prepared: Prepared,
    ) -> Result<Handle> {
        // Outlives the lock: if no thread starts, giving the place up takes the lock again.
        let registration;
        let mut table = self.0.table();
        table.admit(caller, plugin, open.name.as_deref())?;
        table.last_number += 1;
        let number = table.last_number;
        registration = Arc::new(Registration { shared: Arc::downgrade(&self.0), number });
        let (id, name, mode) = (format!("pty-{number}"), open.name, caller.mode);
        let info = Info {
            id: id.clone(),
            name: name.clone(),
            shell: open.shell,
            pid: 0,
            mode,
            gaps: Vec::new(),
            withheld: Vec::new(),
        };
        let audience = Audience::new(&info, &caller.owner, self.0.events.clone());
        let handle = Handle::spawn(info, prepared, open.size, audience, registration.clone())?;
        let (owner, plugin) = (caller.owner.clone(), plugin.into());
        let writable = if mode == Mode::WorkspaceWrite { caller.writable.clone() } else { vec![] };
        let pool = if let Purpose::OnDemand { pool, .. } = purpose { Some(*pool) } else { None };
        let entry = Entry {
            id,
            name,
            owner,
            plugin,
            workspace: caller.workspace.clone(),
            mode,
            writable,
            pool,
            is_current: false,
            handle: handle.clone(),
        };
        table.entries.insert(number, entry);
        (self.0.on_count)(&caller.owner, table.of_owner(&caller.owner).count());
        Ok(handle)
    }

    /// `session` is an id or a name.
    pub(crate) fn find(&self, owner: &str, plugin: &str, session: &str) -> Result<Handle> {
        let table = self.0.table();
        let visible = || table.of_owner(owner).filter(|entry| entry.plugin == plugin);
        // The newest, since a name is free again once its shell has ended.
        let named = |name: &str| {
            visible().filter(|it| it.id == name || it.name.as_deref() == Some(name)).last()
        };
        if let Some(entry) = named(session).or_else(|| named(session.trim())) {
            return Ok(entry.handle.clone());
        }
        let label = |entry: &Entry| match &entry.name {
            Some(name) => format!("{} ({name})", entry.id),
            None => entry.id.clone(),
        };
        let advice = match visible().map(label).collect::<Vec<_>>().join(", ") {
            open if open.is_empty() => "None is open".into(),
            open => format!("Open: {open}"),
        };
        Err(ErrorKind::NoSession
            .because(format!("there is no terminal {}. {advice}", quoted(session))))
    }

    /// The terminal to which the pool's next command goes.
    pub(crate) fn current(&self, owner: &str, plugin: &str, pool: u64) -> Option<Handle> {
        self.handles(|entry| entry.is_current && entry.is_in(owner, plugin, pool)).pop()
    }

    pub(crate) fn make_current(&self, owner: &str, plugin: &str, pool: u64, id: &str) {
        let mut table = self.0.table();
        let members = table.entries.values_mut().filter(|it| it.is_in(owner, plugin, pool));
        members.for_each(|entry| entry.is_current = entry.id == id);
    }

    pub(crate) async fn close_pool(&self, owner: &str, plugin: &str, pool: u64) {
        self.close_where(|entry| entry.is_in(owner, plugin, pool)).await;
    }

    /// The owner's terminals that termhost has opened, in the order in which they can best be spared.
    pub(crate) fn spares(&self, owner: &str) -> Vec<Handle> {
        let of = |is_current| {
            self.handles(|it| it.owner == owner && it.pool.is_some() && it.is_current == is_current)
        };
        [of(false), of(true)].concat()
    }

    pub(crate) fn has_requested(&self, owner: &str) -> bool {
        self.0.table().of_owner(owner).any(|entry| entry.pool.is_none())
    }

    /// Oldest first.
    pub(crate) fn all_of(&self, owner: &str, plugin: &str) -> Vec<Handle> {
        self.handles(|entry| entry.owner == owner && entry.plugin == plugin)
    }

    pub(crate) fn all(&self) -> Vec<Handle> {
        self.handles(|_| true)
    }

    fn handles(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Handle> {
        self.0
            .table()
            .entries
            .values()
            .filter(|it| is_wanted(it))
            .map(|it| it.handle.clone())
            .collect()
    }

    async fn close_where(&self, is_wanted: impl Fn(&Entry) -> bool) {
        let handles = self.handles(is_wanted);
        handles.iter().for_each(Handle::close);
        if join_all(handles.iter().map(Handle::ended)).await.contains(&Ok(false)) {
            tracing::warn!("some processes of a closed terminal could not be ended");
        }
    }
}

impl Entry {
    fn is_in(&self, owner: &str, plugin: &str, pool: u64) -> bool {
        self.owner == owner && self.plugin == plugin && self.pool == Some(pool)
    }
}

/// Whether no terminal uses it.
fn is_idle(site: &Arc<Site>) -> bool {
    Arc::strong_count(site) == 1
}

impl Shared {
    fn sites(&self) -> MutexGuard<'_, Vec<Arc<Site>>> {
        self.sites.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    fn of_owner(&self, owner: &str) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(move |entry| entry.owner == owner)
    }

    fn check_mode(&self, caller: &Caller) -> Result<()> {
        for Entry { id, mode, writable, .. } in self.of_owner(&caller.owner) {
            if *mode != caller.mode {
                return Err(ErrorKind::ModeLocked.because(format!(
                    "{id} was opened under {mode}. Close every terminal before working under {}",
                    caller.mode,
                )));
            }
            if let Some(folder) = writable.iter().find(|folder| !caller.writable.contains(folder)) {
                return Err(ErrorKind::ModeLocked.because(format!(
                    "{id} can write to {:.300}, which is no longer allowed. Close {id} first",
                    folder.to_string_lossy(),
                )));
            }
        }
        Ok(())
    }

    fn admit(&self, caller: &Caller, plugin: &str, name: Option<&str>) -> Result<()> {
        self.check_mode(caller)?;
        let has_name = |entry: &&Entry| {
            entry.plugin == plugin && entry.name.as_deref() == name && !entry.handle.has_exited()
        };
        if let (Some(name), Some(Entry { id, .. })) =
            (name, self.of_owner(&caller.owner).find(has_name))
        {
            return Err(ErrorKind::InvalidArgument.because(format!(
                "the name {name:?} is taken by {id}. Use that terminal, close it, or choose another name"
            )));
        }
        let limit = if self.is_shut_down {
            "termhost is shutting down".into()
        } else if self.of_owner(&caller.owner).count() >= MAX_PER_OWNER {
            format!("an agent may have {MAX_PER_OWNER} terminals open. Close one first")
        } else if self.entries.len() >= MAX_PER_HOST {
            format!("a host may have {MAX_PER_HOST} terminals open. Close one first")
        } else {
            return Ok(());
        };
        Err(ErrorKind::LimitReached.because(limit))
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        let Some(shared) = self.shared.upgrade() else { return };
        let mut table = shared.table();
        if let Some(Entry { owner, .. }) = table.entries.remove(&self.number) {
            (shared.on_count)(&owner, table.of_owner(&owner).count());
        }
    }
}
