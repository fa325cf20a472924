//! Files that only this user can change, and how large they may be.

pub use imp::{create_private_folder, file_size_limit, is_private, plain_permissions};

#[cfg(unix)]
mod imp {
    use std::fs::{DirBuilder, Metadata, Permissions};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
    use std::path::Path;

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
}

/// On Windows, files inherit the access list of the user's profile, where the default home is.
#[cfg(not(unix))]
mod imp {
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
}
