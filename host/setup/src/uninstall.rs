//! `termhost uninstall`: undoes `termhost install` and `termhost skill install`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use termhost_command::report::{note, say};
use termhost_os::files;

use crate::install::{Client, dsh};
use crate::skill;

/// The command line of `termhost uninstall`.
#[derive(clap::Args)]
pub struct Args {
    /// What to remove termhost from; everything, if none is named
    #[arg(value_name = "FROM", ignore_case = true)]
    places: Vec<Place>,
    /// Only this DSH profile, and not all of them
    #[arg(long, value_name = "NAME", value_parser = dsh::profile_name)]
    profile: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Place {
    Dsh,
    Claude,
    Codex,
    Opencode,
    Cursor,
    Gemini,
    Skill,
}

/// Runs the command.
pub fn run(Args { places, profile }: Args) -> Result<()> {
    let everything = places.is_empty() && profile.is_none();
    let places = match places.as_slice() {
        [] if everything => Place::value_variants(),
        [] => &[Place::Dsh],
        named => named,
    };
    ensure!(places.contains(&Place::Dsh) || profile.is_none(), "--profile is only for dsh");

    // One agent's broken settings must not keep termhost in the others.
    let (mut removed, mut failed) = (false, false);
    for outcome in places.iter().flat_map(|place| remove(*place, profile.as_deref())) {
        removed |= outcome.is_ok();
        failed |= outcome.is_err();
        match outcome {
            Ok(path) => say(&format!("Removed termhost from {}", path.display()))?,
            Err(error) => note(&format!("termhost: {error:#}")),
        }
    }
    ensure!(!failed, "the uninstall is incomplete; correct what is above and run it again");
    if !removed {
        say("There was nothing to remove.")?;
    }
    let home = files::home()?;
    if everything && home.exists() {
        say(&format!("Your plugins and their data are kept in {}", home.display()))?;
    }
    Ok(())
}

/// Returns each file or folder that was changed, and each failure.
fn remove(place: Place, profile: Option<&str>) -> Vec<Result<PathBuf>> {
    let each = |paths: Vec<PathBuf>| paths.into_iter().map(Ok).collect();
    let outcomes = match place {
        Place::Dsh => dsh::installed_profiles().map(|names| {
            let chosen = names.iter().filter(|name| profile.is_none_or(|only| only == *name));
            chosen.map(|name| dsh::remove(name)).collect()
        }),
        Place::Claude => Client::Claude.remove().map(each),
        Place::Codex => Client::Codex.remove().map(each),
        Place::Opencode => Client::Opencode.remove().map(each),
        Place::Cursor => Client::Cursor.remove().map(each),
        Place::Gemini => Client::Gemini.remove().map(each),
        Place::Skill => skill::remove().map(each),
    };
    outcomes.unwrap_or_else(|error| vec![Err(error)])
}
