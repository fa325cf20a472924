//! What several parts of termhost need of the operating system.

pub mod files;
