//! `serve`, as `call` reaches it.

mod asking;
mod rig;
mod socket;

use std::fs;
use std::process::Stdio;

use rustix::process::Signal;

use self::rig::{Call, Serve, call, send};
use crate::support::{GATE, Scene, Value, json, process, until};

#[test]
fn a_folder_has_one_server_by_any_path() {
    let scene = Scene::new();
    let link = scene.outside.join("link");
    std::os::unix::fs::symlink(&scene.workspace, &link).unwrap();
    let mut rivals = [&scene.workspace, &link, &link, &scene.workspace]
        .map(|folder| Serve::spawn(scene.command().current_dir(folder), &["--json"]));
    let lines = rivals.each_ref().map(|rival| rival.line().unwrap().parse::<Value>().unwrap());
    let (won, lost): (Vec<_>, Vec<_>) =
        rivals.iter_mut().zip(lines).partition(|(_, line)| line["status"] == "ok");
    let [(winner, line)] = &won[..] else { panic!("{} servers started", won.len()) };
    assert_eq!(line["output"], json!({ "folder": scene.workspace, "pid": winner.pid() }));
    for (loser, line) in lost {
        assert!(line["error"]["message"].as_str().unwrap().contains("already runs"), "{line}");
        assert_eq!(loser.wait().code(), Some(1));
    }

    call(&scene, "terminal_open", json!({ "name": "main" })).ok();
    Call::begin(
        scene.command().current_dir(&link),
        "terminal_read",
        json!({ "sessionId": "main" }),
    )
    .reply()
    .ok();
    let _elsewhere = Serve::ready(scene.command().current_dir(&scene.outside), &[]);
    let mut there = scene.command();
    Call::begin(there.current_dir(&scene.outside), "terminal_read", json!({ "sessionId": "main" }))
        .reply()
        .refused("no_session", "main");
}

#[test]
fn a_signal_ends_every_terminal_and_call() {
    // One scene, so that each server also starts on what the last one left.
    let scene = Scene::new();
    for (signal, code) in [
        (Signal::KILL, None),
        (Signal::TERM, Some(0)),
        (Signal::INT, Some(0)),
        (Signal::HUP, Some(0)),
    ] {
        // The tests themselves may run under nohup.
        let mut server =
            Serve::ready(&mut scene.command_through(&["env", "--default-signal"]), &[]);
        call(&scene, "terminal_open", json!({ "name": "main" })).ok();
        let waiting = send(&scene, &scene.sleeper);
        until("the command runs", || !scene.sleepers().is_empty());
        process::signal(server.pid(), signal);
        waiting.reply().refused("no_host", "stopped before it answered");
        assert_eq!(server.wait().code(), code);
        assert_eq!(server.line(), None);
        until("the command ends", || scene.sleepers().is_empty());
        call(&scene, "terminal_list", json!({})).is(json!({ "sessions": [] }));
    }
}

#[test]
fn under_nohup_it_outlasts_a_hangup_and_its_commands_do_not() {
    let scene = Scene::new();
    let server = Serve::ready(&mut scene.command_through(&["nohup"]), &[]);
    process::signal(server.pid(), Signal::HUP);
    call(&scene, "terminal_open", json!({ "name": "main" })).ok();
    send(&scene, "sh -c 'kill -HUP $$'").reply().exits(129);
}

#[test]
fn it_needs_neither_stdin_nor_a_reader_of_stdout() {
    let scene = Scene::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = scene.command();
    let child = command.arg("serve").stdin(Stdio::null()).stdout(writer).spawn().unwrap();
    let _server = Serve::adopt(child);
    until("it listens", || rig::socket(&scene).is_some());
    call(&scene, "terminal_open", json!({ "name": "main" })).ok();
    send(&scene, "echo $((6 * 7))").reply().shows("42");
}

#[test]
fn a_misspelt_confirmed_tool_keeps_it_from_starting() {
    let scene = Scene::new();
    let mut server = Serve::spawn(&mut scene.command(), &["--json", "--confirm", "terminal_sned"]);
    let line = server.line().unwrap();
    assert!(line.contains("invalid_argument") && line.contains("terminal_sned"), "{line}");
    assert_eq!(server.wait().code(), Some(2));
    assert_eq!(rig::socket(&scene), None);
}

#[test]
fn calls_run_side_by_side_and_end_with_their_callers() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &[]);
    let gated = send(&scene, &format!("touch began; {GATE}; echo through"));
    until("the command runs", || scene.exists("began"));
    send(&scene, "true").reply().refused("send_active", "");
    scene.open_gate();
    gated.reply().shows("through");

    let abandoned = send(&scene, &scene.sleeper);
    until("the command runs", || !scene.sleepers().is_empty());
    process::signal(abandoned.pid, Signal::KILL);
    until("the command is interrupted", || scene.sleepers().is_empty());
    until("the terminal is free", || send(&scene, "echo free").reply().output() == "free");
}

#[test]
fn the_servers_settings_and_plugins_count() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &["--mode", "read-only"]);
    let mut laxer = scene.command();
    laxer.args(["call", "--mode", "danger-full-access", "terminal_send", "--json"]);
    Call::spawn(laxer.args(["--session-id", "main", "touch made"])).reply().exits(1);

    for (verb, is_offered) in [("disable", false), ("enable", true)] {
        assert!(
            scene.command().args(["plugin", verb, "terminal"]).output().unwrap().status.success()
        );
        assert_eq!(!call(&scene, "terminal_list", json!({})).failed, is_offered, "{verb}");
    }
}

#[test]
fn large_arguments_and_results_cross_whole() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &["--max-result-bytes", "8388608"]);
    let text = format!("cat <<'END'\n{}END", format!("{}\n", "\"é\\".repeat(25)).repeat(9000));
    let input = json!({ "sessionId": "main", "text": text, "until": "done" });
    let file = scene.file("input.json", input.to_string());
    let mut command = scene.command();
    let reply =
        Call::spawn(command.args(["call", "terminal_send", "--json", "--input-file"]).arg(file));
    assert_eq!(reply.reply().exits(0).output().matches("\"é\\").count(), 25 * 9000);
}

#[test]
fn a_home_too_long_for_a_socket_address_works() {
    let scene = Scene::new();
    let home = scene.outside.join("long".repeat(50));
    let mut server = Serve::ready(scene.command().env("TERMHOST_HOME", &home), &[]);
    for (tool, input) in [
        ("terminal_open", json!({ "name": "main" })),
        ("terminal_read", json!({ "sessionId": "main" })),
    ] {
        Call::begin(scene.command().env("TERMHOST_HOME", &home), tool, input).reply().ok();
    }
    process::signal(server.pid(), Signal::TERM);
    server.wait();
    assert_eq!(fs::read_dir(home.join("sockets")).unwrap().count(), 0);
}
