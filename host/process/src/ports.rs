//! The TCP ports that processes listen on.
//!
//! The `listeners` crate would look through every process of the machine at each call.

use crate::system;

/// In ascending order.
pub fn listening_ports(pids: &[u32]) -> Vec<u16> {
    let mut ports = if pids.is_empty() { Vec::new() } else { system::ports::listening(pids) };
    ports.sort_unstable();
    ports.dedup();
    ports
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
