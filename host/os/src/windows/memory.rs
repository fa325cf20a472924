//! The process's own memory.

/// The system's heap gives back what has been freed by itself.
pub fn release_freed() {}
