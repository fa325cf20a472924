//! How programs are found, and what they expect of their environment.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A file that is always empty.
pub const NULL_DEVICE: &str = "NUL";
/// Whether `PATH` and `Path` are one variable.
pub const VARIABLES_IGNORE_CASE: bool = true;
/// Whether the usual shell is PowerShell.
pub const PREFERS_POWERSHELL: bool = true;
/// A locale that ports of Unix programs know.
pub const UTF8_LOCALE: &str = "C.UTF-8";

/// A name or a value, as a program has printed it.
pub fn printed_word(bytes: &[u8]) -> OsString {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// Looks on PATH, and then where PowerShell is installed: an IDE may pass on no PATH.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let installed =
        [("ProgramFiles", r"PowerShell\7"), ("SystemRoot", r"System32\WindowsPowerShell\v1.0")];
    let installed = installed
        .into_iter()
        .filter_map(|(root, folder)| Some(Path::new(&env::var_os(root)?).join(folder)));
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute()).chain(installed);
    let mut programs = folders.map(|folder| folder.join(format!("{name}.exe")));
    // The aliases of Store apps are links that cannot be followed.
    programs.find(|program| program.symlink_metadata().is_ok() && !starts_wsl(program))
}

/// The `bash` that Windows provides runs in WSL, beyond the reach of the job and the token.
fn starts_wsl(program: &Path) -> bool {
    let path = program.to_string_lossy().to_ascii_lowercase().replace('/', r"\");
    [r"\system32\bash.exe", r"\windowsapps\bash.exe"].iter().any(|end| path.ends_with(end))
}

/// Only ports of Unix programs read these variables, and they are sure to know no others.
pub fn has_locale(name: &OsStr) -> bool {
    name == "C" || name == UTF8_LOCALE
}
