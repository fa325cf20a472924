//! A temporary folder that a plugin shares with its caller's terminals.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use termhost_types::Result;

use crate::opening::folder;
use crate::scope::{Scope, blocking};
use crate::site::{Site, unusable_home};

/// The folder lasts for at least as long as this, or as any terminal of its caller.
pub struct ScratchFolder {
    /// A terminal may have put anything in the place of its last part, but of no other.
    pub path: PathBuf,
    _site: Arc<Site>,
}

impl Scope {
    /// Makes the plugin's folder, unless it is there.
    pub async fn scratch_folder(&self) -> Result<ScratchFolder> {
        let Self { terminals, caller, plugin, .. } = self.clone();
        blocking(move || {
            let site =
                terminals.site(&caller.owner, &folder("the workspace", &caller.workspace)?)?;
            let path = site.place.outbox.join(format!("plugin-{plugin}"));
            match fs::create_dir(&path) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                    Err(unusable_home(&site.config.home, error))
                }
                _ => Ok(ScratchFolder { path, _site: site }),
            }
        })
        .await
    }
}
