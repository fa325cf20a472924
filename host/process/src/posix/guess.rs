//! What a terminal's foreground seems to be doing, where the kernel does not say what it waits for.
//!
//! It goes by what any Unix shows: who is awake, who has children, names and descriptors.

use std::collections::HashSet;

use termhost_types::{Foreground, Manner, Reader};

use super::shell::SHELLS;

/// Like a shell with no child to wait for, these sleep only to read, unless they have been given a file.
const FILTERS: &[&str] = &[
    "awk", "base64", "bc", "cat", "cut", "dc", "dd", "ed", "gawk", "grep", "head", "jq", "mawk",
    "nl", "od", "paste", "rev", "sed", "sort", "tail", "tr", "uniq", "wc", "xargs", "xxd",
];

/// A living process.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Glimpse {
    pub pid: u32,
    pub parent: u32,
    pub group: u32,
    pub name: String,
    pub running: bool,
    /// In hundredths of a second.
    pub cpu_ticks: u64,
}

/// What a process has open, besides its output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inputs {
    TtyAlone,
    TtyAndFiles,
    /// Its input is not the terminal, or it has a pipe or a socket to wait for too.
    Other,
}

impl Inputs {
    /// `further` says of each descriptor past the standard three whether it is a pipe or a socket.
    pub fn of(has_tty: bool, further: &[bool]) -> Self {
        match further {
            _ if !has_tty || further.contains(&true) => Self::Other,
            [] => Self::TtyAlone,
            _ => Self::TtyAndFiles,
        }
    }
}

/// The terminal that a guess is about.
pub struct Scene<'a> {
    pub shell: u32,
    /// The foreground process group.
    pub group: u32,
    pub canonical: bool,
    /// The terminal's processes, parents first.
    pub processes: &'a dyn Fn() -> Vec<Glimpse>,
    pub inputs: &'a dyn Fn(u32) -> Inputs,
}

impl Scene<'_> {
    pub fn foreground(&self) -> Foreground {
        let first = self.look();
        if first.reader.is_none() {
            return first;
        }
        // A look is not atomic: a shell that was seen asleep may have lost its child just after.
        let second = self.look();
        if first.pids == second.pids && first.program == second.program {
            second
        } else {
            Foreground { reader: None, running: true, ..second }
        }
    }

    fn look(&self) -> Foreground {
        let is_shell = self.group == self.shell;
        let mut foreground = Foreground { is_shell, is_guess: true, ..Foreground::default() };
        let processes = (self.processes)();
        let (mut jobs, mut reader) = (HashSet::new(), None);
        for process in &processes {
            let is_member = process.group == self.group;
            let is_sleep = process.name == "sleep";
            let is_job = is_shell && !is_member && process.parent == self.shell;
            if is_job || jobs.contains(&process.parent) {
                // The shell may be in `wait`, so a job keeps it from being idle, but not from asking.
                jobs.insert(process.pid);
                foreground.cpu_ticks += process.cpu_ticks;
                foreground.has_timer |= is_sleep;
                foreground.has_running_job |= process.running;
                continue;
            }
            if !is_member && !foreground.pids.contains(&process.parent) {
                continue;
            }
            foreground.pids.push(process.pid);
            foreground.cpu_ticks += process.cpu_ticks;
            foreground.running |= process.running;
            foreground.sleeping |= is_sleep;
            if foreground.program.is_none() || (is_shell && process.parent == self.shell) {
                foreground.program = Some(process.pid);
            }
            if !is_member || is_sleep || process.running {
                continue;
            }
            let children = || processes.iter().filter(|it| it.parent == process.pid);
            let awaits_child =
                SHELLS.contains(&&*process.name) && children().any(|it| it.group == self.group);
            foreground.opaque |= !awaits_child;
            if children().next().is_none()
                && let Some(manner) = self.manner(process)
                && foreground.reader.is_none_or(|reader| manner > reader.manner)
            {
                let is_shell = process.pid == self.shell;
                foreground.reader = Some(Reader { is_shell, manner, timeout: None });
                reader = Some(process.pid);
            }
        }
        foreground.program = reader.or(foreground.program);
        foreground
    }

    /// How a process that is asleep, and has no children, seems to read the terminal.
    fn manner(&self, process: &Glimpse) -> Option<Manner> {
        let name = process.name.as_str();
        match (self.inputs)(process.pid) {
            Inputs::Other => None,
            Inputs::TtyAlone if FILTERS.contains(&name) => Some(Manner::Blocks),
            _ if SHELLS.contains(&name) || name == "tee" => Some(Manner::Blocks),
            // A program turns line editing off in order to read keys.
            _ => (!self.canonical).then_some(Manner::Polls),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each process is a name, a parent and a group, and is numbered from 1, the shell.
    fn guess(group: u32, processes: &[(&str, u32, u32)]) -> (Option<Manner>, bool) {
        let glimpse = |(&(name, parent, group), pid): (&(&str, u32, u32), u32)| Glimpse {
            pid,
            parent,
            group,
            name: name.into(),
            running: false,
            cpu_ticks: 0,
        };
        let processes = &|| processes.iter().zip(1..).map(glimpse).collect();
        let scene =
            Scene { shell: 1, group, canonical: true, processes, inputs: &|_| Inputs::TtyAlone };
        let foreground = scene.foreground();
        (foreground.reader.map(|reader| reader.manner), foreground.sleeping)
    }

    #[test]
    fn only_a_childless_shell_or_filter_is_taken_for_a_reader() {
        let shell = ("bash", 0, 1);
        assert_eq!(guess(1, &[shell]), (Some(Manner::Blocks), false));
        assert_eq!(guess(2, &[shell, ("cat", 1, 2)]), (Some(Manner::Blocks), false));
        assert_eq!(guess(2, &[shell, ("curl", 1, 2)]), (None, false));
        assert_eq!(guess(2, &[shell, ("sh", 1, 2), ("sleep", 2, 2)]), (None, true));
        assert_eq!(guess(1, &[shell, ("sleep", 1, 2)]), (None, false));
    }
}
