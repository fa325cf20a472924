//! The processes of one terminal: all that descends from its keeper, which adopts orphans.

use super::orphans::sweep_host;
use super::process::{Process, kept_by, listed_children, read};
use crate::plan::Plan;
use crate::posix::guess::Glimpse;

pub struct Family {
    keeper: u32,
    /// How many PID namespaces down it is.
    depth: usize,
}

impl Family {
    pub fn new(keeper: u32, _shell: Option<u32>, _plan: &Plan) -> Self {
        let status = read(format!("/proc/{keeper}/status")).unwrap_or_default();
        Self { keeper, depth: ids(&status, "NSpid:").skip(1).count() }
    }

    /// The ids by which the terminal's processes know one of theirs, and its group.
    pub fn inner_ids(&self, pid: u32, group: u32) -> [u32; 2] {
        if self.depth == 0 {
            return [pid, group];
        }
        let status = read(format!("/proc/{pid}/status")).unwrap_or_default();
        ["NSpid:", "NSpgid:"].map(|label| ids(&status, label).nth(self.depth).unwrap_or_default())
    }

    pub fn living(&self) -> Vec<u32> {
        kept_by(self.keeper).into_iter().filter(Process::is_alive).map(|it| it.pid).collect()
    }

    /// Parents come before their children.
    pub fn glimpses(&self) -> Vec<Glimpse> {
        kept_by(self.keeper).into_iter().filter(Process::is_alive).map(glimpse).collect()
    }

    /// The shell, and the orphans, which the kernel gives to the keeper's first thread.
    pub fn wards(&self) -> Vec<u32> {
        listed_children(self.keeper, &[self.keeper])
    }

    /// For when keeper and warden are both gone. Returns whether every process is.
    pub fn end(&self) -> bool {
        sweep_host()
    }
}

/// A process's id in each namespace, from the outermost.
fn ids(status: &str, label: &str) -> impl Iterator<Item = u32> {
    let line = status.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default();
    line.split_ascii_whitespace().filter_map(|id| id.parse().ok())
}

fn glimpse(process: Process) -> Glimpse {
    let thread = |thread| Process::read_thread(process.pid, thread);
    let mut threads = process.thread_ids().into_iter().filter_map(thread);
    let running = threads.any(|thread| matches!(thread.state, 'R' | 'D'));
    let Process { pid, parent, group, name, cpu_ticks, .. } = process;
    Glimpse { pid, parent, group, name, running, cpu_ticks }
}
