//! Gives a workspace its own copy of tools' caches: an overlay where possible, and else a variable.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use termhost_os::files::create_private_folder;

use crate::catalog::{CATALOG, Tool, User, real_path};
use crate::digest;
use crate::rules::{Access, Rule, grant_of};

/// A cache of the user's, with a private layer on top that takes all writes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub(crate) cache: PathBuf,
    /// Holds the layer, and the mount point of both together. No terminal can write to it.
    pub(crate) folder: PathBuf,
}

/// A set of layers that nobody else mounts, for as long as this lives. Two overlays that shared one
/// would each miss the other's changes.
pub struct Slot {
    folder: PathBuf,
    _lock: File,
}

/// What a terminal needs in order to use its caches.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Caches {
    pub(crate) rules: Vec<Rule>,
    /// To set for the shell.
    pub variables: Vec<(OsString, OsString)>,
    /// Symbolic links to make, with their targets. They lie where a confined process can write.
    pub links: Vec<(PathBuf, PathBuf)>,
}

impl Slot {
    /// Takes the first free one of `workspace`.
    pub fn claim(termhost: &Path, workspace: &Path) -> io::Result<Self> {
        let slots = termhost.join("layers").join(digest(workspace));
        create_private_folder(&slots)?;
        for number in 0.. {
            let lock = File::create(slots.join(format!("{number}.lock")))?;
            match lock.try_lock() {
                Ok(()) => return Self::open(slots.join(number.to_string()), lock),
                Err(fs::TryLockError::WouldBlock) => {}
                Err(fs::TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::ErrorKind::QuotaExceeded.into())
    }

    /// Layers are never synced, since that would flush the whole disk at each end. So one that was
    /// in use when the machine went down may be damaged, and is dropped.
    fn open(folder: PathBuf, lock: File) -> io::Result<Self> {
        let (mark, boot) = (folder.join("in-use"), fs::read("/proc/sys/kernel/random/boot_id")?);
        if fs::read(&mark).is_ok_and(|earlier| earlier != boot) {
            termhost_os::files::remove_tree(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        fs::write(mark, boot)?;
        Ok(Self { folder, _lock: lock })
    }

    /// One for each outermost cache that `user` has.
    pub fn layers(&self, user: &User) -> Vec<Layer> {
        let caches = user.find(CATALOG.tools.iter().flat_map(|tool| &tool.caches));
        let mut caches =
            Vec::from_iter(caches.iter().map(|it| real_path(it)).filter(|it| it.is_dir()));
        caches.retain(|it| {
            !self.folder.starts_with(it)
                && !user.home.as_ref().is_some_and(|home| home.starts_with(it))
        });
        caches.sort();
        caches.dedup_by(|inner, outer| inner.starts_with(outer));
        let layer = |cache: PathBuf| Layer { folder: self.folder.join(digest(&cache)), cache };
        caches.into_iter().map(layer).collect()
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.folder.join("in-use"));
    }
}

impl Layer {
    pub(crate) fn mount_point(&self) -> PathBuf {
        self.folder.join("merged")
    }
}

impl Caches {
    /// `private` stands in for each cache that has no layer, and that `rules` do not make writable.
    /// `blanks` are an empty folder and an empty file.
    pub(crate) fn arrange(
        user: &User,
        layers: &[Layer],
        private: &Path,
        rules: &[Rule],
        blanks: &[PathBuf; 2],
    ) -> Self {
        let mut caches = Self::default();
        let is_shared = |cache: &Path| grant_of(rules, cache).is_some();
        for layer in layers.iter().filter(|layer| !is_shared(&layer.cache)) {
            caches.rules.push(Access::Private(layer.mount_point()).to(&layer.cache));
        }
        for tool in &CATALOG.tools {
            for template in &tool.caches {
                let Some(cache) = user.locate(template) else { continue };
                let real = real_path(&cache);
                let is_layered = layers.iter().any(|layer| real.starts_with(&layer.cache));
                if !is_layered && !is_shared(&real) {
                    caches.stand_in(user, tool, template, &private.join(short_name(template)));
                    continue;
                }
                if tool.explicit {
                    caches.point(user, tool, template, &cache);
                }
                if !is_shared(&real) {
                    caches.keep(user, tool, template, blanks);
                }
            }
        }
        caches
    }

    fn stand_in(&mut self, user: &User, tool: &Tool, template: &str, folder: &Path) {
        let is_own = |it: &&String| tool.caches.len() == 1 || it.starts_with(template);
        let linked =
            user.find(tool.linked.iter().filter(is_own)).into_iter().filter(|it| it.exists());
        for target in linked.chain(user.find(tool.kept.iter().filter(is_own))) {
            self.links.extend(target.file_name().map(|name| (folder.join(name), target.clone())));
        }
        self.point(user, tool, template, folder);
    }

    fn point(&mut self, user: &User, tool: &Tool, template: &str, folder: &Path) {
        let option = tool.option.as_ref().and_then(|option| option.split_once('='));
        match (template.strip_prefix('$'), option) {
            (Some(name), _) | (None, Some((name, ""))) => {
                self.variables.push((name.into(), folder.into()))
            }
            (None, Some((name, text)))
                if !folder.to_string_lossy().contains(char::is_whitespace) =>
            {
                let mut value =
                    user.variables.get(&OsString::from(name)).cloned().unwrap_or_default();
                value.extend([" ".as_ref(), text.as_ref(), folder.as_os_str()]);
                self.variables.push((name.into(), value));
            }
            _ => {}
        }
    }

    /// What is absent gets a blank in its place, or a write to it would quietly succeed.
    fn keep(&mut self, user: &User, tool: &Tool, template: &str, [folder, file]: &[PathBuf; 2]) {
        for kept in tool.kept.iter().filter(|it| it.starts_with(template)) {
            let blank = if kept.ends_with('/') { folder } else { file };
            let access = |path: &Path| {
                if path.exists() { Access::Read } else { Access::Shown(blank.clone()) }
            };
            self.rules.extend(
                user.find([kept]).iter().map(|it| real_path(it)).map(|it| access(&it).to(it)),
            );
        }
    }
}

/// `$UV_TOOL_DIR` gives `uv-tool`, and `$CARGO_HOME` gives `cargo`.
fn short_name(template: &str) -> String {
    const FILLERS: [&str; 6] = ["cache", "config", "dir", "folder", "home", ""];
    let name = template.to_ascii_lowercase();
    let words = name.split(|it: char| !it.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !FILLERS.contains(word))).join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cache_has_a_folder_of_its_own() {
        let caches = CATALOG.tools.iter().flat_map(|tool| &tool.caches);
        let mut names = Vec::from_iter(caches.map(|it| short_name(it)));
        names.sort();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
        assert!(["cargo", "npm", "pip", "uv"].iter().all(|it| names.contains(&it.to_string())));
    }
}
