//! Keeps a host's plugins as the user's files have them.

use std::path::Path;

use termhost_os::files;
use termhost_schema::Tool;
use termhost_types::one_line;

use super::roster::Roster;
use super::slot::{Slot, Source};
use crate::Package;
use crate::installed::{Record, SettingsFile, State, Watch};
use crate::package::BUILT_IN;

/// Never returns.
pub(super) async fn follow(roster: &Roster, home: &Path) {
    // Only a folder that exists can be watched. Failing that, `Watch` polls.
    let _ = files::create_private_folder(home);
    let mut reported = Vec::new();
    loop {
        // Before reading, so that no change falls between the two.
        let watch = Watch::start(home);
        let mut problems = Vec::from_iter(watch.problem());
        problems.extend(refresh(roster, home).await);
        for problem in problems.iter().filter(|&problem| !reported.contains(problem)) {
            tracing::warn!("{}", one_line(problem, 1000));
        }
        reported = problems;
        watch.changed().await;
    }
}

/// Reads the user's files once. Returns what is wrong with them.
pub(super) async fn refresh(roster: &Roster, home: &Path) -> Vec<String> {
    let _turn = roster.refreshing.lock().await;
    let mut problems = Vec::new();
    let state = State::read(home).map_err(|error| problems.push(format!("{error:#}")));
    // A record that cannot be read is no reason to end what runs.
    let running = roster.current();
    if state.is_ok() || running.is_none() {
        let slots = enabled(home, state.unwrap_or_default(), &mut problems);
        let running = running.unwrap_or_default();
        roster.set(slots.into_iter().map(|slot| slot.after(&running)).collect()).await;
    }
    problems
}

fn enabled(home: &Path, state: State, problems: &mut Vec<String>) -> Vec<Slot> {
    let file = SettingsFile::read(home);
    problems.extend(file.stray_mistakes(&state.names()));
    let mut slots = Vec::new();
    if state.built_in.enabled {
        let source = Source::Given(Package::built_in());
        slots.push(Slot::new(BUILT_IN, state.built_in.revision, source));
    }
    for record in state.plugins.into_iter().filter(|record| record.switch.enabled) {
        let name = record.name.clone();
        match source(home, record.clone(), &file, problems) {
            Ok(source) => slots.push(Slot::new(&name, record.switch.revision, source)),
            Err(error) => problems.push(format!("the plugin {name} cannot load: {error:#}")),
        }
    }
    slots
}

fn source(
    home: &Path,
    record: Record,
    file: &SettingsFile,
    problems: &mut Vec<String>,
) -> anyhow::Result<Source> {
    let tools = Tool::parse_all(&record.tools.to_string())?;
    let settings = file.settings_of(&record.manifest()?);
    problems.extend(settings.clone().err());
    Ok(Source::Installed { home: home.to_owned(), record, tools, settings })
}
