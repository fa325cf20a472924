//! Generated commands with known results, over several terminals, with every core busy.
//!
//! `cargo xtask soak` runs this at full length, by setting `SOAK_COMMANDS` and `SOAK_SEED`.

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use fastrand::Rng;

use crate::support::*;

const TERMINALS: usize = 6;

/// A command, and what must come of it.
struct Case {
    command: String,
    /// Typed when the command asks.
    answer: Option<String>,
    output: String,
    code: i32,
    /// The first call gives up after this long, and reads collect the rest.
    timeout_ms: u64,
}

#[test]
fn no_result_is_wrong_lost_repeated_or_misattributed() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().expect(name));
    let (commands, seed): (u64, u64) = (setting("SOAK_COMMANDS", 600), setting("SOAK_SEED", 1));
    let mut random = Rng::with_seed(seed);
    let agent = Scene::new().host(&["--max-result-bytes", "262144"]);
    let terminals: Vec<_> = (0..TERMINALS).map(|_| agent.open(json!({}))).collect();

    with_busy_cores(|| {
        for round in 0..commands.div_ceil(TERMINALS as u64) {
            let begin = |terminal: &Terminal| {
                let case = generate(&mut random, &format!("{}.{round}", terminal.id));
                let Case { command, timeout_ms, .. } = &case;
                let arguments = json!({ "sessionId": terminal.id, "text": command, "timeoutMs": timeout_ms, "until": "done" });
                (agent.begin_call("send", arguments), case)
            };
            let begun: Vec<_> = terminals.iter().map(begin).collect();
            for (terminal, (id, case)) in terminals.iter().zip(begun) {
                let outcome = follow(terminal, agent.reply(id), case.answer.as_deref());
                assert_eq!(
                    outcome,
                    (case.output, json!(case.code)),
                    "seed {seed}: {}",
                    case.command
                );
            }
        }
    });
    for terminal in &terminals {
        terminal.read(json!({ "view": "new" })).shows("");
        terminal.close();
    }
    agent.shed_spare_shell();
    assert_eq!(process::keepers(agent.pid), [0; 0]);
}

/// Takes a command to its end. Returns all of its output, and its exit code.
fn follow(terminal: &Terminal, mut reply: Reply, mut answer: Option<&str>) -> (String, Value) {
    let mut output = String::new();
    loop {
        let fields = &reply.ok().fields;
        output += fields["viewport"].as_str().or(fields["text"].as_str()).unwrap();
        reply = match fields["state"].as_str().unwrap() {
            "prompt" => return (output, fields["exitCode"].clone()),
            "input" => terminal.send(answer.take().expect("this command asks nothing more")),
            _ => {
                let next = terminal.read(json!({ "until": "done" }));
                next.expect(next.fields["waitReason"] == "stdin_read", "the command's end");
                next
            }
        };
    }
}

fn generate(random: &mut Rng, tag: &str) -> Case {
    let words = words(random);
    let mut answer = None;
    let mut timeout_ms = if random.u8(..5) == 0 { random.u64(..4) } else { 50_000 };
    let (command, output) = match random.u8(..12) {
        0 => (format!("echo '{tag} {words}'"), format!("{tag} {words}\n")),
        1 => (format!("printf %s '{tag} {words}'"), format!("{tag} {words}")),
        2 => (format!("/bin/echo {tag} >&2; echo after"), format!("{tag}\nafter\n")),
        3 => (":".into(), String::new()),
        4 => {
            let count = random.u32(1..3000);
            let lines = (1..=count).fold(String::new(), |mut lines, number| {
                writeln!(lines, "{tag} {number}").unwrap();
                lines
            });
            (format!("seq -f '{tag} %g' {count}"), lines)
        }
        5 => {
            let text = format!("{tag}\n\t{words}\n\n{words}\n");
            (format!("cat <<'END'\n{text}END\n:"), text)
        }
        6 => {
            let line = format!("{tag}{}", "-long".repeat(random.usize(..4000)));
            (format!("echo {line}"), line + "\n")
        }
        7 => {
            // A frame that a read had seen would be new again once redrawn.
            timeout_ms = 50_000;
            (
                format!(r"printf '\r\e[32m%d%%\e[m' {{1..50}}; printf '\r\e[K{tag}\n'"),
                format!("{tag}\n"),
            )
        }
        8 => {
            answer = Some(format!("{tag} {words}."));
            (
                "read -r -p '? ' line; echo \"<$line>\"".into(),
                format!("? {tag} {words}.\n<{tag} {words}.>\n"),
            )
        }
        9 => {
            answer = Some(tag.into());
            ("read -rs line; echo ${#line}".into(), format!("{}\n", tag.len()))
        }
        10 => (
            format!("echo early; sleep 0.0{}; echo {tag}", random.u8(..3)),
            format!("early\n{tag}\n"),
        ),
        _ => (format!("echo {tag} | cat | tr . :"), format!("{}\n", tag.replace('.', ":"))),
    };
    let code = if random.bool() { 0 } else { random.i32(1..126) };
    let command = if code == 0 { command } else { format!("{command}; (exit {code})") };
    Case { command, answer, output, code, timeout_ms }
}

/// Text that looks like prompts, markers and shell syntax.
fn words(random: &mut Rng) -> String {
    const WORDS: &[&str] = &[
        "$ ",
        "> ",
        ">>> ",
        "Password:",
        "!!",
        "$x",
        "#",
        "\"",
        "é",
        "日本",
        "🦀",
        "exit code: 1",
        "`",
    ];
    (0..random.usize(1..6)).map(|_| *random.choice(WORDS).unwrap()).collect()
}

fn with_busy_cores(work: impl FnOnce()) {
    struct Stop<'a>(&'a AtomicBool);
    impl Drop for Stop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let stopped = AtomicBool::new(false);
    thread::scope(|scope| {
        let _stop = Stop(&stopped);
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !stopped.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        work();
    });
}
