//! Keeps a host's plugins as the user's files have them.

use termhost_os::files;
use termhost_types::one_line;

use super::roster::Roster;
use super::slot::Slot;
use crate::Package;
use crate::installed::{SettingsFile, State, Watch};
use crate::package::BUILT_IN;

/// Never returns.
pub(super) async fn follow(roster: &Roster) {
    let home = &roster.engine.home;
    // Only a folder that exists can be watched. Failing that, `Watch` polls.
    let _ = files::create_private_folder(home);
    let mut reported = Vec::new();
    loop {
        // Before reading, so that no change falls between the two.
        let watch = Watch::start(home);
        let mut problems = Vec::from_iter(watch.problem());
        problems.extend(refresh(roster).await);
        for problem in problems.iter().filter(|&problem| !reported.contains(problem)) {
            tracing::warn!("{}", one_line(problem, 1000));
        }
        reported = problems;
        watch.changed().await;
    }
}

/// Reads the user's files once. Returns what is wrong with them.
pub(super) async fn refresh(roster: &Roster) -> Vec<String> {
    let _turn = roster.refreshing.lock().await;
    let (home, mut problems) = (&roster.engine.home, Vec::new());
    let state = State::read(home).map_err(|error| problems.push(format!("{error:#}")));
    // A record that cannot be read is no reason to end what runs.
    let running = roster.current();
    if state.is_ok() || running.is_none() {
        let slots = enabled(&state.unwrap_or_default(), &SettingsFile::read(home), &mut problems);
        let running = running.unwrap_or_default();
        roster.set(slots.into_iter().map(|slot| slot.after(&running)).collect()).await;
    }
    problems
}

fn enabled(state: &State, file: &SettingsFile, problems: &mut Vec<String>) -> Vec<Slot> {
    problems.extend(file.stray_mistakes(&state.names()));
    let built_in = || Slot::given(BUILT_IN, state.built_in.revision, Package::built_in());
    let mut slots = Vec::from_iter(state.built_in.enabled.then(built_in));
    for record in state.plugins.iter().filter(|record| record.switch.enabled) {
        match Slot::installed(record, file) {
            Ok(slot) => slots.push(slot),
            Err(error) => {
                problems.push(format!("the plugin {} cannot load: {error:#}", record.name))
            }
        }
    }
    problems.extend(slots.iter().filter_map(|slot| slot.settings.clone().err()));
    slots
}
