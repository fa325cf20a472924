//! Replies, as real servers spell them.

use super::ask;
use crate::support::model::{Answer, Model, delta, event};
use crate::support::{Value, json};

const DONE: &str = "data: [DONE]\n\n";

fn text(text: &str) -> String {
    delta(json!({ "content": text }))
}

fn finish(reason: &str) -> String {
    event(&json!({ "choices": [{ "delta": {}, "finish_reason": reason }] }))
}

fn call(index: u8, name: Option<&str>, arguments: &str) -> String {
    let function = json!({ "name": name, "arguments": arguments });
    delta(json!({ "tool_calls": [{ "index": index, "function": function }] }))
}

#[test]
fn every_spelling_gives_the_same_answer() {
    let (words, stop) = (text("café ") + &text("测试"), finish("stop"));
    let clean = format!("{words}{stop}{DONE}");
    let nulls = event(&json!({
        "error": null,
        "usage": null,
        "choices": [{ "delta": { "content": null, "tool_calls": null }, "finish_reason": "" }],
    }));
    let parts = json!({ "content": [{ "type": "text", "text": "café 测试" }] });
    let whole = json!({ "choices": [{ "message": { "content": "café 测试" } }] });
    for (name, answer) in [
        ("a byte at a time", Answer::stream(clean.bytes().map(|byte| [byte]))),
        ("CRLF, no blank", Answer::stream([clean.replace('\n', "\r\n").replace(": ", ":")])),
        ("a BOM", Answer::stream(["\u{feff}", &clean])),
        ("comments", Answer::stream(["\n: keep-alive\n\nevent: ping\ndata: -\n\n", &clean])),
        ("nulls", Answer::stream([&*nulls, &words, &nulls, &stop])),
        ("parts", Answer::deltas([parts], "stop")),
        ("no reason", Answer::stream([&words, DONE])),
        ("no last blank line", Answer::stream([&words, DONE.trim()])),
        ("dropped at the end", Answer::stream([&*words, &stop]).broken()),
        ("open after the reason", Answer::stream([&*words, &stop]).stalled()),
        ("open after [DONE]", Answer::stream([&*clean]).stalled()),
        ("mislabelled", Answer::body(200, "application/json", &clean)),
        ("not streamed", Answer::body(200, "application/json", &format!("\n\n{whole}"))),
    ] {
        let outcome = ask(&Model::new([answer]));
        assert_eq!(outcome.json["output"], "café 测试", "{name}: {}", outcome.json);
    }
}

#[test]
fn half_a_surrogate_pair_costs_one_character() {
    let half = text("a HALF b").replace("HALF", r"\ud83e");
    let outcome = ask(&Model::new([Answer::stream([&half, DONE])]));
    assert_eq!(outcome.json["output"], "a \u{fffd} b");
}

#[test]
fn tokens_are_read_in_each_form() {
    let count = |usage: Value| event(&json!({ "choices": [], "usage": usage }));
    let so_far = count(json!({ "prompt_tokens": 30, "completion_tokens": 1 }));
    let deepseek = count(
        json!({ "prompt_tokens": 30, "prompt_cache_hit_tokens": 20, "completion_tokens": 5 }),
    );
    for answer in [
        Answer::text("hi").usage(30, 20, 5),
        Answer::stream([text("hi"), so_far, finish("stop"), deepseek, count(Value::Null)]),
    ] {
        let usage = &ask(&Model::new([answer])).json["usage"];
        let counts = ["inputTokens", "cachedInputTokens", "outputTokens"].map(|it| &usage[it]);
        assert_eq!(counts, [30, 20, 5], "{usage}");
    }
}

#[test]
fn calls_run_however_they_come() {
    let open = Some("terminal_open");
    let interleaved = Answer::stream([
        call(0, open, "{\"name\""),
        call(1, open, ""),
        call(1, None, "{\"name\":\"second\"}"),
        call(0, open, ":\"first\"}"),
        finish("stop"),
    ]);
    let calls = ["first", "second"]
        .map(|name| json!({ "function": { "name": open, "arguments": { "name": name } } }));
    let whole = Answer::json(200, &json!({ "choices": [{ "message": { "tool_calls": calls } }] }));
    for answer in [interleaved, whole] {
        let model = Model::new([answer, Answer::text("hi")]);
        assert_eq!(ask(&model).answer(), "hi");
        let request = model.request(1);
        let [first, second] = request.said_by("tool")[..] else { panic!("{request:?}") };
        assert!(first.contains("first") && second.contains("second"), "{first}\n{second}");
    }
}

#[test]
fn a_reply_that_fails_unseen_is_asked_for_again() {
    let half = call(0, Some("terminal_open"), "{}");
    let thought = delta(json!({ "reasoning_content": "Hm." }));
    for first in [
        Answer::stream([&*half]),
        Answer::stream([&*half, "data: {\"cho"]).broken(),
        Answer::stream([half, finish("insufficient_system_resource")]),
        Answer::stream([thought, event(&json!({ "error": { "message": "overloaded" } }))]),
        Answer::stream([DONE]),
    ] {
        let model = Model::new([first, Answer::text("hi")]);
        assert_eq!(ask(&model).answer(), "hi");
        assert_eq!(model.request(0).body, model.request(1).body);
    }
}

#[test]
fn a_reply_that_fails_after_its_text_is_not() {
    for (rest, expected) in [
        (String::new(), "broke off"),
        ("data: {\"cho".to_owned(), "broke off"),
        ("data: {\"cho\n\n".to_owned(), "no completion"),
        (event(&json!({ "error": { "message": "overloaded" } })), "overloaded"),
        ("event: error\ndata: out of memory\n\n".to_owned(), "out of memory"),
        (finish("insufficient_system_resource"), "insufficient_system_resource"),
    ] {
        let model = Model::new([Answer::stream([text("So far"), rest])]);
        let outcome = ask(&model);
        assert!(outcome.failed(1, "model_failed").contains(expected), "{}", outcome.json);
        assert_eq!(model.requests().len(), 1);
    }
}

#[test]
fn a_reply_has_a_limit() {
    let thought = delta(json!({ "reasoning_content": "x".repeat(1 << 20) }));
    let endless_line = format!("data: {}", "x".repeat(17 << 20));
    for pieces in [
        vec![thought; 17],
        vec![delta(json!({ "reasoning_details": [{ "text": "x".repeat(1 << 20) }] })); 17],
        vec![format!("{{{endless_line}")],
        vec![endless_line],
        vec![call(0, Some("terminal_list"), "{}"); 257],
    ] {
        let outcome = ask(&Model::new([Answer::stream(pieces).stalled()]));
        assert!(outcome.failed(1, "model_failed").contains("is over 16 MiB or 256 tool calls"));
    }
}
