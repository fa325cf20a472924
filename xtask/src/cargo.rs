//! Builds binaries with cargo.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, cmd};

use crate::tools::Tools;

/// Builds the `termhost` binary with a cargo profile, and returns its path.
pub fn build_termhost(tools: &Tools, profile: &str) -> Result<PathBuf> {
    // With the features of the whole workspace, dependencies are built once for this and the tests.
    let cargo = cmd!(tools, "cargo build --locked --workspace --bin termhost --profile {profile}");
    built_executable(cargo, &[])
}

/// Runs a cargo command that builds one binary, and returns the binary's path.
pub fn built_executable(cargo: Cmd, rustc_flags: &[OsString]) -> Result<PathBuf> {
    let mut cargo = cargo.arg("--message-format=json-render-diagnostics");
    if !rustc_flags.is_empty() {
        cargo = cargo.arg("--").args(rustc_flags);
    }
    cargo
        .read()?
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo reported no executable")
}
