//! What a killed keeper leaves behind, which the host adopts and ends.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{Signal, WaitOptions, getpid, waitpid};

use super::process::{Process, children, living_descendants};
use crate::patience::retry;
use crate::posix::{pid, signal};

const SWEEP_LIMIT: Duration = Duration::from_secs(1);

static KEEPERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub fn spawn_keeper(command: &mut Command) -> io::Result<Child> {
    // If a keeper is killed, its descendants come to the host and not to init.
    rustix::process::set_child_subreaper(Some(getpid()))?;
    let mut keepers = keepers();
    command.spawn().inspect(|keeper| keepers.push(keeper.id()))
}

/// Returns whether all that descended from it is gone too.
pub fn end_keeper(keeper: &mut Child) -> bool {
    // A keeper that has closed its link is already exiting, and keeps its own status.
    let _ = keeper.kill();
    let finished = keeper.wait().is_ok_and(|status| status.success());
    keepers().retain(|&other| other != keeper.id());
    finished || retry(SWEEP_LIMIT, sweep)
}

fn keepers() -> MutexGuard<'static, Vec<u32>> {
    KEEPERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the adopted children: those in another session than the host, and that are not keepers.
/// Returns whether there were none.
fn sweep() -> bool {
    let host = std::process::id();
    let session = |process| Process::read(process).map(|process| process.session);
    let mut orphans = {
        let keepers = keepers();
        children(host).into_iter().filter(|child| !keepers.contains(child)).collect::<Vec<_>>()
    };
    orphans.retain(|&child| session(child) != session(host));
    for &orphan in &orphans {
        signal([orphan].into_iter().chain(living_descendants(orphan)), &[Signal::KILL]);
        let _ = pid(orphan).map(|orphan| waitpid(Some(orphan), WaitOptions::NOHANG));
    }
    orphans.is_empty()
}
