//! Confirmation and questions, through a client that has elicitation.

mod rounds;

use std::fs;
use std::process::Stdio;
use std::rc::Rc;

use crate::support::*;

#[test]
fn the_persons_tools_are_offered_only_with_the_flag() {
    let scene = Scene::new();
    let tools = |agent: &Agent| agent.request("tools/list", json!({}))["result"]["tools"].take();
    let alone = scene.host(&[]);
    let mut all = tools(&scene.host(&["--person"]));
    let added = all.as_array_mut().unwrap().split_off(6);
    assert_eq!([&added[0]["name"], &added[1]["name"]], ["terminal_handover", "ask_person"]);
    all[0]["inputSchema"]["properties"].as_object_mut().unwrap().remove("writable").unwrap();
    assert_eq!(all, tools(&alone));

    assert!(alone.call_unknown("terminal_handover").contains("no tool"));
    alone
        .call("open", json!({ "writable": [scene.outside] }))
        .refused("invalid_argument", "writable");
    alone.open(json!({})).opened.is(json!({ "control": null }));
}

#[test]
fn only_a_yes_runs_a_confirmed_tool() {
    let scene = Scene::new();
    let terminal = eliciting(&scene, &["--confirm", "terminal_send"], &[]).open(json!({}));
    let agent = &terminal.agent;
    for no in [
        json!({ "action": "decline", "content": { "allow": true } }),
        json!({ "action": "cancel" }),
        json!({ "action": "accept" }),
        json!({ "action": "accept", "content": { "allow": false } }),
    ] {
        let call = terminal.begin_send("touch refused");
        respond(agent, &question(agent), no);
        reply(agent, call).refused("declined", "terminal_send");
    }

    let arguments = json!({ "session_id": terminal.id, "text": "touch ran", "timeoutMs": "60000" });
    let call = agent.begin_call("send", arguments);
    let asked = question(agent);
    let parts = &asked["params"]["_meta"]["termhost/question"];
    let shown = parts["arguments"].as_str().unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(shown).unwrap(),
        json!({ "sessionId": terminal.id, "text": "touch ran", "timeoutMs": 60000 })
    );
    assert_eq!(parts["description"], "Type in pty-1:\ntouch ran");
    assert!(message(&asked).contains(shown) && message(&asked).ends_with("\ntouch ran"));
    assert_eq!(asked["params"]["requestedSchema"]["properties"]["allow"]["default"], false);
    assert!(!scene.exists("ran"));
    accept(agent, &asked, json!({ "allow": true }));
    reply(agent, call).exits(0);
    assert!(scene.exists("ran") && !scene.exists("refused"));

    terminal.send_with("true", json!({ "nonsense": 1 })).refused("invalid_argument", "nonsense");
    terminal.send(&"x".repeat(70_000)).refused("limit_reached", "64 KiB");
}

#[test]
fn silence_is_a_no_and_withdraws_the_question() {
    let flags = ["--confirm", "terminal_open", "--confirm-wait-ms", "300"];
    let agent = eliciting(&Scene::new(), &flags, &[]);
    let call = agent.begin_call("open", json!({}));
    let asked = question(&agent);
    reply(&agent, call).refused("declined", "nobody answered");
    await_withdrawal(&agent, &asked);
}

#[test]
fn a_yes_to_a_cancelled_call_runs_nothing() {
    let agent = eliciting(&Scene::new(), &["--confirm", "terminal_open"], &[]);
    let call = agent.begin_call("open", json!({}));
    let asked = question(&agent);
    agent.cancel(call);
    await_withdrawal(&agent, &asked);
    accept(&agent, &asked, json!({ "allow": true }));
    assert!(agent.listed("sessionId").is_empty());
}

#[test]
fn with_nobody_to_ask_the_call_is_refused() {
    let (scene, flags) = (Scene::new(), ["--confirm", "terminal_open"]);
    scene.host(&flags).call("open", json!({})).refused("no_person", "--person");

    let agent = eliciting(&scene, &flags, &[]);
    let call = agent.begin_call("open", json!({}));
    let error = json!({ "code": -32603, "message": "no screen" });
    let id = &question(&agent)["id"];
    agent.write(format!("{}\n", json!({ "jsonrpc": "2.0", "id": id, "error": error })));
    reply(&agent, call).refused("no_person", "terminal_open");
}

#[test]
fn confirming_a_tool_that_does_not_exist_stops_the_server() {
    let scene = Scene::new();
    let mut command = scene.command();
    command.args(["mcp", "--confirm", "terminal_sned"]).stdin(Stdio::null());
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{complaint}");
    assert!(complaint.contains("terminal_sned") && complaint.contains("terminal_send"));
}

#[test]
fn a_question_gets_an_answer_or_is_declined() {
    let agent = eliciting(&Scene::new(), &["--person"], &[]);
    let ask = |arguments| begin(&agent, "ask_person", arguments);

    let call = ask(json!({ "question": "Which\u{1b}[2J branch?" }));
    let asked = question(&agent);
    assert!(message(&asked).ends_with("Which\u{fffd}[2J branch?"), "{asked}");
    accept(&agent, &asked, json!({ "answer": "main" }));
    reply(&agent, call).is(json!({ "answer": "main" })).says("main");

    let call = ask(json!({ "question": "Why?" }));
    respond(&agent, &question(&agent), json!({ "action": "decline" }));
    reply(&agent, call).refused("declined", "not to answer");
    reply(&agent, ask(json!({ "question": " " }))).refused("invalid_argument", "empty");
    reply(&agent, ask(json!({ "question": "?", "timeoutMs": 50 }))).refused("declined", "50ms");
}

#[test]
fn a_further_folder_is_writable_once_allowed_by_its_real_path() {
    let scene = Scene::new();
    let folder = scene.folder(scene.outside.join("data"));
    std::os::unix::fs::symlink(&folder, scene.workspace.join("link")).unwrap();
    let agent = eliciting(&scene, &["--person"], &[]);

    let call = agent.begin_call("open", json!({ "writable": ["link"] }));
    respond(&agent, &question(&agent), json!({ "action": "decline" }));
    reply(&agent, call).refused("declined", "terminal_open");
    assert!(agent.listed("sessionId").is_empty());

    let call = agent.begin_call("open", json!({ "writable": ["link"] }));
    let asked = question(&agent);
    assert!(message(&asked).contains(folder.to_str().unwrap()), "{asked}");
    // What was shown is what is granted, wherever the link leads by then.
    fs::remove_file(scene.workspace.join("link")).unwrap();
    std::os::unix::fs::symlink(&scene.outside, scene.workspace.join("link")).unwrap();
    accept(&agent, &asked, json!({ "allow": true }));
    let allowed = Terminal::new(&agent, reply(&agent, call));
    allowed.send("touch ~/data/a").exits(0);
    allowed.send("touch ~/b").exits(1);
    agent.open(json!({})).send("touch ~/data/c").exits(1);
}

#[test]
fn a_password_prompt_suggests_a_handover() {
    let terminal = Scene::new().host(&["--person"]).open(json!({}));
    terminal.send("read -s word").awaits("hidden").says("terminal_handover");
    terminal
        .call("handover", json!({ "reason": "Log in", "timeoutMs": 1 }))
        .is(json!({ "outcome": "timeout" }));
    terminal
        .call("handover", json!({ "reason": "Log in", "secret": true, "timeoutMs": 1 }))
        .is(json!({ "outcome": "timeout", "control": "secret" }));
    terminal.agent.call("list", json!({})).says("a person has control");
    terminal.read(json!({})).refused("secret_input_active", "");
}

/// Has the tool `careful`, of a plugin that is installed in `home`, use all that an SDK has for
/// asking.
pub fn check_careful_tool(scene: &Rc<Scene>, home: &str) {
    let flags = ["--person", "--confirm", "careful"];
    let agent = eliciting(scene, &flags, &[("TERMHOST_HOME", home)]);
    let call = begin(&agent, "careful", json!({}));
    let exchanges = [
        ("Deploy to staging; files: not_granted", json!({ "allow": true })),
        ("Which version?", json!({ "answer": "7" })),
        ("Deploy 7.", json!({ "allow": true })),
        ("/tmp\".", json!({ "allow": true })),
    ];
    let fields = json!({ "returned": false, "control": "secret" });
    for (ending, content) in exchanges.clone() {
        let asked = question(&agent);
        assert!(message(&asked).ends_with(ending), "{asked}");
        accept(&agent, &asked, content);
    }
    reply(&agent, call).is(fields.clone());

    let host = rounds::host(scene, &flags, &[("TERMHOST_HOME", home)]);
    rounds::converse(&host, "careful", json!({}), &exchanges).is(fields);
}

/// A host whose client has elicitation.
pub fn eliciting(scene: &Rc<Scene>, flags: &[&str], env: &[(&str, &str)]) -> Agent {
    let host = Host::spawn(scene, scene.command().arg("mcp").args(flags).envs(env.to_vec()));
    let hello = json!({
        "protocolVersion": "2025-06-18",
        "capabilities": { "elicitation": {} },
        "clientInfo": { "name": "e2e", "version": "0" },
    });
    host.request("initialize", hello);
    host.notify("notifications/initialized", json!({}));
    Agent::new(host)
}

fn begin(host: &Host, tool: &str, arguments: Value) -> u64 {
    host.begin("tools/call", json!({ "name": tool, "arguments": arguments }))
}

/// The host numbers its own requests too, so an id alone does not pick out a reply.
#[track_caller]
pub fn reply(host: &Host, id: u64) -> Reply {
    Reply::new(host.message(|it| it["id"] == id && it["method"].is_null()), format!("request {id}"))
}

#[track_caller]
pub fn question(host: &Host) -> Value {
    host.message(|message| message["method"] == "elicitation/create")
}

pub fn message(question: &Value) -> &str {
    question["params"]["message"].as_str().unwrap()
}

pub fn accept(host: &Host, question: &Value, content: Value) {
    respond(host, question, json!({ "action": "accept", "content": content }));
}

pub fn respond(host: &Host, question: &Value, result: Value) {
    host.write(format!(
        "{}\n",
        json!({ "jsonrpc": "2.0", "id": question["id"], "result": result })
    ));
}

#[track_caller]
fn await_withdrawal(host: &Host, question: &Value) {
    let notice = host.message(|message| message["method"] == "notifications/cancelled");
    assert_eq!(notice["params"]["requestId"], question["id"]);
}
