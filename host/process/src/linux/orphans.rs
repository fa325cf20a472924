//! What a killed keeper leaves to its warden, and a killed warden to the host.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{Signal, WaitOptions, getpid, waitpid};

use super::process::{Process, children, living_descendants};
use crate::patience::retry;
use crate::posix::{pid, signal};

const SWEEP_LIMIT: Duration = Duration::from_secs(1);

static WARDENS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub fn spawn_warden(command: &mut Command) -> io::Result<Child> {
    // If a warden is killed, its descendants come to the host and not to init.
    rustix::process::set_child_subreaper(Some(getpid()))?;
    let mut wardens = wardens();
    command.spawn().inspect(|warden| wardens.push(warden.id()))
}

pub fn end_warden(warden: &mut Child, has_ended: bool) {
    if !has_ended {
        kill_tree(warden.id());
    }
    let is_clean = warden.wait().is_ok_and(|status| status.success());
    wardens().retain(|&other| other != warden.id());
    if !is_clean {
        sweep_host();
    }
}

/// Ends what the host has adopted: its children in other sessions that are no wardens of its own.
/// Returns whether all of it is gone.
pub fn sweep_host() -> bool {
    let session = |process| Process::read(process).map(|process| process.session);
    let own = session(std::process::id());
    sweep(|children| {
        let wardens = wardens();
        children.retain(|&child| !wardens.contains(&child) && session(child) != own);
    })
}

/// Ends a warden's children, but for `wards`. Returns whether all of them are gone.
pub fn sweep_all_but(wards: &[u32]) -> Option<bool> {
    Some(sweep(|children| children.retain(|child| !wards.contains(child))))
}

fn sweep(choose: impl Fn(&mut Vec<u32>)) -> bool {
    retry(SWEEP_LIMIT, || {
        let mut orphans = children(std::process::id());
        choose(&mut orphans);
        for &orphan in &orphans {
            kill_tree(orphan);
            let _ = pid(orphan).map(|orphan| waitpid(Some(orphan), WaitOptions::NOHANG));
        }
        orphans.is_empty()
    })
}

fn kill_tree(root: u32) {
    signal([root].into_iter().chain(living_descendants(root)), &[Signal::KILL]);
}

fn wardens() -> MutexGuard<'static, Vec<u32>> {
    WARDENS.lock().unwrap_or_else(PoisonError::into_inner)
}
