//! Questions in revision 2026-07-28, where each is a result and the client repeats the call.

use std::rc::Rc;

use super::message;
use crate::support::*;

const CONFIRM_OPEN: [&str; 2] = ["--confirm", "terminal_open"];

#[test]
fn only_a_yes_runs_the_call_and_it_runs_once() {
    let host = host(&Scene::new(), &CONFIRM_OPEN, &[]);
    let open = call("terminal_open", json!({}));
    for no in [
        json!({ "action": "decline", "content": { "allow": true } }),
        json!({ "action": "cancel" }),
        json!({ "action": "accept", "content": { "allow": false } }),
    ] {
        let asked = ask(&host, &open);
        finish(&host, retry(&open, &asked, no)).refused("declined", "terminal_open");
    }
    let asked = ask(&host, &open);
    let form = &asked["inputRequests"]["question"];
    assert_eq!(form["method"], "elicitation/create");
    assert_eq!(form["params"]["requestedSchema"]["properties"]["allow"]["default"], false);
    assert_eq!(form["params"]["_meta"]["termhost/question"]["tool"], "terminal_open");
    assert_eq!(terminals(&host), 0);

    finish(&host, retry(&open, &asked, yes())).ok();
    assert_invalid(&host, retry(&open, &asked, yes()), "requestState");
    assert_eq!(terminals(&host), 1);
}

#[test]
fn one_call_may_ask_several_times() {
    let scene = Scene::new();
    let host = host(&scene, &["--person", "--confirm", "ask_person"], &[]);
    let exchanges = [("", json!({ "allow": true })), ("Why?", json!({ "answer": "So." }))];
    converse(&host, "ask_person", json!({ "question": "Why?" }), &exchanges).says("So.");

    let arguments = json!({ "name": "a", "writable": [scene.folder(scene.outside.join("data"))] });
    converse(&host, "terminal_open", arguments, &[("data\".", json!({ "allow": true }))]).ok();
    let touch = json!({ "sessionId": "a", "text": "touch ~/data/a" });
    finish(&host, call("terminal_send", touch)).exits(0);
}

#[test]
fn a_state_works_only_for_its_own_call() {
    let scene = Scene::new();
    let host = host(&scene, &["--multi-agent", "--confirm", "terminal_open"], &[]);
    let open = owned_by("a", &scene, call("terminal_open", json!({ "name": "x" })));
    let answered = retry(&open, &ask(&host, &open), yes());
    for (place, other, naming) in [
        ("/requestState", json!("0".repeat(32)), "requestState"),
        ("/requestState", json!(""), "requestState"),
        ("/requestState", json!(7), "tools/call"),
        ("/name", json!("terminal_list"), "requestState"),
        ("/arguments/name", json!("y"), "requestState"),
        ("/_meta/termhost~1caller/owner", json!("b"), "requestState"),
        ("/_meta/termhost~1caller/mode", json!("danger-full-access"), "requestState"),
        ("/inputResponses/question", json!(true), "inputResponses"),
    ] {
        let mut changed = answered.clone();
        *changed.pointer_mut(place).unwrap() = other;
        assert_invalid(&host, changed, naming);
    }
    finish(&host, answered).ok();
}

#[test]
fn an_answer_without_a_state_or_a_state_without_an_answer_is_asked_again() {
    let host = host(&Scene::new(), &CONFIRM_OPEN, &[]);
    let open = call("terminal_open", json!({}));
    let first = ask(&host, &retry(&open, &json!({}), yes()));
    let mut unanswered = retry(&open, &first, yes());
    unanswered["inputResponses"] = json!({ "another": yes() });
    let second = ask(&host, &unanswered);
    assert_eq!(first["inputRequests"], second["inputRequests"]);
    assert_eq!(terminals(&host), 0);
    assert_invalid(&host, retry(&open, &first, yes()), "requestState");
    finish(&host, retry(&open, &second, yes())).ok();
}

#[test]
fn the_wait_for_an_answer_runs_on_between_rounds() {
    let host =
        host(&Scene::new(), &["--confirm", "terminal_open", "--confirm-wait-ms", "300"], &[]);
    let open = call("terminal_open", json!({}));
    let mut answer = host.request("tools/call", open.clone());
    until("the question lapses", || {
        let asked = answer["result"].clone();
        let is_open = asked["resultType"] == "input_required";
        if is_open {
            answer = host.request("tools/call", repeat(&open, &asked));
        }
        !is_open
    });
    Reply::new(answer, open.to_string()).refused("declined", "nobody answered");
}

#[test]
fn a_release_ends_a_parked_call_and_so_does_a_stop() {
    let scene = Scene::new();
    let host = host(&scene, &["--multi-agent", "--confirm", "terminal_open"], &[]);
    let [a, b] = ["a", "b"].map(|it| owned_by(it, &scene, call("terminal_open", json!({}))));
    let [asked_a, asked_b, _] = [&a, &b, &b].map(|open| ask(&host, open));
    let release = json!({ "owner": "a", "_meta": a["_meta"] });
    assert!(host.request("termhost/release", release)["result"].is_object());
    finish(&host, retry(&a, &asked_a, yes())).refused("no_session", "released");
    finish(&host, retry(&b, &asked_b, yes())).ok();
    host.close_stdin();
    assert!(host.wait().success());
}

#[test]
fn cancelling_a_later_round_interrupts_the_command() {
    let scene = Scene::new();
    let host = host(&scene, &["--confirm", "terminal_send"], &[]);
    finish(&host, call("terminal_open", json!({ "name": "a" }))).ok();
    let send = call("terminal_send", json!({ "sessionId": "a", "text": scene.sleeper }));
    let id = host.begin("tools/call", retry(&send, &ask(&host, &send), yes()));
    until("the command runs", || scene.sleepers().len() == 1);
    host.cancel(id);
    finish(&host, call("terminal_read", json!({ "sessionId": "a", "until": "done" }))).exits(130);
}

#[test]
fn parked_calls_have_a_limit() {
    let host = host(&Scene::new(), &CONFIRM_OPEN, &[]);
    let open = call("terminal_open", json!({}));
    let parked = Vec::from_iter((0..64).map(|_| ask(&host, &open)));
    finish(&host, open.clone()).refused("limit_reached", "64");
    finish(&host, retry(&open, &parked[0], yes())).ok();
    ask(&host, &open);
}

#[test]
fn a_request_without_forms_gets_none() {
    let host = host(&Scene::new(), &CONFIRM_OPEN, &[]);
    let open = call("terminal_open", json!({}));
    for capabilities in [json!({}), json!({ "elicitation": { "url": {} } })] {
        for mut request in [open.clone(), repeat(&open, &ask(&host, &open))] {
            request["_meta"] = meta_without_handshake(capabilities.clone());
            finish(&host, request).refused("no_person", "--person");
        }
    }
}

#[test]
fn a_client_without_forms_has_an_attached_person_asked() {
    let scene = Scene::new();
    let host = host(&scene, &["--person"], &[]);
    finish(&host, call("terminal_open", json!({ "name": "main" }))).ok();
    let mut person = Seat::attach(&scene, &["main"]);
    person.sees("The agent has control");
    // The cursor comes with the first frame, and by then the host knows that a person is here.
    until("the screen is drawn", || !person.screen().hide_cursor());

    let mut request = call("ask_person", json!({ "question": "Which colour?" }));
    request["_meta"] = meta_without_handshake(json!({}));
    let id = host.begin("tools/call", request);
    person.sees("Questions waiting").chooses("a").sees("Which colour?").types("green\r");
    Reply::new(host.answer(id), "ask_person".into()).is(json!({ "answer": "green" }));
}

pub fn host(scene: &Rc<Scene>, flags: &[&str], env: &[(&str, &str)]) -> Host {
    Host::spawn(scene, scene.command().arg("mcp").args(flags).envs(env.to_vec()))
}

/// Calls `tool`. Each exchange is how a question ends, and the form as the person fills it.
#[track_caller]
pub fn converse(host: &Host, tool: &str, arguments: Value, exchanges: &[(&str, Value)]) -> Reply {
    let mut request = call(tool, arguments);
    for (ending, content) in exchanges {
        let asked = ask(host, &request);
        assert!(message(&asked["inputRequests"]["question"]).ends_with(ending), "{asked}");
        request = retry(&request, &asked, json!({ "action": "accept", "content": content }));
    }
    finish(host, request)
}

fn call(tool: &str, arguments: Value) -> Value {
    let meta = meta_without_handshake(json!({ "elicitation": { "form": {} } }));
    json!({ "name": tool, "arguments": arguments, "_meta": meta })
}

fn owned_by(owner: &str, scene: &Scene, mut call: Value) -> Value {
    call["_meta"]["termhost/caller"] =
        json!({ "owner": owner, "workspace": scene.workspace, "mode": "read-only" });
    call
}

fn repeat(call: &Value, asked: &Value) -> Value {
    let mut call = call.clone();
    call["requestState"] = asked["requestState"].clone();
    call
}

fn retry(call: &Value, asked: &Value, answer: Value) -> Value {
    let mut call = repeat(call, asked);
    call["inputResponses"] = json!({ "question": answer });
    call
}

fn yes() -> Value {
    json!({ "action": "accept", "content": { "allow": true } })
}

#[track_caller]
fn ask(host: &Host, call: &Value) -> Value {
    let mut answer = host.request("tools/call", call.clone());
    assert_eq!(answer["result"]["resultType"], "input_required", "{answer}");
    answer["result"].take()
}

#[track_caller]
fn finish(host: &Host, call: Value) -> Reply {
    Reply::new(host.request("tools/call", call.clone()), call.to_string())
}

#[track_caller]
fn assert_invalid(host: &Host, call: Value, naming: &str) {
    let answer = host.request("tools/call", call.clone());
    assert_eq!(answer["error"]["code"], -32602, "{call}: {answer}");
    assert!(answer["error"]["message"].as_str().unwrap().contains(naming), "{answer}");
}

fn terminals(host: &Host) -> usize {
    finish(host, call("terminal_list", json!({}))).ok().column("sessionId").len()
}
