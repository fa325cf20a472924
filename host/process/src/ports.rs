//! The TCP ports that processes listen on, and whether they have connections.
//!
//! The `listeners` crate would look through every process of the machine at each call.

use std::collections::{BTreeSet, HashSet};

use crate::socket::{Socket, Wanted};
use crate::system;

/// What some processes do with TCP.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct TcpUse {
    /// Those that they listen on, in ascending order.
    pub ports: Vec<u16>,
    /// One of them has an established connection, and itself listens on no port.
    pub has_client: bool,
}

/// In ascending order.
pub fn listening_ports(pids: &[u32]) -> Vec<u16> {
    ports_of(&sockets(pids, Wanted::Listeners))
}

/// As [`listening_ports`], but it looks at connections too, of which a machine may have many.
pub fn tcp_use(pids: &[u32]) -> TcpUse {
    let sockets = sockets(pids, Wanted::ConnectionsToo);
    let listeners = sockets.iter().filter(|socket| socket.listens_on.is_some());
    let servers: HashSet<u32> = listeners.map(|socket| socket.pid).collect();
    let has_client = sockets.iter().any(|socket| !servers.contains(&socket.pid));
    TcpUse { ports: ports_of(&sockets), has_client }
}

fn sockets(pids: &[u32], wanted: Wanted) -> Vec<Socket> {
    if pids.is_empty() { Vec::new() } else { system::ports::sockets(pids, wanted) }
}

fn ports_of(sockets: &[Socket]) -> Vec<u16> {
    let ports: BTreeSet<u16> = sockets.iter().filter_map(|socket| socket.listens_on).collect();
    ports.into_iter().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_listener_is_found() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        assert!(super::listening_ports(&[std::process::id()]).contains(&port));
    }
}
