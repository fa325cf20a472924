//! Where a folder's `serve` is found: a lock that says whether one runs, and a socket.
//!
//! The lock lies outside the sockets' folder, which a sandbox may hide. The system releases it
//! however the process ends, so no file that is left behind means anything.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sha2::{Digest, Sha256};
use termhost_os::socket::{self, Listener};
use termhost_os::{Input, Output, files};
use termhost_types::serving_folder;
use tokio::time::{Instant, sleep};

use crate::hosts::{Entry, Hosts};

/// For states that last an instant: a lock that is only being tested, or has no socket yet.
const RETRY_PAUSE: Duration = Duration::from_millis(10);
const RETRY_LIMIT: Duration = Duration::from_secs(2);

/// A folder, which one `serve` at a time may have.
pub struct Place {
    /// As a canonical path.
    pub folder: PathBuf,
    pub(crate) hosts: Hosts,
    key: String,
}

/// The right to serve a folder. Dropping it removes the socket, and then releases the lock.
pub struct Claim {
    _socket: Entry,
    _lock: File,
}

impl Place {
    /// The current folder.
    pub fn here(hosts: &Hosts) -> Result<Self> {
        let folder = std::env::current_dir().and_then(fs::canonicalize);
        Ok(Self::of(&folder.context("the current folder cannot be read")?, hosts))
    }

    fn of(folder: &Path, hosts: &Hosts) -> Self {
        let digest = Sha256::digest(folder.as_os_str().as_encoded_bytes());
        Self { folder: folder.to_owned(), hosts: hosts.clone(), key: format!("{digest:.16x}") }
    }

    /// The nearest folder above this one in which a `serve` runs.
    pub fn nearest_above(&self) -> Option<PathBuf> {
        let mut above = self.folder.ancestors().skip(1).map(|folder| Self::of(folder, &self.hosts));
        above.find(Self::is_served).map(|place| place.folder)
    }

    /// A server's lock is exclusive. Tests take shared ones, so as not to see each other.
    pub(crate) fn is_served(&self) -> bool {
        File::open(self.lock_path())
            .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Fails if another `serve` has the folder.
    pub async fn claim(&self) -> Result<(Listener, Claim)> {
        let claim =
            Claim { _lock: self.lock().await?, _socket: self.hosts.entry(self.socket_name()) };
        // A killed server leaves its socket. If that cannot go, binding says so.
        let _ = fs::remove_file(self.socket_path());
        let listener = Listener::bind(&self.hosts.folder, &self.socket_name())
            .with_context(|| format!("serve needs a socket in {}", self.hosts.folder.display()))?;
        Ok((listener, claim))
    }

    /// `None` if no `serve` runs here. One that cannot be reached is an error, since a call that
    /// ran on its own would escape that server's settings.
    pub(crate) async fn connect(&self) -> Result<Option<(Input, Output)>> {
        let deadline = Instant::now() + RETRY_LIMIT;
        while self.is_served() {
            match socket::connect(&self.hosts.folder, &self.socket_name()).await {
                Ok(streams) => return Ok(Some(streams)),
                Err(_) if Instant::now() < deadline => sleep(RETRY_PAUSE).await,
                Err(error) => bail!(
                    "termhost serve runs in this folder, but cannot be reached at {}: {error}",
                    self.socket_path().display()
                ),
            }
        }
        Ok(None)
    }

    async fn lock(&self) -> Result<File> {
        let path = self.lock_path();
        let cannot = |error: io::Error| {
            anyhow!(
                "cannot lock {}: {error}. Set TERMHOST_HOME to a writable folder",
                path.display()
            )
        };
        files::create_private_folder(&serving_folder(&self.hosts.home)).map_err(cannot)?;
        // It is never removed: two servers could then each lock a file of their own.
        let mut lock = File::options().create(true).append(true).open(&path).map_err(cannot)?;
        let deadline = Instant::now() + RETRY_LIMIT;
        while let Err(error) = lock.try_lock() {
            match error {
                TryLockError::WouldBlock if self.is_served() => return Err(self.taken()),
                TryLockError::WouldBlock if Instant::now() < deadline => sleep(RETRY_PAUSE).await,
                error => return Err(cannot(error.into())),
            }
        }
        lock.set_len(0).and_then(|()| write!(lock, "{}", std::process::id())).map_err(cannot)?;
        Ok(lock)
    }

    fn taken(&self) -> anyhow::Error {
        let pid = fs::read_to_string(self.lock_path()).ok().and_then(|it| it.parse::<u32>().ok());
        let process = pid.map(|pid| format!(", as process {pid}")).unwrap_or_default();
        anyhow!(
            "termhost serve already runs in {}{process}; use that one, or stop it first",
            self.folder.display()
        )
    }

    fn lock_path(&self) -> PathBuf {
        serving_folder(&self.hosts.home).join(&self.key)
    }

    /// The person's programs try every socket in the folder but those whose names start with a dot.
    fn socket_name(&self) -> String {
        format!(".serve-{}", self.key)
    }

    fn socket_path(&self) -> PathBuf {
        self.hosts.folder.join(self.socket_name())
    }
}
