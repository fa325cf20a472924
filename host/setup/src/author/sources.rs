//! The files that an author edits.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use clap::ValueEnum;
use termhost_runtime::sha256;
use walkdir::{DirEntry, WalkDir};

use super::Language;

/// What builds and package managers write.
const GENERATED: [&str; 4] = ["node_modules", "sdk", "target", "venv"];

/// Of the code's paths and contents, whatever line endings Git has checked it out with.
pub fn hash(folder: &Path, language: Language) -> Result<String> {
    let mut listing = String::new();
    for path in files(folder) {
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if language.is_source(&name) && !name.starts_with("tests/") {
            let mut code =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            code.retain(|&byte| byte != b'\r');
            listing += &format!("{} {name}\n", sha256(&code));
        }
    }
    Ok(sha256(listing.as_bytes()))
}

/// Changes with each edit that could change the outcome of the tests.
pub fn edits(folder: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    let matters = |path: &PathBuf| {
        let name = path.to_string_lossy();
        name.ends_with(".toml") || Language::value_variants().iter().any(|it| it.is_source(&name))
    };
    let dated = |path: PathBuf| (path.clone(), path.metadata().and_then(|it| it.modified()).ok());
    files(folder).filter(matters).map(dated).collect()
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_authors = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_generated =
            GENERATED.contains(&&*name) && (entry.depth() == 1 || name == "node_modules");
        entry.depth() == 0 || !(name.starts_with('.') || is_generated)
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_authors);
    entries.flatten().map(DirEntry::into_path).filter(|path| path.is_file())
}
