//! Reads the user's profile as a host would, and says what that adds.

use std::path::Path;

use termhost_terminal::{Additions, Config, ProfileUse, Reading, Terminals};
use termhost_types::Sandbox;

use super::finding::{Finding, Level};

const SUBJECT: &str = "profile";

pub fn examine(home: &Path) -> Finding {
    let config = Config { profile: ProfileUse::Once, ..Config::new(home.into(), Sandbox::Auto) };
    let profile = Terminals::new(config, |_, _| ()).profile();
    match &profile.reading {
        None => Level::Note.of(SUBJECT, "not read, since SHELL names no Bash, zsh or fish"),
        Some(Reading { outcome: Err(cause), .. }) => Level::Note
            .of(SUBJECT, format!("terminals go without it: {cause}"))
            .fix("have your start-up files skip that step where TERMHOST_PROFILE is set"),
        Some(Reading { shell, duration, outcome: Ok(additions) }) => {
            let Additions { folders, variables, functions } = additions;
            let folders = Vec::from_iter(folders.iter().map(|it| it.to_string_lossy())).join(", ");
            let detail = format!(
                "{} took {} ms; new variables: {variables}; functions: {functions}; new on PATH: {}",
                shell.display(),
                duration.as_millis(),
                if folders.is_empty() { "nothing" } else { &folders },
            );
            Level::Ok.of(SUBJECT, detail)
        }
    }
}
