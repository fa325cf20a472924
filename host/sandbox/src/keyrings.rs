//! Folders such as `~/.ssh`, which hold private keys beside files that their tools need.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::caches::Caches;
use crate::catalog::{Tool, User, matching, real_path};
use crate::rules::{Access, Rule};
use crate::ssh_settings::{named_by, with_included};

/// One tool's folder.
pub(crate) struct Keyring {
    pub folder: PathBuf,
    /// What stays readable.
    plain: Vec<PathBuf>,
    tool: &'static Tool,
    /// The keys that its settings or its links name.
    pub outlying: Vec<PathBuf>,
}

/// A private file that has what the user's has, and what terminals have added.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Learned {
    pub file: PathBuf,
    pub users: Vec<u8>,
    pub is_binary: bool,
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
        Some(Self { folder, plain, tool, outlying })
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

    /// Leads a tool that needs locks to a folder in `private`, with links to what it may use.
    pub fn stand_in(&self, user: &User, private: &Path, caches: &mut Caches) {
        let variable = self.tool.keyring.as_ref().and_then(|it| it.strip_prefix('$'));
        let Some(variable) = variable.filter(|_| self.tool.locks && !self.plain.is_empty()) else {
            return;
        };
        let folder = private.join(variable.to_lowercase());
        let targets = self.plain.iter().cloned().chain(user.find(&self.tool.linked));
        caches.links.extend(targets.filter_map(|it| Some((folder.join(it.file_name()?), it))));
        caches.variables.push((variable.into(), folder.into()));
    }

    /// The rules where an empty folder can. What the tool learns goes to a file in `private`.
    pub fn replaced(&self, private: Option<&Path>) -> Vec<Rule> {
        // The settings may put the sockets of shared connections in any of them.
        let mut folders = matching(&self.folder, &["*"]);
        folders.retain(|it| it.is_dir() && !it.is_symlink() && !self.plain.contains(it));
        folders.push(self.folder.clone());
        let mut rules = Vec::from_iter(
            folders.into_iter().map(|it| Access::Scratch { takes_files: self.tool.locks }.to(it)),
        );
        let learned = self.tool.learned.as_ref().zip(private);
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
        Some(self.folder.join(self.tool.learned.as_ref()?))
    }

    pub fn learned(&self, private: &Path) -> Option<Learned> {
        let (users, is_binary) =
            (fs::read(self.users_file()?).unwrap_or_default(), self.tool.binary);
        Some(Learned { file: private.join(self.tool.learned.as_ref()?), users, is_binary })
    }
}
