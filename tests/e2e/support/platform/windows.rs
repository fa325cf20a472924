use std::path::{Path, PathBuf};
use std::process::Command;

/// The variables without which programs do not start.
pub const NEEDED_VARIABLES: &[&str] = &[
    "APPDATA",
    "ComSpec",
    "LOCALAPPDATA",
    "PATHEXT",
    "ProgramFiles",
    "SystemDrive",
    "SystemRoot",
    "TEMP",
    "USERPROFILE",
];

/// Whom a scene's files and hosts belong to. Here that is always the current user.
#[derive(Clone, Copy, PartialEq)]
pub struct User;

impl User {
    pub const CURRENT: Self = Self;

    pub fn ordinary() -> Option<Self> {
        None
    }

    pub fn own(self, _: &Path) {}

    pub fn run(self, _: &mut Command) {}
}

/// A temporary folder that `workspace-write` may not write to: a terminal gets one of its own.
pub fn confined_folder() -> PathBuf {
    std::env::temp_dir()
}

/// Files take the access list of the user's temporary folder, which is private already.
pub fn set_mode(_: &Path, _: u32) {}
