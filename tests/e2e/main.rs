//! End-to-end tests: the real binary, guest and shells, driven as an MCP client drives them.
//!
//! A test that needs a missing program says so and passes, unless `CI=true`.

// The tests find processes through /proc, and use the Linux sandboxes.
#![cfg(target_os = "linux")]

mod access;
mod agent_files;
mod agents;
mod arguments;
mod asking;
mod authoring;
mod calling;
mod chatting;
mod clients;
mod doctor;
mod environment;
mod faults;
mod history;
mod input;
mod limits;
mod model_api;
mod output;
mod person;
mod plugins;
mod portable;
mod programs;
mod protocol;
mod pwsh;
mod screens;
mod serving;
mod sessions;
mod settings;
mod soak;
mod starter;
mod stray;
mod support;
mod teardown;
mod waiting;
