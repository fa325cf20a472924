//! The process tree, as `/proc` shows it.
//!
//! Each look reads it, and the `procfs` crate makes several more system calls for each entry.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::LazyLock;

/// From `<linux/sched.h>`.
const PF_FORKNOEXEC: u32 = 0x40;

/// The fields of a process's or a thread's `stat` that matter here.
#[derive(Debug, Clone)]
pub(super) struct Process {
    pub pid: u32,
    pub name: String,
    pub state: char,
    pub parent: u32,
    pub group: u32,
    pub session: u32,
    /// Its own, and those of the children that it has waited for.
    pub cpu_ticks: u64,
    pub threads: u32,
    /// Changes when the process runs another program.
    pub stack_start: u64,
    /// It still runs its parent's program.
    pub is_fork: bool,
}

impl Process {
    pub fn read(pid: u32) -> Option<Self> {
        Self::parse(pid, &read(format!("/proc/{pid}/stat")).ok()?)
    }

    pub fn read_thread(pid: u32, thread: u32) -> Option<Self> {
        Self::parse(thread, &read(format!("/proc/{pid}/task/{thread}/stat")).ok()?)
    }

    /// A process whose main thread has ended looks like a zombie, but lives on in the others.
    pub fn is_alive(&self) -> bool {
        !matches!(self.state, 'Z' | 'X') || self.threads > 1
    }

    pub fn thread_ids(&self) -> Vec<u32> {
        if self.threads == 1 {
            vec![self.pid]
        } else {
            numbers_in(format!("/proc/{}/task", self.pid))
        }
    }

    fn parse(pid: u32, stat: &str) -> Option<Self> {
        // The name may hold anything, parentheses and spaces included.
        let (name, rest) = stat.split_once('(')?.1.rsplit_once(") ")?;
        let fields: Vec<&str> = rest.splitn(27, ' ').collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        let id = |index| number(index).and_then(|it| u32::try_from(it).ok()).unwrap_or_default();
        Some(Self {
            pid,
            name: name.into(),
            state: fields.first()?.chars().next()?,
            parent: id(1),
            group: id(2),
            session: id(3),
            cpu_ticks: (11..=14).filter_map(number).sum(),
            threads: id(17),
            stack_start: number(25)?,
            is_fork: id(6) & PF_FORKNOEXEC != 0,
        })
    }
}

/// The kernel's name for a process, which is that of its script if it runs one. Where a runtime
/// has renamed its main thread, as Node.js does, the name comes from the command line.
pub fn program_name(pid: u32) -> Option<String> {
    let name = Process::read(pid)?.name;
    let arguments = read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
    let files = || arguments.split('\0').take(3).filter_map(|it| it.rsplit('/').next());
    let file = files().find(|file| file.starts_with(&name)).or_else(|| files().next());
    let file = file.and_then(|file| file.trim_start_matches('-').split(' ').next());
    Some(file.filter(|file| !file.is_empty()).unwrap_or(&name).chars().take(64).collect())
}

/// The descendants of `root` that still run, parents first.
pub fn living_descendants(root: u32) -> Vec<u32> {
    descendants(root).into_iter().filter(Process::is_alive).map(|process| process.pid).collect()
}

/// Parents come before their children.
pub(super) fn descendants(root: u32) -> Vec<Process> {
    descendants_through(root, &numbers_in(format!("/proc/{root}/task")))
}

/// The same of a keeper, whose shell and orphans are all its first thread's.
pub(super) fn kept_by(keeper: u32) -> Vec<Process> {
    descendants_through(keeper, &[keeper])
}

fn descendants_through(root: u32, threads: &[u32]) -> Vec<Process> {
    let everyone = if *LISTS_CHILDREN { Vec::new() } else { everyone() };
    let children_of = |parent: u32, threads: &[u32]| -> Vec<Process> {
        if *LISTS_CHILDREN {
            listed_children(parent, threads).into_iter().filter_map(Process::read).collect()
        } else {
            everyone.iter().filter(|process| process.parent == parent).cloned().collect()
        }
    };
    let mut found = children_of(root, threads);
    let mut visited = 0;
    while let Some(process) = found.get(visited) {
        found.extend(children_of(process.pid, &process.thread_ids()));
        visited += 1;
    }
    found
}

pub(super) fn children(parent: u32) -> Vec<u32> {
    if *LISTS_CHILDREN {
        return listed_children(parent, &numbers_in(format!("/proc/{parent}/task")));
    }
    everyone().into_iter().filter(|it| it.parent == parent).map(|it| it.pid).collect()
}

pub(super) fn open_descriptors(pid: u32) -> Vec<i32> {
    numbers_in(format!("/proc/{pid}/fd"))
}

/// What a process's descriptors are open on, such as `socket:[1234]`.
pub(super) fn descriptor_targets(pid: u32) -> impl Iterator<Item = PathBuf> {
    let target = move |fd| fs::read_link(format!("/proc/{pid}/fd/{fd}")).ok();
    open_descriptors(pid).into_iter().filter_map(target)
}

/// Reads a file of `/proc`, which has no size to ask for and need not be UTF-8.
pub(super) fn read(path: impl AsRef<Path>) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(1024);
    File::open(path)?.take(u64::MAX).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Some kernels are built without the `children` files.
static LISTS_CHILDREN: LazyLock<bool> =
    LazyLock::new(|| Path::new("/proc/thread-self/children").exists());

pub(super) fn listed_children(parent: u32, threads: &[u32]) -> Vec<u32> {
    let list = |thread| read(format!("/proc/{parent}/task/{thread}/children")).unwrap_or_default();
    let lists: String = threads.iter().map(list).collect();
    lists.split_ascii_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

fn everyone() -> Vec<Process> {
    numbers_in("/proc".into()).into_iter().filter_map(Process::read).collect()
}

fn numbers_in<T: FromStr>(folder: String) -> Vec<T> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}
