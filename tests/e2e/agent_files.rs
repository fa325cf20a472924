//! `termhost chat`'s command line, and agents shipped as commands.

mod mistakes;

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use crate::support::model::{Answer, Model, Request};
use crate::support::{Scene, Seat, Value, json};

const TRIP: &str = r#"#!/usr/bin/env -S termhost chat --agent
format = 1
name = "plan-trip"
description = "Plans a city trip"
instructions = "Plan a trip to {city}."
tools = []

[input]
required = ["city", "days"]

[input.properties]
city = { type = "string", description = "Where to go" }
days = { type = "integer", minimum = 1, default = "2" }
budget = { type = "boolean", default = true }
"#;

/// Runs `command` with `stdin` piped to it.
fn run(command: &mut Command, stdin: &str) -> Output {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It need not read all of it.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
    child.wait_with_output().unwrap()
}

/// What the model receives from `termhost chat LINE`.
#[track_caller]
fn sent(scene: &Scene, line: &str, stdin: &str) -> Request {
    let model = Model::new([Answer::text("done")]);
    let ran = run(model.chat(scene).args(line.split_whitespace()), stdin);
    assert!(ran.status.success(), "{line}: {ran:?}");
    model.request(0)
}

/// Asserts that `termhost chat LINE` exits 2 for this cause, and asks the model nothing.
#[track_caller]
fn assert_rejected(scene: &Scene, line: &str, stdin: &str, cause: &str) {
    let model = Model::new([]);
    let ran = run(model.chat(scene).arg("--json").args(line.split_whitespace()), stdin);
    assert_eq!(ran.status.code(), Some(2), "{line}: {ran:?}");
    let error = &serde_json::from_slice::<Value>(&ran.stdout).unwrap()["error"];
    assert!(error["message"].as_str().unwrap().contains(cause), "no {cause:?} in {error}");
    assert!(model.requests().is_empty());
}

fn agent(more: &str) -> String {
    format!("format = 1\ninstructions = 'Be brief.'\n{more}")
}

#[test]
fn words_or_stdin_are_the_request() {
    let scene = Scene::new();
    scene.file("a", agent(""));
    for (line, stdin, expected) in [
        ("add them", "unread", "add them"),
        ("", "add\nthem\n", "add\nthem\n"),
        ("negate -5", "", "negate -5"),
        ("add them --json", "", "add them"),
        ("-- explain --agent a", "", "explain --agent a"),
        ("--agent a add them", "unread", "add them"),
        ("--agent=a", "add them\n", "add them"),
        ("--agent a -- explain --help", "", "explain --help"),
    ] {
        assert_eq!(sent(&scene, line, stdin).said_by("user"), [expected], "{line}");
    }
}

#[test]
fn a_terminal_with_no_request_chats_but_not_in_json() {
    let scene = Scene::new();
    scene.file("helper.toml", agent(""));
    let model = Model::new([]);
    let start =
        |more: &[&str]| Seat::foreground(model.chat(&scene).arg("--agent=helper.toml").args(more));
    start(&[]).sees("helper on scripted");
    assert_eq!(start(&["--json"]).leaves("--json needs a request").code(), Some(2));
}

#[test]
fn a_wrong_line_is_rejected() {
    let scene = Scene::new();
    scene.file("a", agent(""));
    scene.file("trip", TRIP);
    let properties = "text = { type = 'string', x-main = true }\nn = { const = 1, default = 1 }";
    scene.file("ask", agent(&format!("[input.properties]\n{properties}")));
    for (line, stdin, cause) in [
        ("", "", "there is no request"),
        ("", " \n\n", "there is no request"),
        ("", &"x".repeat((1 << 20) + 1), "1 MiB"),
        ("--agent a", "", "there is no request"),
        ("--agent ask", "", "there is no request"),
        ("--agent", "", "a value is required for '--agent"),
        ("--agent trip", "", "--city is required"),
        ("--agent trip --city Rome --days 0", "", "--days must be at least 1"),
        ("--agent trip --city Rome --dayz 3", "", "'--days'"),
        ("--agent trip --city Rome --input {}", "", "cannot be used with"),
        ("--init new --model m", "", "'--model'"),
        ("--init new hello", "", "'hello'"),
        ("--init new --agent a", "", "'--init'"),
    ] {
        assert_rejected(&scene, line, stdin, cause);
    }
    assert!(!scene.exists("new"));
}

#[test]
fn flags_reach_the_model_as_json_with_defaults() {
    let scene = Scene::new();
    scene.file("trip", TRIP);
    scene.file("rome.json", r#"{"city": "Rome"}"#);
    let rome = r#"{"city":"Rome","budget":true,"days":2}"#;
    for (flags, stdin, expected) in [
        ("--city Rome --days 3 --no-budget", "", r#"{"city":"Rome","days":3,"budget":false}"#),
        ("--city Rome", "", rome),
        (r#"--input {"city":"Rome"}"#, "unread", rome),
        ("--input-file rome.json", "", rome),
        ("--city Rome no museums", "", &format!("no museums\n\n{rome}")),
        ("--city Rome", "no museums\n", &format!("no museums\n\n{rome}")),
    ] {
        let request = sent(&scene, &format!("--agent trip {flags}"), stdin);
        assert_eq!(request.said_by("system"), ["Plan a trip to {city}."]);
        assert_eq!(request.said_by("user"), [expected], "{flags}");
    }
}

#[test]
fn a_schema_shapes_the_request() {
    let scene = Scene::new();
    let main = "text = { type = 'string', x-main = true }";
    let nested =
        "room.properties = { beds.type = 'integer', view = { type = 'boolean', default = false } }";
    for (properties, flags, stdin, expected) in [
        (main, "two words", "", r#"{"text":"two words"}"#),
        (main, "", "piped", r#"{"text":"piped"}"#),
        ("day = { type = 'string', default = 2027-05-01 }", "", "", r#"{"day":"2027-05-01"}"#),
        ("request.type = 'integer'", "--request 7 why", "", "why\n\n{\"request\":7}"),
        (nested, "--room beds=2", "", r#"{"room":{"beds":2,"view":false}}"#),
    ] {
        scene.file("a", agent(&format!("[input.properties]\n{properties}")));
        assert_eq!(sent(&scene, &format!("--agent a {flags}"), stdin).last(), expected);
    }
}

#[test]
fn termhosts_flags_go_on_either_side_and_the_agents_win_a_clash() {
    let scene = Scene::new();
    scene.file("trip", TRIP);
    scene.file("cars", agent("[input.properties]\nmodel.type = 'string'\nmode.type = 'string'"));
    for line in ["--model m --agent trip --city Rome", "--agent=trip --city Rome --model m"] {
        assert_eq!(sent(&scene, line, "").body["model"], "m");
    }
    let request = sent(&scene, "--model m --agent=cars --mode sport --model T", "");
    assert_eq!(request.body["model"], "m");
    assert_eq!(request.last(), r#"{"model":"T","mode":"sport"}"#);
}

#[test]
fn help_needs_no_model() {
    let scene = Scene::new();
    scene.file("trip", TRIP);
    for (line, in_order) in [
        ("chat --help", &["[WORDS]", "--agent", "--init", "--model", "--confirm", "--json"][..]),
        (
            "chat --agent trip --help",
            &["Plans a city trip", "plan-trip", "--city", "--days", "--no-budget", "--model"],
        ),
    ] {
        let ran = scene.command().args(line.split(' ')).output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
        let help = String::from_utf8(ran.stdout).unwrap();
        let places = in_order.iter().map(|part| help.find(part).expect(part));
        assert!(places.is_sorted(), "{help}");
    }
}

#[test]
fn a_linked_command_finds_its_skills_and_folder() {
    let scene = Scene::new();
    let [bin, _, notes, _] =
        ["bin", "agent", "agent/notes", "agent/packing"].map(|name| scene.folder(name));
    let skill = "\u{feff}---\r\nname: packing\r\nlicense: MIT\r\n---\r\nPack light.\r\n";
    scene.file("agent/packing/SKILL.md", skill);
    scene.file("agent/tips.md", "Walk.");
    let keys = "skills = ['packing', 'tips.md']\nfolder = 'notes'\nmodel = 'own'";
    let file = scene.file("agent/draft", TRIP.replace("tools = []", keys));
    // A file that this process wrote could still be open in another test's child, and so busy.
    let command = file.with_file_name("trip");
    assert!(Command::new("install").args([&file, &command]).status().unwrap().success());
    symlink(command, bin.join("plan-trip")).unwrap();
    symlink(env!("CARGO_BIN_EXE_termhost"), bin.join("termhost")).unwrap();

    let model = Model::calling(&[
        ("terminal_open", json!({ "name": "main" })),
        ("terminal_send", json!({ "sessionId": "main", "text": "echo Rome > plan" })),
    ]);
    let chat = model.chat(&scene);
    let ran = Command::new("plan-trip")
        .env_clear()
        .envs(chat.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .env_remove("TERMHOST_MODEL")
        .env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()))
        .current_dir(&scene.outside)
        .args(["--city", "Rome", "--days", "3", "--no-budget"])
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    assert_eq!(fs::read_to_string(notes.join("plan")).unwrap(), "Rome\n");
    let request = model.request(0);
    assert_eq!(request.body["model"], "own");
    let beside = notes.parent().map(Path::display).unwrap();
    let expected = format!(
        "Plan a trip to {{city}}.\n\n\
         <skill>\nname: packing\nfolder: {beside}/packing\n\nPack light.\n</skill>\n\n\
         <skill>\nfolder: {beside}\n\nWalk.\n</skill>"
    );
    assert_eq!(request.said_by("system"), [expected]);
}

#[test]
fn only_the_allowed_tools_are_offered() {
    let scene = Scene::new();
    for (keys, expected) in [
        ("tools = []", &[][..]),
        ("tools = 'terminal_list'", &["terminal_list"]),
        ("tools = ['terminal_list', 'terminal_list']", &["terminal_list"]),
        ("tools = 'file_read'\nfiles = true", &["file_read"]),
    ] {
        scene.file("a", agent(keys));
        assert_eq!(sent(&scene, "--agent a go", "").tools(), expected);
    }
    scene.file("a", agent(""));
    assert_eq!(sent(&scene, "--agent a go", "").tools(), sent(&scene, "go", "").tools());
}

#[test]
fn a_tool_that_the_file_confirms_is_refused_in_a_pipe() {
    let scene = Scene::new();
    scene.file("a", agent("confirm = 'terminal_open'"));
    let model = Model::calling(&[("terminal_open", json!({}))]);
    let ran = run(model.chat(&scene).args(["--agent", "a", "--json"]), "go");
    assert_eq!(ran.status.code(), Some(1), "{ran:?}");
    assert_eq!(serde_json::from_slice::<Value>(&ran.stdout).unwrap()["error"]["code"], "no_person");
}

#[test]
fn request_fields_come_from_the_file_and_the_flags_win() {
    let scene = Scene::new();
    scene.file("a", agent("[request-fields]\nseed = 1\ntop_p = 0.5\nthinking.type = 'enabled'"));
    let body = sent(&scene, "--request-field seed=2 --agent a hello", "").body;
    let expected = [json!(2), json!(0.5), json!({ "type": "enabled" })];
    assert_eq!(["seed", "top_p", "thinking"].map(|name| body[name].clone()), expected);

    scene.file("a", agent("[request-fields]\nmessages = []"));
    assert_rejected(&scene, "--agent a hello", "", "line 4: termhost sets");
    assert_rejected(&scene, "--request-field seed hello", "", "NAME=VALUE");
    assert_rejected(&scene, "--request-field a={b} hello", "", "not JSON");
}
