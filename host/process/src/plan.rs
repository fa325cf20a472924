//! All that is needed to start a shell.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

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
    /// It has no controlling terminal, so that nothing can wait for an answer there.
    pub is_detached: bool,
    /// Symbolic links to make, with their targets. They lie where a confined process can write.
    pub links: Vec<(PathBuf, PathBuf)>,
    /// No other shell has the same.
    pub mark: u64,
}

impl Plan {
    pub(crate) fn cannot_run(&self, error: &io::Error) -> io::Error {
        let (program, cwd) = (self.program.display(), self.cwd.display());
        io::Error::other(format!("cannot run {program} in {cwd}: {error}"))
    }
}
