//! Which of a machine's Bashes terminals run.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use memchr::memmem;

/// Names the Bash to run, whatever its version.
const CHOICE: &str = "TERMHOST_BASH";
/// An agent that was launched from the desktop may have none of them on its `PATH`.
const HOMEBREW_FOLDERS: [&str; 3] =
    ["/opt/homebrew/bin", "/usr/local/bin", "/home/linuxbrew/.linuxbrew/bin"];

#[derive(Clone)]
pub(crate) struct Bash {
    pub path: PathBuf,
    version: Option<Vec<u32>>,
}

impl Bash {
    /// Among equals, `first` wins, and then the order of `folders`.
    pub fn newest(first: Option<PathBuf>, folders: &[PathBuf]) -> Option<Self> {
        if let Some(path) = env::var_os(CHOICE).filter(|it| !it.is_empty()) {
            return which::which(path).ok().map(Self::at);
        }
        let folders = folders.iter().map(PathBuf::as_path).chain(HOMEBREW_FOLDERS.map(Path::new));
        let others = folders.filter(|it| it.is_absolute()).map(|it| it.join("bash"));
        let others = others.filter(|it| it.is_file() && which::which(it).is_ok());
        let mut files = Vec::new();
        let is_new = |path: &PathBuf| {
            let file = fs::canonicalize(path).ok();
            !files.contains(&file) && {
                files.push(file);
                true
            }
        };
        let all = first.into_iter().chain(others).filter(is_new).map(Self::at);
        all.min_by_key(|bash| Reverse(bash.version.clone()))
    }

    /// Whether it is the 3.2 of macOS, or older.
    pub fn is_outdated(&self) -> bool {
        self.version.as_ref().is_some_and(|version| version[..] < [4][..])
    }

    /// It is read and not run, since a terminal may have written it.
    fn at(path: PathBuf) -> Self {
        const LABEL: &[u8] = b"@(#)Bash version ";
        let version = fs::read(&path).ok().and_then(|program| {
            let rest = &program[memmem::find(&program, LABEL)? + LABEL.len()..];
            let number = str::from_utf8(rest.split(|&byte| byte == b'(').next()?).ok()?;
            number.split('.').map(|part| part.parse().ok()).collect()
        });
        Self { path, version }
    }
}
