//! The one way to find a host: the folder of sockets in termhost's own.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use termhost_os::socket::{self, Listener};
use termhost_os::{Input, Output};

use crate::role::Role;

/// The hosts that run under one home. Each that lets a person in has a socket with a plain name.
#[derive(Clone)]
pub struct Hosts {
    pub(crate) home: PathBuf,
    pub(crate) folder: PathBuf,
    is_agents_process: fn(u32) -> bool,
}

/// A host's socket file. Dropping it removes the file.
pub struct Entry {
    /// That of the file.
    pub name: String,
    path: PathBuf,
}

impl Hosts {
    /// `is_agents_process` is the test by which those hosts refuse a process.
    pub fn new(home: &Path, is_agents_process: fn(u32) -> bool) -> Self {
        Self { home: home.to_owned(), folder: home.join("sockets"), is_agents_process }
    }

    /// The hosts decide. This gives the same answer where their sockets are hidden.
    pub(crate) fn check_admission(&self, role: Role) -> Result<()> {
        ensure!(!(self.is_agents_process)(std::process::id()), role.refusal());
        Ok(())
    }

    pub(crate) fn entry(&self, name: String) -> Entry {
        Entry { path: self.folder.join(&name), name }
    }

    /// Makes a socket for a person's programs to find.
    pub fn listen(&self) -> Result<(Listener, Entry)> {
        // Hosts in containers may share the folder, and a process id.
        let moment = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros();
        let name = format!("{}-{moment:05x}", std::process::id());
        let path = self.folder.join(&name);
        // Until it listens, a socket looks stale, so it starts under a name that nobody tries.
        let draft = format!(".{name}");
        let listener = Listener::bind(&self.folder, &draft)
            .and_then(|listener| fs::rename(self.folder.join(draft), &path).map(|()| listener))
            .with_context(|| format!("--person needs a socket in {}", self.folder.display()))?;
        Ok((listener, self.entry(name)))
    }

    pub(crate) fn names(&self) -> Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| format!("cannot read {}", self.folder.display()))?,
        };
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names.filter(|name| !name.starts_with('.')).collect())
    }

    /// `None` if that host is gone. A socket that a killed host left is removed.
    pub(crate) async fn connect(&self, name: &str) -> Result<Option<(Input, Output)>> {
        let path = self.folder.join(name);
        match socket::connect(&self.folder, name).await {
            Ok(streams) => Ok(Some(streams)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
                let _ = fs::remove_file(path);
                Ok(None)
            }
            Err(error) => Err(error).context(format!("cannot connect to {}", path.display())),
        }
    }

    /// Removes the sockets of killed hosts.
    pub async fn sweep(self) {
        for name in self.names().unwrap_or_default() {
            let _ = self.connect(&name).await;
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        // If this fails, the next to try the socket removes it.
        let _ = fs::remove_file(&self.path);
    }
}
