//! The processes of one terminal: all that descends from its keeper, which adopts orphans.

use std::process::Child;

use super::orphans::end_keeper;
use super::process::{Process, descendants, listed_children, living_descendants};
use crate::plan::Plan;
use crate::posix::guess::Glimpse;

pub struct Family {
    keeper: u32,
}

impl Family {
    pub fn new(keeper: u32, _shell: Option<u32>, _plan: &Plan) -> Self {
        Self { keeper }
    }

    pub fn living(&self) -> Vec<u32> {
        living_descendants(self.keeper)
    }

    /// Parents come before their children.
    pub fn glimpses(&self) -> Vec<Glimpse> {
        descendants(self.keeper).into_iter().filter(Process::is_alive).map(glimpse).collect()
    }

    /// The shell, and the orphans, which the kernel gives to the keeper's first thread.
    pub fn wards(&self) -> Vec<u32> {
        listed_children(self.keeper, &[self.keeper])
    }

    /// Ends the keeper too. Returns whether every process is gone.
    pub fn end(&self, keeper: &mut Child) -> bool {
        end_keeper(keeper)
    }
}

fn glimpse(process: Process) -> Glimpse {
    let thread = |thread| Process::read_thread(process.pid, thread);
    let mut threads = process.thread_ids().into_iter().filter_map(thread);
    let running = threads.any(|thread| matches!(thread.state, 'R' | 'D'));
    let Process { pid, parent, group, name, cpu_ticks, .. } = process;
    Glimpse { pid, parent, group, name, running, cpu_ticks }
}
