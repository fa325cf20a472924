//! The folder in which each host that lets a person in has a socket.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Context, Result};
use termhost_os::socket::{self, Listener};
use termhost_os::{Input, Output};

#[derive(Clone)]
pub struct Sockets {
    folder: PathBuf,
}

/// A host's socket file. Dropping it removes the file.
pub struct Entry {
    pub name: String,
    path: PathBuf,
}

impl Sockets {
    pub fn in_home(home: &Path) -> Self {
        Self { folder: termhost_types::socket_folder(home) }
    }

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
        Ok((listener, Entry { name, path }))
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| format!("cannot read {}", self.folder.display()))?,
        };
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names.filter(|name| !name.starts_with('.')).collect())
    }

    /// `None` if that host is gone. A socket that a killed host left is removed.
    pub async fn connect(&self, name: &str) -> Result<Option<(Input, Output)>> {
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
