//! The person's channel: `attach` on a real PTY, `events`, and who is let in.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc;

use rustix::process::Signal;

use crate::support::{
    Agent, DEADLINE, GATE, Scene, Seat, Terminal, Value, json, needs, process, until,
};

const AGENT_HAS_IT: &str = "The agent has control";

fn main_terminal(flags: &[&str]) -> Terminal {
    Scene::new().host(&[&["--person"], flags].concat()).open(json!({ "name": "main" }))
}

#[track_caller]
fn watching(terminal: &Terminal) -> Seat {
    let mut person = Seat::attach(&terminal.scene, &["main"]);
    person.sees(AGENT_HAS_IT);
    // The cursor comes with the first frame, and by then the host knows that a person is here.
    until("the screen is drawn", || !person.screen().hide_cursor());
    person
}

fn binary(scene: &Scene) -> String {
    scene.command().get_program().display().to_string()
}

fn socket_folder(scene: &Scene) -> PathBuf {
    scene.termhost_home().join("sockets")
}

fn ask(agent: &Agent, question: &str) -> u64 {
    agent
        .begin("tools/call", json!({ "name": "ask_person", "arguments": { "question": question } }))
}

#[test]
fn attach_says_what_is_missing() {
    let scene = Scene::new();
    let _closed = scene.host(&[]).open(json!({ "name": "main" }));
    assert_eq!(Seat::attach(&scene, &["main"]).leaves("--person").code(), Some(1));
    let _open = scene.host(&["--person"]).open(json!({ "name": "build" }));
    assert_eq!(Seat::attach(&scene, &["main"]).leaves("Open: build").code(), Some(1));
}

#[test]
fn attach_scrolls_through_the_history_and_takes_no_control() {
    let terminal = Scene::new().host(&["--person"]).open(json!({ "name": "main" }));
    terminal.send("seq -f row-%g. 900; printf '%09000d-middle-%09000d\\n'; (exit 3)").exits(3);
    let mut person = watching(&terminal);
    person.chooses("h").sees("History");
    person.types("\x1b[H").sees("(exit 3)  [exit code: 3]").sees("row-1.");
    for row in (30..900).step_by(23) {
        person.types("\x1b[6~").sees(&format!("row-{row}."));
    }
    person.types(&"\x1b[6~".repeat(5)).sees("-middle-");
    person.types("q").sees("agent has control");
    terminal.send("true").exits(0);
}

#[test]
fn typing_takes_control_until_the_person_hands_back() {
    for scene in Scene::for_each_user() {
        let terminal = scene.host(&["--person"]).open(json!({ "name": "main" }));
        terminal.send("seq 100; printf '\\e[91mred-%s\\e[m\\n' 日本").exits(0);
        let mut person = watching(&terminal);
        let screen = person.sees("red-日本").screen();
        assert_eq!(screen.cell(21, 0).unwrap().fgcolor(), vt100::Color::Idx(9));
        assert_eq!(screen.cursor_position().0, 22);

        person.types("fruit=fig; echo typed-$((2+2))\r").sees("typed-4").sees("You have control");
        terminal.send("true").refused("person_in_control", "");
        assert!(person.chooses("d").leaves("Detached.").success());
        terminal.send("echo $fruit").has("fig");
    }
}

#[test]
fn secret_input_names_its_reader_and_outlasts_a_signal() {
    let terminal = main_terminal(&[]);
    terminal.send("head -n1 | wc -c").awaits("text");
    let reason = "the phrase\x1b]0;title\x07\u{9b}2J";
    let arguments = json!({ "sessionId": "main", "reason": reason, "secret": true });
    let handover = terminal.agent.begin_call("handover", arguments);
    let mut person = Seat::attach(&terminal.scene, &[]);
    person.sees("The agent asks: the phrase").sees("SECRET INPUT, read by `head`");
    assert!(!person.output().contains(['\x07', '\u{9b}']) && !person.output().contains("\x1b]"));

    person.types("madeupwords\r").sees("12");
    process::signal(person.child.id(), Signal::TERM);
    person.sees("Secret input is still on").leaves("signal");
    terminal.read(json!({})).refused("secret_input_active", "");

    let mut person = Seat::attach(&terminal.scene, &[]);
    person.sees("SECRET INPUT, read by the shell").chooses("r").sees(AGENT_HAS_IT);
    terminal.agent.reply(handover).is(json!({ "outcome": "returned" }));
    terminal.read(json!({})).lacks("madeupwords");
}

#[test]
fn in_a_nested_shell_a_person_answers_a_command_or_gets_the_shells_own_prompt() {
    let terminal = main_terminal(&[]);
    terminal.run("PS1='own$ ' bash --norc").awaits("text");
    terminal.run("read -s phrase").awaits("hidden");
    let mut person = watching(&terminal);
    person.chooses("s").sees("SECRET INPUT").types("madeupwords\r").sees("$");
    person.chooses("r").sees(AGENT_HAS_IT);
    terminal.run("echo ${#phrase}").exits(0).has("11").lacks("madeup");

    person.types("\r").sees("own$").types("fruit=fig; echo set-$((1+1))\r").sees("set-2");
    person.types("touch ran").sees("touch ran").chooses("r").sees(AGENT_HAS_IT);
    terminal.run("echo $fruit; ls").exits(0).has("fig").is(json!({ "via": "bash" }));
    assert!(!terminal.scene.exists("ran"));
}

#[test]
fn a_reader_that_starts_silently_is_named() {
    let terminal = main_terminal(&[]);
    terminal.start(&format!("{GATE}; cat"));
    let mut person = watching(&terminal);
    person.chooses("s").sees("SECRET INPUT");
    terminal.scene.open_gate();
    person.sees("read by `cat`");
}

#[test]
fn every_way_out_restores_the_terminal_and_gives_control_back() {
    let terminal = main_terminal(&[]);
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM, Signal::TSTP] {
        let mut person = watching(&terminal);
        person.types("\r").sees("You have control");
        process::signal(person.child.id(), signal);
        assert_eq!(person.leaves("detached by a signal").code(), Some(1));
        terminal.send("true").ok();
    }
    let mut person = watching(&terminal);
    terminal.close();
    assert!(person.leaves("The terminal has closed.").success());
}

#[test]
fn the_picker_spans_hosts_that_come_and_go() {
    let scene = Scene::new();
    let first = scene.host(&["--person"]);
    let mut person = Seat::attach(&scene, &[]);
    person.sees("No terminal is open yet");
    let _alpha = first.open(json!({ "name": "alpha" }));
    let beta = scene.host(&["--person"]).open(json!({ "name": "beta" }));
    beta.check("echo in-$((1+1))", "in-2");
    let list = person.sees("alpha").sees("beta").screen().contents();
    let to_beta = if list.find("alpha") < list.find("beta") { "\x1b[B\r" } else { "\r" };
    person.types(to_beta).sees("in-2").chooses("l").sees("> beta").types("\r").sees("in-2");

    process::signal(beta.pid, Signal::KILL);
    person.leaves("The terminal has closed.");
    Seat::attach(&scene, &[]).sees(AGENT_HAS_IT).sees("alpha");
    assert_eq!(fs::read_dir(socket_folder(&scene)).unwrap().count(), 1, "a stale socket stays");
}

#[test]
fn a_home_too_long_for_a_socket_address_works() {
    let scene = Scene::new();
    let home = scene.outside.join("long".repeat(50));
    let agent = scene.host_with(&["--person"], &[("TERMHOST_HOME", home.to_str().unwrap())]);
    let terminal = agent.open(json!({}));
    Seat::run(scene.command().arg("attach").env("TERMHOST_HOME", &home)).sees(AGENT_HAS_IT);
    assert_eq!(fs::metadata(home.join("sockets")).unwrap().mode() & 0o777, 0o700);
    drop((terminal, agent));
    assert_eq!(fs::read_dir(home.join("sockets")).unwrap().count(), 0);
}

#[test]
fn a_viewer_that_reads_nothing_holds_up_no_command() {
    let terminal = main_terminal(&[]);
    let mut person = watching(&terminal);
    process::signal(person.child.id(), Signal::STOP);
    // Each round makes a frame of tens of kilobytes, so these overfill the socket.
    terminal.send("wide=$(printf '\\e[3%dmx' {1..6}{,,,}{,,,,,}); wide=$wide$wide$wide").exits(0);
    for _ in 0..40 {
        terminal.send("for _ in {1..15}; do echo $wide$RANDOM; done; sleep 0.02").exits(0);
    }
    terminal.send("echo caught-$((1+1))").exits(0);
    process::signal(person.child.id(), Signal::CONT);
    person.sees("caught-2");
}

#[test]
fn a_confirmation_defaults_to_no() {
    let terminal = main_terminal(&["--confirm", "terminal_send"]);
    terminal.send("touch ran").refused("no_person", "");
    let mut person = watching(&terminal);
    let mut answer = |command: &str, sight: &str, keys: &str| {
        let call = terminal.begin_send(command);
        person.sees("Questions waiting: 1").chooses("a").sees(sight).types(keys);
        let reply = terminal.agent.reply(call);
        person.sees(AGENT_HAS_IT);
        until("the question is gone", || !person.screen().contents().contains("Questions"));
        reply
    };
    answer("touch ran", "\"text\": \"touch ran\"", "\r").refused("declined", "");
    // A yes counts only once the end has been shown.
    answer(&format!("{}touch ran", " ".repeat(3000)), "more lines", "y\r\x7fn\r")
        .refused("declined", "");
    assert!(!terminal.scene.exists("ran"));
    answer("touch ran", "[y/N]", "y\r").exits(0);
    assert!(terminal.scene.exists("ran"));
}

#[test]
fn access_is_allowed_once_or_always() {
    let terminal = main_terminal(&[]);
    let (mut person, outside) = (watching(&terminal), &terminal.scene.outside);
    for (keys, code_after) in [("y\r", 1), ("a\r", 0)] {
        let arguments =
            json!({ "sessionId": "main", "command": "touch ~/made", "access": { "write": "~" } });
        let call = terminal.agent.begin_call("send", arguments);
        person.sees("Questions waiting: 1").chooses("a").sees("│ touch ~/made");
        person.sees(&format!("│ write to {outside:?}")).types(keys).sees(AGENT_HAS_IT);
        terminal.agent.reply(call).exits(0);
        until("the question is gone", || !person.screen().contents().contains("Questions"));
        terminal.run("rm ~/made").exits(code_after);
    }
}

#[test]
fn a_question_is_answered_or_withdrawn() {
    let terminal = main_terminal(&[]);
    let mut person = watching(&terminal);
    let call = ask(&terminal.agent, "Which colour?");
    person.sees("Questions waiting").chooses("a").sees("│ Which colour?").types("grüm\x7fn\r");
    terminal.agent.reply(call).is(json!({ "answer": "grün" }));

    let call = ask(&terminal.agent, "Which size?");
    person.chooses("l").sees("> Question: Which size?").types("\r").sees("│ Which size?");
    terminal.cancel(call);
    person.sees("no longer open").types("large\r").sees("> main");
}

#[test]
fn events_tell_what_happens_and_no_output() {
    let terminal = main_terminal(&[]);
    let mut child = terminal.scene.command().arg("events").stdout(Stdio::piped()).spawn().unwrap();
    let (printed, lines) = mpsc::channel();
    let output = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || output.map(Result::unwrap).try_for_each(|line| printed.send(line)));
    let hears = |wanted: Value| loop {
        let line: String = lines.recv_timeout(DEADLINE).unwrap_or_else(|_| panic!("no {wanted}"));
        let event: Value = serde_json::from_str(&line).unwrap();
        assert!(!line.contains("printed-text") && event["name"] == "main", "{line}");
        if wanted.as_object().unwrap().iter().all(|(name, value)| event[name] == *value) {
            break;
        }
    };
    hears(json!({ "event": "opened", "sessionId": terminal.id, "owner": "client" }));
    // A program that listens is nobody to ask.
    terminal.agent.reply(ask(&terminal.agent, "Anyone?")).refused("no_person", "");
    terminal.send("echo printed-text; (exit 3)");
    hears(json!({ "event": "command_finished", "exitCode": 3 }));
    // Behind a pipe, it is the kernel that shows a command's end.
    terminal.send("exec 8>&1 > >(cat)");
    terminal.send("(exit 4)");
    hears(json!({ "event": "command_finished", "exitCode": 4 }));
    terminal.send("exec >&8");
    terminal.send("read -s");
    hears(json!({ "event": "waiting_for_input", "awaiting": "hidden" }));
    let mut person = watching(&terminal);
    person.types("\r");
    hears(json!({ "event": "control_changed", "control": "person" }));
    person.types("\r");
    hears(json!({ "event": "screen_changed" }));
    person.chooses("s").sees("SECRET");
    hears(json!({ "event": "secret_input", "on": true }));
    person.chooses("s");
    hears(json!({ "event": "secret_input", "on": false }));
    process::signal(terminal.pid, Signal::KILL);
    hears(json!({ "event": "closed" }));
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn no_hosts_terminal_passes_for_the_person() {
    needs!("python3");
    let main = main_terminal(&[]);
    let (scene, folder) = (&main.scene, socket_folder(&main.scene));
    let socket = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    // termhost's own commands refuse before they connect, so this asks the host itself.
    scene.file(
        "greet.py",
        format!("import socket\ns = socket.socket(socket.AF_UNIX)\ns.connect({socket:?})\nprint(s.makefile().readline())"),
    );
    for mode in ["workspace-write", "danger-full-access"] {
        let other = scene.host(&["--mode", mode]).open(json!({}));
        for command in ["attach main", "events", "relay"] {
            other.send(&format!("setsid -fw {} {command}", binary(scene))).has("not_granted");
        }
        let is_hidden = mode == "workspace-write" && other.opened.fields["enforcement"] == "full";
        let refusal = if is_hidden { "FileNotFoundError" } else { "not_granted" };
        other.send_with("python3 greet.py", json!({ "until": "done" })).has(refusal);
    }
}

#[test]
fn only_a_host_with_person_closes_its_memory() {
    // The kernel gives such a process's entries to root, which shows only for another user.
    let scene = Scene::for_each_user().pop().unwrap();
    for (flags, is_closed) in [(&[][..], false), (&["--person"], true)] {
        let host = scene.host(flags);
        let owner = fs::metadata(format!("/proc/{}/mem", host.pid)).unwrap().uid();
        assert_eq!(owner == 0, is_closed, "{flags:?}");
    }
}

#[test]
fn another_machine_is_reached_through_ssh() {
    let terminal = main_terminal(&[]);
    let scene = &terminal.scene;
    // Like ssh, it hands its words to a shell, whose profile is not quiet.
    let script = "#!/bin/sh\nuntil [ $1 = -- ]; do shift; done\necho $2 | tee machine\nshift 2\neval \"$*\"\n";
    let draft = scene.file("ssh.txt", script);
    // A file that this process wrote could still be open in another test's child, and so busy.
    let ssh = scene.outside.join("ssh");
    assert!(std::process::Command::new("cp").arg(draft).arg(&ssh).status().unwrap().success());
    fs::set_permissions(ssh, fs::Permissions::from_mode(0o755)).unwrap();
    let attach = |remote: &str| {
        let words = ["attach", "--host", "me@far", "--remote-command", remote];
        let path = format!("{}:/usr/bin:/bin", scene.outside.display());
        Seat::run(scene.command().args(words).env("PATH", path))
    };

    let mut person = attach(&binary(scene));
    person.sees(AGENT_HAS_IT).types("echo far-$((1+1))\r").sees("far-2");
    assert!(person.chooses("d").leaves("Detached.").success());
    assert_eq!(scene.content("machine"), "me@far\n");
    terminal.send("true").ok();
    attach(&format!("TERMHOST_HOME=empty {}", binary(scene))).leaves("--person");
    attach("false").leaves("gave no answer");
}

#[test]
fn what_is_left_of_a_secret_is_gone_when_the_agent_returns() {
    #[track_caller]
    fn check(program: &str, typed: &str, next: &str) {
        let terminal = main_terminal(&[]);
        terminal.send(program);
        let mut person = watching(&terminal);
        person.chooses("s").sees("SECRET INPUT");
        person.types(typed).sees("madeup");
        person.chooses("r").sees(AGENT_HAS_IT);
        terminal.send(next).has("42").lacks("madeup");
        terminal.read(json!({})).lacks("madeup");
        terminal.read(json!({ "view": "commands" })).lacks("madeup");
    }
    needs!("python3");
    let shell = "echo $_ $((6 * 7)); history";
    check("python3 -q", "madeup", "6 * 7");
    check(":", "madeup\x01", shell);
    check(":", "madeup'\r", shell);
    check(":", "madeup\r", shell);
}

#[test]
fn a_terminal_that_steps_in_gets_nothing_of_a_secret_that_is_being_typed() {
    let agent = Scene::new().host(&["--person"]);
    agent.run("fruit=fig");
    agent.run("read -s phrase; echo taken").awaits("hidden");
    let mut person = Seat::attach(&agent.scene, &[]);
    person.sees(AGENT_HAS_IT).chooses("s").sees("SECRET INPUT");
    person.types("madeup\r").sees("taken").sees("read by the shell");
    agent
        .run("echo $fruit ${phrase-none}; grep -rl 'made[u]p' ../termhost/terminals")
        .shows("fig none");
}

#[test]
fn what_a_person_leaves_unfinished_is_dropped_when_they_hand_back() {
    let terminal = main_terminal(&[]);
    let mut person = watching(&terminal);
    let mut leave = |keys: &str, sight: &str| {
        let arguments = json!({ "sessionId": "main", "reason": "your turn" });
        let handover = terminal.agent.begin_call("handover", arguments);
        person.sees("your turn").types(keys).sees(sight).chooses("r").sees(AGENT_HAS_IT);
        terminal.agent.reply(handover).is(json!({ "outcome": "returned", "draft": null }));
    };
    leave("touch one ", "touch one");
    terminal.press(&["Enter"]).is(json!({ "state": "prompt" }));
    leave("touch 'two\r", "touch 'two");
    terminal.send("echo \"<$(ls)>\"").exits(0).has("<>");

    terminal.start(GATE);
    leave("touch four \\\r", "touch four");
    terminal.send_with("echo \"<$(ls)>\"", json!({ "timeoutMs": 0 })).ok();
    terminal.scene.open_gate();
    terminal.read(json!({ "until": "done" })).exits(0).has("<>");

    terminal.send("TERM=dumb bash --norc").awaits("text");
    leave("touch five ", "touch five");
    terminal.send("echo \"<$(ls)>\"; exit").exits(0).has("<>");

    terminal.send("read -r line; echo \"<$line>\"").awaits("text");
    leave("three", "three");
    terminal.send("mine").exits(0).has("<mine>");
}

#[test]
fn a_return_that_the_agent_has_seen_answers_no_handover() {
    let terminal = main_terminal(&[]);
    let mut person = watching(&terminal);
    for look in ["read", "list"] {
        person.types("\r").sees("You have control");
        terminal.send("true").refused("person_in_control", "terminal_handover");
        person.chooses("r").sees(AGENT_HAS_IT);
        let arguments = if look == "read" { json!({ "sessionId": "main" }) } else { json!({}) };
        terminal.agent.call(look, arguments).ok();
        terminal
            .call("handover", json!({ "reason": "log in", "timeoutMs": 50 }))
            .is(json!({ "outcome": "timeout" }));
    }
}

#[test]
fn a_handover_returns_at_once_if_the_person_was_quicker() {
    let terminal = main_terminal(&[]);
    let mut person = watching(&terminal);
    person.types("echo $((6 * 7))\r").sees("42");
    terminal.send("true").refused("person_in_control", "terminal_handover");
    person.chooses("r").sees(AGENT_HAS_IT);
    terminal.call("handover", json!({ "reason": "waiting" })).is(json!({ "outcome": "returned" }));
}
