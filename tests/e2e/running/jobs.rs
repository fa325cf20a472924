//! Background jobs stay out of other commands' way, and in sight.

use crate::pwsh::pwsh;
use crate::support::*;

in_each_shell!(
    a_job_does_not_read_the_terminal_and_is_listed_with_its_port,
    a_job_keeps_its_own_input_and_the_shells_job_control,
    what_jobs_print_between_commands_is_kept_apart_and_notices_are_not_output,
    what_a_command_leaves_running_is_a_job_however_it_was_started,
    wait_knows_the_jobs_of_its_own_command,
    a_pattern_waits_only_while_a_job_of_its_command_lives,
);

const SERVE: &str = "python3 -c \"import socket, sys; print('read', repr(sys.stdin.read()), flush=True); \
    socket.create_server(('127.0.0.1', 0)).accept()\"";

fn a_job_does_not_read_the_terminal_and_is_listed_with_its_port(shell: Shell) {
    needs!("python3");
    let terminal = shell.open();
    terminal.check(&format!("serve() {{ {SERVE} | cat & }}"), "");
    for command in [&format!("{SERVE} &"), "serve", &format!("cd / && {SERVE} & disown")] {
        let started = terminal.send_with(command, json!({ "waitFor": "read ''" }));
        started.exits(0).is(json!({ "waitReason": "pattern" })).says("background job");
    }
    let jobs = || terminal.agent.listed("jobs")[0].as_array().unwrap().clone();
    until("all listen", || jobs().iter().filter(|job| job["ports"][0].is_u64()).count() == 3);
    assert!(jobs().iter().all(|job| job["command"].as_str().unwrap().contains("python3 -c")));
    terminal.agent.call("list", json!({})).says(&format!("port {}", jobs()[1]["ports"][0]));

    terminal.send("set -e; false").exits(1);
    let groups = Vec::from_iter(jobs().iter().map(|job| format!("-{}", job["pid"])));
    terminal.check(&format!("kill -- {}", groups.join(" ")), "");
    until("they are gone", || jobs().is_empty());
}

fn a_job_keeps_its_own_input_and_the_shells_job_control(shell: Shell) {
    let terminal = shell.open();
    terminal.check("echo a >f; cat <f & wait; echo b | cat & wait $!", "a\nb");
    terminal.check("cat <<END &\nc & d\nEND\nwait; { cat & wait; } <f", "c & d\na");
    terminal.check("(exit 3); echo $? & wait; echo f | { cat & wait; } | cat", "3\nf");
    terminal.check(&format!("sh -c '\n[1\n] 2>&-\n#{}\n' 2>&- &\nsleep 0.3", "x".repeat(700)), "");
    let passed_on = shell.pick("export -f f; bash -c f", "zsh -fc \"$(functions f); f\"");
    terminal.check(&format!("f() {{ echo e & wait; }}; {passed_on}"), "e");
    terminal.check("sleep 900 & kill %%; wait $!; echo $?", "143");
    terminal.send(&format!("{} & sleep 900 & cat", terminal.scene.sleeper)).awaits("text");
    terminal.press(&["Ctrl-C"]).exits(130);
    terminal.press(&["Ctrl-C"]).ok();
    assert_eq!(terminal.scene.sleepers().len(), 1);
}

fn what_jobs_print_between_commands_is_kept_apart_and_notices_are_not_output(shell: Shell) {
    let terminal = shell.open();
    terminal.check(&format!("(cd /; :); ({GATE}; echo log-line; exit 3) &"), "");
    terminal.check("printf unfinished; cd /usr", "unfinished");
    terminal.scene.open_gate();
    until("the job has ended", || terminal.agent.listed("jobs")[0] == json!([]));
    let next = terminal.send("/bin/echo '[1] 42'");
    next.is(json!({ "viewport": "[1] 42\n", "background": "log-line\n" }));
    assert_eq!(next.text, "[1] 42\n[printed by background jobs:]\nlog-line\n[exit code: 0]");
    terminal.check("true", "");
}

fn what_a_command_leaves_running_is_a_job_however_it_was_started(shell: Shell) {
    let terminal = shell.open();
    let job = format!("sh -c 'sleep 0.3; echo up; exec {}' &", terminal.scene.sleeper);
    terminal.scene.file("start", &job);
    for command in [&format!("({job})"), &format!("setsid {job}"), "sh start"] {
        terminal
            .send_with(command, json!({ "waitFor": "up" }))
            .says("matched; exit code: 0; background");
    }
    assert_eq!(terminal.agent.listed("jobs")[0].as_array().unwrap().len(), 3);
}

fn wait_knows_the_jobs_of_its_own_command(shell: Shell) {
    let terminal = shell.open();
    terminal.check("(sleep 0.3; touch done) &", "");
    terminal.check("wait; ls", "done");
    terminal.check(&format!("{} &", terminal.scene.sleeper), "");
    terminal.check("sleep 0.1 & sleep 0.2 & wait; echo both", "both");
    if shell == Shell::Zsh {
        return terminal.check("(exit 3) & sleep 0.2; wait $!; echo $?; true &! wait", "3");
    }
    let three = "(exit 1) & sleep 0.2; (sleep 0.4; exit 2) & (sleep 0.1; exit 3) &";
    terminal.check(&format!("{three} for n in 1 2 3; do wait -n; echo $?; done"), "1\n3\n2");
}

fn a_pattern_waits_only_while_a_job_of_its_command_lives(shell: Shell) {
    let terminal = shell.open();
    terminal.check(&format!("{} &", terminal.scene.sleeper), "");
    for command in ["true", "sleep 0.3 &"] {
        terminal
            .send_with(command, json!({ "waitFor": "never" }))
            .is(json!({ "waitReason": "stdin_read" }))
            .says("did not match");
    }
}

#[test]
fn powershells_jobs_are_listed_too() {
    needs!("pwsh");
    let terminal = pwsh();
    let started = terminal.run("$job = Start-Sleep 900 &");
    assert_eq!(started.exits(0).fields["jobs"][0]["command"], "Start-Sleep 900");
    terminal.run("Stop-Job $job").exits(0);
    until("it is gone", || terminal.agent.listed("jobs")[0] == json!([]));
}
