//! `termhost chat`, on a scripted model: one request in a pipe, and a person at a real terminal.

mod at_a_terminal;
mod one_request;

use crate::support::model::{Answer, Request};
use crate::support::{Value, json};

/// Text that would act on a terminal, between text that must read properly.
const UNRULY: [&str; 3] =
    ["one\r", "\ntwo 👩\u{200d}💻 \x1b]0;title\x07\x1b", "[31m\u{9b}2J\x7f\rover\u{202e}end"];

fn open() -> Answer {
    Answer::call("terminal_open", json!({ "name": "main" }))
}

fn send(text: &str) -> (&'static str, Value) {
    ("terminal_send", json!({ "sessionId": "main", "text": text }))
}

fn pieces(texts: &[&str], finish_reason: &str) -> Answer {
    Answer::deltas(texts.iter().map(|text| json!({ "content": text })), finish_reason)
}

/// The results of the tools, once it is checked that a strict server would take this history.
#[track_caller]
fn results(request: &Request) -> Vec<&str> {
    let (mut unanswered, mut previous) = (Vec::new(), "");
    for message in request.messages() {
        let role = message["role"].as_str().unwrap();
        if role == "tool" {
            assert_eq!(&message["tool_call_id"], unanswered.remove(0));
        } else {
            assert!(unanswered.is_empty(), "a call has no result: {}", request.body["messages"]);
        }
        assert!(role != "user" || matches!(previous, "system" | "assistant"), "{previous}, user");
        for call in message["tool_calls"].as_array().into_iter().flatten() {
            let arguments = call["function"]["arguments"].as_str().unwrap();
            assert!(serde_json::from_str::<Value>(arguments).is_ok(), "{arguments}");
            unanswered.push(&call["id"]);
        }
        previous = role;
    }
    assert!(unanswered.is_empty());
    request.said_by("tool")
}
