//! Keeps what a confined terminal writes from running as the host or a keeper, which are unconfined.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::OnceLock;
use std::{env, io};

use windows_sys::Win32::Storage::FileSystem::FILE_SHARE_READ;

/// If this program's file is in one of `writable`, holds it in place until the host ends.
/// A running program can otherwise be renamed, and the next keeper is whatever takes its name.
pub fn pin_program<'a>(writable: impl Iterator<Item = &'a Path>) -> io::Result<()> {
    static PINNED: OnceLock<File> = OnceLock::new();
    let program = env::current_exe()?.canonicalize()?;
    for folder in writable {
        if program.starts_with(folder.canonicalize()?) {
            let _ =
                PINNED.set(File::options().read(true).share_mode(FILE_SHARE_READ).open(&program)?);
        }
    }
    Ok(())
}
