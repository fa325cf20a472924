//! The files of a workspace. Every function here blocks.

mod place;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use cap_fs_ext::{FollowSymlinks, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::fs::{Dir, Metadata, OpenOptions};
use termhost_os::files;
use termhost_types::{Failure, quoted};

use self::place::{Intent, Place};
use super::{MAX_TRANSFER_BYTES, too_large};

const MAX_ENTRIES: usize = 100_000;

pub(crate) enum Workspace {
    /// `home` is termhost's own folder, which is out of reach even where it lies under `root`.
    Callers { root: PathBuf, home: PathBuf },
    /// Terminals can replace `root`, but not the folder that holds it.
    Scratch { root: PathBuf },
}

/// A name in a folder, and what it names.
pub(crate) type Entry = (String, Metadata);

impl Workspace {
    pub fn read(&self, path: &str) -> Result<Vec<u8>, Failure> {
        let contents = self.read_from(path, 0, MAX_TRANSFER_BYTES + 1)?;
        if contents.len() > MAX_TRANSFER_BYTES {
            return Err(too_large(&quoted(path)));
        }
        Ok(contents)
    }

    pub fn read_part(&self, path: &str, offset: u64, length: usize) -> Result<Vec<u8>, Failure> {
        if length > MAX_TRANSFER_BYTES {
            return Err(too_large("the length to read"));
        }
        self.read_from(path, offset, length)
    }

    pub fn list(&self, path: &str) -> Result<Vec<Entry>, Failure> {
        self.at(path, Intent::Read, |place| {
            let mut entries = Vec::new();
            for entry in place.open_folder()?.entries()? {
                if entries.len() == MAX_ENTRIES {
                    let message = format!("it has more than {MAX_ENTRIES} entries");
                    return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
                }
                let entry = entry?;
                match entry.metadata() {
                    Ok(metadata) => entries.push((text(&entry.file_name()), metadata)),
                    // It was removed meanwhile.
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    Err(error) => return Err(error),
                }
            }
            entries.sort_by(|(one, _), (other, _)| one.cmp(other));
            Ok(entries)
        })
    }

    pub fn metadata(&self, path: &str) -> Result<Entry, Failure> {
        self.at(path, Intent::Read, |place| Ok((text(&place.name), place.metadata()?)))
    }

    /// Renames a new file into place. So no reader sees half of it, and a hard link to a file
    /// elsewhere, as package managers make, leaves that file as it was.
    pub fn write(&self, path: &str, contents: &[u8]) -> Result<(), Failure> {
        if contents.len() > MAX_TRANSFER_BYTES {
            return Err(too_large("the file to write"));
        }
        self.at(path, Intent::Create, |place| {
            // Opening it shows that the user may write to it, which a rename would not ask.
            let permissions = match open_file(place, OpenOptions::new().write(true)) {
                Ok(old) => Some(files::plain_permissions(&old.metadata()?)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                Err(error) => return Err(error),
            };
            let (draft, mut file) = create_draft(&place.parent)?;
            permissions
                .map_or(Ok(()), |permissions| file.set_permissions(permissions))
                .and_then(|()| file.write_all(contents))
                .and_then(|()| file.sync_data())
                .and_then(|()| place.parent.rename(&draft, &place.parent, &place.name))
                .inspect_err(|_| _ = place.parent.remove_file(&draft))
        })
    }

    pub fn make_folder(&self, path: &str) -> Result<(), Failure> {
        self.at(path, Intent::Create, Place::make_folder)
    }

    pub fn remove(&self, path: &str) -> Result<(), Failure> {
        self.at(path, Intent::Remove, |place| {
            if place.metadata()?.is_dir() {
                place.parent.remove_dir(&place.name)
            } else {
                place.parent.remove_file(&place.name)
            }
        })
    }

    fn read_from(&self, path: &str, offset: u64, length: usize) -> Result<Vec<u8>, Failure> {
        self.at(path, Intent::Read, |place| {
            let mut file = open_file(place, OpenOptions::new().read(true))?;
            let mut contents = Vec::new();
            file.seek(SeekFrom::Start(offset.min(file.metadata()?.len())))?;
            file.take(length as u64).read_to_end(&mut contents)?;
            Ok(contents)
        })
    }

    fn at<T>(
        &self,
        path: &str,
        intent: Intent,
        act: impl FnOnce(&Place) -> io::Result<T>,
    ) -> Result<T, Failure> {
        let place = match self {
            Self::Callers { root, home } => Place::in_workspace(root, home, path, intent),
            Self::Scratch { root } => Place::in_scratch(root, path, intent),
        };
        place.and_then(|place| act(&place)).map_err(|error| {
            let message = format!("cannot use {}: {error}", quoted(path));
            match error.kind() {
                _ if place::is_refusal(&error) => Failure::not_granted(message),
                io::ErrorKind::NotFound => Failure::not_found(message),
                io::ErrorKind::FileTooLarge => Failure::limit_reached(message),
                _ => Failure::io_failed(message),
            }
        })
    }
}

/// Opens only a regular file. A pipe may block for ever, and merely opening a device may act.
fn open_file(place: &Place, options: &mut OpenOptions) -> io::Result<File> {
    let regular = |metadata: Metadata| {
        metadata.is_file().then_some(()).ok_or_else(|| io::Error::other("it is not a regular file"))
    };
    regular(place.metadata()?)?;
    // It may have been swapped since.
    let options = options.follow(FollowSymlinks::No).nonblock(true);
    let file = place.parent.open_with(&place.name, options)?;
    regular(file.metadata()?)?;
    Ok(file.into_std())
}

fn create_draft(folder: &Dir) -> io::Result<(String, File)> {
    static DRAFTS: AtomicU64 = AtomicU64::new(0);
    loop {
        let name = format!(".termhost-{}-{}", std::process::id(), DRAFTS.fetch_add(1, Relaxed));
        match folder.open_with(&name, OpenOptions::new().write(true).create_new(true)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => return Ok((name, result?.into_std())),
        }
    }
}

fn text(name: &OsStr) -> String {
    name.to_string_lossy().into_owned()
}
