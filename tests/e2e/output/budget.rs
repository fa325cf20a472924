//! A result costs little, keeps what matters, and says what it lacks.

use crate::support::*;

#[track_caller]
fn check_fits(reply: &Reply) -> &Reply {
    let size = (reply.text.len(), reply.text.lines().count());
    reply.is(json!({ "truncated": true }));
    reply.expect(size.0 <= 30_000 && size.1 <= 1500, format!("less than {size:?}"))
}

/// The lines `N:text` of a result.
fn numbered(reply: &Reply) -> Vec<(u64, &str)> {
    let lines = reply.output().lines().filter_map(|line| line.split_once(':'));
    lines.filter_map(|(number, text)| Some((number.parse().ok()?, text))).collect()
}

#[test]
fn a_result_has_a_budget_unless_the_call_or_the_user_sets_another() {
    let terminal = bash();
    terminal.send("seq 1499").is(json!({ "truncated": false }));
    for command in ["seq 1500", "seq 100000", "printf '%0200d\\n' $(seq 900)"] {
        check_fits(terminal.send(&format!("{command}; false")).exits(1)).says("[exit code: 1]");
    }
    check_fits(&terminal.read(json!({ "count": 9000 }))).says("use terminal_read fromLine");

    let whole = json!({ "truncated": false });
    terminal.send_with("seq 30000", json!({ "maxBytes": 262_144 })).is(whole.clone());
    let roomy = terminal.scene.host(&["--max-result-bytes", "200000"]).open(json!({}));
    roomy.send("seq 30000").is(whole);
}

#[test]
fn a_cut_keeps_a_compilers_errors_with_their_line_numbers() {
    needs!("gcc");
    let terminal = bash();
    terminal.scene.file("a.c", "int main(void) { return absent; }");
    // In what the host leaves out, in what it passes on, and in a text that it does not cut.
    for (before, after) in [(200_000, 200_000), (2000, 200_000), (200_000, 2000), (900, 1500)] {
        let reply = terminal.send(&format!("seq {before}; gcc a.c; seq {after}"));
        let errors = numbered(check_fits(&reply));
        let [(number, text)] = errors[..] else { panic!("{errors:?} after {before} lines") };
        assert!(text.starts_with("a.c:1:") && text.contains("error"), "{text}");
        terminal.read(json!({ "fromLine": number, "count": 1 })).shows(text);
    }
}

#[test]
fn of_too_many_errors_the_first_are_kept_and_the_rest_counted() {
    let reply = bash().send("seq 9000; seq -f 'error: number %g' 50000; seq 9000");
    let errors = numbered(check_fits(&reply));
    assert_eq!(errors[..2], [(9002, "error: number 1"), (9003, "error: number 2")]);
    reply.has(&format!("[and {} more]", 50_000 - errors.len()));
}

#[test]
fn a_search_that_does_not_fit_leads_to_every_match() {
    let terminal = bash();
    terminal.send("seq 2 9000").exits(0);
    let search = |from: Value| json!({ "search": "^\\d*[05]$", "count": 9000, "fromLine": from });
    let newest = terminal.read(search(Value::Null));
    check_fits(&newest).has("9000:9000").says("search with fromLine 5;");
    newest.is(json!({ "matches": numbered(&newest).len() }));

    let (mut found, mut from) = (Vec::new(), json!(1));
    while !from.is_null() {
        let reply = terminal.read(search(from));
        reply.lacks("omitted").is(json!({ "matches": numbered(&reply).len() }));
        found.extend(numbered(&reply).iter().map(|(number, _)| *number));
        from = reply.fields["nextMatch"].clone();
    }
    assert_eq!(found, Vec::from_iter((5..=9000).step_by(5)));
}

#[test]
fn history_that_is_gone_is_said_to_be() {
    let terminal = bash();
    terminal.read(json!({})).is(json!({ "firstLine": null })).lacks("dropped");
    let flood = "echo first-$((0 + 1)); yes $(printf %0999d 0) | head -n 80000";
    let sent = terminal.send_with(flood, json!({ "timeoutMs": 55_000 }));

    let oldest = terminal.read(json!({ "fromLine": 1, "count": 1 }));
    let first_line = oldest.shows(&"0".repeat(999)).fields["firstLine"].as_u64().unwrap();
    sent.exits(0).has("first-1").has(&format!("lines {first_line}-")).has("dropped");
    for options in [json!({}), json!({ "search": "first-1" }), json!({ "view": "new" })] {
        let reply = terminal.read(options);
        reply.is(json!({ "firstLine": first_line })).says(&format!("{first_line} were dropped"));
    }
}

#[test]
fn bytes_that_are_not_utf8_are_named() {
    let terminal = bash();
    terminal.send(r"printf 'caf\xe9\n'").shows("caf\u{fffd}").says("not UTF-8");
    terminal.send(r"printf 'caf\xc3\xa9 \xef\xbf\xbd\n'").shows("café \u{fffd}").lacks("UTF-8");
}

#[test]
fn a_pattern_that_did_not_match_is_named_however_the_wait_ended() {
    let terminal = bash();
    let absent = json!({ "waitFor": "absent" });
    terminal.send_with("echo other", absent.clone()).says("[exit code: 0; waitFor did not match]");
    terminal.send_with("cat", absent).awaits("text").says("waitFor did not match");
    for view in ["new", "history", "screen"] {
        terminal.read(json!({ "waitFor": "absent", "view": view })).says("waitFor did not match");
    }
    terminal.press(&["Ctrl-D"]).exits(0);
    terminal.send_with("echo up; exit", json!({ "waitFor": "up" })).says("waitFor matched");
}

#[test]
fn a_wait_that_the_host_shortened_says_so() {
    let terminal = Scene::new().host(&["--max-wait-ms", "200"]).open(json!({}));
    let note = "the host shortened the wait to its limit of 200 ms";
    terminal.send_with(GATE, json!({ "until": "done" })).says(note);
    for view in ["new", "history", "screen"] {
        terminal.read(json!({ "until": "done", "view": view })).says(note);
    }
    terminal.agent.call("list", json!({ "timeoutMs": 9000 })).says(note);
    terminal.read(json!({ "timeoutMs": 200 })).lacks("shortened");
    terminal.agent.call("list", json!({ "timeoutMs": 200 })).lacks("shortened");
}
