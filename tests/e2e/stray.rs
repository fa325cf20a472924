//! No key, signal, resize or cancel changes the command that follows it.

use fastrand::Rng;

use crate::support::*;

in_each_shell!(
    the_shell_takes_random_disturbances,
    vi_mode_takes_random_disturbances,
    each_key_leaves_the_next_command_and_its_output_alone,
    keys_that_a_program_never_reads_spare_a_command_typed_behind_them,
    a_program_that_only_peeks_gets_text_after_a_key,
    a_draft_outlasts_a_stray_key,
    enter_reports_no_code_where_nothing_ran,
    the_key_that_resets_the_editor_cannot_be_taken,
    a_command_of_any_length_runs_at_any_width,
);

/// Each leaves a line editor in some state, and none runs the line or ends the shell.
const KEYS: &[&str] = &[
    "Escape", "Ctrl-R", "Ctrl-S", "Ctrl-V", "Ctrl-Q", "Ctrl-X", "Ctrl-]", "Ctrl-C", "Ctrl-G",
    "Ctrl-A", "Ctrl-Y", "Ctrl-U", "Ctrl-L", "Alt-5", "Alt-p", "Alt-.", "Tab", "Up", "Left", "F5",
    "Space", "q", "e", "'", "[", "(", "/", "R", "é",
];

/// How a shell spells what the test needs.
struct Dialect {
    /// Commands that end at about the time when the next thing happens.
    brief: &'static [&'static str],
    /// Logs and prints a word, and ends with a code.
    check: fn(&str, i32) -> String,
}

const POSIX: Dialect = Dialect {
    brief: &["true", "seq 300 >/dev/null", "sleep 0.01", "sleep 0.05\n:"],
    check: |word, code| format!("echo {word} >> log; echo {word}; (exit {code})"),
};

const POWERSHELL: Dialect = Dialect {
    brief: &["$null", "sh -c :", "Start-Sleep -Milliseconds 10", "sleep 0.05\n$null"],
    check: |word, code| format!("'{word}' >> log; '{word}'; sh -c 'exit {code}'"),
};

/// `STRAY_ROUNDS` and `STRAY_SEED` make a longer or another run.
fn check_random_disturbances(terminal: &Terminal, dialect: &Dialect) {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().expect(name));
    let (rounds, seed): (u64, u64) = (setting("STRAY_ROUNDS", 120), setting("STRAY_SEED", 1));
    let mut random = Rng::with_seed(seed);
    let mut expected = String::new();
    for round in 0..rounds {
        let done: Vec<_> =
            (0..random.usize(1..5)).map(|_| disturb(terminal, dialect, &mut random)).collect();
        let (word, code) = (format!("round-{round}"), random.i32(0..4));
        let command = (dialect.check)(&word, code);
        let command = if random.bool() { command } else { command.replace("; ", "\n") };
        let reply = terminal.send_with(&command, json!({ "until": "done", "timeoutMs": 20_000 }));
        expected += &format!("{word}\n");
        let is_right = reply.fields["exitCode"] == code
            && reply.output().ends_with(&word)
            && terminal.scene.exists("log")
            && terminal.scene.content("log") == expected;
        reply.expect(is_right, format!("{word} and code {code}, with seed {seed} after {done:?}"));
    }
}

/// Returns what it did.
fn disturb(terminal: &Terminal, dialect: &Dialect, random: &mut Rng) -> String {
    let send = |mut arguments: Value, timeout_ms: u32| {
        arguments["timeoutMs"] = json!(timeout_ms);
        terminal.call("send", arguments.clone()).ok();
        arguments.to_string()
    };
    let timeout_ms = if random.bool() { 0 } else { 200 };
    let brief = *random.choice(dialect.brief).unwrap();
    match random.u8(..10) {
        0..=3 => {
            let keys = Vec::from_iter((0..random.usize(1..4)).map(|_| random.choice(KEYS)));
            send(json!({ "keys": keys }), timeout_ms)
        }
        4 => {
            let size = json!({ "rows": random.u32(5..50), "cols": random.u32(20..200) });
            send(json!({ "resize": size }), timeout_ms)
        }
        5 | 6 => send(json!({ "text": brief }), random.u32(..3)),
        7 => {
            // It may find that the program has just ended.
            terminal.signal("SIGINT");
            "SIGINT".into()
        }
        _ => {
            let id = terminal.begin_send(brief);
            // Each call that goes between lets the command get a little further.
            let calls = random.usize(..4);
            (0..calls).for_each(|_| _ = terminal.agent.listed("state"));
            terminal.cancel(id);
            format!("{brief:?}, cancelled after {calls} calls")
        }
    }
}

fn the_shell_takes_random_disturbances(shell: Shell) {
    check_random_disturbances(&shell.open(), &POSIX);
}

fn vi_mode_takes_random_disturbances(shell: Shell) {
    let terminal = shell.open();
    terminal.check("set -o vi", "");
    check_random_disturbances(&terminal, &POSIX);
}

#[test]
fn old_bash_takes_random_disturbances() {
    let agent = Scene::new().host_with(&[], &[("BASH_COMPAT", "3.2")]);
    check_random_disturbances(&agent.open(json!({})), &POSIX);
}

#[test]
fn powershell_takes_random_disturbances() {
    needs!("pwsh");
    check_random_disturbances(&crate::pwsh::pwsh(), &POWERSHELL);
}

fn each_key_leaves_the_next_command_and_its_output_alone(shell: Shell) {
    let terminal = shell.open();
    for key in KEYS.iter().filter(|&&key| key != "Ctrl-C") {
        terminal.send("sh -c 'exit 3' kept && : last").exits(3);
        terminal.press(&[key]).is(json!({ "state": "prompt", "exitCode": null }));
        terminal.check("echo $? $_; echo two", "3 kept\ntwo");
    }
}

fn keys_that_a_program_never_reads_spare_a_command_typed_behind_them(shell: Shell) {
    let terminal = shell.open();
    for key in ["q", "Escape", "Up", "Ctrl-V"] {
        terminal.start(GATE);
        terminal.call("send", json!({ "keys": [key], "timeoutMs": 0 })).ok();
        terminal.send_with("echo $((6 * 7))", json!({ "timeoutMs": 400 })).ok();
        terminal.scene.open_gate();
        terminal.read(json!({ "until": "done" })).exits(0).has("42");
    }
    terminal.start(GATE);
    terminal.send_with("q", json!({ "submit": false, "timeoutMs": 0 })).ok();
    terminal.send_with("echo $((6 * 7))", json!({ "timeoutMs": 400 })).ok();
    terminal.scene.open_gate();
    terminal.read(json!({ "until": "done" })).exits(0).has("42");
}

fn a_program_that_only_peeks_gets_text_after_a_key(shell: Shell) {
    let terminal = shell.open();
    terminal.start("bash -c 'until read -t 0; do sleep 0.05; done; read line; echo \"<$line>\"'");
    terminal.call("send", json!({ "keys": ["r"], "timeoutMs": 0 })).ok();
    terminal.send_with("status", json!({ "until": "done" })).exits(0).has("<status>");
}

fn a_draft_outlasts_a_stray_key(shell: Shell) {
    let terminal = shell.open();
    for key in ["Escape", "Ctrl-R", "Ctrl-V", "Ctrl-X", "Alt-5"] {
        terminal.send_with("echo dra", json!({ "submit": false })).ok();
        terminal.press(&[key]).ok();
        terminal.check("ft", "draft");
    }
    terminal.send_with("echo dra", json!({ "submit": false })).ok();
    terminal.press(&["Up"]).ok();
    terminal.check("echo alone", "alone");
    terminal.send("cat <<END\none").awaits("continuation");
    terminal.press(&["q", "Escape"]).awaits("continuation");
    terminal.check("two\nEND", "one\ntwo");
}

fn enter_reports_no_code_where_nothing_ran(shell: Shell) {
    let terminal = shell.open();
    for (code, keys) in [(0, ["Escape", "Enter"]), (0, ["Ctrl-R", "Enter"]), (7, ["Left", "Enter"])]
    {
        terminal.send(&format!("(exit {code})")).exits(code);
        terminal.press(&keys).is(json!({ "state": "prompt", "exitCode": null }));
    }
    terminal.press(&["Up"]).is(json!({ "draft": "(exit 7)" }));
    terminal.press(&["Enter"]).exits(7);
}

fn the_key_that_resets_the_editor_cannot_be_taken(shell: Shell) {
    let terminal = shell.open();
    let in_bash = r#"bind -x '"\C-g": touch taken'"#;
    terminal.check(shell.pick(in_bash, "w() { touch taken; }; zle -N w; bindkey '^G' w"), "");
    terminal.press(&["Escape"]).ok();
    terminal.check("ls", "");
}

fn a_command_of_any_length_runs_at_any_width(shell: Shell) {
    let agent = shell.host(&[]);
    let resized = agent.open(json!({}));
    for cols in 2..=12 {
        let command = "echo 'a line of 日本語'";
        agent.open(json!({ "cols": cols })).check(command, "a line of 日本語");
        resized.send_with(command, json!({ "resize": { "cols": cols } })).shows("a line of 日本語");
    }
    for cols in [20, 40] {
        let terminal = agent.open(json!({ "cols": cols }));
        for word in (1..2 * cols).map(|length| "x".repeat(length)) {
            terminal.check(&format!("echo {word}"), &word);
            terminal.check(&format!("echo {word}\n:"), &word);
        }
    }
}
