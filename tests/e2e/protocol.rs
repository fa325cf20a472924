//! The server as a peer in MCP: handshake, framing, limits, cancellation and progress.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;

use crate::support::*;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const METHOD_NOT_FOUND: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;

const PING: &str = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"ping\"}\n";

#[test]
fn the_handshake_agrees_on_a_version() {
    let scene = Scene::new();
    let check = |asked: &str, agreed: &str| {
        let result = Host::spawn(&scene, scene.command().arg("mcp")).initialize(asked);
        assert_eq!(result["protocolVersion"], agreed);
        assert_eq!(result["serverInfo"]["name"], "termhost");
        assert!(result["capabilities"]["tools"].is_object(), "{result}");
    };
    check("2025-06-18", "2025-06-18");
    check("2024-11-05", "2024-11-05");
    check("1999-01-01", "2025-11-25");
}

#[test]
fn a_client_of_the_protocol_without_a_handshake_is_served() {
    let scene = Scene::new();
    let agent = Agent::new(Host::spawn(&scene, scene.command().arg("mcp")));
    agent.with_meta(meta_without_handshake(json!({}))).open(json!({})).check_usable();
}

#[test]
fn the_tool_list_is_complete_and_the_same_every_time() {
    let scene = Scene::new();
    let list = |flags| scene.host(flags).request("tools/list", json!({}))["result"]["tools"].take();
    let tools = list(&[]);
    // A client's prompt cache depends on every byte.
    assert_eq!(tools.to_string(), list(&["--mode", "read-only"]).to_string());

    let tools = tools.as_array().unwrap();
    let names: Vec<_> = tools.iter().map(|tool| tool["name"].as_str().unwrap()).collect();
    let verbs = ["open", "send", "read", "signal", "list", "close"];
    assert_eq!(names, verbs.map(|verb| format!("terminal_{verb}")));
    for tool in tools {
        assert_eq!(tool["inputSchema"]["type"], "object", "{tool}");
        assert!(!tool["description"].as_str().unwrap().is_empty(), "{tool}");
        let only_reads = tool["name"] == "terminal_read" || tool["name"] == "terminal_list";
        assert_eq!(tool["annotations"]["readOnlyHint"], only_reads, "{tool}");
    }
}

#[test]
fn the_tool_list_costs_a_model_little() {
    let list = Scene::new().host(&[]).request("tools/list", json!({}));
    let bytes = list["result"]["tools"].to_string().len();
    assert!(bytes <= 7000, "{bytes} bytes");
}

#[test]
fn the_server_says_when_to_use_it_in_both_revisions() {
    let scene = Scene::new();
    let start = || Host::spawn(&scene, scene.command().arg("mcp"));
    let greeting = start().initialize("2025-06-18");
    let instructions = greeting["instructions"].as_str().unwrap();
    assert!(instructions.contains("terminal_send") && instructions.len() < 1000);
    let meta = meta_without_handshake(json!({}));
    let discovered = start().request("server/discover", json!({ "_meta": meta }));
    assert_eq!(discovered["result"]["instructions"], instructions);
}

#[test]
fn a_result_has_fields_only_for_a_client_that_asks() {
    let scene = Scene::new();
    let check = |flags: &[&str], variable: Option<&str>, has_fields: bool| {
        let mut command = scene.command();
        command.arg("mcp").args(flags).env_remove("TERMHOST_FIELDS");
        let host = Host::spawn(&scene, command.envs(variable.map(|it| ("TERMHOST_FIELDS", it))));
        host.initialize("2025-06-18");
        let mut agent = Agent::new(host);
        if flags == ["--multi-agent"] {
            agent = agent.owner("a", "read-only");
        }
        let listed = agent.call("list", json!({}));
        assert!(!listed.ok().text.is_empty());
        assert_eq!(listed.fields.is_object(), has_fields, "{flags:?} {variable:?}");
    };
    check(&[], None, false);
    check(&[], Some(""), false);
    check(&[], Some("Off"), false);
    check(&[], Some("TRUE"), true);
    check(&["--fields"], Some("0"), true);
    check(&["--multi-agent"], None, true);

    let ran = scene.command().arg("mcp").env("TERMHOST_FIELDS", "maybe").output().unwrap();
    assert_eq!(ran.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("TERMHOST_FIELDS"));
}

#[test]
fn an_unknown_tool_is_a_protocol_error_that_lists_the_tools() {
    let message = Scene::new().host(&[]).call_unknown("terminal_sned");
    assert!(message.contains("terminal_sned") && message.contains("terminal_send, "), "{message}");
}

#[test]
fn a_bad_line_gets_its_error_and_costs_no_terminal() {
    let terminal = bash();
    terminal.check("kept=yes", "");
    let check = |line: &[u8], id: Value, code: i32| {
        terminal.write([line, b"\n"].concat());
        let answer = terminal.message(|_| true);
        let line = String::from_utf8_lossy(line);
        assert_eq!(
            (answer.get("id"), &answer["error"]["code"]),
            (Some(&id), &json!(code)),
            "{line:.80}"
        );
    };
    let request = |rest: &str| format!(r#"{{"jsonrpc":"2.0",{rest},"id":"x"}}"#).into_bytes();
    check(b"hello?", Value::Null, PARSE_ERROR);
    check(b"\xc3\x28\0", Value::Null, PARSE_ERROR);
    check(b"{\"id\":\"x\",\"method\":\"\xe9\"}", json!("x"), PARSE_ERROR);
    check(br#"{"id":"x","method":"pi"#, json!("x"), PARSE_ERROR);
    check(b"42", Value::Null, INVALID_REQUEST);
    check(b"{}", Value::Null, INVALID_REQUEST);
    check(b"[]", Value::Null, INVALID_REQUEST);
    check(&[b'['; 100_000], Value::Null, INVALID_REQUEST);
    check(br#"{"id":"x","method":"ping"}"#, json!("x"), INVALID_REQUEST);
    check(br#"{"jsonrpc":"2.0","id":1.5,"method":"ping"}"#, json!(1.5), INVALID_REQUEST);
    check(&request(r#""method":7"#), json!("x"), INVALID_REQUEST);
    check(&request(r#""method":"tools/dance""#), json!("x"), METHOD_NOT_FOUND);
    check(&request(r#""method":"tools/call""#), json!("x"), INVALID_PARAMS);
    let listed = r#""method":"tools/call","params":{"name":"terminal_list","arguments":[]}"#;
    check(&request(listed), json!("x"), INVALID_PARAMS);
    let deep = format!(r#""method":"ping","params":{}1{}"#, r#"{"a":"#.repeat(99), "}".repeat(99));
    check(&request(&deep), json!("x"), INVALID_REQUEST);
    let wide = format!(r#""method":"ping","params":{{"a":[{}0]}}"#, "0,".repeat(200_000));
    check(&request(&wide), json!("x"), INVALID_REQUEST);
    terminal.check("echo $kept", "yes");
}

#[test]
fn what_needs_no_answer_gets_none() {
    let terminal = bash();
    terminal.write("\n \t\r\n");
    terminal.notify("notifications/unheard-of", json!({}));
    terminal.cancel(9999);
    terminal.write("{\"jsonrpc\":\"2.0\",\"id\":77,\"result\":{}}\n{\"id\":78,\"error\":3}\n");
    terminal.check_usable();
    assert_eq!(terminal.take_passed_over(), [] as [Value; 0]);
}

#[test]
fn messages_as_clients_really_write_them_are_understood() {
    let terminal = bash();
    let check = |pieces: &[&str], output: &str| {
        pieces.iter().for_each(|piece| terminal.write(*piece));
        terminal.agent.reply(500).exits(0).shows(output);
    };
    let head = format!(
        r#"{{"jsonrpc":"2.0","id":500,"method":"tools/call","params":{{"name":"terminal_send","arguments":{{"sessionId":"{}","text":"#,
        terminal.id
    );
    check(&["\u{feff}", &head, "\"echo marked\"}}}\r\n"], "marked");
    check(&[&head, r#""echo \ud83d\udc19""#, "}}}\n"], "🐙");
    check(&[&head, r#""echo cut\ud83d""#, "}}}\n"], "cut\u{fffd}");
    for params in [
        json!({ "name": "terminal_list" }),
        json!({ "name": "terminal_list", "arguments": null, "_meta": null }),
    ] {
        terminal.agent.reply(terminal.begin("tools/call", params)).ok();
    }
}

#[test]
fn an_oversized_message_is_refused_by_its_id_without_being_kept() {
    let terminal = bash();
    let before = process::peak_memory(terminal.pid);
    terminal.write(r#"{"jsonrpc":"2.0","method":"tools/call","params":{"name":""#);
    terminal.write(vec![b'x'; 80 << 20]);
    terminal.write("\"},\"id\":500}\n");
    let error = &terminal.answer(500)["error"];
    assert!(error["message"].as_str().unwrap().contains("16 MiB"), "{error}");
    assert!(process::peak_memory(terminal.pid) - before < 40);

    // Each of these takes six bytes in JSON.
    terminal.send(&"\x01".repeat(2 << 20)).refused("limit_reached", "1 MiB");
    terminal.check_usable();
}

#[test]
fn calls_in_flight_have_a_limit() {
    let terminal = bash();
    terminal.start(&terminal.scene.sleeper);
    let wait = json!({ "timeoutMs": 50_000 });
    let waiting: Vec<_> =
        (0..256).map(|_| terminal.agent.begin_call("list", wait.clone())).collect();
    terminal.agent.call("list", json!({})).refused("limit_reached", "256");
    assert_eq!(terminal.request("ping", json!({}))["result"], json!({}));
    terminal.cancel(waiting[0]);
    terminal.agent.call("list", json!({})).ok();
}

#[test]
fn a_client_that_stops_reading_stalls_the_server_and_loses_nothing() {
    let agent = Scene::new().host(&[]);
    let size = agent.request("tools/list", json!({})).to_string().len();
    let before = process::peak_memory(agent.pid);
    let count = (32 << 20) / size;
    (0..count).for_each(|_| _ = agent.begin("tools/list", json!({})));
    let mut looks_asleep = 0;
    until("the host stalls", || {
        looks_asleep = if process::is_asleep(agent.pid) { looks_asleep + 1 } else { 0 };
        looks_asleep == 5
    });
    assert!(process::peak_memory(agent.pid) - before < 20);
    for _ in 0..count {
        assert!(agent.message(|_| true)["result"]["tools"].is_array());
    }
}

#[test]
fn a_stalled_server_still_notices_that_stdin_closed() {
    let terminal = bash();
    terminal.send("seq 100000").exits(0);
    for _ in 0..40 {
        terminal.agent.begin_call("read", json!({ "sessionId": terminal.id, "count": 100_000 }));
    }
    terminal.message(|_| true);
    until("the host stalls", || process::is_asleep(terminal.pid));
    terminal.write(PING.repeat(3));
    terminal.close_stdin();
    assert!(terminal.wait().success());
}

#[test]
fn cancelling_a_send_interrupts_it_and_gets_no_answer() {
    let terminal = bash();
    let id = terminal.begin_send(&format!("{}; touch after", terminal.scene.sleeper));
    until("the command runs", || terminal.scene.sleepers().len() == 1);
    terminal.cancel(id);
    terminal.read(json!({ "until": "done" })).exits(130);
    terminal.check_usable();
    assert!(!terminal.scene.exists("after"));
    assert_eq!(terminal.take_passed_over(), [] as [Value; 0]);
}

#[test]
fn a_send_right_behind_a_cancellation_finds_the_terminal_free() {
    let terminal = bash();
    for _ in 0..5 {
        let id = terminal.begin_send(&terminal.scene.sleeper);
        until("the command runs", || terminal.scene.sleepers().len() == 1);
        terminal.cancel(id);
        terminal.send("echo next; (exit 6)").exits(6).has("next");
    }
}

#[test]
fn cancelling_a_read_leaves_the_command_running() {
    let terminal = bash();
    terminal.start(&format!("{GATE}; echo through"));
    let id =
        terminal.agent.begin_call("read", json!({ "sessionId": terminal.id, "until": "done" }));
    terminal.agent.call("list", json!({})).ok();
    terminal.cancel(id);
    terminal.agent.call("list", json!({})).ok();
    terminal.scene.open_gate();
    terminal.read(json!({ "until": "done" })).exits(0).shows("through");
}

#[test]
fn a_long_wait_reports_progress_only_to_a_call_that_asks() {
    let silent = bash();
    let asking = silent.agent.with_meta(json!({ "progressToken": "build" })).open(json!({}));
    silent.begin_send(&silent.scene.sleeper);
    let id = asking.begin_send(GATE);
    let [first, second] = [(); 2].map(|()| asking.message(|_| true));
    for message in [&first, &second] {
        assert_eq!(message["method"], "notifications/progress");
        assert_eq!(message["params"]["progressToken"], "build");
    }
    assert!(first["params"]["progress"].as_f64() < second["params"]["progress"].as_f64());
    asking.scene.open_gate();
    asking.agent.reply(id).exits(0);
}

#[test]
fn the_standard_streams_may_be_files() {
    let scene = Scene::new();
    let run = |input: &str| {
        let input = File::open(scene.file("in", input)).unwrap();
        let output = File::create(scene.workspace.join("out")).unwrap();
        assert!(scene.command().arg("mcp").stdin(input).stdout(output).status().unwrap().success());
        scene.content("out")
    };
    assert_eq!(run(""), "");
    assert_eq!(run(PING.trim_end()), "{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{}}\n");
}

#[test]
fn the_standard_streams_may_be_sockets_as_under_node() {
    let scene = Scene::new();
    let (mut requests, stdin) = UnixStream::pair().unwrap();
    let (answers, stdout) = UnixStream::pair().unwrap();
    answers.set_read_timeout(Some(DEADLINE)).unwrap();
    let [stdin, stdout] = [stdin, stdout].map(OwnedFd::from);
    let mut host = scene.command().arg("mcp").stdin(stdin).stdout(stdout).spawn().unwrap();
    requests.write_all(PING.as_bytes()).unwrap();
    assert!(BufReader::new(&answers).lines().next().unwrap().unwrap().contains("result"));
    requests.shutdown(std::net::Shutdown::Write).unwrap();
    until("the host exits", || host.try_wait().unwrap().is_some());
    assert!(host.wait().unwrap().success());
}

#[test]
fn a_broken_stdout_stops_the_server() {
    let scene = Scene::new();
    let mut host =
        scene.command().arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(host.stdout.take());
    until("the host exits", || {
        // Another test's child may hold the pipe for a moment, so one write is not enough.
        let _ = host.stdin.as_ref().unwrap().write_all(PING.as_bytes());
        host.try_wait().unwrap().is_some()
    });
    assert!(host.wait().unwrap().success());
}
