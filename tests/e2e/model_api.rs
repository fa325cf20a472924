//! How `termhost chat` deals with a model's server.

mod dialects;
mod failures;
mod key;
mod streams;

use std::process::{Command, Stdio};

use crate::support::model::{Answer, KEY, Model};
use crate::support::{Scene, Value, json};

/// What `chat --json` printed.
struct Outcome {
    json: Value,
    stderr: String,
    exit: Option<i32>,
}

impl Outcome {
    #[track_caller]
    fn answer(&self) -> &str {
        assert_eq!(self.exit, Some(0), "{}\n{}", self.json, self.stderr);
        self.json["output"].as_str().unwrap()
    }

    /// Returns the message.
    #[track_caller]
    fn failed(&self, exit: i32, code: &str) -> &str {
        let error = &self.json["error"];
        assert_eq!((self.exit, error["code"].as_str()), (Some(exit), Some(code)), "{}", self.json);
        error["message"].as_str().unwrap()
    }
}

fn ask(model: &Model) -> Outcome {
    ask_with(model, |chat| chat)
}

fn ask_with(model: &Model, change: impl FnOnce(&mut Command) -> &mut Command) -> Outcome {
    let scene = Scene::new();
    let mut chat = model.chat(&scene);
    let output = change(&mut chat).args(["--json", "hello"]).stdin(Stdio::null()).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let json = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{stderr}"));
    Outcome { json, stderr, exit: output.status.code() }
}

#[test]
fn a_request_streams_and_asks_for_its_count() {
    let model = Model::new([Answer::text("hi")]);
    let outcome = ask_with(&model, |chat| {
        let url = format!(" {}/v1/chat/completions/?version=2\r", model.address);
        chat.env("OPENAI_BASE_URL", url).env("OPENAI_API_KEY", format!("\"{KEY}\"\n"))
    });
    assert_eq!(outcome.answer(), "hi");

    let request = model.request(0);
    assert_eq!(request.target, "/v1/chat/completions?version=2");
    assert_eq!(request.headers["authorization"], format!("Bearer {KEY}"));
    assert_eq!(request.body["model"], "scripted");
    assert_eq!(request.body["stream"], true);
    assert_eq!(request.body["stream_options"], json!({ "include_usage": true }));
    assert_eq!(request.body["tools"][0]["function"]["parameters"]["type"], "object");
}

#[test]
fn an_empty_list_of_tools_is_left_out() {
    let (model, scene) = (Model::new([Answer::text("hi")]), Scene::new());
    assert!(
        scene.command().args(["plugin", "disable", "terminal"]).output().unwrap().status.success()
    );
    assert!(model.chat(&scene).arg("hello").output().unwrap().status.success());
    assert_eq!(model.request(0).body.get("tools"), None);
}

#[test]
fn unusable_settings_are_rejected_unquoted() {
    let model = Model::new([]);
    for (name, value) in [
        ("OPENAI_BASE_URL", " ".to_owned()),
        ("OPENAI_BASE_URL", format!("ftp://me:private@{}", model.address)),
        ("OPENAI_BASE_URL", "http://me:private@".to_owned()),
        ("OPENAI_API_KEY", "private\nkey".to_owned()),
    ] {
        let outcome = ask_with(&model, |chat| chat.env(name, &value));
        let message = outcome.failed(2, "invalid_argument");
        assert!(message.contains(name) && !message.contains("private"), "{message}");
    }
    assert!(model.requests().is_empty());
}

#[test]
fn a_local_server_needs_no_key_certificates_or_proxy() {
    let (model, proxy) = (Model::new([Answer::text("hi")]), Model::new([]));
    let outcome = ask_with(&model, |chat| {
        chat.env_remove("OPENAI_API_KEY")
            .env("DEEPSEEK_API_KEY", KEY)
            .envs([("SSL_CERT_FILE", "/dev/null"), ("SSL_CERT_DIR", ".")])
            .env("HTTP_PROXY", format!("http://{}", proxy.address))
    });
    assert_eq!(outcome.answer(), "hi");
    assert_eq!(model.request(0).headers.get("authorization"), None);
    assert!(proxy.requests().is_empty());
}

#[test]
fn a_refused_option_is_dropped_for_the_rest_of_the_chat() {
    let detail = json!([{ "type": "extra_forbidden", "loc": ["body", "stream_options"] }]);
    let model = Model::new([
        Answer::json(422, &json!({ "detail": detail })),
        Answer::call("terminal_list", json!({})),
        Answer::text("hi"),
    ]);
    assert_eq!(ask(&model).answer(), "hi");
    let asked = model.requests().into_iter().map(|it| it.body.get("stream_options").is_some());
    assert_eq!(Vec::from_iter(asked), [true, false, false]);
}

#[test]
fn reasoning_goes_back_only_to_a_server_that_wants_it() {
    let call = json!({ "tool_calls": [{ "id": "a", "function": { "name": "terminal_list" } }] });
    let thinking_in = |member: &str| {
        let thoughts = [json!({ member: "Let me " }), json!({ member: "look." }), call.clone()];
        Answer::deltas(thoughts, "tool_calls")
    };
    let silent = || Answer::deltas([call.clone()], "tool_calls");
    let demand = Answer::error(400, "The `reasoning_content` must be passed back to the API.");
    for (script, expected) in [
        (vec![thinking_in("reasoning_content"), silent()], json!(["Let me look.", ""])),
        (vec![thinking_in("reasoning")], json!([null])),
        (vec![silent(), demand], json!([""])),
    ] {
        let model = Model::new(script.into_iter().chain([Answer::text("hi")]));
        assert_eq!(ask(&model).answer(), "hi");
        let last = model.requests().pop().unwrap();
        let replies = last.messages().iter().filter(|it| it["role"] == "assistant");
        assert_eq!(Value::from_iter(replies.map(|it| it["reasoning_content"].clone())), expected);
    }
}

#[test]
fn malformed_arguments_are_not_sent_back() {
    let model = Model::calling(&[("terminal_list", json!("{\"a\":"))]);
    assert!(ask(&model).answer().starts_with("invalid_argument"));
    let request = model.request(1);
    let [.., reply, result] = request.messages() else { panic!("too few messages") };
    assert_eq!(reply["tool_calls"][0]["function"]["arguments"], "{}");
    assert_eq!(reply["tool_calls"][0]["id"], result["tool_call_id"]);
}
