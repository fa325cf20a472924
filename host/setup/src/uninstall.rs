//! `termhost uninstall`: undoes `termhost install` and `termhost skill install`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValue;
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

#[derive(Clone, Copy)]
enum Place {
    Dsh,
    Client(Client),
    Skill,
}

impl ValueEnum for Place {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Dsh,
            Self::Client(Client::Claude),
            Self::Client(Client::Codex),
            Self::Client(Client::Opencode),
            Self::Client(Client::Cursor),
            Self::Client(Client::Gemini),
            Self::Skill,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Dsh => Some(PossibleValue::new("dsh")),
            Self::Client(client) => client.to_possible_value(),
            Self::Skill => Some(PossibleValue::new("skill")),
        }
    }
}

/// Runs the command.
pub fn run(Args { places, profile }: Args) -> Result<()> {
    let everything = places.is_empty() && profile.is_none();
    let places = match places.as_slice() {
        [] if everything => Place::value_variants(),
        [] => &[Place::Dsh],
        named => named,
    };
    let from_dsh = places.iter().any(|place| matches!(place, Place::Dsh));
    ensure!(from_dsh || profile.is_none(), "--profile is only for dsh");

    // One agent's broken settings must not keep termhost in the others.
    let (mut removed, mut failed) = (false, false);
    for outcome in places.iter().flat_map(|place| remove(*place, profile.as_deref())) {
        removed |= outcome.is_ok();
        failed |= outcome.is_err();
        match outcome {
            Ok(path) => println!("Removed termhost from {}", path.display()),
            Err(error) => eprintln!("termhost: {error:#}"),
        }
    }
    ensure!(!failed, "the uninstall is incomplete; correct what is above and run it again");
    if !removed {
        println!("There was nothing to remove.");
    }
    let home = files::home()?;
    if everything && home.exists() {
        println!("Your plugins and their data are kept in {}", home.display());
    }
    Ok(())
}

/// Returns each file or folder that was changed, and each failure.
fn remove(place: Place, profile: Option<&str>) -> Vec<Result<PathBuf>> {
    let outcomes = match place {
        Place::Dsh => dsh::installed_profiles().map(|names| {
            let chosen = names.iter().filter(|name| profile.is_none_or(|only| only == *name));
            chosen.map(|name| dsh::remove(name)).collect()
        }),
        Place::Client(client) => client.remove().map(|paths| paths.into_iter().map(Ok).collect()),
        Place::Skill => skill::remove().map(|paths| paths.into_iter().map(Ok).collect()),
    };
    outcomes.unwrap_or_else(|error| vec![Err(error)])
}
