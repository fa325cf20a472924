//! Files inherit the access list of the user's profile, where the default home is.

use std::fs::{self, Metadata, Permissions};
use std::io;
use std::path::Path;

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
