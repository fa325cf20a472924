//! `termhost plugin add` and `update`: fetch a plugin, and install it once the user agrees.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::Value;
use termhost_command::report::{Format, OrCode, note};
use termhost_runtime::{Candidate, Installed, Offer, Origin, sha256};
use termhost_types::{Failure, one_line};

use super::source::Source;
use super::source::registry::Login;
use super::{consent, list};
use crate::author::misspellings;

#[derive(clap::Args)]
pub struct Add {
    /// A built plugin's folder, a packed plugin, its https:// address, git+URL, oci://HOST/NAME:TAG,
    /// or one of debug, tests and dev-server
    source: String,

    /// Turn it on in this folder. A new plugin is then off elsewhere
    #[arg(long, value_name = "DIR", value_parser = super::workspace)]
    workspace: Option<PathBuf>,

    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
pub struct Update {
    /// The plugin, as `plugin list` names it
    name: String,

    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
struct Terms {
    /// Allow what it requests, without being asked
    #[arg(long, short)]
    yes: bool,

    /// Take only a component with this hash, now and in updates
    #[arg(long, value_name = "HASH", value_parser = hash)]
    sha256: Option<String>,

    #[command(flatten)]
    login: Login,
}

pub async fn add(
    installed: &Installed,
    Add { source, workspace, terms }: Add,
    format: Format,
) -> Result<Value> {
    let candidate = fetch(installed, &source, &terms).await?;
    install(installed, candidate, terms.yes, workspace.as_deref(), format)
}

pub async fn update(
    installed: &Installed,
    Update { name, mut terms }: Update,
    format: Format,
) -> Result<Value> {
    let (name, Origin { source, pinned }, sha256) = installed.provenance(&name)?;
    terms.sha256 = terms.sha256.or(pinned.then_some(sha256));
    let candidate = fetch(installed, &source, &terms).await?;
    let found = &candidate.manifest.name;
    let other = format!("the source of {name} now has the plugin {found}; `plugin add` takes that");
    ensure!(*found == name, Failure::invalid_argument(other));
    install(installed, candidate, terms.yes, None, format)
}

async fn fetch(installed: &Installed, source: &str, terms: &Terms) -> Result<Candidate> {
    installed.check_writable()?;
    let source = Source::parse(source).or_code("invalid_argument")?;
    if io::stderr().is_terminal() {
        note("Fetching, checking and compiling the plugin…");
    }
    let (manifest, component) = source.fetch(&terms.login).await?;
    if let Some(expected) = &terms.sha256 {
        let found = sha256(&component);
        let cause = format!(
            "the component has the sha256 {found}, but is pinned to {expected}; if you trust the \
             change, give the new hash with --sha256"
        );
        ensure!(found == *expected, Failure::new("wrong_hash", cause));
    }
    let origin = Origin { source: source.record(), pinned: terms.sha256.is_some() };
    installed.inspect(Offer { manifest, component, origin }).await
}

fn install(
    installed: &Installed,
    candidate: Candidate,
    yes: bool,
    only_in: Option<&Path>,
    format: Format,
) -> Result<Value> {
    misspellings(&candidate.tools).iter().for_each(|it| note(&format!("warning: {it}")));
    format.show(&consent::summary(&candidate))?;
    let (name, is_update) = (candidate.manifest.name.clone(), candidate.doubts.is_some());
    let needs_consent = candidate.needs_consent();
    if needs_consent && !yes {
        consent::ask(&name, format)?;
    }
    let here = env::current_dir().unwrap_or_default();
    let (entry, has_changed) = installed.add(candidate, needs_consent || yes, only_in, &here)?;
    let done = match (has_changed, is_update) {
        (false, _) => format!("{name} is up to date. Its calls and terminals go on."),
        (true, true) => format!("Updated {name}."),
        (true, false) => format!("Added {name}."),
    };
    let lead = if entry.enabled { ", except in" } else { "It is on only in" };
    format.say(&match (entry.enabled, list::folders(lead, &entry.workspaces, !entry.enabled)) {
        (true, exceptions) => format!("{done} Running servers offer its tools{exceptions}."),
        (false, places) if !places.is_empty() => format!("{done} {places}."),
        (false, _) => format!("{done} It stays off until `termhost plugin enable {name}`."),
    })?;
    if let Some(problem) = &entry.problem {
        format.say(&format!("Its calls fail until you correct {}", one_line(problem, 1000)))?;
    }
    Ok(list::to_json(&entry))
}

fn hash(text: &str) -> Result<String, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let digits = text.trim_start_matches("sha256:");
    let is_hash = digits.len() == 64 && digits.bytes().all(|it| it.is_ascii_hexdigit());
    is_hash.then(|| digits.to_owned()).ok_or("give all 64 hexadecimal digits")
}
