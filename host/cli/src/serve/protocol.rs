//! What `serve` and a client say to each other after the greeting: one JSON value a line.
//!
//! A connection may list the tools, and ends with at most one call. Closing it cancels the call.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use termhost_schema::Tool;
use termhost_types::{Answer, Failure, MAX_RESULT_BYTES, Output, Question};

/// Changes when the two ends would no longer understand each other.
pub const VERSION: u32 = 1;

/// More than the 32 MiB that arguments may take, so that it is the runtime that draws the line.
pub const MAX_REQUEST_BYTES: u64 = 33 << 20;
/// Text may grow six times when escaped, and fields may take eight times the cap.
pub const MAX_REPLY_BYTES: u64 = 16 * MAX_RESULT_BYTES as u64;

/// From the client.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Tools,
    Call(Call),
    Answer { number: u64, answer: Answer },
}

#[derive(Serialize, Deserialize)]
pub struct Call {
    pub tool: String,
    pub arguments: Value,
    /// Tools to confirm besides the server's. It is the one setting that can only restrict a call.
    pub confirm: Vec<String>,
    /// Whether a program reads the result, which then has the cap as its budget.
    #[serde(default)]
    pub for_program: bool,
}

/// From the server.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Tools(Vec<Tool>),
    /// The call has a question, which stays open until the next reply.
    Ask(Asking),
    /// The question is no longer open.
    Withdraw,
    Done(Output),
    Failed(Failure),
}

#[derive(Serialize, Deserialize)]
pub struct Asking {
    /// Keeps a late answer from passing for that of the next question.
    pub number: u64,
    /// Of the caller, whose workspace is the folder that both ends are in.
    pub owner: String,
    pub mode: String,
    pub question: Question,
}

pub fn not_granted() -> Failure {
    Failure::new(
        "not_granted",
        "termhost serve runs in this folder, and takes calls only from its own user's processes \
         outside an agent's terminals",
    )
}
