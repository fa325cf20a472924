//! The interactive chat, on a real PTY.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rustix::process::Signal;

use super::{UNRULY, open, pieces, results, send};
use crate::support::model::{Answer, KEY, Model};
use crate::support::{Scene, Seat, json, process, until};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";

/// A person who waits for each prompt before typing.
struct Chat {
    seat: Seat,
    prompts: usize,
}

impl Chat {
    fn start(command: &Command) -> Self {
        Self { seat: Seat::foreground(command), prompts: 0 }
    }

    #[track_caller]
    fn at_prompt(&mut self) -> &mut Seat {
        // The editor turns bracketed paste on once for each line that it reads.
        let (seat, seen) = (&self.seat, self.prompts);
        until("the prompt shows", || seat.output().matches("\x1b[?2004h").count() > seen);
        &mut self.seat
    }

    #[track_caller]
    fn says(&mut self, keys: &str) -> &mut Seat {
        self.at_prompt().types(keys).types("\r");
        self.prompts += 1;
        &mut self.seat
    }
}

fn echo() -> Model {
    Model::with(|request| Answer::text(&format!("heard <{}>", request.last())).usage(100, 0, 10))
}

#[test]
fn commands_are_answered_without_the_model() {
    let (scene, model) = (Scene::new(), echo());
    let mut command = model.chat(&scene);
    let mut chat = Chat::start(command.args(["--price-input", "1000", "--price-output", "1000"]));
    chat.says("/HELP ").sees("/exit, /quit");
    chat.says("");
    chat.says("/cots").sees("/cots is not a command");
    chat.says("/etc/hosts").sees("heard </etc/hosts>\n  [100 tokens in, 10 out, cost 0.11]");
    chat.says("/clear").sees("forgotten");
    chat.says("/tmp is full").sees("heard </tmp is full>");
    chat.says("/cost").sees("200 tokens in, 20 out, cost 0.22");
    assert!(chat.says("/Quit").leaves("").success());
    assert_eq!(model.requests().len(), 2);
    assert_eq!(model.request(1).said_by("user"), ["/tmp is full"]);
}

#[test]
fn the_last_twenty_turns_are_remembered_whole() {
    let model = Model::with(|request| match request.last().starts_with("turn") {
        true => Answer::call("terminal_list", json!({})),
        false => Answer::text("Done."),
    });
    let scene = Scene::new();
    let mut chat = Chat::start(&model.chat(&scene));
    let turns = Vec::from_iter((0..23).map(|number| format!("turn {number}")));
    for turn in &turns {
        chat.says(turn);
    }
    let last = model.request(44);
    assert_eq!(last.said_by("user"), turns[2..]);
    assert_eq!((results(&last).len(), last.said_by("system").len()), (20, 1));
}

#[test]
fn lines_are_edited_pasted_and_recalled() {
    let (scene, model) = (Scene::new(), echo());
    let mut command = model.chat(&scene);
    command.env("TERMHOST_HOME", "home");
    let mut chat = Chat::start(&command);
    chat.says("wörlx\x7fd\x01hello ").sees("heard <hello wörld>");
    chat.says(&format!("my key is {KEY}")).sees("heard <my key is");
    chat.says("\x1b[200~/clear\r\n\tsecond\x1b[201~");
    assert_eq!(model.request(2).last(), "/clear\n\tsecond");
    assert!(chat.at_prompt().types(CTRL_D).leaves("").success());

    let history = scene.workspace.join("home/chat-history");
    assert_eq!(history.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!fs::read_to_string(history).unwrap().contains(KEY));
    Chat::start(&command).says(UP).sees("heard </clear");
    assert_eq!(model.request(3).said_by("user"), ["/clear\n\tsecond"]);
}

#[test]
fn lines_that_are_typed_ahead_are_all_read() {
    let (scene, model) = (Scene::new(), echo());
    let mut chat = Chat::start(&model.chat(&scene));
    assert!(chat.says("one\rtwo\r/exit").leaves("heard <two>").success());
}

#[test]
fn history_that_cannot_be_saved_is_only_a_warning() {
    let (scene, model) = (Scene::new(), echo());
    scene.folder("chat-history");
    let mut chat = Chat::start(model.chat(&scene).env("TERMHOST_HOME", &scene.workspace));
    chat.says("one").sees("cannot save history").sees("heard <one>");
    chat.says(&format!("{UP} more")).sees("heard <one more>");
}

#[test]
fn ctrl_c_stops_a_turn_wherever_it_is_and_terminals_live_on() {
    let scene = Scene::new();
    let close = ("terminal_close", json!({ "sessionId": "main" }));
    let model = Model::new([
        Answer::stalling("Half an answer"),
        Answer::error(429, "busy").header("retry-after", "50"),
        open(),
        Answer::calls(&[send("kept=yes"), send(&scene.sleeper), send("touch ran")]),
        Answer::calls(&[close]),
        Answer::calls(&[send("echo kept=$kept")]),
        Answer::text("Still here."),
    ]);
    let mut chat = Chat::start(model.chat(&scene).args(["--confirm", "terminal_close"]));
    chat.says("stream").sees("Half an answer").types(CTRL_C).sees("interrupted");
    chat.says("retry").sees("retrying in").types(CTRL_C);
    chat.says("run");
    until("the command runs", || !scene.sleepers().is_empty());
    chat.seat.types(CTRL_C);
    until("the command is interrupted", || scene.sleepers().is_empty());
    chat.says("ask").sees("[y/N]").types(CTRL_C);
    chat.says("check").sees("Still here.");

    let last = model.request(6);
    assert_eq!(last.said_by("user"), ["stream", "run", "ask", "check"]);
    assert!(last.said_by("assistant")[0].starts_with("Half an answer"));
    let expected = ["main", "exit code: 0", "interrupted: ", "not_run: ", "declined: ", "kept=yes"];
    for (result, expected) in results(&last).iter().zip(expected) {
        assert!(result.contains(expected), "{result}");
    }
    assert!(!scene.exists("ran"));
}

#[test]
fn declining_a_limit_or_an_error_ends_only_the_turn() {
    let scene = Scene::new();
    let list = || Answer::call("terminal_list", json!({}));
    let model = Model::new([
        open(),
        Answer::calls(&[send("touch declined"), ("terminal_list", json!({}))]),
        list(),
        list(),
        list(),
        Answer::error(400, "not today"),
        Answer::calls(&[send("touch allowed")]),
        Answer::text("Done."),
    ]);
    let mut command = model.chat(&scene);
    let mut chat = Chat::start(command.args(["--confirm", "terminal_send", "--max-steps", "2"]));
    chat.says("decline").sees("[y/N]").types("\r").sees("error: declined: ");
    chat.says("loop").sees("error: limit_reached: ");
    chat.says("fail").sees("not today");
    chat.says("allow");
    until("it asks again", || chat.seat.output().matches("[y/N]").count() == 2);
    chat.seat.types("y\r").sees("Done.");

    let last = model.request(7);
    let results = results(&last);
    assert!(results[1].starts_with("declined: ") && results[2].starts_with("not_run: "));
    assert!(scene.exists("allowed") && !scene.exists("declined"));
}

#[test]
fn the_limit_on_cost_holds_for_the_whole_chat() {
    let (scene, model) = (Scene::new(), echo());
    let mut command = model.chat(&scene);
    command.env("TERMHOST_PRICE_INPUT", "10000").env("TERMHOST_PRICE_OUTPUT", "0");
    let mut chat = Chat::start(command.args(["--max-cost", "2"]));
    for line in ["one", "two", "/clear", "three"] {
        chat.says(line);
    }
    chat.seat.sees("limit_reached: the chat has cost 2");
    assert_eq!(model.requests().len(), 2);
}

#[test]
fn a_refused_conversation_can_be_cleared() {
    let model = Model::new([Answer::text("Hello."), Answer::error(400, "risky content")]);
    let scene = Scene::new();
    let mut chat = Chat::start(&model.chat(&scene));
    chat.says("one").sees("Hello.");
    chat.says("two").sees("/clear forgets it");
}

#[test]
fn streamed_text_carries_neither_controls_nor_the_key() {
    let scene = Scene::new();
    let text = [&UNRULY[..], &[" ", &KEY[..2], &KEY[2..9], &KEY[9..], " and ", &KEY[..2]]].concat();
    let model = Model::new([pieces(&text, "stop")]);
    let mut seat = Seat::foreground(model.chat(&scene).arg("go"));
    assert!(seat.leaves("tokens not counted").success());
    let shown = seat.output().replace("\r\n", "\n");
    assert!(shown.starts_with("one\ntwo 👩\u{200d}💻 ") && shown.contains(" and sk\n"), "{shown}");
    let is_control = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
    assert!(!shown.contains(is_control) && !shown.contains(&KEY[..9]), "{shown:?}");
}

#[test]
fn every_way_out_ends_the_terminals_and_restores_the_tty() {
    enum Way {
        Keys(&'static str),
        AtPrompt(Signal),
        InTurn(Signal),
    }
    let keys = ["/exit\r", "unsent\x03", CTRL_D].map(Way::Keys);
    let at_prompt = [Signal::TERM, Signal::HUP].map(Way::AtPrompt);
    for way in keys.into_iter().chain(at_prompt).chain([Way::InTurn(Signal::TERM)]) {
        let scene = Scene::new();
        let model = Model::new([
            open(),
            Answer::calls(&[send(&format!("nohup {} &", scene.sleeper))]),
            Answer::text("Started."),
            Answer::stalling("Waiting "),
        ]);
        let mut chat = Chat::start(&model.chat(&scene));
        chat.says("start").sees("Started.");
        until("the job runs", || !scene.sleepers().is_empty());
        match way {
            Way::Keys(keys) => _ = chat.at_prompt().types(keys),
            Way::AtPrompt(signal) => process::signal(chat.at_prompt().child.id(), signal),
            Way::InTurn(signal) => {
                process::signal(chat.says("wait").sees("Waiting").child.id(), signal);
            }
        }
        assert!(chat.seat.leaves("").success());
        assert!(scene.sleepers().is_empty());
    }
}

#[test]
fn a_closed_stdout_ends_the_chat() {
    let (scene, model) = (Scene::new(), echo());
    let chat = model.chat(&scene);
    let mut shell = Command::new("bash");
    shell.envs(chat.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let script = r#""$0" chat | { exec <&-; touch closed; }; echo "left with ${PIPESTATUS[0]}""#;
    shell.current_dir(&scene.workspace).args(["-c", script]).arg(chat.get_program());
    let mut chat = Chat::start(&shell);
    until("the reader has left", || scene.exists("closed"));
    chat.says("hello").leaves("left with 0");
}
