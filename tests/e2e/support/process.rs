//! Processes, as /proc shows them.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use super::{Scene, Terminal};

impl Scene {
    /// The processes that run this scene's `sleeper`.
    pub fn sleepers(&self) -> Vec<u32> {
        running(&self.sleeper)
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        // Only a failed test leaves any.
        self.sleepers().into_iter().for_each(|pid| signal(pid, Signal::KILL));
    }
}

/// The processes whose whole command line is `command`.
pub fn running(command: &str) -> Vec<u32> {
    let wanted = command.replace(' ', "\0") + "\0";
    let runs = |pid: &u32| {
        fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|it| it == wanted.as_bytes())
    };
    all().filter(runs).collect()
}

/// The children of `pid`, zombies included.
pub fn children(pid: u32) -> Vec<u32> {
    all().filter(|&child| number(child, "status", "PPid:") == Some(pid.into())).collect()
}

impl Terminal {
    /// The process that keeps its shell.
    pub fn keeper(&self) -> u32 {
        let shell = self.opened.fields["pid"].as_u64().unwrap() as u32;
        number(shell, "status", "PPid:").unwrap() as u32
    }
}

/// The keepers under a host, oldest first.
pub fn keepers(pid: u32) -> Vec<u32> {
    let is_keeper = |pid: &u32| {
        fs::read_to_string(format!("/proc/{pid}/comm")).is_ok_and(|it| it == "term-keeper\n")
    };
    descendants(pid).into_iter().filter(is_keeper).collect()
}

/// All under `pid`, zombies included, parents first.
pub fn descendants(pid: u32) -> Vec<u32> {
    children(pid).into_iter().flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}

pub fn descriptors(pid: u32) -> usize {
    fs::read_dir(format!("/proc/{pid}/fd")).unwrap().count()
}

/// The most memory that the process has had, in MB.
pub fn peak_memory(pid: u32) -> u64 {
    number(pid, "status", "VmHWM:").unwrap() / 1024
}

/// Whether every thread of the process is asleep.
pub fn is_asleep(pid: u32) -> bool {
    fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten().all(|task| {
        fs::read_to_string(task.path().join("status")).is_ok_and(|it| it.contains("State:\tS"))
    })
}

/// Signals a process, unless it is gone already.
pub fn signal(pid: u32, signal: Signal) {
    let _ = kill_process(Pid::from_raw(pid.cast_signed()).unwrap(), signal);
}

fn all() -> impl Iterator<Item = u32> {
    fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

fn number(pid: u32, file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
