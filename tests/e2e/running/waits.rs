//! Waits that an agent would otherwise have to repeat.

use std::io::Write;
use std::net::TcpListener;

use crate::support::*;

in_each_shell!(
    a_program_that_waits_on_a_connection_is_not_idle,
    a_list_tells_what_has_changed_and_waits_only_while_something_runs,
    gdb_has_no_pager_and_takes_input_as_soon_as_its_prompt_shows,
);

fn a_program_that_waits_on_a_connection_is_not_idle(shell: Shell) {
    let (terminal, server) = (shell.open(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = server.local_addr().unwrap().port();
    let command = format!("bash -c 'head -n1 </dev/tcp/127.0.0.1/{port}'");
    terminal
        .send_with(&command, json!({ "timeoutMs": 4500 }))
        .is(json!({ "waitReason": "timeout" }));
    server.accept().unwrap().0.write_all(b"late\n").unwrap();
    terminal.read(json!({ "until": "done" })).exits(0).shows("late");
}

fn a_list_tells_what_has_changed_and_waits_only_while_something_runs(shell: Shell) {
    let agent = shell.host(&["--max-wait-ms", "0"]);
    let list = || agent.call("list", json!({ "timeoutMs": 900_000 }));
    let changed = || Value::from(list().column("changed"));
    agent.run_with(&agent.scene.sleeper, json!({ "timeoutMs": 0 }));
    agent.run_with(&format!("{GATE}; touch built; exit 3"), json!({ "timeoutMs": 0 }));
    agent.scene.open_gate();
    until("the build ends", || agent.scene.exists("built"));
    list().says("exit code: 3; changed");

    agent.run("sleep 0.5 &").exits(0);
    assert_eq!(changed(), json!([null, true]));
    agent.call("signal", json!({ "sessionId": "pty-1", "signal": "SIGINT" })).exits(130);
    assert_eq!(changed(), json!([null, null]));
}

#[test]
fn a_read_waits_for_a_watcher_to_print() {
    needs!("node");
    let terminal = bash();
    let watch = "process.stdin.setRawMode(true).resume(); console.log('watching'); \
        require('child_process').spawn('cat'); require('fs').watch('.', () => console.log('rerun'))";
    terminal.run(&format!("node -e \"{watch}\"")).awaits("text");
    terminal.read(json!({ "timeoutMs": 600 })).is(json!({ "waitReason": "timeout" })).shows("");
    let read = json!({ "sessionId": terminal.id, "timeoutMs": 50_000 });
    let read = terminal.agent.begin_call("read", read);
    terminal.scene.file("source", "");
    terminal.agent.reply(read).awaits("text").has("rerun");
}

fn gdb_has_no_pager_and_takes_input_as_soon_as_its_prompt_shows(shell: Shell) {
    needs!("gdb");
    let terminal = shell.open();
    let at_prompt = json!({ "waitFor": r"\(gdb\) $", "onlyIf": "input" });
    terminal.send_with("gdb -q -nx", json!({ "waitFor": at_prompt["waitFor"] })).ok();
    for _ in 0..5 {
        terminal
            .send_with("help all", at_prompt.clone())
            .lacks("--Type <RET>")
            .says("waitFor matched");
    }
}

#[test]
fn vim_gets_keys_in_normal_mode_and_shows_only_the_rows_that_change() {
    needs!("vim");
    let terminal = bash();
    let lines = String::from_iter((1..=30).map(|n| format!("this is line {n} of a longer file\n")));
    terminal.scene.file("f", &lines);
    terminal.run("vim -N -u NONE -i NONE -n -c 'set showmode' f").says("line 30");
    let typed = terminal.send_with("Aif:\n  x", json!({ "keys": ["Escape"] }));
    typed.has("fileif:\n  x\n").says("line 29");
    let changed = terminal.send_with("ry", json!({ "submit": false }));
    assert!(changed.has("line 29").text.starts_with("row 1:   y\n[vim"), "{}", changed.text);
    changed.says("only the rows that changed");
    terminal.send_with(":set ai\nggI", json!({ "submit": false })).has("INSERT");
    terminal.send_with("a\n  b\n  c", json!({ "keys": ["Escape"] })).has("a\n  b\n  cthis");
}
