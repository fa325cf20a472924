//! Keeps a host's plugins as the user's files have them.

use termhost_os::files;
use termhost_types::one_line;

use super::roster::Roster;
use super::slot::Slot;
use crate::Package;
use crate::installed::{State, Switch, UserFiles, Watch};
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
    if state.is_ok() || roster.current().is_none() {
        roster.set(enabled(roster, &state.unwrap_or_default(), &mut problems)).await;
    }
    problems
}

fn enabled(roster: &Roster, state: &State, problems: &mut Vec<String>) -> Vec<Slot> {
    let files = UserFiles::read(&roster.engine.home);
    problems.extend(files.stray_mistakes(&state.names()));
    let is_on = |switch: &Switch| match &roster.workspace {
        Some(workspace) => switch.is_on_in(workspace),
        None => switch.is_on_anywhere(),
    };
    let (revision, switch) = (state.built_in.revision, &state.built_in.switch);
    let built_in = || Slot::given(BUILT_IN, revision, switch.clone(), Package::built_in());
    let mut slots = Vec::from_iter(is_on(switch).then(built_in));
    for record in state.plugins.iter().filter(|record| is_on(&record.standing.switch)) {
        match Slot::installed(record, &files) {
            Ok(slot) => slots.push(slot),
            Err(error) => {
                problems.push(format!("the plugin {} cannot load: {error:#}", record.name))
            }
        }
    }
    problems.extend(slots.iter().flat_map(|slot| slot.choices.mistakes()).cloned());
    slots
}
