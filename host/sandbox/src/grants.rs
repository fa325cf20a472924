//! What a person has allowed for good in one workspace, and what a request for more really names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use termhost_os::files::{create_private_folder, expand_tilde};
use termhost_types::{Error, ErrorKind, Grant, GrantKind, Result, quoted};

use crate::catalog::{CATALOG, User, real_path};
use crate::digest;

const FORMAT: u32 = 1;
/// Each may cost a mount, and a person has to read them.
pub const MAX_GRANTS: usize = 256;

/// The grants of one workspace, in termhost's own folder.
pub struct Grants {
    termhost: PathBuf,
    workspace: PathBuf,
    file: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    /// For a person who reads the file.
    workspace: String,
    grants: Vec<Grant>,
}

impl Grants {
    /// Reads nothing yet.
    pub fn of(termhost: &Path, workspace: &Path) -> Self {
        let (termhost, workspace) = (real_path(termhost), real_path(workspace));
        let file = termhost.join("grants").join(digest(&workspace)).with_extension("json");
        Self { termhost, workspace, file }
    }

    /// The workspace's real path.
    pub fn workspace(&self) -> &Path {
        &self.workspace
    }

    /// Oldest first.
    pub fn list(&self) -> Result<Vec<Grant>> {
        let read = || match serde_json::from_slice(&fs::read(&self.file)?)? {
            Stored { format: FORMAT, grants, .. } => Ok(grants),
            Stored { format, .. } => {
                Err(io::Error::other(format!("format {format} needs a newer termhost")))
            }
        };
        match read() {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(Vec::new())
            }
            outcome => outcome.map_err(|error| self.failure("read", &error)),
        }
    }

    /// Adds those of `grants` that are new.
    pub fn add(&self, grants: &[Grant]) -> Result<()> {
        self.change(|stored| {
            stored.retain(|it| !grants.contains(it));
            stored.extend_from_slice(grants);
        })
    }

    /// Adds what a person has `named`, and returns that by its real paths.
    pub fn allow(&self, named: &[Grant]) -> Result<Vec<Grant>> {
        let real = named.iter().map(|it| self.resolve(it)).collect::<Result<Vec<_>>>()?.concat();
        self.prepare(&real)?;
        self.add(&real).map(|()| real)
    }

    /// Takes back what `grant` names, even if its path is gone. Returns what that was.
    pub fn revoke(&self, grant: &Grant) -> Result<Vec<Grant>> {
        let literal = self.workspace.join(expand_tilde(grant.value.as_ref()));
        let spellings =
            [real_path(&literal), literal].map(|it| grant.kind.of(it.to_string_lossy()));
        let named =
            [&self.resolve(grant).unwrap_or_default()[..], &spellings, std::slice::from_ref(grant)]
                .concat();
        let mut revoked = Vec::new();
        self.change(|stored| revoked.extend(stored.extract_if(.., |it| named.contains(it))))?;
        Ok(revoked)
    }

    /// What `grant` would allow, by real paths. A relative path starts from the workspace.
    pub fn resolve(&self, Grant { kind, value }: &Grant) -> Result<Vec<Grant>> {
        let refuse = |why: &str| {
            Err(ErrorKind::InvalidArgument.because(format!("{kind} {}: {why}", quoted(value))))
        };
        if value.trim().is_empty() || value.contains('\0') {
            return refuse("give a path, or a variable's name");
        }
        let path = real_path(&self.workspace.join(expand_tilde(value.as_ref())));
        let paths = match kind {
            GrantKind::Env => {
                let name = value.trim().trim_start_matches('$');
                if name.is_empty() || name.contains(|it: char| it == '=' || it.is_whitespace()) {
                    return refuse("give only the variable's name");
                }
                return Ok(vec![kind.of(name)]);
            }
            GrantKind::Device if value.eq_ignore_ascii_case("gpu") => match gpu_devices(None) {
                devices if devices.is_empty() => {
                    return refuse("this machine shows no GPU in /dev");
                }
                devices => devices,
            },
            _ if path.starts_with(&self.termhost) => {
                return refuse("termhost's own folder is never granted");
            }
            _ if path.components().any(|part| part.as_os_str() == "..") => {
                return refuse("it does not exist");
            }
            GrantKind::Write if self.can_be_made(&path) => vec![path],
            GrantKind::Write if !path.exists() && value.ends_with(std::path::is_separator) => {
                vec![path]
            }
            GrantKind::Write if !path.exists() => {
                let holder = path.ancestors().find(|it| it.exists()).unwrap_or(&path).display();
                return refuse(&format!(
                    "it does not exist. End it with / to have it made as a folder, or name {holder}"
                ));
            }
            _ if !path.exists() => return refuse("it does not exist"),
            GrantKind::Device if !path.starts_with("/dev") => {
                return refuse("a device lies in /dev, or is gpu");
            }
            GrantKind::Device => [gpu_devices(Some(&path)), vec![path]].concat(),
            GrantKind::Socket if path.is_file() => {
                return refuse("it is a plain file, not a socket");
            }
            _ => vec![path],
        };
        match paths.iter().map(|path| Some(kind.of(path.to_str()?))).collect() {
            Some(grants) => Ok(grants),
            None => refuse("its real path is not UTF-8"),
        }
    }

    /// Makes the folders that `grants`, which a person has allowed, name and a terminal cannot make.
    pub fn prepare(&self, grants: &[Grant]) -> Result<()> {
        let paths =
            grants.iter().filter(|it| it.kind == GrantKind::Write).map(|it| Path::new(&it.value));
        paths.filter(|it| !it.exists() && !self.can_be_made(it)).try_for_each(|folder| {
            fs::create_dir_all(folder).map_err(|error| {
                ErrorKind::InvalidArgument
                    .because(format!("cannot make {}: {error}", folder.display()))
            })
        })
    }

    /// Whether `path` is in a writable workspace, and not inside a hidden folder there, which may be read-only.
    fn can_be_made(&self, path: &Path) -> bool {
        let is_home = User::current().home.as_ref() == Some(&self.workspace);
        let mut parts = path.strip_prefix(&self.workspace).into_iter().flatten();
        parts.next().filter(|_| !is_home).is_some_and(|first| {
            !first.as_encoded_bytes().starts_with(b".")
                || parts.next().is_none()
                || !self.workspace.join(first).exists()
        })
    }

    fn change(&self, change: impl FnOnce(&mut Vec<Grant>)) -> Result<()> {
        let folder = self.termhost.join("grants");
        let lock = create_private_folder(&folder).and_then(|()| File::create(folder.join("lock")));
        let _lock = lock
            .and_then(|it| it.lock().map(|()| it))
            .map_err(|error| self.failure("write", &error))?;
        let mut grants = self.list()?;
        change(&mut grants);
        if grants.len() > MAX_GRANTS {
            let message = format!("a workspace may have {MAX_GRANTS} grants. Revoke some first");
            return Err(ErrorKind::LimitReached.because(message));
        }
        let stored =
            Stored { format: FORMAT, workspace: self.workspace.display().to_string(), grants };
        let write = || {
            let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
            draft.write_all(&serde_json::to_vec_pretty(&stored)?)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&self.file).map(drop)?)
        };
        write().map_err(|error| self.failure("write", &error))
    }

    fn failure(&self, verb: &str, error: &io::Error) -> Error {
        let file = self.file.display();
        ErrorKind::SandboxUnavailable
            .because(format!("cannot {verb} this workspace's grants in {file}: {error}"))
    }
}

/// Those that exist: all, or those that `device` needs beside it.
pub(crate) fn gpu_devices(device: Option<&Path>) -> Vec<PathBuf> {
    let (user, mut found) = (User::current(), Vec::new());
    for tool in &CATALOG.tools {
        let devices = user.find(&tool.devices);
        if device.is_none_or(|device| devices.iter().any(|it| device.starts_with(it))) {
            found.extend(
                devices.into_iter().filter(|_| device.is_none()).chain(user.find(&tool.controls)),
            );
        }
    }
    found.retain(|path| path.exists());
    found
}
