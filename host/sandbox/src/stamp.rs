//! Noticing that files have come, gone or been replaced, at one system call each.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use termhost_os::files::{changed_at, identity};

/// What was at a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp {
    identity: (u64, u64),
    /// A new file may be given the number of one that has just gone.
    born: Option<SystemTime>,
    content: Option<(u64, SystemTime)>,
}

/// How much of a change counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Another file has the path. Links are followed.
    Identity,
    /// The same, but a link counts as the file.
    Entry,
    /// Also a write to the file, or a change among a folder's names.
    Content,
}

/// Some paths, and what was there.
#[derive(Debug, Default)]
pub struct Stamps(Vec<(PathBuf, Depth, Option<Stamp>)>);

impl Stamp {
    pub fn of(path: &Path, depth: Depth) -> Option<Self> {
        let file = if depth == Depth::Entry { path.symlink_metadata() } else { path.metadata() };
        let file: Metadata = file.ok()?;
        let content = (depth == Depth::Content).then(|| (file.len(), changed_at(&file)));
        Some(Self { identity: identity(&file), born: file.created().ok(), content })
    }
}

impl Stamps {
    pub(crate) fn add(
        &mut self,
        depth: Depth,
        paths: impl IntoIterator<Item = impl Into<PathBuf>>,
    ) {
        for path in paths.into_iter().map(Into::into) {
            let stamp = Stamp::of(&path, depth);
            self.0.push((path, depth, stamp));
        }
    }

    pub(crate) fn note(&mut self, path: &Path, depth: Depth, stamp: Option<Stamp>) {
        self.0.push((path.into(), depth, stamp));
    }

    /// As [`Self::add`], but where several lack the same folder, that stands for them all.
    pub(crate) fn add_sparsely<'a>(&mut self, paths: impl IntoIterator<Item = &'a Path>) {
        let first_absent = |path: &'a Path| path.ancestors().take_while(|it| !it.exists()).last();
        let mut paths = Vec::from_iter(paths.into_iter().map(|it| first_absent(it).unwrap_or(it)));
        paths.sort();
        paths.dedup();
        self.add(Depth::Identity, paths);
    }

    /// Whether all is as it was.
    pub fn hold(&self) -> bool {
        self.0.iter().all(|(path, depth, stamp)| Stamp::of(path, *depth) == *stamp)
    }
}
