//! What all the processes under one warden have open, and have written.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::FileTypeExt;
use std::path::Path;
use std::sync::LazyLock;

use super::process::{Process, descendants, descriptor_targets, living_descendants, read};
use crate::news::{Pulse, UnixSockets};

pub fn unix_sockets(warden: u32) -> UnixSockets {
    // They differ where the warden has a network of its own.
    let mut tables = Vec::from(
        [warden, std::process::id()]
            .map(|it| read(format!("/proc/{it}/net/unix")).unwrap_or_default()),
    );
    tables.dedup();
    let held = |pid| descriptor_targets(pid).map(move |target| (target, pid));
    let holders = HashMap::<_, _>::from_iter(living_descendants(warden).into_iter().flat_map(held));
    let mut sockets = UnixSockets::default();
    for (inode, path) in tables.iter().flat_map(|table| table.lines()).filter_map(parse) {
        match holders.get(Path::new(&format!("socket:[{inode}]"))) {
            Some(pid) => {
                let folder = fs::read_link(format!("/proc/{pid}/cwd")).unwrap_or_default();
                sockets.own.extend(inode.parse().ok().zip(folder.join(path).canonicalize().ok()));
            }
            None => sockets
                .foreign
                .extend(path.starts_with('/').then(|| fs::canonicalize(path).ok()).flatten()),
        }
    }
    sockets.foreign.retain(|path| path.metadata().is_ok_and(|it| it.file_type().is_socket()));
    sockets
}

/// The inode and the path of a socket that listens, or takes datagrams, at a path.
fn parse(row: &str) -> Option<(&str, &str)> {
    const LISTENS: &str = "00010000";
    const DATAGRAMS: &str = "0002";
    let fields = Vec::from_iter(row.split_ascii_whitespace().take(7));
    let &[_, _, _, flags, kind, _, inode] = &fields[..] else { return None };
    let path = row.split_once(&format!(" {inode} "))?.1;
    ((flags == LISTENS || kind == DATAGRAMS) && !path.starts_with('@')).then_some((inode, path))
}

pub fn pulse(warden: u32) -> Option<Pulse> {
    let (mut ran, mut wrote) = (DefaultHasher::new(), DefaultHasher::new());
    for process in descendants(warden).into_iter().filter(Process::is_alive) {
        let pid = process.pid;
        let counters = read(format!("/proc/{pid}/io")).unwrap_or_default();
        (pid, counters.lines().find(|line| line.starts_with("write_bytes"))).hash(&mut wrote);
        for thread in process.thread_ids() {
            (thread, read(format!("/proc/{pid}/task/{thread}/schedstat")).ok()).hash(&mut ran);
        }
    }
    // Some kernels are built without them.
    static HAS_COUNTS: LazyLock<bool> = LazyLock::new(|| {
        ["io", "schedstat"]
            .iter()
            .all(|it| read(format!("/proc/self/{it}")).is_ok_and(|it| it != "0 0 0\n"))
    });
    HAS_COUNTS.then(|| Pulse { ran: ran.finish(), wrote: wrote.finish() })
}
