//! What capabilities let a guest reach, in plain Rust. `imports` checks the grant first.

pub(crate) mod programs;
pub(crate) mod scratch;
pub(crate) mod store;
pub(crate) mod terminals;
pub(crate) mod web;
pub(crate) mod workspace;

use termhost_types::Failure;

/// The most that a guest reads, writes, sends or receives in one piece.
const MAX_TRANSFER_BYTES: usize = 16 << 20;

fn too_large(what: &str) -> Failure {
    Failure::limit_reached(format!("{what} is over {} MiB", MAX_TRANSFER_BYTES >> 20))
}
