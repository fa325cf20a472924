//! `chat WORDS`, as a script runs it.

use std::io::{self, Read};
use std::process::{Child, Command, Output, Stdio};

use rustix::process::Signal;

use super::{UNRULY, open, pieces, results, send};
use crate::support::model::{Answer, KEY, Model};
use crate::support::{Scene, Value, json, process, until};

const PRICES: [&str; 4] = ["--price-input", "2", "--price-output", "10"];

struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(Output { status, stdout, stderr }: Output) -> Self {
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: status.code(), stdout, stderr }
    }

    #[track_caller]
    fn json(&self, code: i32) -> Value {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn run(command: &mut Command) -> Ran {
    Ran::of(command.arg("go").output().unwrap())
}

fn start_through(launcher: &[&str], model: &Model, scene: &Scene) -> Child {
    let mut chat = scene.command_through(launcher);
    chat.args(["chat", "--json", "go"]).envs(model.env());
    chat.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn saying_then_calling(text: &str, name: &str) -> Answer {
    let call = json!({ "index": 0, "id": "c", "function": { "name": name, "arguments": "{}" } });
    Answer::deltas([json!({ "content": text }), json!({ "tool_calls": [call] })], "tool_calls")
}

#[test]
fn only_the_answer_goes_to_stdout() {
    let scene = Scene::new();
    let model = Model::new([
        saying_then_calling("Let me look.", "terminal_list").usage(10, 0, 1),
        open().usage(20, 0, 2),
        Answer::calls(&[send("n=6"), send(&format!("{} & echo n=$((n*7))", scene.sleeper))])
            .usage(30, 0, 3),
        Answer::text("It is 42.").usage(40, 0, 4),
    ]);
    let ran = run(&mut model.chat(&scene));
    assert_eq!((ran.code, &*ran.stdout), (Some(0), "It is 42.\n"), "{}", ran.stderr);
    for shown in ["Let me look.\n", r#"terminal_send sessionId="main" text="n=6""#] {
        assert!(ran.stderr.contains(shown), "{}", ran.stderr);
    }
    assert!(ran.stderr.ends_with("[100 tokens in, 10 out]\n"), "{}", ran.stderr);
    assert!(results(&model.request(3))[3].contains("n=42"));
    assert!(scene.sleepers().is_empty());
}

#[test]
fn json_has_the_usage_beside_the_answer_or_the_error() {
    let scene = Scene::new();
    let ask = |answers: Vec<Answer>, code| {
        let model = Model::new(answers);
        let mut chat = model.chat(&scene);
        run(chat.arg("--json").args(PRICES).env("TERMHOST_PRICE_CACHED_INPUT", "1")).json(code)
    };
    let usage = json!({
        "inputTokens": 1000, "cachedInputTokens": 500, "outputTokens": 50, "cost": 0.002,
        "requests": 1, "uncountedRequests": 0,
    });
    let reply = ask(vec![Answer::text("Hi.").usage(1000, 500, 50)], 0);
    assert_eq!(reply, json!({ "status": "ok", "output": "Hi.", "usage": usage }));

    let usage = &ask(vec![open().usage(1000, 500, 50), Answer::error(400, "no")], 1)["usage"];
    assert_eq!([&usage["cost"], &usage["uncountedRequests"]], [&json!(0.002), &json!(1)]);

    let usage = &ask(vec![Answer::text("Hi.")], 0)["usage"];
    assert!(usage["inputTokens"].is_null() && usage["cost"].is_null(), "{usage}");
}

#[test]
fn a_wrong_call_is_explained_to_the_model() {
    let cases = [
        ("terminal_open", json!(r#"{"name": "ma"#), "invalid_argument: the arguments are not JSON"),
        ("terminal_open", json!("[1]"), "invalid_argument: "),
        ("terminal_send", json!(""), "sessionId"),
        ("terminal_open", json!({ "rows": "many" }), "invalid_argument: rows"),
        ("terminal_close", json!({ "sessionId": "absent" }), "no_session: "),
        ("bash", json!({}), "there is no tool named"),
    ];
    let calls = cases.clone().map(|(name, arguments, _)| (name, arguments));
    let model = Model::new([Answer::calls(&calls), Answer::text("Sorry.")]);
    assert_eq!(run(&mut model.chat(&Scene::new())).stdout, "Sorry.\n");
    for (result, (.., expected)) in results(&model.request(1)).iter().zip(cases) {
        assert!(result.contains(expected), "{result}");
    }
}

#[test]
fn a_tool_that_is_not_allowed_is_neither_offered_nor_run() {
    let scene = Scene::new();
    let folder = scene.folder("notes");
    let agent = "format = 1\nname = 'a'\ninstructions = 'Look.'\nfolder = 'notes'\n\
                 tools = ['terminal_open', 'terminal_list']";
    scene.file("agent.toml", agent);
    let model = Model::new([
        open(),
        Answer::calls(&[send("touch ran"), ("terminal_list", json!({}))]),
        Answer::text("Done."),
    ]);
    assert_eq!(run(model.chat(&scene).args(["--agent", "agent.toml"])).code, Some(0));
    let request = model.request(2);
    assert_eq!(request.tools(), ["terminal_open", "terminal_list"]);
    let results = results(&request);
    assert!(results[1].contains("there is no tool named") && !scene.exists("notes/ran"));
    assert!(results[2].contains(folder.to_str().unwrap()), "{}", results[2]);
}

#[test]
fn a_refused_confirmation_runs_no_further_call() {
    let scene = Scene::new();
    let close = ("terminal_close", json!({ "sessionId": "main" }));
    let model = Model::new([open(), Answer::calls(&[close, send("touch ran")])]);
    let reply = run(model.chat(&scene).args(["--json", "--confirm", "terminal_close"])).json(1);
    assert_eq!(reply["error"]["code"], "no_person");
    assert!(model.requests().len() == 2 && !scene.exists("ran"));
}

#[test]
fn limits_end_a_turn_that_would_go_on_for_ever() {
    #[track_caller]
    fn check(flags: &[&str], counts: bool, requests: usize, says: &str) {
        let model = Model::with(move |_| match Answer::call("terminal_list", json!({})) {
            answer if counts => answer.usage(500_000, 0, 0),
            answer => answer,
        });
        let reply = run(model.chat(&Scene::new()).arg("--json").args(PRICES).args(flags)).json(1);
        assert_eq!(reply["error"]["code"], "limit_reached");
        assert!(reply["error"]["message"].as_str().unwrap().contains(says), "{reply}");
        assert_eq!(model.requests().len(), requests);
    }
    check(&[], true, 50, "--max-steps 50");
    check(&["--max-steps", "3"], false, 3, "--max-steps 3");
    check(&["--max-cost", "$2.50"], true, 3, "has cost 3,");
    check(&["--max-cost", "0"], true, 0, "--max-cost is 0");
    check(&["--max-cost", "100"], false, 1, "did not report");
}

#[test]
fn wrong_settings_are_rejected_before_any_request() {
    let (scene, model) = (Scene::new(), Model::new([]));
    scene.file("a.toml", "format = 1\nname = 'a'\ninstructions = 'Hi.'\ntools = ['nope']");
    scene.file("b.toml", "format = 1\nname = 'b'\ninstructions = 'Hi.'\nconfirm = ['nope']");
    let cases: [(&[&str], &str); 11] = [
        (&["--model", " "], "--model"),
        (&["--max-steps", "0"], "--max-steps"),
        (&["--max-cost", "1"], "needs --price-input"),
        (&["--max-cost", ""], "--max-cost"),
        (&["--max-cost", "inf"], "--max-cost"),
        (&["--price-input", "NaN"], "--price-input"),
        (&["--price-output", "-1"], "not negative"),
        (&["--price-input", "1"], "needs both"),
        (&["--confirm", "nope"], "nope"),
        (&["--agent", "a.toml"], "nope"),
        (&["--agent", "b.toml"], "nope"),
    ];
    for (flags, says) in cases {
        let mut chat = model.chat(&scene);
        let reply = run(chat.arg("--json").args(flags).env("TERMHOST_PRICE_OUTPUT", "")).json(2);
        assert!(reply["error"]["message"].as_str().unwrap().contains(says), "{flags:?}: {reply}");
    }
    assert!(model.requests().is_empty());
}

#[test]
fn an_empty_or_cut_reply_is_no_answer() {
    let call = json!({ "index": 0, "id": "c", "function": { "name": "terminal_open" } });
    let cases = [
        (pieces(&[" \n"], "stop"), "reply was empty"),
        (pieces(&["Half of"], "length"), "Half of\nerror: limit_reached: "),
        (pieces(&["Half of"], "content_filter"), "filter"),
        (Answer::deltas([json!({ "tool_calls": [call] })], "length"), "length limit"),
    ];
    for (answer, says) in cases {
        let ran = run(&mut Model::new([answer]).chat(&Scene::new()));
        assert_eq!((ran.code, &*ran.stdout), (Some(1), ""));
        assert!(ran.stderr.contains(says) && !ran.stderr.contains('→'), "{}", ran.stderr);
    }
}

#[test]
fn no_control_reaches_either_stream() {
    let unruly = UNRULY.concat();
    let endings = [pieces(&UNRULY, "stop"), Answer::error(400, &unruly)];
    for (ending, flags) in endings.iter().flat_map(|it| [(it, &[][..]), (it, &["--json"])]) {
        let calls = Answer::calls(&[send(&unruly), ("terminal_open", json!({ &unruly: 1 }))]);
        let model = Model::new([saying_then_calling(&unruly, &unruly), calls, ending.clone()]);
        let Ran { code, stdout, stderr } = run(model.chat(&Scene::new()).args(flags));
        let is_control = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
        assert!(
            !stdout.contains(is_control) && !stderr.contains(is_control),
            "{stdout:?}{stderr:?}"
        );
        match (code, serde_json::from_str::<Value>(&stdout)) {
            (Some(0), Ok(reply)) => assert_eq!(reply["output"], unruly),
            (Some(0), Err(_)) => assert!(stdout.starts_with("one\ntwo 👩\u{200d}💻 ")),
            _ => assert_eq!((code, model.requests().len()), (Some(1), 3)),
        }
    }
}

#[test]
fn the_key_and_hidden_input_are_not_passed_on() {
    let scene = Scene::new();
    scene.file(".env", KEY);
    let hidden = json!({ "sessionId": "main", "text": "hunter2", "onlyIf": "Hidden" });
    let typed = format!("echo {KEY} > typed");
    let model = Model::new([
        open(),
        Answer::calls(&[send("cat .env"), send(&typed), ("terminal_send", hidden)]),
        Answer::text(&format!("It is {KEY}")),
    ]);
    let Ran { code, stdout, stderr } = run(&mut model.chat(&scene));
    assert_eq!(code, Some(0));
    assert!(stderr.contains("text=(hidden)") && !stderr.contains("hunter2"), "{stderr}");
    let request = model.request(2);
    let results = results(&request);
    assert!(results[1].contains("[key] stands for a credential"), "{}", results[1]);
    assert!(results[2].contains("hold the API key") && !scene.exists("typed"), "{}", results[2]);
    for text in [stdout, stderr, results.concat()] {
        assert!(!text.contains(KEY), "{text}");
    }
}

#[test]
fn only_a_password_prompt_hides_a_command() {
    let scene = Scene::new();
    let call = ("terminal_send", json!({ "sessionId": "hidden", "text": "ls" }));
    let model = Model::new([Answer::calls(&[call]), Answer::text("Done.")]);
    assert!(run(&mut model.chat(&scene)).stderr.contains(r#"text="ls""#));
}

#[test]
fn a_handover_says_how_to_take_the_terminal() {
    let scene = Scene::new();
    let arguments = json!({ "sessionId": "main", "reason": "log in", "timeoutMs": 1 });
    let model = Model::new([
        open(),
        Answer::calls(&[("terminal_handover", arguments)]),
        Answer::text("Done."),
    ]);
    let stderr = run(model.chat(&scene).arg("--person")).stderr;
    assert!(stderr.contains("run `termhost attach main`"), "{stderr}");
}

#[test]
fn a_flag_inside_the_request_is_not_obeyed() {
    let scene = Scene::new();
    let model = Model::new([Answer::text("No.")]);
    let words = ["is", "--mode", "danger-full-access", "safe", "to"];
    let Ran { code, stderr, .. } = run(model.chat(&scene).args(words));
    assert!(code == Some(2) && stderr.contains("a flag stands between the words"), "{stderr}");
    assert_eq!(run(model.chat(&scene).arg("--").args(words)).code, Some(0));
    assert_eq!(model.request(0).said_by("user"), ["is --mode danger-full-access safe to go"]);
}

#[test]
fn a_command_that_holds_a_short_key_by_chance_runs_as_written() {
    let scene = Scene::new();
    let model =
        Model::new([open(), Answer::calls(&[send("touch test-key.pem")]), Answer::text("Done.")]);
    assert_eq!(run(model.chat(&scene).env("OPENAI_API_KEY", "test-key")).code, Some(0));
    assert!(scene.exists("test-key.pem"));
}

#[test]
fn a_signal_ends_the_request_and_its_terminals() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let scene = Scene::new();
        let model = Model::new([open(), Answer::calls(&[send(&scene.sleeper)])]);
        // The tests themselves may run under nohup.
        let chat = start_through(&["env", "--default-signal"], &model, &scene);
        until("the command runs", || !scene.sleepers().is_empty());
        process::signal(chat.id(), signal);
        let reply = Ran::of(chat.wait_with_output().unwrap()).json(1);
        assert_eq!(reply["error"]["code"], "interrupted");
        assert!(scene.sleepers().is_empty());
    }
}

#[test]
fn under_nohup_a_request_outlasts_a_hangup() {
    let scene = Scene::new();
    let model = Model::new([open(), Answer::calls(&[send(&scene.sleeper)]), Answer::text("Done.")]);
    let chat = start_through(&["nohup"], &model, &scene);
    until("the command runs", || !scene.sleepers().is_empty());
    process::signal(chat.id(), Signal::HUP);
    process::signal(scene.sleepers()[0], Signal::TERM);
    assert_eq!(Ran::of(chat.wait_with_output().unwrap()).json(0)["output"], "Done.");
}

#[test]
fn a_signal_ends_a_request_whose_output_is_not_read() {
    let scene = Scene::new();
    let flood = "x".repeat(2 << 20);
    let model = Model::new([
        open(),
        Answer::calls(&[send(&format!("{} &", scene.sleeper))]),
        saying_then_calling(&flood, "terminal_list"),
    ]);
    let mut chat = model.chat(&scene).arg("go").stderr(Stdio::piped()).spawn().unwrap();
    let mut stderr = chat.stderr.take().unwrap();
    // This is past the lines of activity, and far from the end of the flood.
    stderr.read_exact(&mut [0; 4096]).unwrap();
    process::signal(chat.id(), Signal::INT);
    until("it leaves", || chat.try_wait().unwrap().is_some());
    assert_eq!(chat.wait().unwrap().code(), Some(1));
    until("its terminal ends", || scene.sleepers().is_empty());
}

#[test]
fn readers_that_have_left_are_no_failure() {
    let scene = Scene::new();
    let model = Model::calling(&[("terminal_list", json!({}))]);
    let closed = || io::pipe().unwrap().1;
    assert_eq!(run(model.chat(&scene).stdout(closed()).stderr(closed())).code, Some(0));
}
