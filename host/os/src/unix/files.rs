//! Files, by their owners and modes.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rustix::fs::OFlags;

/// Makes the folder and its parents, closed to other users.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// The most bytes that this process may write to a file.
pub fn file_size_limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current
}

/// Whether only this user can change it.
pub fn is_private(file: &Metadata) -> bool {
    file.uid() == rustix::process::geteuid().as_raw() && file.mode() & 0o022 == 0
}

/// Without setuid and setgid, which new contents must not inherit.
pub fn plain_permissions(file: &Metadata) -> Permissions {
    Permissions::from_mode(file.mode() & 0o777)
}

/// Lets whoever may read the file run it too, so the umask still holds.
pub fn make_executable(path: &Path) -> io::Result<()> {
    let mode = path.metadata()?.permissions().mode();
    fs::set_permissions(path, fs::Permissions::from_mode(mode | ((mode & 0o444) >> 2)))
}

/// Tells a file from every other that exists.
pub fn identity(file: &Metadata) -> (u64, u64) {
    (file.dev(), file.ino())
}

/// When the file was last written or renamed. No program can set this back.
pub fn changed_at(file: &Metadata) -> SystemTime {
    let (seconds, nanoseconds) = (file.ctime().try_into(), file.ctime_nsec().try_into());
    UNIX_EPOCH + Duration::new(seconds.unwrap_or(0), nanoseconds.unwrap_or(0))
}

/// Opens a regular file, in whose place a stranger may have put a link or a pipe.
pub fn open_plain(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    let flags = OFlags::NOFOLLOW | OFlags::NONBLOCK;
    let file = options.custom_flags(flags.bits().cast_signed()).open(path)?;
    file.metadata()?.is_file().then_some(file).ok_or(io::ErrorKind::InvalidInput.into())
}

/// Removes a folder, even with read-only folders in it, such as Go leaves.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    fn unlock(folder: &Path) {
        let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.for_each(|entry| unlock(&entry.path()));
    }
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && !path.is_symlink() => {
            unlock(path);
            fs::remove_dir_all(path)
        }
        outcome => outcome,
    }
}

/// Makes `link` a symbolic link to `target`.
pub fn make_link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Makes `folder` beside `path`, with a `note` of this name and text, and moves `path` into it.
/// A stranger may have made their parent read-only, or may swap `folder` for a link meanwhile.
pub fn move_into_new_folder(path: &Path, folder: &Path, note: (&str, &str)) -> io::Result<PathBuf> {
    use rustix::fs::{CWD, Mode, open, openat, renameat};
    let (parent, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
    for unlocked in [parent, path].into_iter().filter(|it| it.is_dir() && !it.is_symlink()) {
        fs::set_permissions(unlocked, Permissions::from_mode(unlocked.metadata()?.mode() | 0o700))
            .ok();
    }
    fs::create_dir(folder)?;
    let inside =
        open(folder, OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC, Mode::empty())?;
    renameat(CWD, path, &inside, name)?;
    let flags = OFlags::WRONLY | OFlags::CREATE | OFlags::EXCL | OFlags::CLOEXEC;
    let _ = openat(&inside, note.0, flags, Mode::from_raw_mode(0o644))
        .map(|it| File::from(it).write_all(note.1.as_bytes()));
    Ok(folder.join(name))
}
