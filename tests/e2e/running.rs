//! Commands: one call each, in a terminal that termhost picks, with a result that is their own.

mod jobs;
mod log;
mod scripts;
mod waits;

use crate::support::*;

in_each_shell!(
    a_command_needs_no_terminal_and_never_takes_the_agents_own,
    a_new_terminal_starts_from_the_state_of_one_that_is_held,
    commands_run_side_by_side_and_idle_terminals_make_room,
    a_command_runs_only_at_a_clear_prompt,
    each_command_that_ends_in_a_call_has_its_exit_code,
    what_a_waiting_program_leaves_unread_is_dropped,
    the_name_of_an_ended_terminal_is_free,
);

fn a_command_needs_no_terminal_and_never_takes_the_agents_own(shell: Shell) {
    let terminal = shell.open();
    let agent = &terminal.agent;
    terminal.check("mine=1", "");
    let first = agent.run("cd /usr; fruit=fig; echo ${mine-none}; (exit 3)");
    assert_eq!(first.exits(3).text, "none\n[exit code: 3]");
    agent.run("echo $PWD $fruit").shows("/usr fig").is(json!({ "sessionId": "pty-2" }));
    agent.call("read", json!({ "commandId": 1 })).shows("none");
    agent.run("seq 9000").says("sessionId pty-2");
    agent.run("exec true").is(json!({ "state": "exited" }));
    agent.run("echo $fruit").shows("fig");
    agent.run("exit").is(json!({ "state": "exited" }));
    agent.run("echo ${fruit-none}").shows("none").is(json!({ "sessionId": "pty-4" }));
}

fn a_new_terminal_starts_from_the_state_of_one_that_is_held(shell: Shell) {
    let (second, statuses) = shell.pick(("1", "PIPESTATUS"), ("2", "pipestatus"));
    let state = &format!(
        "echo \"${{PWD##*/}} ${{list[{second}]}} ${{map[k]}} $(sh -c 'echo $FRUIT') ${{LANG-none}}\"; \
         twice a; cat <<<$(hi); false | true || echo \"${{{statuses}[*]}}\" piped; \
         touch \"${{TMPDIR-/tmp}}/f\" && umask -S"
    );
    for mode in ["workspace-write", "read-only", "danger-full-access"] {
        let agent = shell.host(&["--mode", mode]);
        agent.scene.folder("a b");
        agent.run(shell.pick("shopt -s extglob", "setopt ksh_glob")).exits(0);
        agent.run(
            "cd 'a b'; list=(x $'y\\tz'); declare -A map=([k]=v); export FRUIT=fig; unset LANG
            set -o pipefail; umask 027; alias hi='echo hello'
            twice() { case $1 in @(a|b)) echo $1$1;; esac; }",
        );
        let expected = "a b y\tz v fig none\naa\nhello\n1 0 piped\nu=rwx,g=rx,o=";
        agent.run(state).exits(0).shows(expected);
        for (holder, number) in ["cat", "bash --norc", &agent.scene.sleeper].into_iter().zip(1..) {
            let held = format!("pty-{number}");
            agent.run_with(holder, json!({ "timeoutMs": 300 })).says(&format!("sessionId {held}"));
            agent.run("true").is(json!({ "sessionId": format!("pty-{}", number + 1) }));
            agent.call("close", json!({ "sessionId": held })).ok();
            agent.run(state).exits(0).shows(expected);
        }
    }
}

#[test]
fn powershell_passes_on_its_state_too() {
    needs!("pwsh");
    let agent = Scene::new().host(&["--shell", "pwsh"]);
    agent.run(
        "cd /usr; $env:FRUIT = 'f''ig'; $map = @{ k = 1, 2 }; Set-Alias say Write-Output
        function twice($x) { $x + $x }",
    );
    agent.run_with("Start-Sleep 900", json!({ "timeoutMs": 0 })).is(json!({ "state": "running" }));
    agent
        .run("say (twice $env:FRUIT) (twice $map.k[1])")
        .shows("f'igf'ig\n4")
        .is(json!({ "sessionId": "pty-2", "cwd": "/usr" }));
}

fn commands_run_side_by_side_and_idle_terminals_make_room(shell: Shell) {
    let agent = shell.host(&[]);
    agent.run("fruit=fig");
    let all_run = "until [ $(ls | wc -l) = 8 ]; do sleep 0.05; done";
    let command =
        |n| json!({ "command": format!("touch {n}; {all_run}; echo $fruit; (exit {n})") });
    let calls = Vec::from_iter((0..8).map(|n| (n, agent.begin_call("send", command(n)))));
    for (n, call) in calls {
        agent.reply(call).exits(n).shows("fig");
    }
    let job = agent.run(&format!("{} &", agent.scene.sleeper));
    let opened = Vec::from_iter((0..31).map(|_| agent.open(json!({}))));
    agent.call("open", json!({})).refused("limit_reached", "32");
    assert_eq!(agent.listed("sessionId")[0], job.fields["sessionId"]);
    opened[0].check_usable();
}

fn a_command_runs_only_at_a_clear_prompt(shell: Shell) {
    let terminal = shell.open();
    terminal.send_with("touch half", json!({ "submit": false })).ok();
    terminal.run("echo whole").exits(0).shows("whole");
    let (code, complaint) = shell.pick((2, "unexpected EOF"), (1, "unmatched"));
    terminal.run("echo 'open").exits(code).has(complaint);
    terminal.run("cat <<END\nshort").exits(0).has("short");
    for (holder, named) in [("head -n1", "head"), ("echo 'open", "rest of a command")] {
        terminal.send(holder).is(json!({ "state": "input" }));
        terminal.run("touch ran").refused("wrong_state", named);
        terminal.press(&["Ctrl-C"]).is(json!({ "state": "prompt" }));
    }
    let with = |mut extra: Value| {
        extra["command"] = json!("touch ran");
        terminal.call("send", extra)
    };
    with(json!({ "text": "y" })).refused("invalid_argument", "text");
    with(json!({ "keys": ["Up"] })).refused("invalid_argument", "keys");
    with(json!({ "submit": false })).refused("invalid_argument", "submit");
    terminal.run("ls").shows("");
    with(json!({ "text": "", "keys": [], "submit": true, "onlyIf": "prompt" })).exits(0);
}

fn each_command_that_ends_in_a_call_has_its_exit_code(shell: Shell) {
    let terminal = shell.open();
    terminal.start(&format!("set -e; {GATE}; printf built; (exit 7)"));
    terminal.send_with("true; exit 8", json!({ "timeoutMs": 600 })).says("has not run");
    terminal.send_with("echo last", json!({ "timeoutMs": 600 })).says("has not run");
    terminal.scene.open_gate();
    let text = terminal.read(json!({ "until": "done" })).text;
    assert!(
        text.ends_with("built\n[exit code: 7]\n[exit code: 8]\nlast\n[exit code: 0]"),
        "{text}"
    );
}

fn what_a_waiting_program_leaves_unread_is_dropped(shell: Shell) {
    let terminal = shell.open();
    let many = "touch ran\n".repeat(2000);
    for (reader, text) in [
        ("read line", "mine\ntouch ran"),
        ("read line; sleep 0.5", "mine\ntouch ran"),
        (shell.pick("read -n1", "read -k1"), "ytouch ran"),
        ("head -n 900 >/dev/null", &many),
    ] {
        terminal.send(reader).awaits("text");
        terminal.send(text).exits(0).says("touch ran").says("dropped");
        terminal.check("ls", "");
    }
    terminal.send("read line").awaits("text");
    terminal.press(&["y", "Enter", "n", "Enter"]).exits(0).lacks("not found");
    terminal.start("sleep 0.3; read line");
    terminal.send("early\ntouch ran").exits(0).says("dropped");
    terminal.send(shell.pick("read -s -n1", "read -s -k1")).awaits("text");
    terminal.send("y").exits(0).lacks("dropped");
    terminal.send("read -s; sleep 0.5").awaits("hidden");
    terminal.send("one\nhunter2").exits(0).says("dropped");
    terminal.check_usable();
}

fn the_name_of_an_ended_terminal_is_free(shell: Shell) {
    let agent = shell.host(&[]);
    let old = agent.open(json!({ "name": "main" }));
    old.send("echo last-words").exits(0);
    old.run("logout").is(json!({ "state": "exited" }));
    let new = agent.open(json!({ "name": "main" }));
    agent.run_with("true", json!({ "sessionId": "main" })).is(json!({ "sessionId": new.id }));
    old.read(json!({})).has("last-words");
}
