//! The host's hold on its keepers, and on what a killed keeper leaves behind.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

use super::Family;
use super::process::{Process, children, living_descendants};
use crate::plan::Plan;

const SWEEP_LIMIT: Duration = Duration::from_secs(1);

static KEEPERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// A keeper process. Dropping it ends it, and all that descends from it.
pub struct Keeper {
    child: Child,
    left_nothing: Option<bool>,
}

impl Keeper {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // If a keeper is killed, its descendants come to the host and not to init.
        rustix::process::set_child_subreaper(Some(getpid()))?;
        let mut keepers = keepers();
        let child = command.spawn()?;
        keepers.push(child.id());
        Ok(Self { child, left_nothing: None })
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// The processes that it keeps, now that it has started `shell`.
    pub fn family(&mut self, shell: u32, plan: &Plan) -> Family {
        Family::new(self.pid(), Some(shell), plan)
    }

    /// Returns whether every process of the terminal is gone.
    pub fn finish(&mut self) -> bool {
        *self.left_nothing.get_or_insert_with(|| {
            // A keeper that has closed its link is already exiting, and keeps its own status.
            let _ = self.child.kill();
            let finished = self.child.wait().is_ok_and(|status| status.success());
            keepers().retain(|&keeper| keeper != self.child.id());
            finished || end_orphans()
        })
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}

fn keepers() -> MutexGuard<'static, Vec<u32>> {
    KEEPERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the adopted children: those in another session than the host, and that are not keepers.
fn end_orphans() -> bool {
    let host = std::process::id();
    let session = |process| Process::read(process).map(|process| process.session);
    let pid = |process: u32| Pid::from_raw(process.cast_signed());
    let deadline = Instant::now() + SWEEP_LIMIT;
    while Instant::now() < deadline {
        let mut orphans = {
            let keepers = keepers();
            children(host).into_iter().filter(|child| !keepers.contains(child)).collect::<Vec<_>>()
        };
        orphans.retain(|&child| session(child) != session(host));
        if orphans.is_empty() {
            return true;
        }
        for orphan in orphans {
            let family = [orphan].into_iter().chain(living_descendants(orphan));
            for process in family.filter_map(pid) {
                let _ = kill_process(process, Signal::KILL);
            }
            let _ = pid(orphan).map(|orphan| waitpid(Some(orphan), WaitOptions::NOHANG));
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    false
}
