//! Loose spellings work, and a wrong argument is named before anything runs.

use crate::support::*;

#[test]
fn spellings_with_one_meaning_are_accepted() {
    let agent = Scene::new().host(&[]);
    let terminal =
        agent.open(json!({ "type": null, "name": "db", "env": null, "rows": "12", "cols": 90.0 }));
    let send = json!({ "sessionId": "db", "text": "stty size", "keys": null, "timeoutMs": 2e4, "maxBytes": "4000" });
    agent.call("send", send).exits(0).shows("12 90");
    terminal.send_with("echo un", json!({ "submit": "false" })).shows("");
    terminal
        .send_with("sent", json!({ "resize": { "rows": "30", "cols": 100.0 } }))
        .shows("unsent");
    terminal.read(json!({ "count": "1", "offset": 0.0, "search": null })).shows("unsent");
    for key in ["Ctrl-D", "ctrl+d", "C-d", "^D"] {
        terminal.send("cat").awaits("text");
        terminal.press(&[key]).exits(0);
    }
    for signal in ["SIGTERM", "sigterm", "TERM", "term"] {
        terminal.send("cat").awaits("text");
        terminal.signal(signal).exits(143);
    }
}

#[test]
fn a_wrong_open_names_the_cause_and_opens_nothing() {
    let agent = Scene::new().host(&[]);
    agent.scene.file("plain", "");
    agent.open(json!({ "name": "taken" }));
    let check = |arguments: Value, naming: &str| {
        agent.call("open", arguments).refused("invalid_argument", naming)
    };
    check(json!({ "type": "cmd" }), "bash");
    check(json!({ "name": "taken" }), "taken");
    check(json!({ "cwd": "no/such" }), "no/such");
    check(json!({ "cwd": "plain" }), "plain");
    check(json!({ "cwd": "a\0b" }), "cwd");
    check(json!({ "cols": 1_000_000 }), "cols");
    check(json!({ "rows": 2.5 }), "rows");
    check(json!({ "rows": "tall" }), "rows");
    check(json!({ "env": ["A"] }), "env");
    check(json!({ "env": { "A=B": "1" } }), "env");
    check(json!({ "env": { "A": "\0" } }), "env");
    check(json!({ "mode": "danger-full-access" }), "mode");
    check(json!({ "writable": ["/"] }), "writable");
    assert_eq!(agent.listed("name"), ["taken"]);
}

#[test]
fn a_wrong_send_names_the_cause_and_does_nothing() {
    let terminal = bash();
    let check = |options: Value, naming: &str| {
        terminal.send_with("touch ran", options).refused("invalid_argument", naming);
    };
    check(json!({ "timeout": 5 }), "timeout");
    check(json!({ "timeoutMs": -1 }), "timeoutMs");
    check(json!({ "submit": "perhaps" }), "submit");
    check(json!({ "until": "ready" }), "done");
    check(json!({ "onlyIf": "idle" }), "hidden");
    check(json!({ "waitFor": "[a-" }), "waitFor");
    let huge = json!({ "waitFor": "((a{999}){999}){999}" });
    terminal.send_with("touch ran", huge).refused("limit_reached", "waitFor");
    check(json!({ "resize": { "rows": 0, "cols": 80 } }), "rows");
    check(json!({ "resize": { "rows": 9, "cols": 9, "depth": 9 } }), "depth");
    check(json!({ "resize": { "rows": 9, "cols": 9 }, "keys": ["Enter", "Any"] }), "Any");
    terminal.call("send", json!({ "text": { "run": "ls" } })).refused("invalid_argument", "text");
    terminal.check("ls; stty size", "40 160");
}

#[test]
fn other_wrong_calls_name_the_cause() {
    let terminal = bash();
    let check = |verb: &str, arguments: Value, naming: &str| {
        terminal.call(verb, arguments).refused("invalid_argument", naming);
    };
    check("read", json!({ "view": "tail" }), "screen");
    check("read", json!({ "count": -3 }), "count");
    check("read", json!({ "search": "*" }), "search");
    check("read", json!({ "offset": 1, "fromLine": 1 }), "fromLine");
    check("signal", json!({}), "signal");
    check("signal", json!({ "signal": "SIGSEGV" }), "SIGTERM");
    check("close", json!({ "force": true }), "force");
    terminal.agent.call("close", json!({})).refused("invalid_argument", "sessionId");
    terminal.agent.call("close", json!({ "sessionId": "ghost" })).refused("no_session", "ghost");
    terminal.check_usable();
}

#[test]
fn the_largest_numbers_cause_no_overflow() {
    let terminal = bash();
    for number in [json!(u32::MAX), json!(u64::MAX), json!(1e300)] {
        for name in ["timeoutMs", "maxBytes", "offset", "fromLine", "count"] {
            let reply = terminal.read(json!({ name: number }));
            if reply.failed {
                reply.refused("invalid_argument", name);
            }
        }
    }
    terminal.check_usable();
}
