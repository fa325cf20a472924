//! What a reply may take.

use std::time::Duration;

pub const MAX_CALLS: usize = 256;
pub const MAX_REPLY_BYTES: usize = 16 << 20;
/// A local model on a CPU can spend minutes loading, and reading a long conversation.
pub const MAX_SILENCE: Duration = Duration::from_secs(15 * 60);
