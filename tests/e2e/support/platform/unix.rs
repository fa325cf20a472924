use std::fs;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The variables without which programs do not start.
pub const NEEDED_VARIABLES: &[&str] = &[];

const NOBODY: u32 = 65534;

/// Whom a scene's files and hosts belong to.
#[derive(Clone, Copy, PartialEq)]
pub struct User(Option<u32>);

impl User {
    pub const CURRENT: Self = Self(None);

    /// A user without privileges, if the current one is root.
    pub fn ordinary() -> Option<Self> {
        rustix::process::geteuid().is_root().then_some(Self(Some(NOBODY)))
    }

    pub fn own(self, path: &Path) {
        chown(path, self.0, self.0).unwrap();
    }

    pub fn run(self, command: &mut Command) {
        if let Some(id) = self.0 {
            command.uid(id).gid(id);
        }
    }
}

/// A temporary folder that `workspace-write` may not write to, as it may to /tmp.
pub fn confined_folder() -> PathBuf {
    fs::canonicalize("/var/tmp").unwrap()
}

pub fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}
