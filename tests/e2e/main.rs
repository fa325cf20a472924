//! End-to-end tests: the real binary, guest and shells, driven as an MCP client drives them.
//!
//! A test that needs a missing program says so and passes, unless `CI=true`.

#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, unused_imports, reason = "most of the support serves the tests for Linux")
)]

mod any_system;
mod support;

// The rest find processes through /proc, and use the Linux sandboxes.
#[cfg(target_os = "linux")]
mod access;
#[cfg(target_os = "linux")]
mod agent_files;
#[cfg(target_os = "linux")]
mod agents;
#[cfg(target_os = "linux")]
mod arguments;
#[cfg(target_os = "linux")]
mod asking;
#[cfg(target_os = "linux")]
mod authoring;
#[cfg(target_os = "linux")]
mod calling;
#[cfg(target_os = "linux")]
mod chatting;
#[cfg(target_os = "linux")]
mod clients;
#[cfg(target_os = "linux")]
mod doctor;
#[cfg(target_os = "linux")]
mod environment;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod input;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod model_api;
#[cfg(target_os = "linux")]
mod nested;
#[cfg(target_os = "linux")]
mod output;
#[cfg(target_os = "linux")]
mod person;
#[cfg(target_os = "linux")]
mod plugins;
#[cfg(target_os = "linux")]
mod portable;
#[cfg(target_os = "linux")]
mod profile;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
mod protocol;
#[cfg(target_os = "linux")]
mod pwsh;
#[cfg(target_os = "linux")]
mod running;
#[cfg(target_os = "linux")]
mod screens;
#[cfg(target_os = "linux")]
mod serving;
#[cfg(target_os = "linux")]
mod sessions;
#[cfg(target_os = "linux")]
mod settings;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod starter;
#[cfg(target_os = "linux")]
mod stray;
#[cfg(target_os = "linux")]
mod teardown;
#[cfg(target_os = "linux")]
mod waiting;
#[cfg(target_os = "linux")]
mod zsh;
