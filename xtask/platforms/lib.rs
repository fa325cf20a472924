//! The platform modules of the crates that cannot be linted for another system as a whole,
//! since wasmtime and ring need that system's C compiler.

#![allow(dead_code, unused_imports, reason = "their callers are not here")]

#[path = "../../host/cli/src/platform/mod.rs"]
mod cli;
