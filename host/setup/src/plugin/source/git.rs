//! Takes the packed plugin at the top of a Git repository, with the user's own `git` and logins.
//!
//! Nothing is checked out, so no hook, filter or link of the repository's can act.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tokio::process::Command;
use walkdir::WalkDir;

use super::shown;
use crate::component;

/// Git has no limit of its own, so what it has written is measured as it goes.
const MAX_COMMIT_BYTES: u64 = 256 << 20;
const MEASURE_EVERY: Duration = Duration::from_millis(100);

pub async fn download(address: &str) -> Result<Vec<u8>> {
    let (url, revision) = address.split_once('#').unwrap_or((address, "HEAD"));
    let repository = tempfile::tempdir().context("cannot make a temporary folder")?;
    let git = async |words: &[&str]| run(repository.path(), words, url).await;
    git(&["init", "--quiet", "--bare", "--template="]).await?;
    let fetch = ["fetch", "--quiet", "--depth=1", "--no-tags", "--no-auto-gc", "--", url, revision];
    tokio::select! {
        fetched = git(&fetch) => fetched?,
        () = overflow(repository.path()) => bail!("its commit is over {} MiB", MAX_COMMIT_BYTES >> 20),
    };

    let listing = git(&["ls-tree", "-z", "--long", "FETCH_HEAD"]).await?;
    let (mut found, mut flaws) = (None, String::new());
    for entry in String::from_utf8_lossy(&listing).split('\0') {
        let Some((about, name)) = entry.split_once('\t') else { continue };
        let [_mode, "blob", id, size] = Vec::from_iter(about.split_whitespace())[..] else {
            continue;
        };
        if !name.to_ascii_lowercase().ends_with(".wasm") {
            continue;
        }
        component::check_size(size.parse()?).with_context(|| name.to_owned())?;
        let file = git(&["cat-file", "blob", id]).await?;
        if let Err(flaw) = component::manifest(&file) {
            flaws = format!(" ({name}: {flaw:#})");
        } else if let Some((other, _)) = found.replace((name.to_owned(), file)) {
            bail!("it has two packed plugins at its top, {other} and {name}");
        }
    }
    Ok(found.with_context(|| format!("it has no packed plugin at its top{flaws}"))?.1)
}

async fn run(repository: &Path, words: &[&str], url: &str) -> Result<Vec<u8>> {
    let mut git = Command::new("git");
    // Git sets these for its hooks, and they would lead into the user's own repository.
    for name in ["GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_INDEX_FILE"] {
        git.env_remove(name);
    }
    git.env("GIT_DIR", repository).args(["-c", "protocol.ext.allow=never"]).args(words);
    let output =
        git.stdin(Stdio::null()).kill_on_drop(true).output().await.context("cannot run git")?;
    let complaint = String::from_utf8_lossy(&output.stderr).replace(url, &shown(url));
    ensure!(output.status.success(), "git says: {}", complaint.trim());
    Ok(output.stdout)
}

async fn overflow(folder: &Path) {
    let files = || WalkDir::new(folder).into_iter().flatten().flat_map(|it| it.metadata());
    while files().map(|it| it.len()).sum::<u64>() <= MAX_COMMIT_BYTES {
        tokio::time::sleep(MEASURE_EVERY).await;
    }
}
