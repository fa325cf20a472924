//! The `files` interface.

use std::time::UNIX_EPOCH;

use termhost_types::Failure;

use super::{Reply, blocking};
use crate::bindings::termhost::plugin::files as wit;
use crate::call::Call;
use crate::reach::workspace::{Entry, Workspace};

const MAX_WRITTEN_BYTES: usize = 256 << 20;
/// What each name in a path counts as, so that empty files and folders are not free.
const NAME_BYTES: usize = 1 << 10;

impl wit::Host for Call {
    async fn read(&mut self, path: String) -> Reply<Vec<u8>> {
        blocking(self.readable(), move |it| it.read(&path)).await
    }

    async fn read_part(&mut self, path: String, offset: u64, length: u32) -> Reply<Vec<u8>> {
        blocking(self.readable(), move |it| it.read_part(&path, offset, length as usize)).await
    }

    async fn list(&mut self, path: String) -> Reply<Vec<wit::Entry>> {
        blocking(self.readable(), move |it| Ok(it.list(&path)?.into_iter().map(entry).collect()))
            .await
    }

    async fn metadata(&mut self, path: String) -> Reply<wit::Entry> {
        blocking(self.readable(), move |it| it.metadata(&path).map(entry)).await
    }

    async fn write(&mut self, path: String, contents: Vec<u8>) -> Reply<()> {
        blocking(self.writable(&path, contents.len()), move |it| it.write(&path, &contents)).await
    }

    async fn make_folder(&mut self, path: String) -> Reply<()> {
        blocking(self.writable(&path, 0), move |it| it.make_folder(&path)).await
    }

    async fn remove(&mut self, path: String) -> Reply<()> {
        blocking(self.writable(&path, 0), move |it| it.remove(&path)).await
    }
}

impl Call {
    fn readable(&self) -> Result<Workspace, Failure> {
        let caller = self.require(self.plugin.grant.read_workspace, "`read-workspace`")?;
        Ok(Workspace { root: caller.workspace.clone(), home: self.plugin.home.clone() })
    }

    /// Also counts `bytes` at `path` towards what the call may write.
    fn writable(&mut self, path: &str, bytes: usize) -> Result<Workspace, Failure> {
        let caller = self.require_writer(self.plugin.grant.write_workspace, "`write-workspace`")?;
        let root = caller.workspace.clone();
        let names = path.split(std::path::is_separator).count();
        let cost = names.saturating_mul(NAME_BYTES).saturating_add(bytes);
        if cost > MAX_WRITTEN_BYTES - self.written_bytes {
            let message = format!("one call may write {} MiB", MAX_WRITTEN_BYTES >> 20);
            return Err(Failure::limit_reached(message));
        }
        self.written_bytes += cost;
        Ok(Workspace { root, home: self.plugin.home.clone() })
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
