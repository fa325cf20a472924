//! The server's flags and variables.

use std::fs::File;

use crate::support::*;

#[test]
fn a_wrong_command_line_exits_2_and_says_why() {
    let scene = Scene::new();
    scene.file("plain", "");
    let check = |flags: &[&str], sandbox: &str, naming: &str| {
        let ran = scene
            .command()
            .arg("mcp")
            .args(flags)
            .env("TERMHOST_SANDBOX", sandbox)
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&ran.stderr);
        assert_eq!((ran.status.code(), ran.stdout.len()), (Some(2), 0), "{flags:?}: {message}");
        assert!(message.contains(naming), "{flags:?}: {message}");
    };
    check(&["--mode", "everything"], "", "danger-full-access");
    check(&["--sandbox", "jail"], "", "landlock");
    check(&[], "jail", "landlock");
    check(&["--writable", "missing"], "", "missing");
    check(&["--writable", "plain"], "", "folder");
    check(&["--max-result-bytes", "3"], "", "at least");
    check(&["--max-result-bytes", "1MB"], "", "whole number");
    check(&["--max-wait-ms", "soon"], "", "--max-wait-ms");
    check(&["--multiagent"], "", "--multi-agent");
}

#[test]
fn the_flag_wins_over_the_variable_and_a_foreign_sandbox_runs_nothing() {
    let scene = Scene::new();
    let agent = scene.host_with(&["--sandbox", "token"], &[("TERMHOST_SANDBOX", "auto")]);
    agent.call("open", json!({})).refused("sandbox_unavailable", "token");
    assert!(agent.listed("sessionId").is_empty());
    scene
        .host(&["--sandbox", "token", "--mode", "danger-full-access"])
        .open(json!({}))
        .check_usable();
}

#[test]
fn no_wait_outlasts_the_longest_wait() {
    let terminal = Scene::new().host(&["--max-wait-ms", "200"]).open(json!({}));
    let timed_out = json!({ "state": "running", "waitReason": "timeout" });
    let hour = json!({ "timeoutMs": 3_600_000 });
    terminal.send_with(GATE, hour.clone()).is(timed_out.clone());
    terminal.read(hour.clone()).is(timed_out);
    assert_eq!(terminal.agent.call("list", hour).ok().column("state"), ["running"]);
}

#[test]
fn a_longest_wait_of_zero_is_no_limit() {
    Scene::new()
        .host(&["--max-wait-ms", "0"])
        .open(json!({}))
        .check("sleep 0.3; echo late", "late");
}

#[test]
fn a_shell_reads_the_profile_itself_only_with_login() {
    let scene = Scene::new();
    scene.file(
        scene.outside.join(".bash_profile"),
        "FROM=profile; PS1='mine> '; PROMPT_COMMAND=true",
    );
    scene.file(scene.outside.join(".bashrc"), "FROM=rc");
    scene.host(&[]).open(json!({})).check("echo ${FROM-nowhere}", "nowhere");
    let terminal = scene.host(&["--login"]).open(json!({}));
    terminal.check("echo $FROM", "profile");
    terminal.check_usable();
}

#[test]
fn relative_folders_are_relative_to_where_the_server_started() {
    let scene = Scene::new();
    scene.folder("deep");
    let agent = scene.host_with(&["--writable", "../outside"], &[("TERMHOST_HOME", "../state")]);
    agent.open(json!({ "cwd": "deep" })).check("touch ~/made", "");
    assert!(scene.exists("../outside/made") && !scene.exists("state"));
}

#[test]
fn logs_are_quiet_by_default_and_never_hold_text_or_output() {
    let scene = Scene::new();
    let log_at = |level: &str| {
        let log = File::create(scene.workspace.join("log")).unwrap();
        let host =
            Host::spawn(&scene, scene.command().arg("mcp").env("TERMHOST_LOG", level).stderr(log));
        host.initialize("2025-06-18");
        let terminal = Agent::new(host).open(json!({}));
        terminal.check("echo walrus", "walrus");
        terminal.call("send", json!({ "keys": ["walrus"] })).refused("invalid_argument", "walrus");
        terminal.write("{\"walrus\n");
        terminal.check_usable();
        drop(terminal);
        scene.content("log")
    };
    assert_eq!(log_at(""), "");
    let log = log_at("trace");
    assert!(log.contains("terminal_send") && !log.contains("walrus"), "{log}");
}
