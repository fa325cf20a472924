//! The `scratch` capability.

use termhost_terminal::{Scope, ScratchFolder};
use termhost_types::Failure;

/// A plugin's temporary folder for one caller.
pub(crate) struct Scratch {
    scope: Scope,
    /// Made on first use, and kept for the rest of the call.
    folder: Option<ScratchFolder>,
}

impl Scratch {
    pub fn new(scope: Scope) -> Self {
        Self { scope, folder: None }
    }

    pub async fn folder(&mut self) -> Result<&ScratchFolder, Failure> {
        let folder = match self.folder.take() {
            Some(folder) => folder,
            None => self.scope.scratch_folder().await?,
        };
        Ok(self.folder.insert(folder))
    }
}
