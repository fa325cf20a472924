//! A command reaches the shell as it was sent, whatever came before it.

use termhost_session::Sight;
use termhost_shell::bracketed;

use crate::rig::*;

const SCRIPT: &str = "cat <<E\n\ttab\nE";

#[test]
fn a_command_waits_until_the_editor_has_taken_its_reset() {
    let mut rig = Rig::bash();
    rig.send(key("Escape"));
    rig.pass(100);
    assert_eq!(rig.typed(), "\x1b");
    rig.sight = Sight { had_unread_input: true, ..editor() };
    rig.send(text("date"));
    rig.pass(100);
    let reset = rig.typed();
    assert!(reset.starts_with("\0\x07") && !reset.contains("date"), "{reset:?}");
    rig.sight = editor();
    rig.pass(100);
    assert_eq!(rig.typed(), bracketed("date") + "\r");
}

#[test]
fn an_editor_that_had_only_commands_needs_no_reset() {
    let mut rig = Rig::bash();
    rig.run("true", sleeper());
    rig.finish(0);
    rig.send(text("date"));
    assert_eq!(rig.typed(), bracketed("date") + "\r");
}

#[test]
fn a_script_sent_behind_a_busy_program_reaches_the_prompt_whole() {
    let mut rig = Rig::bash();
    rig.leave_running("sleep 20", sleeper());
    rig.send(text(SCRIPT));
    rig.pass(2000);
    assert_eq!(rig.typed(), "");
    rig.finish(0);
    rig.pass(100);
    assert_eq!(rig.staged.as_deref(), Some(SCRIPT));
}

#[test]
fn a_script_is_pasted_when_it_cannot_be_staged() {
    let mut rig = Rig::bash();
    rig.can_stage = false;
    rig.send(text(SCRIPT));
    let typed = rig.typed();
    assert!(typed.starts_with(&bracketed(SCRIPT)) && typed.ends_with('\r'), "{typed:?}");
}

#[test]
fn each_line_waits_until_the_program_has_read_the_last() {
    let mut rig = Rig::bash();
    rig.leave_running("ask", reader());
    rig.send(text("one\ntwo"));
    assert_eq!(rig.await_typing(), "one\r");
    rig.sight = Sight { had_unread_input: true, ..reader() };
    rig.pass(100);
    assert_eq!(rig.typed(), "");
    rig.sight = reader();
    rig.pass(100);
    assert_eq!(rig.typed(), "two\r");
}

#[test]
fn a_query_is_answered_only_where_the_answer_would_not_be_echoed() {
    let raw = Sight { modes: editor().modes, ..reader() };
    for (sight, answer) in [(raw, "\x1b[2;1R"), (sleeper(), "")] {
        let mut rig = Rig::bash();
        rig.leave_running("ask", sight);
        rig.print("\x1b[6n");
        rig.pass(5000);
        assert_eq!(rig.typed(), answer);
    }
}
