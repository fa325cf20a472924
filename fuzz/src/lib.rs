//! Fuzzers for termhost's parsers.

pub mod checks;
