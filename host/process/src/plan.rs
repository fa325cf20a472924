//! All that is needed to start a shell.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use termhost_sandbox::Confinement;

/// What a keeper starts. The folder and the variables take effect only inside the confinement.
#[derive(Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The shell, as an absolute path.
    pub program: PathBuf,
    /// Its arguments.
    pub arguments: Vec<OsString>,
    /// Its whole environment.
    pub variables: Vec<(OsString, OsString)>,
    /// Its first folder.
    pub cwd: PathBuf,
    /// Absent with full access.
    pub confinement: Option<Confinement>,
    /// Symbolic links to make, with their targets. They lie where a confined process can write.
    pub links: Vec<(PathBuf, PathBuf)>,
    /// Removed when the terminal ends, even if the host was killed.
    pub private_folder: PathBuf,
}

impl Plan {
    pub(crate) fn cannot_run(&self, error: &io::Error) -> io::Error {
        let (program, cwd) = (self.program.display(), self.cwd.display());
        io::Error::other(format!("cannot run {program} in {cwd}: {error}"))
    }
}
