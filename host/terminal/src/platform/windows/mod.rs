//! Windows: ConPTY, Job objects and restricted tokens.

mod command_line;
mod confinement;
mod console;
mod event;
mod grant;
mod job;
mod keeper;
mod own_code;
mod pipes;
mod ports;
mod process;
mod shell;
mod token;
mod win32;

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub(crate) use confinement::Confinement;
pub(crate) use console::Console;
pub(crate) use event::Event as Waker;
pub(crate) use ports::listening_ports;
pub(crate) use process::program_name;

use crate::shell::Dialect;

pub(crate) const DEFAULT_DIALECT: Dialect = Dialect::PowerShell;
/// A grant on the user's would rewrite the access list of every file in it.
pub(crate) const TEMPORARY_FOLDERS: &[&str] = &[];
pub(crate) const UTF8_LOCALE: &str = "C.UTF-8";
pub(crate) const NULL_DEVICE: &str = "NUL";
pub(crate) const VARIABLES_IGNORE_CASE: bool = true;

/// Does a helper's job and exits, if this process was started as one; otherwise returns at once.
///
/// Each terminal has a keeper process, which is this same program started with a private flag.
pub fn run_helper() {
    if env::args_os().nth(1).is_some_and(|flag| flag == keeper::FLAG) {
        let outcome = keeper::keep();
        if let Err(error) = &outcome {
            eprintln!("termhost: {error}");
        }
        std::process::exit(outcome.is_err().into());
    }
}

/// Looks on PATH, and then where PowerShell is installed: an IDE may pass on no PATH.
pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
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
pub(crate) fn has_locale(name: &OsStr) -> bool {
    name == "C" || name == UTF8_LOCALE
}

/// No host listens for a person here, so no process is traced, and none passes for a person's.
pub(crate) fn runs_in_terminal(_process: u32) -> bool {
    true
}
