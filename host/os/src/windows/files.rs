//! Files inherit the access list of the user's profile, where the default home is.

use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io;
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_OPEN_REPARSE_POINT;

/// Makes the folder and its parents, closed to other users.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// The most bytes that this process may write to a file.
pub fn file_size_limit() -> Option<u64> {
    None
}

/// Whether only this user can change it.
pub fn is_private(file: &Metadata) -> bool {
    file.is_file()
}

/// Those for new contents.
pub fn plain_permissions(file: &Metadata) -> Permissions {
    file.permissions()
}

/// Does nothing: here only its ending makes a file a program.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Tells a file from one that takes its place. `std` does not give a file's number here.
pub fn identity(file: &Metadata) -> (u64, u64) {
    (0, file.creation_time())
}

/// When the file was last written.
pub fn changed_at(file: &Metadata) -> SystemTime {
    file.modified().unwrap_or(UNIX_EPOCH)
}

/// Opens a regular file, in whose place a stranger may have put a link.
pub fn open_plain(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    let file = options.custom_flags(FILE_FLAG_OPEN_REPARSE_POINT).open(path)?;
    file.metadata()?.is_file().then_some(file).ok_or(io::ErrorKind::InvalidInput.into())
}

/// Removes a folder, even with read-only files in it.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}

/// Makes `link` a symbolic link to the file `target`. That takes a privilege, or developer mode.
pub fn make_link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_file(target, link)
}

/// Makes `folder` beside `path`, with a `note` of this name and text, and moves `path` into it.
pub fn move_into_new_folder(path: &Path, folder: &Path, note: (&str, &str)) -> io::Result<PathBuf> {
    let moved = folder.join(path.file_name().ok_or(io::ErrorKind::InvalidInput)?);
    fs::create_dir(folder)?;
    fs::write(folder.join(note.0), note.1)?;
    fs::rename(path, &moved).map(|()| moved)
}
