//! What the tests share: scratch folders, an MCP client, assertions and deadlines.

mod client;
pub mod model;
mod platform;
#[cfg(target_os = "linux")]
pub mod process;
mod reply;
mod scene;
#[cfg(target_os = "linux")]
mod seat;
mod shell;
mod terminal;

use std::io::Write;
use std::time::{Duration, Instant};

pub use client::{Host, meta_without_handshake};
pub use reply::Reply;
pub use scene::{GATE, Scene};
#[cfg(target_os = "linux")]
pub use seat::Seat;
pub use serde_json::{Value, json};
pub use shell::Shell;
pub(crate) use shell::in_each_shell;
pub use terminal::{Agent, Terminal};

/// How long anything may take. Only a failing test waits this long.
pub const DEADLINE: Duration = Duration::from_secs(60);

/// A Bash terminal with the default settings, in a scene of its own.
pub fn bash() -> Terminal {
    Scene::new().host(&[]).open(json!({}))
}

/// Waits for something that sends no event, such as the end of another program's process.
#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < DEADLINE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Reports that the running test, or a part of it, cannot run here.
pub fn skip(reason: &str) {
    assert!(std::env::var("CI").as_deref() != Ok("true"), "CI may skip nothing, but {reason}");
    let test = std::thread::current();
    // Unlike `eprintln!`, this is not captured.
    let note = format!("skipped {}: {reason}\n", test.name().unwrap());
    std::io::stderr().write_all(note.as_bytes()).unwrap();
}

/// Skips the rest of the test unless all these programs are installed.
macro_rules! needs {
    ($($program:literal),+) => {$(
        if which::which($program).is_err() {
            return $crate::support::skip(concat!($program, " is not installed"));
        }
    )+};
}
pub(crate) use needs;
