//! What macOS depends on, run on Linux: Bash with only the features of 3.2, and no kernel probe.

use crate::support::*;

const OLD_BASH: (&str, &str) = ("BASH_COMPAT", "3.2");
const NO_PROBE: (&str, &str) = ("TERMHOST_PROBE", "off");

fn terminals<const N: usize>(settings: [&[(&str, &str)]; N]) -> [Terminal; N] {
    let scene = Scene::new();
    settings.map(|env| scene.host_with(&[], env).open(json!({})))
}

/// The Bash on PATH as it is, acting as 3.2, and acting as on macOS.
fn each_bash() -> [Terminal; 3] {
    terminals([&[], &[OLD_BASH], &[OLD_BASH, NO_PROBE]])
}

#[test]
fn acting_as_bash_3_2_turns_the_newer_features_off() {
    let features = "echo \"[$PS0]\"; bind -v | grep bracketed; bind -X | grep -c insert || :";
    let [terminal] = terminals([&[OLD_BASH]]);
    terminal.check(features, "[]\nset enable-bracketed-paste off\n0");
}

#[test]
fn text_is_one_exact_command_with_no_echo() {
    for terminal in each_bash() {
        terminal.check("if true\nthen\n\techo indented\nfi", "indented");
        terminal.check("echo 'a\tb'", "a\tb");
        terminal.check("echo \"wow!! !$\"", "wow!! !$");
        terminal.check("echo 'ü 漢字'", "ü 漢字");
        terminal.check("cat <<'END'\n\t$x\nEND", "\t$x");
        for length in [150, 900, 100_000] {
            let command = format!("v={}; echo ${{#v}}", "z".repeat(length));
            terminal.check(&command, &length.to_string());
        }
    }
}

#[test]
fn exit_codes_are_reported_and_kept() {
    for terminal in each_bash() {
        terminal.send("true\n(exit 19)").exits(19).shows("");
        terminal.check("echo $?\necho again", "19\nagain");
        terminal.send("false | (exit 3)").exits(3);
        terminal.check("echo ${PIPESTATUS[*]}", "1 3");
        terminal.send("false").exits(1);
        terminal.send("# only a comment").exits(0).shows("");
    }
}

#[test]
fn a_draft_or_an_unfinished_command_takes_the_rest() {
    for terminal in each_bash() {
        terminal.send("echo 'one").awaits("continuation");
        terminal.check("\ttwo'", "one\n\ttwo");
        terminal.send_with("echo 'a", json!({ "submit": false })).is(json!({ "state": "prompt" }));
        terminal.check("\tb'", "a\tb");
    }
}

#[test]
fn an_interrupt_stops_all_lines_of_a_command() {
    for terminal in each_bash() {
        terminal.send("cat\necho went on").awaits("text");
        terminal.press(&["Ctrl-C"]).exits(130).lacks("went on");
    }
}

#[test]
fn lost_hooks_are_put_back() {
    for terminal in each_bash() {
        terminal.send("unset PROMPT_COMMAND; (exit 4)").exits(4).shows("");
        terminal.send("unset PROMPT_COMMAND; PS1='mine '; (exit 5)").exits(5).shows("");
        terminal.send("exec bash --norc").is(json!({ "state": "prompt" }));
        terminal.check("echo one\necho two", "one\ntwo");
    }
}

#[test]
fn without_the_probe_a_reader_is_a_guess() {
    let guess = json!({ "state": "input", "waitReason": "stdin_read", "guessed": true });
    for terminal in terminals([&[NO_PROBE], &[OLD_BASH, NO_PROBE]]) {
        terminal.send("cat").is(guess.clone()).says("seems to be");
        terminal.send("line").is(guess.clone()).has("line");
        terminal.press(&["Ctrl-D"]).exits(0);
        terminal.send("read -n1 key; echo \" got $key\"").is(guess.clone());
        terminal.press(&["y"]).exits(0).has("got y");
        terminal.send("sh -c 'read word; echo got $word'").is(guess.clone());
        terminal.send("this").exits(0).has("got this");
        terminal.send("python3 -q").is(guess.clone());
        terminal.send("6 * 7").is(guess.clone()).has("42");
        terminal.press(&["Ctrl-D"]).exits(0);
        terminal.send("sleep 600 &").exits(0);
        terminal.send("read -sp 'Password: '").awaits("hidden");
        terminal.send("made-up").exits(0).lacks("made-up");
    }
}

#[test]
fn without_the_probe_a_sleep_is_waited_for() {
    let [terminal] = terminals([&[OLD_BASH, NO_PROBE]]);
    terminal.check("printf 'working '; sleep 3.5; echo done", "working done");
    terminal.check("for i in {1..200}; do sleep 0.001; done; echo done", "done");
    terminal.check("sleep 0.5 | cat; echo done", "done");
    terminal.check("cat /dev/zero | sleep 0.5; echo done", "done");
}

#[test]
fn a_script_ends_only_itself_and_its_jobs_keep_off_the_terminal() {
    for terminal in each_bash() {
        terminal
            .run("set -eu\ntrap 'echo tidy' EXIT\nx=kept\n(exit 3)\necho no")
            .exits(3)
            .shows("tidy");
        terminal.run("echo $? $x; exit 4").exits(4).shows("3 kept");
        terminal.run("cat & wait; echo \"$missing\"over").exits(0).shows("over");
        terminal.send("read line; sleep 0.4").awaits("text");
        terminal.send("mine\ntouch ran").exits(0).says("dropped");
        terminal.check("ls", "");
        terminal.run("exit 5").is(json!({ "state": "exited" }));
    }
}
