//! Noticing that files have come, gone or been replaced, in few system calls.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use termhost_os::files::{changed_at, identity};

/// Two changes closer than this may leave a file the same time.
const FINE_TICK: Duration = Duration::from_millis(50);
/// The same on a file system that keeps only whole seconds.
const COARSE_TICK: Duration = Duration::from_secs(3);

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
pub struct Stamps {
    each: Vec<(PathBuf, Depth, Option<Stamp>)>,
    /// Most are absent, and are looked for around every command. So they go by their folders.
    vacancies: BTreeMap<PathBuf, Vacancies>,
}

/// The paths that one folder lacks.
#[derive(Debug, Default)]
struct Vacancies {
    paths: Vec<PathBuf>,
    /// While the folder is as this says, it still lacks them.
    checked: Cell<Option<Stamp>>,
}

impl Stamp {
    pub fn of(path: &Path, depth: Depth) -> Option<Self> {
        let file = if depth == Depth::Entry { path.symlink_metadata() } else { path.metadata() };
        let file: Metadata = file.ok()?;
        let content = (depth == Depth::Content).then(|| (file.len(), changed_at(&file)));
        Some(Self { identity: identity(&file), born: file.created().ok(), content })
    }

    /// Whether a change from now on would give another stamp.
    fn is_settled(&self) -> bool {
        self.content.is_some_and(|(_, changed)| {
            let since_epoch = changed.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            let tick = if since_epoch.subsec_nanos() == 0 { COARSE_TICK } else { FINE_TICK };
            changed.elapsed().is_ok_and(|age| age > tick)
        })
    }
}

impl Vacancies {
    fn hold(&self, folder: &Path) -> bool {
        let now = Stamp::of(folder, Depth::Content);
        if now.is_none() || now == self.checked.get() {
            return true;
        }
        let settled = now.filter(Stamp::is_settled);
        let are_vacant = self.paths.iter().all(|it| Stamp::of(it, Depth::Entry).is_none());
        self.checked.set(settled.filter(|_| are_vacant));
        are_vacant
    }
}

impl Stamps {
    pub(crate) fn add(
        &mut self,
        depth: Depth,
        paths: impl IntoIterator<Item = impl Into<PathBuf>>,
    ) {
        for path in paths.into_iter().map(Into::into) {
            self.note(&path, depth, Stamp::of(&path, depth));
        }
    }

    pub(crate) fn note(&mut self, path: &Path, depth: Depth, stamp: Option<Stamp>) {
        // A link that leads nowhere may come to lead somewhere, with no change to its folder.
        match path.parent().filter(|_| stamp.is_none() && !path.is_symlink()) {
            Some(folder) => {
                let vacancies = self.vacancies.entry(folder.into()).or_default();
                vacancies.paths.push(path.into());
                vacancies.checked.set(None);
            }
            None => self.each.push((path.into(), depth, stamp)),
        }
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
        self.each.iter().all(|(path, depth, stamp)| Stamp::of(path, *depth) == *stamp)
            && self.vacancies.iter().all(|(folder, vacancies)| vacancies.hold(folder))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_absent_name_is_noticed_however_soon_it_comes() {
        let folder = tempfile::tempdir().unwrap();
        for name in (0..100).map(|it| folder.path().join(format!("{it}/{it}"))) {
            let mut stamps = Stamps::default();
            stamps.add(Depth::Identity, [&name]);
            assert!(stamps.hold());
            std::fs::create_dir(name.parent().unwrap()).unwrap();
            assert!(stamps.hold());
            std::fs::write(&name, "").unwrap();
            assert!(!stamps.hold() && !stamps.hold());
        }
    }
}
