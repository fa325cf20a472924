//! A terminal's life: opening, what carries over, signals, listing and the shell's exit.

use crate::support::*;

#[test]
fn opening_applies_its_arguments() {
    let scene = Scene::new();
    let folder = scene.folder("sub dir é");
    let agent = scene.host(&[]);
    let plain = agent.open(json!({}));
    plain
        .opened
        .is(json!({ "mode": "workspace-write", "status": { "kind": "running" } }))
        .says(&plain.id);
    plain.check("stty size", "40 160");

    let value = "two\nlines with $HOME, `x` and 'quotes'";
    let terminal = agent.open(json!({
        "type": "bash", "name": "api", "cwd": "sub dir é", "env": { "ODD": value }, "rows": 7, "cols": 33,
    }));
    terminal.opened.is(json!({ "name": "api" }));
    terminal
        .send("stty size; echo \"$ODD\"")
        .shows(&format!("7 33\n{value}"))
        .is(json!({ "cwd": folder }));
    plain.check("echo ${ODD-unset}", "unset");
}

#[test]
fn the_shells_state_carries_over() {
    let terminal = bash();
    let check = |set: &str, get: &str, output: &str| {
        terminal.send(set).exits(0);
        terminal.check(get, output);
    };
    check("declare -A ages=([oak]=300)", "echo ${ages[oak]}", "300");
    check("export RIVER=Nile", "printenv RIVER", "Nile");
    check("shout() { echo \"${1^^}\"; }", "shout hey", "HEY");
    check("alias greet='echo hello'", "greet you", "hello you");
    check("umask 027", "umask", "0027");
    check("set -- a b", "echo $# $2", "2 b");
    check("true last-word", "echo $_", "last-word");
    check("false | true", "echo ${PIPESTATUS[@]}", "1 0");
    check("exec 7> notes", "echo kept >&7; cat notes", "kept");
    check("sleep 500 &", "kill -0 $! && jobs -r | wc -l", "1");
    check("cd /etc; cd /", "cd -", "/etc");
}

#[test]
fn the_folder_is_reported_whatever_its_name() {
    let terminal = bash();
    for name in ["a;b", "50%25", "日本", "new\nline", "bell\x07", "back\\slash"] {
        let folder = terminal.scene.folder(name);
        let quoted: String = name.bytes().map(|byte| format!("\\x{byte:02x}")).collect();
        terminal.send(&format!("cd $'{quoted}'")).exits(0).shows("").is(json!({ "cwd": folder }));
        terminal.check("cd ..", "");
    }
    terminal.check("mkdir gone && cd gone && rmdir ../gone", "");
    terminal.check_usable();
}

#[test]
fn each_command_has_its_own_exit_code() {
    let terminal = bash();
    terminal.scene.file("not-a-program", "");
    let check = |command: &str, code: i32| {
        terminal.send(command).exits(code).says(&format!("exit code: {code}"));
        terminal.check("echo $?", &code.to_string());
    };
    check("(exit 255)", 255);
    check("! true", 1);
    check("true | (exit 3)", 3);
    check("no-such-program", 127);
    check("./not-a-program", 126);
    check("sh -c 'kill -TERM $$'", 143);
    check("fi", 2);
}

#[test]
fn a_signal_goes_to_the_whole_foreground_job_and_no_other() {
    let terminal = bash();
    let sleeper = &terminal.scene.sleeper;
    terminal.send(&format!("{sleeper} &")).exits(0);
    let check = |signal: &str, code: i32| {
        terminal.start(&format!("{sleeper} | {sleeper}"));
        until("the job runs", || terminal.scene.sleepers().len() == 3);
        terminal.signal(signal).is(json!({ "delivered": true }));
        terminal.read(json!({ "until": "done" })).exits(code);
        assert_eq!(terminal.scene.sleepers().len(), 1, "after {signal}");
    };
    check("SIGINT", 130);
    check("SIGTERM", 143);
    check("SIGKILL", 137);
    check("SIGHUP", 129);
    terminal.signal("SIGKILL").refused("invalid_argument", "terminal_close");
    terminal.check_usable();
}

#[test]
fn an_interrupt_is_not_lost_while_the_shell_starts_a_program() {
    let terminal = bash();
    // The busy loop moves the program's start across the moment of the interrupt.
    for round in 0..100 {
        let sleeper = &terminal.scene.sleeper;
        let command = format!("echo go; for ((i = 0; i < {round}0; i++)); do :; done; {sleeper}");
        terminal.send_with(&command, json!({ "waitFor": "go" }));
        if round % 2 == 0 { terminal.signal("SIGINT") } else { terminal.press(&["ctrl+c"]) }.ok();
        terminal.read(json!({ "until": "done" })).is(json!({ "state": "prompt" }));
    }
}

#[test]
fn a_suspended_job_can_be_resumed() {
    let terminal = bash();
    terminal.send("head -n1 | tr a-z A-Z").awaits("text");
    terminal.signal("SIGTSTP").exits(148);
    terminal.send("fg").awaits("text");
    terminal.send("resumed").exits(0).has("RESUMED");
}

#[test]
fn a_signal_that_is_ignored_leaves_the_command_running() {
    let terminal = bash();
    terminal.start(&format!("(trap '' TERM; {})", terminal.scene.sleeper));
    until("the command runs", || terminal.scene.sleepers().len() == 1);
    terminal
        .signal("SIGTERM")
        .is(json!({ "delivered": true, "state": "running", "program": "sleep" }));
}

#[test]
fn a_shell_that_ends_says_how_and_keeps_its_history() {
    let agent = Scene::new().host(&[]);
    let check = |ending: &str, code: Value, signal: Value| {
        let terminal = agent.open(json!({}));
        let status = json!({ "kind": "exited", "exitCode": code, "signal": signal });
        // In a longer text, `exit` would end only the command.
        let (before, ending) = ending.rsplit_once('\n').unwrap_or((":", ending));
        terminal.send_with(&format!("{before}\nsleep 0.2; seq 3000"), json!({ "timeoutMs": 0 }));
        terminal
            .send(ending)
            .is(json!({ "state": "exited", "waitReason": "session_exit", "sessionStatus": status }))
            .has("2999\n3000");
        terminal.read(json!({})).has("2999\n3000").is(json!({ "state": "exited" }));
        terminal.send("true").refused("session_exited", "");
        terminal.signal("SIGINT").refused("session_exited", "");
        assert_eq!(agent.listed("status"), [status]);
        terminal.close();
    };
    check("exit", json!(0), Value::Null);
    check("exit 137", json!(137), Value::Null);
    check("exec sh -c 'exit 9'", json!(9), Value::Null);
    check("kill -KILL $$", Value::Null, json!("SIGKILL"));
    // This child keeps the tty open after the shell is gone.
    check(&format!("nohup {} >/dev/tty &\nexit 4", agent.scene.sleeper), json!(4), Value::Null);
}

#[test]
fn the_list_is_oldest_first_and_ids_are_never_reused() {
    let agent = Scene::new().host(&[]);
    let mut terminals: Vec<_> =
        (0..11).map(|n| agent.open(json!({ "name": format!("t{}", 20 - n) }))).collect();
    let closed = terminals.pop().unwrap();
    closed.close();
    closed.read(json!({})).refused("no_session", &closed.id);
    terminals.push(agent.open(json!({ "name": "t10" })));
    assert_ne!(terminals[10].id, closed.id);
    assert_eq!(
        agent.listed("sessionId"),
        terminals.iter().map(|it| it.id.as_str()).collect::<Vec<_>>()
    );
}

#[test]
fn a_waiting_list_returns_when_any_state_changes() {
    let asking = bash();
    let busy = asking.agent.open(json!({}));
    busy.start(&busy.scene.sleeper);
    asking.start(&format!("{GATE}; sleep 0.5; read answer"));
    let id = asking.agent.begin_call("list", json!({ "timeoutMs": 50_000 }));
    asking.scene.open_gate();
    assert_eq!(asking.agent.reply(id).ok().column("state"), ["input", "running"]);
}

#[test]
fn a_waiting_send_blocks_only_other_sends_to_its_terminal() {
    let terminal = bash();
    let id = terminal.begin_send(&format!("echo first; touch begun; {GATE}; echo second"));
    until("the command runs", || terminal.scene.exists("begun"));
    terminal.send("touch refused").refused("send_active", "");
    terminal.read(json!({})).is(json!({ "state": "running" }));
    terminal.agent.open(json!({})).check_usable();
    terminal.scene.open_gate();
    terminal.agent.reply(id).exits(0).shows("first\nsecond");
    assert!(!terminal.scene.exists("refused"));
}

#[test]
fn a_signal_or_a_close_ends_a_waiting_send() {
    let terminal = bash();
    let begin = || {
        let id = terminal.begin_send(&terminal.scene.sleeper);
        until("the command runs", || terminal.scene.sleepers().len() == 1);
        id
    };
    let id = begin();
    terminal.signal("SIGTERM").ok();
    terminal.agent.reply(id).exits(143);
    let id = begin();
    terminal.close();
    terminal.agent.reply(id).is(json!({ "state": "exited", "waitReason": "session_exit" }));
}

#[test]
fn the_limit_on_terminals_holds_when_opens_race() {
    let host = Scene::new().host(&["--multi-agent"]);
    let agent = host.owner("ada", "read-only");
    let ids: Vec<_> = (0..36).map(|_| agent.begin_call("open", json!({}))).collect();
    let (refused, opened): (Vec<_>, Vec<_>) =
        ids.into_iter().map(|id| agent.reply(id)).partition(|it| it.failed);
    assert_eq!(opened.len(), 32);
    refused.iter().for_each(|reply| reply.refused("limit_reached", "32"));
    host.owner("ben", "read-only").open(json!({})).check_usable();
    agent.call("close", json!({ "sessionId": opened[0].fields["sessionId"] })).ok();
    agent.open(json!({})).check_usable();
}
