//! `termhost call`, on its own and through `serve`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use rustix::process::Signal;

use crate::support::*;

const MIB: usize = 1 << 20;
const NOTE: &str = "terminals do not outlast this call";

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(call: Child) -> Self {
        let output = call.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    fn says(&self, code: i32, text: &str) -> &Self {
        let stream = if code == 0 { &self.stdout } else { &self.stderr };
        assert!(self.code == Some(code) && stream.contains(text), "no {text:?} in {self:?}");
        self
    }

    #[track_caller]
    fn output(&self) -> Value {
        let mut envelope: Value = serde_json::from_str(&self.stdout).unwrap();
        assert!(self.code == Some(0) && envelope["status"] == "ok", "{self:?}");
        envelope["output"].take()
    }

    #[track_caller]
    fn fails(&self, exit: i32, code: &str, cause: &str) -> &Self {
        let envelope: Value = serde_json::from_str(&self.stdout).unwrap();
        assert_eq!((self.code, &envelope["error"]["code"]), (Some(exit), &json!(code)), "{self:?}");
        assert!(envelope["error"]["message"].as_str().unwrap().contains(cause), "{self:?}");
        self
    }
}

/// Starts a call whose stdin stays open. Its words are split at spaces.
fn start(scene: &Scene, words: &str) -> Child {
    let mut command = scene.command();
    command.arg("call").args(words.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn pipe(scene: &Scene, words: &str, stdin: impl AsRef<[u8]>) -> Ran {
    let mut call = start(scene, words);
    // A call that refuses its stdin stops reading it.
    let _ = call.stdin.take().unwrap().write_all(stdin.as_ref());
    Ran::of(call)
}

fn call(scene: &Scene, words: &str) -> Ran {
    pipe(scene, words, "")
}

/// A `serve` with one terminal, `main`.
struct Server(Child);

impl Server {
    fn start(scene: &Scene) -> Self {
        let mut server = Self(scene.command().arg("serve").stdout(Stdio::piped()).spawn().unwrap());
        BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert_eq!(call(scene, "terminal_open main").says(0, "opened").stderr, "");
        server
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        process::signal(self.0.id(), Signal::TERM);
        self.0.wait().unwrap();
    }
}

#[test]
fn help_lists_any_plugins_tools_and_their_flags() {
    let scene = Scene::new();
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen");
    let added = scene.command().args(["plugin", "add", "--yes", frozen]).output().unwrap();
    assert!(added.status.success(), "{added:?}");

    call(&scene, "--help")
        .says(0, "terminal_send ")
        .says(0, "Use every interface")
        .says(0, "Examples");
    call(&scene, "").says(2, "terminal_send ");
    call(&scene, "tour --help").says(0, "--server-url <TEXT>").says(0, "[required]");
    call(&scene, "--help terminal_send").says(0, "--timeout-ms").says(0, "--no-submit");
    call(&scene, "ask_person --help --person").says(0, "--question");
}

#[test]
fn a_wrong_line_is_rejected_with_exit_2() {
    let scene = Scene::new();
    for (words, cause) in [
        ("", "name the tool"),
        ("terminal_opem", "the tools are terminal_open"),
        ("terminal_open --rows many", "--rows must be a whole number"),
        ("terminal_open --rows -3", "--rows must be at least 1"),
        ("terminal_open --colour red", "--colour"),
        ("terminal_open --mode loose", "read-only"),
        ("terminal_open --confirm terminal_sned", "--confirm is wrong"),
        ("terminal_open --name --confirm=terminal_open", "before the tool's name"),
        ("terminal_open --cwd --confirm terminal_open", "before the tool's name"),
        ("terminal_open --name a b", "cannot be used with"),
        ("--input {} terminal_open --rows 9", "cannot be used with"),
        ("terminal_open --input-file absent", "--input-file absent: No such file"),
        ("terminal_open --input-file /dev/zero", "over the limit of 8 MiB"),
        ("terminal_list now", "unexpected argument 'now'"),
        ("terminal_signal --signal int", "--session-id is required"),
    ] {
        call(&scene, &format!("--json {words}")).fails(2, "invalid_argument", cause);
    }
    assert_eq!(call(&scene, "terminal_close").says(2, "error: invalid_argument: ").stdout, "");
}

#[test]
fn on_its_own_it_says_so_only_where_a_terminal_would_have_lasted() {
    let scene = Scene::new();
    assert_eq!(call(&scene, "terminal_list").says(0, "no terminals").stderr, "");
    let missed = call(&scene, "terminal_read main --json");
    assert!(missed.fails(1, "no_session", "main").stderr.contains(NOTE));

    let opened = call(&scene, "terminal_open --json --mode read-only");
    assert!(opened.stderr.contains(NOTE) && opened.stderr.contains("`termhost serve`"));
    let output = opened.output();
    assert_eq!(output["mode"], "read-only");
    assert!(!scene.exists(format!("/proc/{}", output["pid"].as_u64().unwrap())));
}

#[test]
fn a_call_from_below_names_the_folder_that_is_served() {
    let scene = Scene::new();
    let _server = Server::start(&scene);
    let mut command = scene.command();
    command.current_dir(scene.folder("src")).args(["call", "terminal_read", "main"]);
    let below = Ran::of(command.stderr(Stdio::piped()).spawn().unwrap());
    below.says(1, &format!("one runs in {},", scene.workspace.display()));
}

#[test]
fn a_clashing_flag_is_termhosts_before_the_name_and_the_tools_after_it() {
    let scene = Scene::new();
    scene.folder("data");
    call(&scene, "--writable data terminal_open --person").says(0, "opened");
    call(&scene, "terminal_open --person --writable ../outside").says(1, "no_person");
    // Without --person, the tool has no such argument.
    call(&scene, "terminal_open --writable data").says(0, "opened");
}

#[test]
fn confirmation_is_asked_at_a_terminal_and_refused_in_a_pipe() {
    let scene = Scene::new();
    for is_served in [false, true] {
        let _server = is_served.then(|| Server::start(&scene));
        for words in
            ["terminal_list --confirm terminal_list", "--confirm=terminal_list terminal_list"]
        {
            assert!(!call(&scene, words).says(1, "no_person").stderr.contains("ignoring"));
            for (answer, outcome, code) in [("y\r", "sessions", 0), ("\r", "declined", 1)] {
                let mut seat =
                    Seat::run(scene.command().args(["call", "--json"]).args(words.split(' ')));
                assert_eq!(seat.sees("[y/N]").types(answer).leaves(outcome).code(), Some(code));
            }
        }
        call(&scene, "terminal_list --confirm terminal_lsit").says(2, "--confirm is wrong");
        call(&scene, "terminal_list --confirm terminal_open --json").output();
    }
}

#[test]
fn a_call_that_waits_for_stdin_says_so_and_finds_a_serve_that_started_meanwhile() {
    let scene = Scene::new();
    let mut early = start(&scene, "terminal_open");
    let note = BufReader::new(early.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(note.contains("waiting for text on stdin"), "{note}");

    let _server = Server::start(&scene);
    early.stdin.take().unwrap().write_all(b"early").unwrap();
    assert_eq!(Ran::of(early).says(0, "opened").stderr, "");
    call(&scene, "terminal_list").says(0, "early");
}

#[test]
fn flags_words_and_stdin_reach_the_terminals_of_serve() {
    let scene = Scene::new();
    let _server = Server::start(&scene);
    let send = |words: &str, stdin: &str| {
        pipe(&scene, &format!("terminal_send --json --session-id t {words}"), stdin).output()
    };
    call(&scene, "terminal_open t --env A=1 --env B=x=y --type BASH").says(0, "opened");
    let sized = send("--resize {\"rows\":9} --resize cols=70 -- echo -n $A $B; stty size", "");
    assert_eq!(sized["viewport"].as_str().unwrap().trim(), "1 x=y9 70");

    send("", "read one; read two; echo \"$one+$two\"\n");
    assert_eq!(send("--no-submit", "\u{feff}a\r\n")["state"], "input");
    assert_eq!(send("", "b\n")["state"], "input");
    assert!(send("c", "unread")["viewport"].as_str().unwrap().contains("ab+c"));

    send("cat", "");
    assert_eq!(send("--keys ctrl+c", "")["exitCode"], 130);
    let ignoring = call(&scene, "--mode read-only terminal_open --login --json");
    assert_eq!(ignoring.output()["mode"], "workspace-write");
    assert!(ignoring.stderr.contains("ignoring --mode, --login"), "{ignoring:?}");
    let missed = call(&scene, "terminal_close absent --json");
    assert_eq!(missed.fails(1, "no_session", "absent").stderr, "");
}

#[test]
fn json_has_the_text_beside_the_fields_and_the_cap_as_its_budget() {
    let scene = Scene::new();
    let text = |ran: Ran| serde_json::from_str::<Value>(&ran.stdout).unwrap()["text"].take();
    assert!(text(call(&scene, "terminal_list --json")).as_str().unwrap().starts_with("no termin"));

    let _serve = Server::start(&scene);
    let numbers = String::from_iter((1..=9000).map(|number| format!("{number}\n")));
    let whole = call(&scene, "terminal_send --session-id main --json seq 9000");
    assert_eq!(text(whole), numbers + "[exit code: 0]");
    call(&scene, "terminal_send --session-id main seq 9000").says(0, "bytes omitted");
}

#[test]
fn stdin_may_hold_1_mib_of_utf8() {
    let scene = Scene::new();
    let _server = Server::start(&scene);
    let send = |stdin: &[u8]| pipe(&scene, "terminal_send --session-id main --until done", stdin);
    let command = |bytes: usize| format!("echo $((6*7)) #{}", "x".repeat(bytes - 15));
    send(command(MIB).as_bytes()).says(0, "42");
    send(command(MIB + 1).as_bytes()).says(2, "stdin: it is over the limit of 1 MiB");
    send(b"echo\ncaf\xe9").says(2, "stdin: line 2 is not UTF-8");
}

#[test]
fn an_open_stdin_is_not_waited_for_when_it_has_nothing_to_give() {
    let scene = Scene::new();
    for words in ["terminal_list", "terminal_open main", "terminal_open --input {}"] {
        let mut call = start(&scene, words);
        until("the call ends", || call.try_wait().unwrap().is_some());
        assert_eq!(Ran::of(call).code, Some(0), "{words}");
    }
}

#[test]
fn an_input_file_reads_the_same_however_it_was_saved() {
    let scene = Scene::new();
    let plain = "{\n  // A comment\n  \"name\": \"café\",\n}\n";
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let saved: [Vec<u8>; 4] = [
        windows.clone().into(),
        plain.replace('\n', "\r").into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
    ];
    for bytes in saved {
        scene.file("input.json", bytes);
        let opened = call(&scene, "terminal_open --json --input-file input.json");
        assert_eq!(opened.output()["name"], "café");
    }
    for unmarked in [u16::to_le_bytes, u16::to_be_bytes] {
        scene.file("input.json", utf16(plain, unmarked));
        call(&scene, "terminal_open --input-file input.json").says(2, "save it as UTF-8");
    }
    for path in ["-", "/dev/stdin"] {
        pipe(&scene, &format!("terminal_open --input-file {path}"), plain).says(0, "café");
    }
}

#[test]
fn a_signal_cancels_the_call_and_its_command() {
    let scene = Scene::new();
    let _server = Server::start(&scene);
    for signal in [Signal::INT, Signal::TERM] {
        let words = format!("terminal_send --json --session-id main {}", scene.sleeper);
        let sending = start(&scene, &words);
        until("the command runs", || !scene.sleepers().is_empty());
        process::signal(sending.id(), signal);
        Ran::of(sending).fails(1, "interrupted", "terminal_send");
        call(&scene, "terminal_read main --until done").says(0, "exit code: 130");
    }
}

#[test]
fn a_signal_withdraws_the_question_of_a_call_on_its_own() {
    let scene = Scene::new();
    let words = ["call", "terminal_open", "--confirm", "terminal_open"];
    let mut seat = Seat::run(scene.command().args(words));
    process::signal(seat.sees("[y/N]").child.id(), Signal::INT);
    assert_eq!(seat.leaves("interrupted").code(), Some(1));
}
