//! The TCP ports that processes listen on.

use std::collections::HashSet;

use super::process::{descriptor_targets, read};

const LISTENING: &str = "0A";

pub fn listening(pids: &[u32]) -> Vec<u16> {
    let targets = pids.iter().flat_map(|&pid| descriptor_targets(pid));
    let inode = |target: &str| Some(target.strip_prefix("socket:[")?.strip_suffix(']')?.to_owned());
    let sockets: HashSet<String> = targets.filter_map(|target| inode(target.to_str()?)).collect();
    if sockets.is_empty() {
        // The tables take milliseconds to read.
        return Vec::new();
    }
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].map(|table| read(table).unwrap_or_default());
    let port = |row: &str| {
        let fields: Vec<&str> = row.split_ascii_whitespace().collect();
        let is_ours = *fields.get(3)? == LISTENING && sockets.contains(*fields.get(9)?);
        u16::from_str_radix(fields[1].rsplit(':').next()?, 16).ok().filter(|_| is_ours)
    };
    tables.iter().flat_map(|table| table.lines()).filter_map(port).collect()
}
