//! The process's own memory.

/// Gives the system back what has been freed. glibc keeps all that lies between blocks in use.
#[allow(unsafe_code)]
pub fn release_freed() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it has no preconditions, and any thread may call it.
    unsafe {
        libc::malloc_trim(0);
    }
}
