//! What particular servers need in a request, and want back from their own replies.

use super::{ask, ask_with};
use crate::support::model::{Answer, Model};
use crate::support::{Value, json};

/// As OpenAI's newer models do, it takes tools only with reasoning off.
fn refusing_to_reason() -> Model {
    Model::with(|request| match request.body["reasoning_effort"].as_str() {
        Some("none") if request.said_by("tool").is_empty() => {
            Answer::call("terminal_list", json!({}))
        }
        Some("none") => Answer::text("hi"),
        _ => Answer::error(400, "Function tools with reasoning_effort are not supported"),
    })
}

/// The model's first reply, as the last request repeats it.
fn sent_back(model: &Model) -> Value {
    let last = model.requests().pop().unwrap();
    last.messages().iter().find(|message| message["role"] == "assistant").unwrap().clone()
}

fn call(id: &str) -> Value {
    json!({ "id": id, "type": "function", "function": { "name": "terminal_list", "arguments": "{}" } })
}

#[test]
fn reasoning_is_turned_off_where_tools_need_that() {
    let model = refusing_to_reason();
    let outcome = ask(&model);
    assert_eq!(outcome.answer(), "hi");
    assert_eq!(outcome.stderr.matches("reasoning_effort=none").count(), 1, "{}", outcome.stderr);
    let efforts = model.requests().into_iter().map(|it| it.body["reasoning_effort"].clone());
    assert_eq!(Value::from_iter(efforts), json!([null, "none", "none"]));
}

#[test]
fn the_users_effort_is_never_overruled() {
    let model = refusing_to_reason();
    let outcome = ask_with(&model, |chat| chat.args(["--request-field", "reasoning_effort=high"]));
    assert!(outcome.failed(1, "model_failed").ends_with("--request-field reasoning_effort=none"));
    assert_eq!(model.requests().len(), 1);
}

#[test]
fn request_fields_are_json_or_text_and_null_leaves_one_out() {
    let model = Model::new([Answer::text("hi")]);
    let fields = ["seed=7", "user=a=b", r#"stop=["x"]"#, "stream_options=null"];
    let flags = fields.map(|field| format!("--request-field={field}"));
    assert_eq!(ask_with(&model, |chat| chat.args(flags)).answer(), "hi");
    let body = model.request(0).body;
    assert_eq!(json!([body["seed"], body["user"], body["stop"]]), json!([7, "a=b", ["x"]]));
    assert_eq!(body.get("stream_options"), None);
}

#[test]
fn what_a_server_adds_to_a_turn_goes_back_streamed_or_not() {
    let signed = |signature| json!({ "google": { "thought_signature": signature } });
    let thought = |text| json!({ "type": "reasoning.text", "index": 0, "text": text });
    let sealed = json!({ "type": "reasoning.encrypted", "index": 0, "data": "D" });
    let mut signed_call = call("a");
    signed_call["extra_content"] = signed("A");
    let message = json!({
        "role": "assistant",
        "content": "",
        "reasoning": "Let me look.",
        "reasoning_details": [thought("Let me look."), sealed],
        "extra_content": signed("M"),
        "tool_calls": [signed_call, call("b")],
    });
    let whole = json!({ "choices": [{ "message": message, "finish_reason": "tool_calls" }] });
    let deltas = [
        json!({ "reasoning": "Let me ", "reasoning_details": [thought("Let me ")] }),
        json!({ "reasoning": "look.", "reasoning_details": [thought("look.")] }),
        json!({ "reasoning": null, "reasoning_details": [sealed], "annotations": [] }),
        json!({ "tool_calls": [call("a")] }),
        json!({ "tool_calls": [signed_call, call("b")], "extra_content": signed("M") }),
    ];
    for answer in [Answer::json(200, &whole), Answer::deltas(deltas, "tool_calls")] {
        let model = Model::new([answer, Answer::text("hi")]);
        assert_eq!(ask(&model).answer(), "hi");
        assert_eq!(sent_back(&model), message);
    }
}

#[test]
fn a_member_that_the_server_will_not_take_back_is_left_out() {
    let reply = json!({ "channel": "analysis", "reasoning": "Hm.", "tool_calls": [call("a")] });
    let model = Model::new([
        Answer::deltas([reply], "tool_calls"),
        Answer::error(400, "messages.2: property 'channel' is unsupported"),
        Answer::text("hi"),
    ]);
    assert_eq!(ask(&model).answer(), "hi");
    let reply = sent_back(&model);
    assert_eq!((reply.get("channel"), &reply["reasoning"]), (None, &json!("Hm.")));
}
