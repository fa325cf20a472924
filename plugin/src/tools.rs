//! One module for each tool, and the arguments that several share.
//!
//! The doc comments of tools and their arguments are what a model reads, in every request.

pub mod ask;
pub mod close;
mod commands;
pub mod handover;
pub mod list;
pub mod open;
pub mod read;
pub mod send;
pub mod signal;

use std::time::Duration;

use termhost_guest_sdk::arguments;
use termhost_guest_sdk::terminal::Wait;

#[arguments]
enum Until {
    Done,
}

fn wait(pattern: Option<String>, until: Option<Until>, timeout_ms: Option<u64>) -> Wait {
    Wait {
        pattern: given(pattern),
        until_done: until.is_some(),
        timeout: timeout_ms.map(Duration::from_millis),
    }
}

/// Models that fill in every argument write `""` for the ones they do not want.
fn given(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.is_empty())
}
