//! A command ends as a script does, and the terminal goes on.

use std::process::Command;

use fastrand::Rng;

use crate::pwsh::pwsh;
use crate::support::*;

in_each_shell!(
    generated_scripts_give_what_they_give_as_files,
    the_state_at_the_end_of_a_script_is_kept_without_its_locals,
    no_way_out_of_a_script_costs_the_terminal,
    a_script_leaves_behind_nothing_that_would_spoil_the_next_command,
    an_interrupt_runs_the_scripts_trap_and_costs_no_terminal,
);

/// In a script, the shell's own complaints start with the file's name and a line's number.
fn without_complaints(output: &str) -> Vec<&str> {
    const COMPLAINTS: [&str; 6] = ["bash: ", "zsh:", "s:", "f1:", "f2:", "(eval):"];
    let mut lines: Vec<_> = output
        .lines()
        .filter(|line| !COMPLAINTS.iter().any(|start| line.starts_with(start)))
        .collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

/// `@` stands for a list of statements.
fn statement(random: &mut Rng, depth: u32, bad_expansion: &str) -> String {
    const SIMPLE: &[&str] = &[
        "echo one",
        "echo \"was $?\"",
        "true",
        "true",
        "false",
        "sh -c 'echo two; exit 3'",
        "! true",
        "false && echo no",
        "false || echo three",
        "true && false",
        "false | true",
        "true | false",
        "v=$(false)",
        "v=$(false; echo four); echo \"$v\"",
        "echo \"$(exit 5)\"",
        "((0))",
        "[[ a == b ]]",
        "exit",
        "exit 0",
        "exit 6",
        "false || exit 7",
        "(exit 8)",
        "no-such-program",
        "cat </no/such/file",
        "sh -c 'exit 9' & wait $!",
        "eval 'false; echo five'",
        "cat <<END\nexit 1 & set -e\nEND\n:",
        "echo six >&2",
    ];
    const NESTED: &[&str] = &[
        "if @\nthen @\nelse @\nfi",
        "for n in 1 2; do @\ndone",
        "{ @\n}",
        "( @\n)",
        "{ @\n} || echo or",
        "{ @\n} && echo and",
        "! { @\n}",
        "{ @\n} 2>&1 | cat",
        "{ @\n} >/dev/null 2>&1",
        "f#() { local v=local; @\n}\nf#",
        "f#() { @\n}\nif f#; then echo yes; fi",
        "v=$(@\n)",
        "while read -r line; do @\ndone <<<x",
        "case x in x) @\n;; esac",
    ];
    if depth == 0 || random.u8(..3) > 0 {
        return random
            .choice(SIMPLE.iter().chain([&bad_expansion]).collect::<Vec<_>>())
            .unwrap()
            .to_string();
    }
    let mut parts = random.choice(NESTED).unwrap().replace('#', &depth.to_string());
    while let Some(at) = parts.find('@') {
        let list = Vec::from_iter(
            (0..random.u8(1..3)).map(|_| statement(random, depth - 1, bad_expansion)),
        );
        parts.replace_range(at..=at, &list.join("\n"));
    }
    parts
}

fn script(shell: Shell, seed: u64) -> String {
    const OPTIONS: &[&str] =
        &["", "", "set -e", "set -eu", "set -euo pipefail", "set -Eeo pipefail", "set -o errexit"];
    const TRAPS: &[&str] = &[
        "",
        "",
        "trap 'echo \"left with $?\"' EXIT",
        "trap 'code=$?; echo bye; exit $code' EXIT",
        "trap 'false; echo after' EXIT",
        "trap 'exit 4' 0",
        "trap 'echo a' EXIT; trap - EXIT",
    ];
    let mut random = Rng::with_seed(seed);
    let (options, trap) = (random.choice(OPTIONS).unwrap(), random.choice(TRAPS).unwrap());
    let on_error = (random.u8(..4) == 0).then_some("trap 'echo failed' ERR");
    let mut lines =
        Vec::from_iter([":", options, trap].into_iter().chain(on_error).map(String::from));
    let bad_expansion = match shell {
        // After one, zsh skips a script's trap on EXIT. Here it runs.
        Shell::Zsh if !trap.is_empty() => "false",
        _ if options.contains('u') => "echo \"$missing\"",
        _ => "echo $((1 / 0))",
    };
    lines.extend((0..random.u8(1..6)).map(|_| statement(&mut random, 2, bad_expansion)));
    lines.join("\n")
}

fn generated_scripts_give_what_they_give_as_files(shell: Shell) {
    let terminal = shell.open();
    terminal
        .check("cd /usr; kept=fig; twice() { echo $1$1; }; before=$(set +o); cd - >/dev/null", "");
    let mut differences = Vec::new();
    for seed in 0..std::env::var("SCRIPTS").map_or(400, |count| count.parse().unwrap()) {
        let script = script(shell, seed);
        // In a file, zsh's trap on EXIT keeps the redirections of the command that ends the script,
        // and a failure in it gives one code or another.
        let is_redirected = script.contains("' EXIT") && script.contains("} >/dev/null");
        if shell == Shell::Zsh && (is_redirected || script.contains("trap 'false")) {
            continue;
        }
        // A trap that is not a strict script's stays, as in any shell.
        terminal.check("trap - ERR", "");
        terminal.scene.file("s", format!("{script}\n"));
        let mut file = Command::new("sh");
        file.args(["-c", shell.pick("${TERMHOST_BASH:-bash} s 2>&1", "zsh -f s 2>&1")]);
        let file = file.current_dir(&terminal.scene.workspace).env("LC_ALL", "C").output().unwrap();
        let (code, output) = (file.status.code().unwrap(), String::from_utf8(file.stdout).unwrap());
        let reply = terminal.run(&script);
        let is_same = reply.fields["exitCode"] == code
            && without_complaints(reply.output()) == without_complaints(&output);
        let here = &reply.text;
        let told =
            || format!("seed {seed}:\n{script}\n== as a file:\n{output}[{code}]\n== here:\n{here}");
        differences.extend((!is_same).then(told));
    }
    differences.sort_by_key(String::len);
    assert!(
        differences.is_empty(),
        "{} differ:\n{:.3000}",
        differences.len(),
        differences.join("\n\n")
    );
    terminal.check("twice $kept; echo $OLDPWD; [[ $(set +o) == \"$before\" ]]", "figfig\n/usr");
}

fn the_state_at_the_end_of_a_script_is_kept_without_its_locals(shell: Shell) {
    let terminal = shell.open();
    terminal.send(&format!("{} &", terminal.scene.sleeper)).exits(0);
    terminal.send("set -u; x=global").exits(0);
    terminal
        .send("set -eo pipefail\nf() { local x=local y=1; cd /usr; z=set; false; }\nf >/dev/null </etc/passwd")
        .exits(1)
        .is(json!({ "cwd": "/usr" }));
    terminal
        .check("echo $? $z; [[ -t 0 && -o nounset && ! -o pipefail && ! -o errexit ]]", "1 set");
    let has_scopes = terminal.send("((${__termhost_version-404} >= 404))").fields["exitCode"] == 0;
    terminal.check("echo $x ${y-none}", if has_scopes { "global none" } else { "local 1" });
    terminal.check("false | true; echo ${PIPESTATUS[*]-${pipestatus[*]}}", "1 0");
    terminal.check("set -eo pipefail\nset +e", "");
    terminal.check("[[ ! -o pipefail ]]", "");
    assert_eq!(terminal.scene.sleepers().len(), 1);
}

fn no_way_out_of_a_script_costs_the_terminal(shell: Shell) {
    let terminal = shell.open();
    terminal.scene.file("lib", "trap 'echo tidy' EXIT; die() { exit 9; }");
    for (script, code) in [
        (". ./lib; die", 9),
        (shell.pick("true; builtin exit 3", "setopt err_exit; echo $((1 / 0))"), shell.pick(3, 1)),
        ("true; logout", 0),
        (shell.pick("set -e; set -o posix; false", "f() { emulate -L sh -e; false; }; f"), 1),
        ("set -eu; trap 'echo $missing' EXIT; (exit 4)", 4),
        ("set -u\necho $missing\ntouch ran", 1),
        (": ${missing:?}\ntouch ran", 1),
        ("sleep 900 & kill -STOP $!; sleep 0.2; exit 5; touch ran", 5),
    ] {
        terminal.send(script).exits(code);
        terminal.check("set +u; ls", "lib");
    }
    std::fs::remove_dir_all(terminal.scene.termhost_home()).unwrap();
    terminal.send("true; exit 6").exits(6);
    terminal.check_usable();
    terminal.press(&["Ctrl-D"]).is(json!({ "state": "exited" }));
}

fn a_script_leaves_behind_nothing_that_would_spoil_the_next_command(shell: Shell) {
    let terminal = shell.open();
    terminal.scene.file("list", "touch ran\n");
    for script in [
        "exec <list",
        "exec >/dev/null 2>&1; true",
        "set -e\nexec > >(cat) 2>&1",
        "readonly A=1; declare -ra B=(1)",
        "set -e; readonly A=1; declare -ra B=(1)",
        "trap 'touch ran; exit 1' INT TERM",
        "u=5; f() { local u; local -a B=(); IFS=:; exit; }; f",
        "{ flock 9; exit; } 9<list",
    ] {
        terminal.run(script).exits(0).shows("");
        terminal.press(&["Ctrl-C"]).is(json!({ "state": "prompt" }));
        terminal.check("flock -n list ls; echo err >&2", "list\nerr");
    }
    terminal.check(
        "echo \"$A $B $IFS\"; ((${__termhost_version-404} < 404)) || [[ $u == 5 ]]",
        "1 1 :",
    );
    terminal.run("exec > >(sleep 0.02; cat); echo late; exit 3").exits(3);
}

fn an_interrupt_runs_the_scripts_trap_and_costs_no_terminal(shell: Shell) {
    let terminal = shell.open();
    terminal.send("trap 'echo caught; exit 4' INT; cat; touch ran").awaits("text");
    terminal.press(&["Ctrl-C"]).exits(4).has("caught");
    terminal.send("trap 'exit 5' INT\ncat\ntouch ran").awaits("text");
    terminal.signal("SIGINT").is(json!({ "exitCode": 5 }));
    for ending in ["false", "true"] {
        terminal.send(&format!("set -eu; trap 'cat; touch ran' EXIT; {ending}")).awaits("text");
        terminal.press(&["Ctrl-C"]).exits(130);
    }
    terminal.send("ls; [[ $- != *u* ]]").exits(0).lacks("ran");
}

#[test]
fn powershells_exit_ends_only_its_command() {
    needs!("pwsh");
    let terminal = pwsh();
    terminal.check("$fruit = 'fig'; function quit { try { exit 4 } finally { 'tidy' } }", "");
    terminal.run("quit; 'unreached'").exits(4).shows("tidy");
    terminal.run("$fruit; exit").exits(0).shows("fig");
    terminal.run("if ($true) {").exits(1).has("closing");
    terminal.run("$null = Read-Host").awaits("text");
    terminal.send("mine\nNew-Item ran").exits(0).says("dropped");
    terminal.check("Test-Path ran", "False");
    terminal.run("exit 5").is(json!({ "state": "exited" }));
}
