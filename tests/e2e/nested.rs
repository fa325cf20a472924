//! A command is a command in any shell inside the terminal.

mod far;
mod over_ssh;

use crate::support::*;

const SHELLS: [&str; 4] = ["bash --norc", "zsh -f", "dash", "busybox sh"];

/// A terminal in which `shell` has taken its first command.
fn inside(shell: &str) -> Terminal {
    eprintln!("inside {shell}");
    let terminal = bash();
    terminal.run(shell).awaits("text").is(json!({ "via": null }));
    terminal.run("true").exits(0).shows("").is(json!({ "via": shell.split(' ').next() }));
    terminal
}

/// The text and the exit code of each command in the log.
fn commands(terminal: &Terminal) -> Vec<Value> {
    let log = terminal.read(json!({ "view": "commands" }));
    let entries = log.fields["commands"].as_array().unwrap();
    entries.iter().map(|it| json!([it["command"], it["exitCode"]])).collect()
}

fn check_exact_text(terminal: &Terminal) {
    let mut random = fastrand::Rng::with_seed(5);
    let pieces =
        ["\n~.", "\t", " ", "!!", "$(x)", "`", "\\c", "'", "\"", "%s", "語", "#", "\x03", "\x04"];
    let mut body = String::new();
    while body.len() < 100_000 {
        body += random.choice(pieces).unwrap();
    }
    body += &"x".repeat(9000);
    terminal.scene.file("body", format!("{body}\n"));
    let sum = terminal.scene.user_runs("cksum <body");
    terminal.run(&format!("cksum <<'END'\n{body}\nEND")).exits(0).shows(&sum);
}

fn check_scripts(terminal: &Terminal) {
    for (script, code, output) in [
        ("fruit=fig; cd /usr; echo a; exit 3; echo b", 3, "a"),
        ("set -eu\nnut=pecan\nf() { (exit 4); echo b; }\nf >/dev/null 2>&1", 4, ""),
        ("set -e; trap 'echo left with $?' EXIT; false || exit 5", 5, "left with 5"),
        ("trap 'echo tidy' EXIT; (trap 'echo own' EXIT; exit 6); echo $?", 0, "own\n6\ntidy"),
        ("false; echo $fruit $nut $PWD $missing", 0, "fig pecan /usr"),
    ] {
        terminal.run(script).exits(code).shows(output).is(json!({ "cwd": "/usr" }));
    }
}

#[test]
fn each_shell_takes_exact_text_and_gives_codes_and_folders() {
    needs!("zsh", "dash", "busybox");
    for shell in SHELLS {
        let terminal = inside(shell);
        let odd = terminal.scene.folder("a %25\né");
        terminal
            .run("cd a*; printf part; (exit 7)")
            .exits(7)
            .shows("part")
            .is(json!({ "cwd": odd }));
        terminal.check("echo $?; twice() { echo $1$1; }", "7");
        terminal.check("twice a\n# a comment", "aa");
        check_exact_text(&terminal);
        for nothing in [&["Enter"], &["Ctrl-C"]] {
            terminal.press(nothing).is(json!({ "state": "prompt", "exitCode": null }));
        }
        let outside = json!({ "via": null, "cwd": terminal.scene.workspace });
        terminal.run("exit 4").exits(4).is(outside).lacks("lost");
        terminal.check_usable();
    }
}

#[test]
fn nothing_in_a_script_costs_the_nested_shell() {
    needs!("zsh", "dash", "busybox");
    for shell in SHELLS {
        let terminal = inside(shell);
        terminal.scene.file("lib", "set -e; die() { exit 9; }");
        terminal.run(". ./lib; die").exits(9);
        check_scripts(&terminal);
        for script in [
            "set -eu; echo $missing; echo ran",
            ": ${missing:?}; echo ran",
            "echo 'ran",
            "fi",
            "unalias -a; set -a",
            "exit 4; echo ran",
            "exec >/dev/null 2>&1 </dev/null; false",
            "PS1=mine; unset PROMPT_COMMAND; stty raw; IFS=ae; set -x; false",
            "for n in 1; do :; done; break; false",
        ] {
            let reply = terminal.run(script);
            reply.is(json!({ "state": "prompt" })).expect(reply.fields["via"].is_string(), "via");
            reply.expect(!reply.output().lines().any(|line| line == "ran"), "no more to run");
            terminal.check_usable();
        }
    }
}

#[test]
fn a_nested_command_asks_and_can_be_stopped() {
    needs!("zsh", "dash", "busybox");
    for shell in SHELLS {
        let terminal = inside(shell);
        terminal.run("printf 'Go on? '; sleep 0.4; read a; echo got-$a").awaits("text");
        terminal.run("touch ran").refused("wrong_state", "");
        terminal.send("y\ntouch ran").exits(0).has("got-y").says("touch ran").says("dropped");
        terminal.run("cat; touch ran").awaits("text");
        terminal.press(&["Ctrl-C"]).exits(130);
        terminal.start("sleep 900");
        terminal.signal("SIGINT").exits(130);
        terminal.signal("SIGINT").is(json!({ "state": "prompt", "exitCode": null }));
        terminal.run("cat").awaits("text");
        terminal.press(&["Ctrl-Z"]).is(json!({ "state": "prompt" }));
        terminal.run("set -e; read a; false").awaits("text");
        terminal.send("y\ntouch ran").exits(1);
        terminal.send("ls").exits(0).lacks("ran");
    }
}

#[test]
fn shells_nest_two_deep_and_all_commands_are_in_the_log() {
    needs!("zsh", "dash", "busybox");
    for (outer, inner) in SHELLS.into_iter().zip(SHELLS.into_iter().cycle().skip(1)) {
        let terminal = inside(outer);
        let via = |shell: &str| json!({ "via": shell.split(' ').next() });
        terminal.run(&format!("cd /usr; {inner}")).awaits("text");
        terminal.run("cd /; (exit 2)").exits(2).is(via(inner)).is(json!({ "cwd": "/" }));
        terminal.run("exit 3").exits(3).is(via(outer)).is(json!({ "cwd": "/usr" }));
        terminal.press(&["Ctrl-D"]).is(json!({ "state": "prompt", "via": null }));
        let log = commands(&terminal);
        assert_eq!(
            log[2..4],
            [json!([format!("cd /usr; {inner}"), 3]), json!(["cd /; (exit 2)", 2])]
        );
    }
}

#[test]
fn keys_bring_the_shells_own_prompt_back() {
    needs!("zsh", "dash", "busybox");
    for shell in SHELLS {
        let terminal = inside(shell);
        terminal.check("PS1='mine$ '", "");
        terminal.send_with("touch ran", json!({ "submit": false })).awaits("text").has("mine$ ");
        terminal.run("ls").exits(0).shows("");
        terminal.run("kill -KILL $$").exits(137).is(json!({ "via": null })).says("has ended");
    }
}

#[test]
fn a_command_is_never_typed_into_what_only_looks_like_a_shell() {
    needs!("python3");
    let terminal = bash();
    terminal.scene.file("script", "read a </dev/tty");
    for program in
        ["sh -c 'read a'", "bash script", "cat script | sh", "(read -n1)", "read -e", "python3 -q"]
    {
        terminal.run(program).awaits("text");
        terminal.run("touch ran").refused("wrong_state", "Nothing was typed");
        terminal.press(&["Ctrl-D"]).is(json!({ "state": "prompt" }));
    }
}

#[test]
fn a_command_never_answers_a_question_of_a_nested_shell() {
    let terminal = inside("bash --norc");
    for question in
        ["read -n1 -p 'Delete? [Y/n] '", "read -ep 'Enter to go on '", "read -sn9 -p 'Token> '"]
    {
        terminal.run(question).awaits("text");
        terminal.run("true").refused("wrong_state", "Nothing was typed");
        terminal.press(&["Ctrl-C"]).exits(130);
    }
}

#[test]
fn the_end_of_a_shell_is_noticed_inside_one_that_has_no_hooks() {
    let terminal = bash();
    terminal.run("bash --norc").awaits("text");
    terminal.send("dash").awaits("text");
    terminal.run(&format!("({GATE}; kill -KILL $$) &")).exits(0);
    terminal.scene.open_gate();
    until("it is missed", || terminal.read(json!({ "view": "screen" })).fields["via"].is_null());
    terminal.run("echo in $0").has("in bash");
}

#[test]
fn an_unnamed_command_never_lands_in_a_nested_shell() {
    let agent = Scene::new().host(&[]);
    let first = agent.run("place=inner bash --norc");
    let named = json!({ "sessionId": first.fields["sessionId"] });
    agent.run_with("echo $place", named.clone()).shows("inner");
    agent.run("echo ${place-outer}").shows("outer");
    agent.run_with("echo $place", named).shows("inner");
}

#[test]
fn a_shell_that_has_replaced_the_terminals_own_takes_commands() {
    let terminal = bash();
    terminal.run("exec dash").awaits("text");
    terminal.run("(exit 3)").exits(3).is(json!({ "via": "dash" }));
    terminal.run("exit 4").is(json!({ "state": "exited" }));
}

#[test]
fn a_secret_goes_to_a_raw_reader_only_if_that_hides_it() {
    let terminal = bash();
    let secret = || terminal.send_with("*hunter2\nmore", json!({ "onlyIf": "hidden" }));
    for mask in ["", "*"] {
        let read = format!("while read -rsn1 c && [ \"$c\" ]; do a+=$c; printf '{mask}'; done");
        terminal
            .run(&format!("a=; stty -echo -icanon; printf 'Key: '; {read}; stty sane"))
            .awaits("text");
        secret().exits(0).lacks("hunter").lacks("more");
        terminal.check("echo \"$a\" | tr a-z A-Z", "*HUNTER2");
    }
    terminal.run("read -sn1 -p --More--").awaits("text");
    secret().refused("wrong_state", "Nothing was typed");
    terminal.press(&["q"]).exits(0);
    terminal.run("read -ep 'Name: ' a; echo \"<$a>\"").awaits("text");
    secret().refused("wrong_state", "did not hide");
    terminal.send("kim").has("<kim>");
}
