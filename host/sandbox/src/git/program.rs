//! Git itself, as the one reader and writer of its files that cannot disagree with Git.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use tempfile::NamedTempFile;
use termhost_os::files::expand_tilde;
use termhost_os::programs::find_program;

use crate::catalog::{matching, real_path};
use crate::place::Place;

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
        let (listing, mode) =
            (self.inside(folder, ["ls-files", "--stage", "-z"]), format!("{GITLINK:o} "));
        let path = |entry: &str| Some(tree.join(entry.strip_prefix(&mode)?.split_once('\t')?.1));
        listing.split('\0').filter_map(path).collect()
    }

    /// The files that the settings in `folder` include, at any depth, and the `core.hooksPath` that
    /// holds there, from whichever file.
    pub fn outlying(&self, folder: &Path) -> (Vec<PathBuf>, Option<PathBuf>) {
        let listing =
            self.inside(folder, ["config", "--list", "--null", "--includes", "--show-origin"]);
        let (mut included, mut hooks, mut fields) = (Vec::new(), None, listing.split('\0'));
        while let Some((origin, entry)) = fields.next().zip(fields.next()) {
            let Some((key, value)) = entry.split_once('\n') else { continue };
            let value = expand_tilde(value.as_ref());
            if key == "core.hookspath" {
                hooks = Some(value);
            } else if key.starts_with("include") && key.ends_with(".path") {
                let base = origin.strip_prefix("file:").and_then(|it| Path::new(it).parent());
                included.extend(base.map(|base| real_path(&base.join(value))));
            }
        }
        (included, hooks)
    }

    /// The commits that the newest branches of the repository at `tree` are on.
    pub fn tips(&self, tree: &Path) -> Vec<String> {
        let options = [
            "for-each-ref",
            "--count=500",
            "--sort=-committerdate",
            "--format=%(objectname)",
            "refs/heads",
            "refs/remotes",
        ];
        self.inside(&tree.join(".git"), options).lines().map(String::from).collect()
    }

    /// Whether `path` is just as HEAD has it, and no commit beyond `tips` has had a part in that.
    pub fn is_as_committed(&self, tree: &Path, path: &Path, tips: &[String]) -> bool {
        let (folder, Ok(Some(name))) =
            (tree.join(".git"), path.strip_prefix(tree).map(Path::to_str))
        else {
            return false;
        };
        let entries = walkdir::WalkDir::new(path).follow_root_links(false).into_iter().flatten();
        let files = Vec::from_iter(entries.filter(|it| !it.file_type().is_dir()));
        let listing = self.inside(&folder, ["ls-tree", "-rz", "--full-tree", "HEAD", "--", name]);
        let committed = listing
            .split_terminator('\0')
            .filter_map(|it| it.rsplit_once(" blob ")?.1.split_once('\t'));
        let (ids, paths): (Vec<_>, Vec<_>) = committed.map(|(id, it)| (id, tree.join(it))).unzip();
        let hashing = ["hash-object", "--no-filters", "--"]
            .into_iter()
            .chain(paths.iter().filter_map(|it| it.to_str()));
        let spec = format!(":(top,literal){name}");
        let newer = ["rev-list", "--count", "--full-history", "HEAD", "--not"]
            .into_iter()
            .chain(tips.iter().map(String::as_str));
        !ids.is_empty()
            && files.len() == ids.len()
            && files.iter().all(|it| it.file_type().is_file())
            && self.inside(&folder, hashing).lines().eq(ids)
            && self.inside(&folder, newer.chain(["--", &spec])).trim() == "0"
    }

    /// What a command prints in the repository that `folder` is or leads to. Nothing if it fails.
    fn inside<'b>(&self, folder: &'b Path, arguments: impl IntoIterator<Item = &'b str>) -> String {
        let start = ["--no-replace-objects", "-c", "core.fsmonitor=", "--git-dir"].map(OsStr::new);
        let arguments = start
            .into_iter()
            .chain([folder.as_os_str()])
            .chain(arguments.into_iter().map(OsStr::new));
        String::from_utf8_lossy(&self.run(arguments).unwrap_or_default()).into_owned()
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
        let is_gits = |name: &&std::ffi::OsString| {
            name.as_encoded_bytes().starts_with(b"GIT_")
                && !name.as_encoded_bytes().starts_with(b"GIT_CONFIG_")
        };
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
