//! The `files` interface.

use std::path::Path;
use std::time::UNIX_EPOCH;

use termhost_types::{Caller, Failure};

use super::{Reply, blocking, reply};
use crate::bindings::termhost::plugin::files as wit;
use crate::call::Call;
use crate::reach::workspace::{Entry, Workspace};

const MAX_WRITTEN_BYTES: usize = 256 << 20;
/// What each name in a path counts as, so that empty files and folders are not free.
const NAME_BYTES: usize = 1 << 10;

impl wit::Host for Call {
    async fn scratch_folder(&mut self) -> Reply<String> {
        let folder = async {
            let scratch = self.scratch.as_mut().ok_or_else(|| Failure::lacks("`scratch`"))?;
            Ok(scratch.folder().await?.path.to_string_lossy().into_owned())
        };
        reply(folder.await)
    }

    async fn read(&mut self, path: String) -> Reply<Vec<u8>> {
        blocking(self.readable(&path).await, move |it| it.read(&path)).await
    }

    async fn read_part(&mut self, path: String, offset: u64, length: u32) -> Reply<Vec<u8>> {
        blocking(self.readable(&path).await, move |it| it.read_part(&path, offset, length as usize))
            .await
    }

    async fn list(&mut self, path: String) -> Reply<Vec<wit::Entry>> {
        blocking(self.readable(&path).await, move |it| {
            Ok(it.list(&path)?.into_iter().map(entry).collect())
        })
        .await
    }

    async fn metadata(&mut self, path: String) -> Reply<wit::Entry> {
        blocking(self.readable(&path).await, move |it| it.metadata(&path).map(entry)).await
    }

    async fn write(&mut self, path: String, contents: Vec<u8>) -> Reply<()> {
        blocking(self.writable(&path, contents.len()).await, move |it| it.write(&path, &contents))
            .await
    }

    async fn make_folder(&mut self, path: String) -> Reply<()> {
        blocking(self.writable(&path, 0).await, move |it| it.make_folder(&path)).await
    }

    async fn remove(&mut self, path: String) -> Reply<()> {
        blocking(self.writable(&path, 0).await, move |it| it.remove(&path)).await
    }
}

impl Call {
    async fn readable(&mut self, path: &str) -> Result<Workspace, Failure> {
        if let Some(scratch) = self.scratch_with(path).await? {
            return Ok(scratch);
        }
        Ok(self.workspace_of(self.require(self.plugin.grant.read_workspace, "`read-workspace`")?))
    }

    /// Also counts `bytes` at `path` towards what the call may write.
    async fn writable(&mut self, path: &str, bytes: usize) -> Result<Workspace, Failure> {
        let granted = self.plugin.grant.write_workspace;
        let workspace = match self.scratch_with(path).await? {
            Some(scratch) => scratch,
            None => self.workspace_of(self.require_writer(granted, "`write-workspace`")?),
        };
        let names = path.split(std::path::is_separator).count();
        let cost = names.saturating_mul(NAME_BYTES).saturating_add(bytes);
        if cost > MAX_WRITTEN_BYTES - self.written_bytes {
            let message = format!("one call may write {} MiB", MAX_WRITTEN_BYTES >> 20);
            return Err(Failure::limit_reached(message));
        }
        self.written_bytes += cost;
        Ok(workspace)
    }

    fn workspace_of(&self, caller: &Caller) -> Workspace {
        Workspace::Callers { root: caller.workspace.clone(), home: self.plugin.home.clone() }
    }

    /// The scratch folder, if the plugin has one and `path` lies in it.
    async fn scratch_with(&mut self, path: &str) -> Result<Option<Workspace>, Failure> {
        let path = Path::new(path);
        let Some(scratch) = self.scratch.as_mut().filter(|_| path.is_absolute()) else {
            return Ok(None);
        };
        let root = &scratch.folder().await?.path;
        Ok(path.starts_with(root).then(|| Workspace::Scratch { root: root.clone() }))
    }
}

fn entry((name, metadata): Entry) -> wit::Entry {
    let kind = match metadata.file_type() {
        kind if kind.is_file() => "file",
        kind if kind.is_dir() => "folder",
        kind if kind.is_symlink() => "link",
        _ => "other",
    };
    let age = metadata.modified().ok().and_then(|it| it.into_std().duration_since(UNIX_EPOCH).ok());
    let modified_ms = age.and_then(|age| age.as_millis().try_into().ok());
    wit::Entry { name, kind: kind.to_owned(), size: metadata.len(), modified_ms }
}
