//! Waiting for what the system gives no notice of.

use std::time::{Duration, Instant};

/// Tries `attempt` until it succeeds or `limit` has passed. Returns whether it succeeded.
pub fn retry(limit: Duration, mut attempt: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + limit;
    while !attempt() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    true
}
