//! Confirmations and questions at the caller's terminal.

use std::process::Command;

use rustix::process::Signal;

use super::rig::{Serve, send};
use crate::support::{Scene, Seat, process, until};

const CONFIRM: [&str; 2] = ["--confirm", "terminal_send"];
const PROMPT: &str = "Allow it? [y/N]";
const TOUCH: &str = "call terminal_send --session-id main touch ran";

fn seated(scene: &Scene, words: &str) -> Seat {
    Seat::foreground(scene.command().args(words.split(' ')))
}

/// Runs a script at a terminal, with the binary as `$0`.
fn scripted(scene: &Scene, script: &str) -> Seat {
    let termhost = scene.command();
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(termhost.get_program()).current_dir(&scene.workspace);
    Seat::foreground(shell.envs(termhost.get_envs().map(|(name, value)| (name, value.unwrap()))))
}

#[test]
fn only_a_yes_allows_a_call() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &CONFIRM);
    for (keys, is_allowed) in [
        ("\r", false),
        ("n\r", false),
        ("yes please\r", false),
        ("\x04", false),
        ("y\x04\x04", false),
        ("\x03", false),
        ("y\r", true),
        ("n\x7f YES \r", true),
    ] {
        let mut person = seated(&scene, TOUCH);
        person
            .sees(PROMPT)
            .sees("terminal_send is called with")
            .sees("│   \"text\": \"touch ran\"");
        assert_eq!(person.types(keys).leaves("").success(), is_allowed, "{keys:?}");
        assert_eq!(
            std::fs::remove_file(scene.workspace.join("ran")).is_ok(),
            is_allowed,
            "{keys:?}"
        );
    }
}

#[test]
fn a_calls_own_confirmations_do_not_replace_the_servers() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &CONFIRM);
    let mut person = seated(&scene, &format!("{TOUCH} --confirm terminal_list"));
    person.sees(PROMPT).types("\r").leaves("declined");
    assert!(!scene.exists("ran"));
}

#[test]
fn what_was_typed_ahead_is_no_answer() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &CONFIRM);
    let mut person = scripted(&scene, &format!("read go; \"$0\" {TOUCH}"));
    person.types("\ry\ry").sees(PROMPT).types("\r").leaves("declined");
    assert!(!scene.exists("ran"));
}

#[test]
fn a_withdrawn_question_leaves_the_next_line_alone() {
    let scene = Scene::new();
    let mut server = Serve::with_terminal(&scene, &CONFIRM);
    let mut person = scripted(&scene, &format!("\"$0\" {TOUCH}; read next; echo \"[$next]\""));
    person.sees(PROMPT).types("half").sees("half");
    process::signal(server.pid(), Signal::TERM);
    person.sees("(not answered)").sees("no_host").types("whole\r").leaves("[whole]");
    assert!(server.wait().success());
}

#[test]
fn silence_is_a_no() {
    let scene = Scene::new();
    let _server =
        Serve::with_terminal(&scene, &[&CONFIRM[..], &["--confirm-wait-ms", "300"]].concat());
    assert_eq!(seated(&scene, TOUCH).leaves("nobody answered").code(), Some(1));
}

#[test]
fn a_pipe_is_never_asked_though_a_terminal_is_near() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &CONFIRM);
    for script in [format!("echo y | \"$0\" {TOUCH}"), format!("\"$0\" {TOUCH} 2>&1 | cat")] {
        let mut person = scripted(&scene, &script);
        person.leaves("no_person");
        assert!(!person.output().contains(PROMPT) && !scene.exists("ran"));
    }
}

#[test]
fn a_question_is_answered_in_words() {
    let scene = Scene::new();
    let _server = Serve::ready(&mut scene.command(), &["--person"]);
    for (keys, saying) in [("größer\r", r#""answer":"größer""#), (" \r", "declined")] {
        let mut person = seated(&scene, "call ask_person --json --question Size?\x1b]0;title\x07");
        person.sees("│ Size?").sees("Your answer").types(keys).leaves(saying);
        assert!(person.output().contains("Size?�]0;title�"));
    }
}

#[test]
fn for_a_caller_in_a_pipe_whoever_has_attached_is_asked() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &[&CONFIRM[..], &["--person"]].concat());
    send(&scene, "touch ran").reply().refused("no_person", "termhost attach");

    let mut person = Seat::attach(&scene, &["main"]);
    person.sees("The agent has control");
    // The cursor comes with the first frame, and by then the host knows that a person is here.
    until("the screen is drawn", || !person.screen().hide_cursor());
    let sending = send(&scene, "touch ran");
    person.sees("Questions waiting").chooses("a").sees(PROMPT).types("y\r");
    sending.reply().exits(0);
    assert!(scene.exists("ran"));
}
