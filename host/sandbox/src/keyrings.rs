//! Folders such as `~/.ssh`, which hold private keys beside files that their tools need.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::catalog::{Tool, User, matching, real_path};
use crate::rules::{Access, Rule};
use crate::ssh_settings::{named_by, with_included};

/// One tool's folder.
pub(crate) struct Keyring {
    pub folder: PathBuf,
    /// What stays readable.
    plain: Vec<PathBuf>,
    /// The name of the file that the tool may add to.
    learned: Option<&'static str>,
    /// The keys that its settings or its links name.
    pub outlying: Vec<PathBuf>,
}

/// A private file that has the user's lines, and those that terminals have added.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Learned {
    pub file: PathBuf,
    pub users_lines: String,
}

impl Keyring {
    pub fn of(user: &User, tool: &'static Tool) -> Option<Self> {
        let folder = real_path(&user.locate(tool.keyring.as_ref()?)?);
        let settings = with_included(&folder.join("config"), &folder);
        let mut plain = matching(&folder, &tool.plain);
        plain.extend(settings.iter().skip(1).filter(|it| it.starts_with(&folder)).cloned());
        let named = settings.iter().flat_map(|file| named_by(file, "identityfile", &folder));
        let keys =
            named.chain(matching(&folder, &["*"])).filter(|it| it.is_file() && !plain.contains(it));
        let outlying = keys.map(|it| real_path(&it)).filter(|it| !it.starts_with(&folder));
        let outlying = outlying.filter(|it| it.extension().is_none_or(|it| it != "pub")).collect();
        Some(Self { folder, plain, learned: tool.learned.as_deref(), outlying })
    }

    /// The rules where nothing can take the folder's place.
    pub fn hidden(&self) -> Vec<Rule> {
        let plain =
            self.plain.iter().map(|it| real_path(it)).filter(|it| it.starts_with(&self.folder));
        [Access::Deny.to(&self.folder)]
            .into_iter()
            .chain(plain.map(|it| Access::Read.to(it)))
            .collect()
    }

    /// The rules where an empty folder can. What the tool learns goes to a file in `private`.
    pub fn replaced(&self, private: Option<&Path>) -> Vec<Rule> {
        // The settings may put the sockets of shared connections in any of them.
        let mut folders = matching(&self.folder, &["*"]);
        folders.retain(|it| it.is_dir() && !it.is_symlink() && !self.plain.contains(it));
        folders.push(self.folder.clone());
        let mut rules = Vec::from_iter(folders.into_iter().map(|it| Access::Scratch.to(it)));
        let learned = self.learned.zip(private);
        rules.extend(
            learned.map(|(name, it)| Access::Link(it.join(name)).to(self.folder.join(name))),
        );
        for path in
            self.plain.iter().filter(|path| learned.is_none_or(|(name, _)| !path.ends_with(name)))
        {
            let is_inner = self.plain.iter().any(|outer| outer != path && path.starts_with(outer));
            rules.extend(
                (!is_inner).then(|| path.read_link().map_or(Access::Read, Access::Link).to(path)),
            );
        }
        rules
    }

    /// The user's own copy of what the tool learns.
    pub fn users_file(&self) -> Option<PathBuf> {
        Some(self.folder.join(self.learned?))
    }

    pub fn learned(&self, private: &Path) -> Option<Learned> {
        let users_lines = fs::read_to_string(self.users_file()?).unwrap_or_default();
        Some(Learned { file: private.join(self.learned?), users_lines })
    }
}
