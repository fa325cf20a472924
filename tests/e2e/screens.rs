//! Full-screen programs: the screen, keys, resizing and terminal queries.

use crate::support::*;

fn small() -> Terminal {
    Scene::new().host(&[]).open(json!({ "rows": 8, "cols": 50 }))
}

#[test]
fn a_menu_is_shown_with_its_cursor_and_its_highlighted_row() {
    let terminal = small();
    let menu = "Pick one\n\n  tea\n  coffee";
    terminal
        .send(r"printf '\e[?1049h\e[HPick one\e[3;3Htea\e[4;3H\e[7mcoffee\e[m\e[4;2H'; read -sn1; printf '\e[?1049l'")
        .is(json!({ "state": "input", "fullScreen": true }))
        .shows(menu);
    terminal.read(json!({ "view": "screen" })).shows(menu).is(json!({
        "rows": 8, "cols": 50, "cursor": { "row": 3, "col": 1 }, "highlighted": [3],
    }));
    terminal.press(&["x"]).exits(0).is(json!({ "fullScreen": false })).lacks("coffee");
}

#[test]
fn keys_are_encoded_for_the_programs_mode() {
    let terminal = bash();
    let check = |mode: &str, keys: &[&str], bytes: &str| {
        let reader = format!("stty raw -echo; head -c {} > got; stty sane", bytes.len());
        terminal.send(&format!("printf '{mode}'; {reader}")).is(json!({ "state": "input" }));
        terminal.press(keys).exits(0);
        assert_eq!(terminal.scene.content("got"), bytes, "{keys:?}");
    };
    check("", &["Up", "Home", "PageDown", "Delete"], "\x1b[A\x1b[H\x1b[6~\x1b[3~");
    check(r"\e[?1h", &["Up", "Left"], "\x1bOA\x1bOD");
    check(r"\e[?1l", &["Right", "Ctrl-Right"], "\x1b[C\x1b[1;5C");
    check("", &["Enter", "Tab", "Shift-Tab", "Backspace", "Ctrl-C"], "\r\t\x1b[Z\x7f\x03");
    check("", &["F1", "F10", "Alt-b", "é", "Escape"], "\x1bOP\x1b[21~\x1bbé\x1b");
}

#[test]
fn queries_are_answered() {
    let terminal = small();
    let check = |query: &str, last: char, start: &str| {
        terminal
            .send(&format!("read -rs -d {last} -p $'{query}'; echo \"${{REPLY:1}}\" > answer"))
            .exits(0);
        let answer = terminal.scene.content("answer");
        assert!(answer.starts_with(start), "{query} got {answer:?}");
    };
    check(r"\e[3;7H\e[6n", 'R', "[3;7\n");
    check(r"\e[999;999H\e[6n", 'R', "[8;50\n");
    check(r"\e[5n", 'n', "[0\n");
    check(r"\e[c", 'c', "[?");
}

#[test]
fn an_answer_that_nobody_read_does_not_reach_the_next_command() {
    let terminal = bash();
    for command in [r"printf '\e[6n\e[c'", r"printf '\e[6n\e[c'; sleep 0.2"] {
        terminal.send(command).exits(0).shows("");
        terminal.check_usable();
    }
}

#[test]
fn a_running_program_is_told_of_a_new_size() {
    let terminal = small();
    terminal
        .send_with(
            &format!("sh -c 'trap \"stty size\" WINCH; echo set; {GATE}'"),
            json!({ "waitFor": "set" }),
        )
        .ok();
    terminal
        .call("send", json!({ "resize": { "rows": 21, "cols": 72 }, "waitFor": r"\d+ \d+" }))
        .shows("21 72");
    terminal.read(json!({ "view": "screen" })).is(json!({ "rows": 21, "cols": 72 }));
    terminal.scene.open_gate();
    terminal.read(json!({ "until": "done" })).exits(0);
    terminal
        .send_with("stty size", json!({ "resize": { "rows": 5, "cols": 30 } }))
        .exits(0)
        .shows("5 30");
}

#[test]
fn a_program_that_dies_on_the_alternate_screen_leaves_a_usable_terminal() {
    let terminal = bash();
    terminal
        .send(r#"sh -c 'printf "\033[?1049h\033[?1h"; stty raw -echo; kill -KILL $$'"#)
        .exits(137);
    terminal.check_usable();
}

#[test]
fn a_bar_that_is_redrawn_between_reads_stays_out_of_the_lines() {
    let terminal = small();
    let script = r"stty -echo; printf '\n\e7\e[1;7r\e8\e[A'
        for n in 1 2 3; do seq ${n}0 ${n}9; printf '\e7\e[8Hstep %d of 3\e8' $n; read; done
        printf '\e7\e[r\e8\e[J'";
    terminal.scene.file("install", script);
    let lines = |from: u32| (from..from + 10).map(|it| it.to_string()).collect::<Vec<_>>();
    terminal.send("bash install").shows(&lines(10).join("\n"));
    terminal.read(json!({ "view": "screen" })).has("step 1 of 3");
    terminal.press(&["Enter"]).shows(&lines(20).join("\n"));
    terminal.press(&["Enter"]).shows(&lines(30).join("\n"));
    terminal.press(&["Enter"]).exits(0).shows("");
}

#[test]
fn modes_hold_until_their_command_ends() {
    let terminal = small();
    terminal
        .send(r"printf '\e[3g\e[4G\eH\rx\ty\n\e[4hac\bb\n\e[?7l\e)0\016lqk\n'; read")
        .shows("x  y\nabc\n┌─┐");
    terminal.read(json!({ "view": "screen" })).has("x  y\nabc\n┌─┐");
    terminal.press(&["Enter"]).exits(0);
    terminal.check(r"printf 'ac\bq\tx%060d\n' 1", &format!("aq\tx{:060}", 1));
}

#[test]
fn an_unfinished_escape_hides_nothing() {
    bash().check(r"printf 'a\e]0;title\nb\n\ePdata'", "a0;title\nb\ndata");
}

#[test]
fn vim() {
    needs!("vim");
    let terminal = small();
    terminal.scene.file("list", "pears\napples\n");
    terminal
        .send("vim --clean -n list")
        .is(json!({ "state": "input", "fullScreen": true, "program": "vim" }));
    terminal.send(":sort").has("apples\npears");
    terminal.press(&["G", "$"]).ok();
    terminal.read(json!({ "view": "screen" })).is(json!({ "cursor": { "row": 1, "col": 4 } }));
    terminal.send_with("a, ripe", json!({ "keys": ["Escape"] })).has("pears, ripe");
    terminal.press(&["Z", "Z"]).exits(0).is(json!({ "fullScreen": false }));
    assert_eq!(terminal.scene.content("list"), "apples\npears, ripe\n");
    terminal.check_usable();
}

#[test]
fn less() {
    needs!("less");
    let terminal = small();
    terminal
        .send("seq 500 > numbers; less numbers")
        .is(json!({ "state": "input", "fullScreen": true }));
    terminal.send("/^250").shows("250\n251\n252\n253\n254\n255\n256\n:");
    terminal.press(&["Down", "Down"]).shows("252\n253\n254\n255\n256\n257\n258\n:");
    terminal.press(&["q"]).exits(0);
    terminal.read(json!({})).lacks("253");
}

#[test]
fn top_gives_the_turn_back_though_it_never_stops_drawing() {
    needs!("top");
    let terminal = bash();
    terminal.send("top -d 0.5").is(json!({ "state": "input", "program": "top" }));
    until("top has drawn", || terminal.read(json!({ "view": "screen" })).output().contains("PID"));
    terminal.send_with("q", json!({ "submit": false, "until": "done" })).exits(0);
    terminal.check_usable();
}

#[test]
fn a_crash_in_curses_shows_its_error_and_leaves_the_terminal_usable() {
    needs!("python3");
    let terminal = bash();
    terminal
        .send("python3 -c 'import curses; curses.initscr().refresh(); 1/0'")
        .exits(1)
        .has("ZeroDivisionError");
    terminal.check("echo $?; echo b", "1\nb");
    terminal.send("read x; echo $x$x").awaits("text");
    terminal.send("v").exits(0).shows("v\nvv");
}
