//! Git itself, as the one reader and writer of its files that cannot disagree with Git.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use tempfile::NamedTempFile;
use termhost_os::programs::find_program;

use crate::catalog::{matching, real_path};
use crate::policy::Place;

/// An index entry's mode, for a submodule.
const GITLINK: u32 = 0o160_000;

/// The values of each key, in order.
pub(crate) type Settings = BTreeMap<String, Vec<String>>;

pub(crate) struct Git<'a>(&'a Place);

impl<'a> Git<'a> {
    pub fn of(place: &'a Place) -> Self {
        Self(place)
    }

    pub fn parse(&self, text: &[u8]) -> io::Result<Settings> {
        let listing =
            self.config(self.draft(text)?.path(), &["--list", "--null", "--no-includes"])?;
        let mut settings = Settings::new();
        for entry in String::from_utf8_lossy(&listing).split_terminator('\0') {
            let (key, value) = entry.split_once('\n').unwrap_or((entry, "true"));
            settings.entry(key.into()).or_default().push(value.into());
        }
        Ok(settings)
    }

    /// `text`, with each key of `changes` set to its values, of which there may be none.
    pub fn edit(&self, text: &[u8], changes: &Settings) -> io::Result<Vec<u8>> {
        let draft = self.draft(text)?.into_temp_path();
        for (key, values) in changes {
            if values.is_empty() {
                // It fails if the key is gone already.
                let _ = self.config(&draft, &["--unset-all", "--", key]);
            }
            for (index, value) in values.iter().enumerate() {
                self.config(
                    &draft,
                    &[if index == 0 { "--replace-all" } else { "--add" }, "--", key, value],
                )?;
            }
        }
        fs::read(draft)
    }

    /// The folders under `tree` in which `git status` would run too, by the index in `folder`.
    pub fn submodules(&self, tree: &Path, folder: &Path) -> Vec<PathBuf> {
        let mentions_one = |index: &PathBuf| {
            let content = index.is_file().then(|| fs::read(index).ok()).flatten();
            content.is_some_and(|it| memchr::memmem::find(&it, &GITLINK.to_be_bytes()).is_some())
        };
        if !matching(folder, &["index", "sharedindex.*"]).iter().any(mentions_one) {
            return Vec::new();
        }
        let options = ["-c", "core.fsmonitor=", "ls-files", "--stage", "-z"].map(OsStr::new);
        let listing =
            self.run(["--git-dir".as_ref(), folder.as_os_str()].into_iter().chain(options));
        let (listing, mode) = (listing.unwrap_or_default(), format!("{GITLINK:o} "));
        let path = |entry: &str| Some(tree.join(entry.strip_prefix(&mode)?.split_once('\t')?.1));
        String::from_utf8_lossy(&listing).split('\0').filter_map(path).collect()
    }

    fn draft(&self, text: &[u8]) -> io::Result<NamedTempFile> {
        let mut draft = NamedTempFile::new_in(&self.0.own)?;
        draft.write_all(text).map(|()| draft)
    }

    fn config(&self, file: &Path, arguments: &[&str]) -> io::Result<Vec<u8>> {
        let start = ["config".as_ref(), "--file".as_ref(), file.as_os_str()];
        self.run(start.into_iter().chain(arguments.iter().map(OsStr::new)))
    }

    fn run<'b>(&self, arguments: impl Iterator<Item = &'b OsStr>) -> io::Result<Vec<u8>> {
        let candidates = which::which_all("git").into_iter().flatten().chain(find_program("git"));
        let mut trusted =
            candidates.filter(|it| !self.0.is_exposed(it) && !self.0.is_exposed(&real_path(it)));
        let mut command =
            Command::new(trusted.next().ok_or_else(|| io::Error::other("git is not on PATH"))?);
        let is_gits = |name: &&std::ffi::OsString| name.as_encoded_bytes().starts_with(b"GIT_");
        for name in self.0.user.variables.keys().filter(is_gits) {
            command.env_remove(name);
        }
        command
            .env("GIT_NO_LAZY_FETCH", "1")
            .current_dir(self.0.own.ancestors().last().unwrap_or(&self.0.own));
        match command.args(arguments).stdin(Stdio::null()).output()? {
            ran if ran.status.success() => Ok(ran.stdout),
            ran => Err(io::Error::other(String::from_utf8_lossy(&ran.stderr).trim().to_owned())),
        }
    }
}
