//! The repository's folders and files.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

/// The whole workspace has one version.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

/// The real path of `target`. CI makes that a link, and installed programs remember their paths.
pub fn target() -> PathBuf {
    let target = root().join("target");
    target.read_link().map_or(target, |real| root().join(real))
}

/// A shell in one of the repository's folders.
pub fn shell_in(folder: &str) -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root().join(folder));
    Ok(shell)
}

/// The files under a folder that git's `patterns` match and git does not ignore, as paths from that
/// folder.
pub fn source_files(folder: &str, patterns: &[&str]) -> Result<Vec<String>> {
    let shell = shell_in(folder)?;
    let git = cmd!(shell, "git ls-files -z --cached --others --exclude-standard {patterns...}");
    Ok(git.read()?.split_terminator('\0').map(str::to_owned).collect())
}

/// Copies those files to the same paths under `destination`.
pub fn copy_sources(folder: &str, patterns: &[&str], destination: &Path) -> Result<()> {
    let shell = shell_in(folder)?;
    for path in source_files(folder, patterns)? {
        shell.write_file(destination.join(&path), shell.read_binary_file(&path)?)?;
    }
    Ok(())
}

/// Removes what an earlier run generated at `path`.
pub fn fresh_folder(path: &str) -> Result<&str> {
    shell_in(".")?.remove_path(path)?;
    Ok(path)
}
