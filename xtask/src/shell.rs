//! Running other programs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Runs a command to its end. Failure is an error that names the command.
pub trait Run {
    /// Shows the command's output.
    fn run(&mut self) -> Result<()>;
    /// Returns what the command printed to stdout.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", words(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", words(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", words(self)))?;
        let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
        ensure!(output.status.success(), "`{}` failed ({})\n{stdout}", words(self), output.status);
        Ok(stdout)
    }
}

fn words(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// The top folder of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

/// The real path of `target`. CI makes that a link, and installed programs remember their paths.
pub fn target() -> PathBuf {
    let target = root().join("target");
    target.read_link().map_or(target, |real| root().join(real))
}

/// The files under a folder of the repository that git's `patterns` match and git does not ignore,
/// as paths from that folder.
pub fn source_files(folder: &str, patterns: &[&str]) -> Result<Vec<String>> {
    let mut git = Command::new("git");
    git.args(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).args(patterns);
    let paths = git.current_dir(root().join(folder)).read()?;
    Ok(paths.split_terminator('\0').map(str::to_owned).collect())
}

/// Copies those files to the same paths under `destination`.
pub fn copy_sources(folder: &str, patterns: &[&str], destination: &Path) -> Result<()> {
    for path in source_files(folder, patterns)? {
        let copy = destination.join(&path);
        fs::create_dir_all(copy.parent().unwrap_or(destination))?;
        fs::copy(root().join(folder).join(&path), copy)?;
    }
    Ok(())
}

/// Removes what an earlier run generated at `path`.
pub fn fresh_folder(path: &str) -> Result<&str> {
    let folder = root().join(path);
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(path)
}

/// The cargo that started this program, in the top folder.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root());
    // `cargo run` describes xtask in these. Some build scripts watch them, so passing them on
    // would rebuild those crates whenever a plain `cargo build` came in between.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Builds the `termhost` binary with a cargo profile, and returns its path.
pub fn build_termhost(profile: &str) -> Result<PathBuf> {
    // With the features of the whole workspace, dependencies are built once for this and the tests.
    let arguments = ["build", "--locked", "--workspace", "--bin", "termhost", "--profile", profile];
    built_executable(cargo().args(arguments), &[])
}

/// Runs a cargo command that builds one binary, and returns the binary's path.
pub fn built_executable(cargo: &mut Command, rustc_flags: &[OsString]) -> Result<PathBuf> {
    cargo.arg("--message-format=json-render-diagnostics");
    if !rustc_flags.is_empty() {
        cargo.arg("--").args(rustc_flags);
    }
    let messages = cargo.read()?;
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo reported no executable")
}
