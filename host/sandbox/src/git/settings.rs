//! One file of Git's settings, of whose changes by terminals only the harmless ones count.
//!
//! Git replaces the file to change it, so it cannot simply be read-only. Where there are mounts,
//! terminals see a link to a copy in its place, which Git follows.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use termhost_os::files::open_plain;

use super::harmless::is_harmless;
use super::program::{Git, Settings};
use crate::catalog::real_path;
use crate::digest;
use crate::place::Place;
use crate::rules::{Access, Rule};

const MAX_BYTES: u64 = 4 << 20;
/// Each takes a run of Git.
const MAX_CHANGES: usize = 500;
/// The mount point for the copies, beside the real files. The links to them are relative, so that a
/// copy of the whole repository stands alone.
const COPIES: &str = "termhost";

pub(crate) struct SettingsFile {
    pub path: PathBuf,
    /// What the user's Git may read.
    accepted: Vec<u8>,
    /// What terminals see in its place, and what that held when it was last looked at.
    copy: Option<(PathBuf, Vec<u8>)>,
    /// [`Git::outlying`], as of what has been accepted.
    outlying: Option<(Vec<PathBuf>, Option<PathBuf>)>,
}

impl SettingsFile {
    /// One of which nothing has been accepted yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, accepted: Vec::new(), copy: None, outlying: None }
    }

    pub fn has_copy(&self) -> bool {
        self.copy.is_some()
    }

    /// The files whose change calls for [`Self::settle`].
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.path].into_iter().chain(self.copy.as_ref().map(|(copy, _)| copy))
    }

    /// Brings the file and its copy together. With `is_suspect`, a terminal may have written the
    /// file itself, whose content then goes to `set_aside`. Returns whether anything was undone.
    pub fn settle(
        &mut self,
        place: &Place,
        is_suspect: bool,
        set_aside: &Path,
    ) -> io::Result<bool> {
        let (found, mut has_undone) = (read(&self.path)?, false);
        let mut real = found.clone();
        if is_suspect
            && let (harmless, true) = self.carry(place, &self.accepted, &found, &self.accepted)?
        {
            File::create_new(set_aside)?.write_all(&found)?;
            (real, has_undone) = (harmless, true);
        }
        let theirs = self.copy.as_ref().map(|(copy, _)| read(copy).ok());
        if let Some(((_, base), Some(theirs))) = self.copy.as_ref().zip(theirs.as_ref()) {
            let (merged, has_dropped) = self.carry(place, base, theirs, &real)?;
            (real, has_undone) = (merged, has_undone || has_dropped);
        }
        if real != found {
            overwrite(&self.path, &real)?;
        }
        if let Some((copy, base)) = &mut self.copy {
            *base = match theirs.flatten() {
                // A command may be in the middle of further changes, which a fresh copy would lose.
                Some(theirs) if found == self.accepted && !has_undone => theirs,
                _ => replace(place, copy, &real).map(|()| real.clone())?,
            };
        }
        self.outlying.take_if(|_| real != self.accepted);
        self.accepted = real;
        Ok(has_undone)
    }

    /// The rules that put a copy in the file's place.
    pub fn redirect(&mut self, place: &Place) -> io::Result<[Rule; 2]> {
        let (folder, name) =
            self.path.parent().zip(self.path.file_name()).ok_or(io::ErrorKind::NotFound)?;
        let (copies, link) = (place.own.join(digest(folder)), place.own.join(digest(&self.path)));
        if !folder.join(COPIES).is_dir() {
            fs::create_dir(folder.join(COPIES))?;
        }
        if self.copy.is_none() {
            fs::create_dir_all(&copies)?;
            replace(place, &copies.join(name), &self.accepted)?;
            if !link.is_symlink() {
                termhost_os::files::make_link(&Path::new(COPIES).join(name), &link)?;
            }
            self.copy = Some((copies.join(name), self.accepted.clone()));
        }
        Ok([Access::Private(copies).to(folder.join(COPIES)), Access::Private(link).to(&self.path)])
    }

    /// The files that it includes, and the folder of hooks that holds with it.
    pub fn outlying(&mut self, place: &Place) -> (Vec<PathBuf>, Option<PathBuf>) {
        let folder = self.path.parent().unwrap_or(&self.path);
        self.outlying.get_or_insert_with(|| Git::of(place).outlying(folder)).clone()
    }

    /// `onto` with the harmless changes from `base` to `theirs`, and whether there were others.
    fn carry(
        &self,
        place: &Place,
        base: &[u8],
        theirs: &[u8],
        onto: &[u8],
    ) -> io::Result<(Vec<u8>, bool)> {
        if base == theirs {
            return Ok((onto.into(), false));
        }
        let git = Git::of(place);
        let (before, Ok(after)) = (git.parse(base)?, git.parse(theirs)) else {
            return Ok((onto.into(), true));
        };
        let changed =
            before.keys().chain(after.keys()).filter(|key| before.get(*key) != after.get(*key));
        let change = |key: &String| (key.clone(), after.get(key).cloned().unwrap_or_default());
        // A submodule's settings say where its files are.
        let is_inside = |tree: &String| {
            real_path(&self.path.with_file_name(tree)).starts_with(&place.workspace)
        };
        let (harmless, others): (Settings, Settings) =
            changed.map(change).partition(|(key, values)| {
                is_harmless(key, values) || (key == "core.worktree" && values.iter().all(is_inside))
            });
        if harmless.values().map(|it| it.len().max(1)).sum::<usize>() > MAX_CHANGES {
            return Ok((onto.into(), true));
        }
        Ok((git.edit(onto, &harmless)?, !others.is_empty()))
    }
}

/// Reads a file that a terminal may have made.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    open_plain(File::options().read(true), path)?.take(MAX_BYTES + 1).read_to_end(&mut text)?;
    if text.len() as u64 > MAX_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(text) }
}

/// Writes in place, under Git's own lock. A new file would shed the mounts that cover the old.
fn overwrite(path: &Path, text: &[u8]) -> io::Result<()> {
    let lock = path.with_added_extension("lock");
    // A lock that is taken may be a terminal's trick, so it does not stop an undoing.
    let is_locked = File::create_new(&lock).is_ok();
    let written = open_plain(File::options().write(true), path).and_then(|mut file| {
        file.write_all(text)?;
        file.set_len(text.len() as u64)
    });
    if is_locked {
        fs::remove_file(lock)?;
    }
    written
}

fn replace(place: &Place, copy: &Path, text: &[u8]) -> io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(&place.own)?;
    draft.write_all(text)?;
    Ok(draft.persist(copy).map(drop)?)
}
