//! Other programs' files, which termhost edits for the user.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use termhost_os::{files, text_file};

const BOM: &str = "\u{feff}";
const MAX_LINKS: usize = 40;

/// A text file as it was when read. It need not exist.
pub struct UserFile {
    pub path: PathBuf,
    content: Option<String>,
}

impl UserFile {
    pub fn read(path: PathBuf) -> Result<Self> {
        let content =
            read_text(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { path, content })
    }

    pub fn exists(&self) -> bool {
        self.content.is_some()
    }

    /// Without a byte order mark.
    pub fn text(&self) -> &str {
        let content = self.content.as_deref().unwrap_or_default();
        content.strip_prefix(BOM).unwrap_or(content)
    }

    /// Replaces the text in one step. The byte order mark, permissions and links to it stay.
    pub fn save(&self, text: &str) -> Result<()> {
        self.replace(text).with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn replace(&self, text: &str) -> Result<()> {
        let target = follow_links(&self.path)?;
        let folder = target.parent().context("it is not a file")?;
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        if let Some(content) = &self.content {
            let permissions = target.metadata()?.permissions();
            ensure!(!permissions.readonly(), "it is read-only");
            draft.as_file().set_permissions(permissions)?;
            if content.starts_with(BOM) {
                draft.write_all(BOM.as_bytes())?;
            }
        }
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        // A running agent writes to its own settings.
        ensure!(read_text(&target)? == self.content, "another program just changed it; try again");
        draft.persist(target).map_err(|failure| failure.error)?;
        Ok(())
    }
}

/// The folder that a variable names, or else `default`. An empty variable counts as unset.
pub fn folder(variable: &str, default: impl AsRef<Path>) -> Result<PathBuf> {
    let named = env::var_os(variable).filter(|value| !value.is_empty());
    Ok(files::locate(named.as_ref().map_or(default.as_ref(), Path::new))?)
}

fn read_text(path: &Path) -> Result<Option<String>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(text_file::utf8(bytes?)?)),
    }
}

/// Unlike `canonicalize`, this follows a link whose target is yet to be written.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    bail!("it is a loop of symbolic links")
}
