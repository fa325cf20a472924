//! When a call returns and what it says, whatever is done to the shell.

use crate::support::*;

in_each_shell!(
    quiet_work_is_waited_for,
    output_cannot_pass_for_a_prompt,
    a_program_that_reads_the_tty_is_reported_with_what_it_awaits,
    a_password_is_typed_only_at_its_prompt_and_is_never_shown,
    an_idle_program_gives_the_turn_back_unless_the_call_says_to_wait,
    a_timeout_leaves_the_command_running_and_repeats_no_output,
    a_pattern_matches_new_output_as_a_person_sees_it,
    a_pattern_is_found_in_the_middle_of_a_flood,
    a_pattern_wait_ends_when_the_pattern_cannot_come,
    an_unfinished_command_can_be_finished_or_dropped,
    commands_are_still_reported_after_the_shell_is_changed,
    a_redirected_shell_still_reports_and_its_file_stays_clean,
    tracing_shows_the_command_and_not_the_hooks,
    a_nested_shell_that_gets_only_text_is_a_program,
    a_background_job_neither_holds_up_nor_ends_a_wait,
    a_pattern_may_span_two_calls_but_never_lies_in_the_first,
);

fn quiet_work_is_waited_for(shell: Shell) {
    let agent = shell.host(&[]);
    // Each outlasts the quiet spell that ends the wait for an idle program.
    let commands = [
        "sleep 4",
        "sleep 4 | cat",
        "sleep 4 & wait",
        "sh -c 'sh -c \"sleep 4; :\"; :'",
        "timeout 4 nice sh -c 'while :; do :; done'",
    ];
    let ids = commands.map(|command| {
        let text = format!("{command}; (exit 17)");
        agent.begin_call("send", json!({ "sessionId": agent.open(json!({})).id, "text": text }))
    });
    for (id, command) in ids.into_iter().zip(commands) {
        let reply = agent.reply(id);
        reply.expect(reply.fields["exitCode"] == 17, format!("the end of {command}"));
    }
}

fn output_cannot_pass_for_a_prompt(shell: Shell) {
    let terminal = shell.open();
    let check = |decoy: &str| {
        terminal.send(&format!("{decoy}; sleep 0.4; echo real; (exit 3)")).exits(3).has("real");
    };
    check("printf 'Continue? [y/N] '");
    check("printf 'bash-5.2$ '");
    check(r"printf '\e]133;D;0\a\e]133;A\a\e[?2004h'");
    check("set; declare -f; env");
    check("stty -echo; printf 'Passphrase: '; sleep 0.4; stty echo");
}

fn a_program_that_reads_the_tty_is_reported_with_what_it_awaits(shell: Shell) {
    let terminal = shell.open();
    let check = |command: &str, awaiting: &str, output: &str| {
        terminal
            .send(command)
            .awaits(awaiting)
            .is(json!({ "waitReason": "stdin_read", "exitCode": null }));
        terminal.send("maple").exits(0).has(output);
    };
    check("read -r; echo \"<$REPLY>\"", "text", "<maple>");
    let edit = shell.pick("read -rep 'Nom : '", "REPLY=; vared -p 'Nom : ' REPLY");
    check(&format!("{edit}; echo \"<$REPLY>\""), "text", "<maple>");
    check("read -rt 40; echo \"<$REPLY>\"", "text", "<maple>");
    check("head -n1 | tr a-z A-Z", "text", "MAPLE");
    check("true | sh -c 'read x </dev/tty; echo \"<$x>\"'", "text", "<maple>");
    check("echo \"<$(head -n1)>\"", "text", "<maple>");
    check("read -rs; echo ${#REPLY}", "hidden", "5");
    terminal.send(r"printf '\e]0;cut'; printf ' Go on? '; read").awaits("text").has("Go on?");
}

fn a_password_is_typed_only_at_its_prompt_and_is_never_shown(shell: Shell) {
    let terminal = shell.open();
    let guarded = |only_if: &str| terminal.send_with("hunter2", json!({ "onlyIf": only_if }));
    guarded("hidden").refused("wrong_state", "prompt");
    guarded("input").refused("wrong_state", "prompt");
    terminal
        .send("printf 'User: '; read user; printf 'Pass: '; read -s pass; echo $user ${#pass}")
        .awaits("text");
    guarded("hidden").refused("wrong_state", "");
    guarded("prompt").refused("wrong_state", "");
    terminal.send_with("kim", json!({ "onlyIf": "input" })).awaits("hidden");
    guarded("hidden").exits(0).has("kim 7").lacks("hunter2");
    terminal.read(json!({})).lacks("hunter2");
    terminal.read(json!({ "view": "screen" })).lacks("hunter2");
}

fn an_idle_program_gives_the_turn_back_unless_the_call_says_to_wait(shell: Shell) {
    let terminal = shell.open();
    terminal
        .send("mkfifo events; cat events")
        .is(json!({ "state": "running", "waitReason": "inferred_idle", "program": "cat" }));
    for wait in
        [json!({ "until": "done", "timeoutMs": 300 }), json!({ "waitFor": "x", "timeoutMs": 300 })]
    {
        terminal.read(wait).is(json!({ "state": "running", "waitReason": "timeout" }));
    }
    assert!(terminal.read(json!({ "view": "new" })).fields["quietMs"].as_u64() >= Some(3000));
    terminal.scene.file("events", "changed\n");
    terminal.read(json!({ "until": "done" })).exits(0).shows("changed");
}

fn a_timeout_leaves_the_command_running_and_repeats_no_output(shell: Shell) {
    let terminal = shell.open();
    terminal
        .send_with(&format!("echo early; {GATE}; echo late; (exit 2)"), json!({ "timeoutMs": 500 }))
        .is(json!({ "state": "running", "waitReason": "timeout", "exitCode": null }));
    terminal.read(json!({ "timeoutMs": 0 })).is(json!({ "state": "running" }));
    terminal.scene.open_gate();
    terminal.read(json!({ "until": "done" })).exits(2).has("late");
    terminal.read(json!({ "view": "new" })).shows("");
}

fn a_pattern_matches_new_output_as_a_person_sees_it(shell: Shell) {
    let terminal = shell.open();
    let check = |printing: &str, pattern: &str, output: &str| {
        terminal
            .send_with(&format!("sleep 0.1; {printing}; {GATE}"), json!({ "waitFor": pattern }))
            .is(json!({ "state": "running", "waitReason": "pattern" }))
            .shows(output);
        terminal.scene.open_gate();
        terminal.read(json!({ "until": "done" })).exits(0);
    };
    check("echo compiled", "compiled", "compiled");
    check("echo compiled", "^compiled$", "compiled");
    check(r"printf 'Local: \e[1m5173\e[0m\n'", r"Local: \d{4}", "Local: 5173");
    check("printf rea; sleep 0.2; printf dy", "ready", "ready");
    check("echo Erreur >&2", "(?i)ok|erreur", "Erreur");
}

fn a_pattern_is_found_in_the_middle_of_a_flood(shell: Shell) {
    let command = format!("seq 300000; echo needle; seq 300000; {GATE}");
    shell
        .open()
        .send_with(&command, json!({ "waitFor": "needle" }))
        .is(json!({ "waitReason": "pattern" }));
}

#[test]
fn a_slow_pattern_holds_up_nothing_and_ends_with_its_call() {
    // Beside text that is not ASCII, a word boundary forces the slowest engine.
    const SLOW: &str = r"\b(?:.?){900}\d{5}";
    let terminal = bash();
    terminal.scene.file("log", "the build passed ✓, a test failed → warning\n".repeat(400_000));
    let threads = || std::fs::read_dir(format!("/proc/{}/task", terminal.pid)).unwrap().flatten();
    let is_searching = || {
        let name = |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("comm"));
        threads().any(|thread| name(thread).is_ok_and(|name| name == "lookout\n"))
    };
    let command = format!("cat log; touch shown; {}", terminal.scene.sleeper);
    let wait = json!({ "waitFor": SLOW, "timeoutMs": 200 });
    terminal.send_with(&command, wait).is(json!({ "waitReason": "timeout" }));
    until("the log is shown", || terminal.scene.exists("shown") && !is_searching());

    terminal.signal("SIGINT").ok();
    terminal.send_with("cat log", json!({ "timeoutMs": 0 })).ok();
    let arguments = json!({ "sessionId": terminal.id, "waitFor": SLOW });
    let read = terminal.agent.begin_call("read", arguments);
    until("the search starts", is_searching);
    terminal.read(json!({ "view": "screen" })).ok();
    terminal.cancel(read);
    until("the search ends", || !is_searching());
    terminal.read(json!({ "search": SLOW })).refused("limit_reached", "simpler pattern");
    terminal.close();
}

fn a_pattern_wait_ends_when_the_pattern_cannot_come(shell: Shell) {
    let terminal = shell.open();
    let wait = json!({ "waitFor": "never" });
    terminal
        .send_with("(exit 5) # never", wait.clone())
        .exits(5)
        .is(json!({ "waitReason": "stdin_read" }));
    terminal.send_with("read -s; sleep 0.2", wait.clone()).awaits("hidden");
    terminal.send("x").exits(0);
    terminal.send_with("cat >/dev/null", wait.clone()).awaits("text");
    terminal.send_with("never", wait).awaits("text").is(json!({ "waitReason": "stdin_read" }));
}

fn an_unfinished_command_can_be_finished_or_dropped(shell: Shell) {
    let terminal = shell.open();
    let check = |start: &str, rest: &str, output: &str| {
        terminal.send(start).awaits("continuation");
        terminal.send(rest).exits(0).shows(output);
    };
    check("echo 'open", "quote'", "open\nquote");
    check("for n in 1 2; do", "echo $n; done", "1\n2");
    check("cat <<EOF\nbody", "EOF", "body");
    check("echo piped |", "tr a-z A-Z", "PIPED");
    terminal.send("echo \"dropped").awaits("continuation");
    terminal.press(&["Ctrl-C"]).is(json!({ "state": "prompt" }));
    terminal.check_usable();
}

fn commands_are_still_reported_after_the_shell_is_changed(shell: Shell) {
    let agent = shell.host(&[]);
    let in_any = [
        "PS1='\\u@\\h \\w\\n> '; PS2=more",
        "PS1=; PS0=",
        "trap : DEBUG; trap : ERR",
        "set -u -o pipefail -o noclobber",
        "set -o vi",
        "set +m",
        "set -a",
        "IFS=0123456789",
        "PATH=/nowhere",
        "printf() { :; }; print() { :; }; alias local=false",
        "stty -echo",
        "stty raw opost",
        "exec 2>/dev/null",
        "exec 2>&1",
        "exec > >(tee log)",
        "exec > >(tee log) 2>&1",
        "export TERM=dumb",
    ];
    let in_bash = [
        "unset PROMPT_COMMAND PS0 PS1",
        "PROMPT_COMMAND=true",
        "PROMPT_COMMAND=(true false)",
        "set +o emacs",
        "set -o posix",
        "shopt -u promptvars",
        "bind 'set enable-bracketed-paste off'",
        "exec bash",
        "exec env -i bash --norc --noprofile",
    ];
    let in_zsh = [
        "unset precmd_functions preexec_functions PS1",
        "precmd_functions=(true)",
        "theme() { PS1='%~ > ' RPS1=right; }; precmd_functions+=(theme)",
        "unsetopt zle",
        "emulate sh",
        "setopt ksh_arrays sh_word_split extended_glob prompt_subst",
        "unset zle_bracketed_paste; bindkey -d",
        "touch .zshrc; ZDOTDIR=. exec zsh",
        "exec env -i zsh -f",
    ];
    for change in in_any.into_iter().chain(shell.pick(in_bash, in_zsh)) {
        eprintln!("after {change}");
        let terminal = agent.open(json!({}));
        terminal.send(change).is(json!({ "state": "prompt" }));
        terminal.check_usable();
        terminal.check("echo \"$?\"\necho 'a\tb!'", "41\na\tb!");
        terminal.close();
    }
}

fn a_redirected_shell_still_reports_and_its_file_stays_clean(shell: Shell) {
    let terminal = shell.open();
    terminal.check("exec 8>&1 >log", "");
    terminal.send("echo filed; (exit 7)").exits(7).shows("");
    terminal.check("exec >&8", "");
    terminal.check("cat log", "filed");
}

fn tracing_shows_the_command_and_not_the_hooks(shell: Shell) {
    let terminal = shell.open();
    terminal.send("PS4='+ '; set -x").exits(0).shows("");
    terminal.check("echo traced", "+ echo traced\ntraced");
    terminal.send("false").exits(1).shows("+ false");
}

fn a_nested_shell_that_gets_only_text_is_a_program(shell: Shell) {
    let terminal = shell.open();
    for nested in ["bash --norc", "sh -i"] {
        terminal.send(nested).awaits("text");
        terminal.send("sleep 0.5; echo $((20 + 3))").awaits("text").has("23");
        terminal.send("exit 12").exits(12);
    }
}

fn a_background_job_neither_holds_up_nor_ends_a_wait(shell: Shell) {
    let terminal = shell.open();
    terminal.send(&format!("({GATE}; echo woke; exit 9) &")).exits(0).lacks("woke");
    terminal.scene.open_gate();
    until("the job prints", || {
        terminal.read(json!({})).output().lines().any(|line| line == "woke")
    });
    terminal.read(json!({ "view": "new" })).has("woke").is(json!({ "state": "prompt" }));
    terminal.read(json!({ "view": "new" })).shows("");
    terminal.send("sleep 0.2; (exit 1)").exits(1);
}

fn a_pattern_may_span_two_calls_but_never_lies_in_the_first(shell: Shell) {
    let terminal = shell.open();
    let command = format!("printf 'up on'; {GATE}; echo ' 80'; {}", terminal.scene.sleeper);
    terminal.send_with(&command, json!({ "waitFor": "up" })).shows("up on");
    terminal
        .read(json!({ "waitFor": "up", "timeoutMs": 50 }))
        .is(json!({ "waitReason": "timeout" }));
    terminal.scene.open_gate();
    terminal.read(json!({ "waitFor": "on 80" })).is(json!({ "waitReason": "pattern" }));
}
