//! `ask_person`.

use std::time::Duration;

use termhost_guest_sdk::{Output, Result, arguments, host, person, tool};

use crate::budget::clip;

/// Ask the user a question and wait for the answer. Never ask for a password or other secret: use
/// terminal_handover.
#[tool(title = "Ask the user", read_only, needs_person)]
pub fn ask_person(arguments: Arguments) -> Result<Output> {
    let answer = person::ask(&arguments.question, arguments.timeout_ms.map(Duration::from_millis))?;
    let kept = clip(&answer, host::budget_bytes());
    let truncated = (kept != answer).then_some(true);
    let text = if kept.trim().is_empty() { "[the answer is empty]" } else { &kept };
    Ok(Output::new(text).field("answer", kept.as_str()).optional("truncated", truncated))
}

#[arguments]
pub struct Arguments {
    /// It must make sense alone.
    #[main]
    question: String,
    /// Default 600000.
    timeout_ms: Option<u64>,
}
