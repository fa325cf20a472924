//! A TCP socket, as each system reports it.

/// One process's socket, which listens or has an established connection.
pub struct Socket {
    pub pid: u32,
    pub listens_on: Option<u16>,
}

/// Which sockets to report.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Listeners,
    ConnectionsToo,
}
