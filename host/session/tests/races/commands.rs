//! When a call returns, and with what.

use std::time::Duration;

use termhost_session::{Call, CallId, Event, Sight};
use termhost_types::{
    Awaiting, EventKind, Exit, Guard, Input, Orphan, Pattern, State, Wait, WaitReason,
};

use crate::rig::*;

const ASKING: State = State::Input { awaiting: Awaiting::Text, guessed: false };

#[test]
fn a_command_returns_at_its_mark_with_no_time_gone() {
    let mut rig = Rig::bash();
    let call = rig.run("false", sleeper());
    assert!(rig.is_waiting(call));
    rig.finish(1);
    assert_eq!(rig.answer(call).status.state, State::Prompt { exit_code: Some(1) });
}

#[test]
fn a_reader_that_has_input_left_does_not_ask() {
    let mut rig = Rig::bash();
    let call = rig.run("cat", Sight { had_unread_input: true, ..reader() });
    rig.pass(1000);
    assert!(rig.is_waiting(call));
    rig.sight = reader();
    rig.pass(150);
    assert_eq!(rig.answer(call).status.state, ASKING);
}

#[test]
fn a_look_that_a_mark_has_overtaken_counts_for_nothing() {
    let mut rig = Rig::bash();
    let call = rig.send(text("sleep 99"));
    // The look finds the editor, which has yet to take the line, and then the command starts.
    rig.late_output = format!("sleep 99\r\n{STARTED}");
    rig.pass(3);
    assert_eq!(rig.late_output, "");
    rig.sight = sleeper();
    rig.pass(1000);
    assert!(rig.is_waiting(call));
}

#[test]
fn an_end_that_overtakes_its_output_waits_for_the_relay() {
    let mut rig = Rig::bash();
    rig.tell(Event::Watched(true));
    let call = rig.run("echo late\nfalse", busy_shell());
    rig.print("\x1b]7701;t;D1;relayed;/\r\n");
    rig.pass(20);
    assert!(rig.is_waiting(call) && rig.staged.is_some());
    rig.print("through tee\r\n");
    rig.sight = editor();
    rig.pass(20);
    assert_eq!(rig.answer(call).status.state, State::Prompt { exit_code: Some(1) });
    assert!(rig.events.contains(&EventKind::CommandFinished { exit_code: Some(1) }));
    assert_eq!(rig.staged, None);
}

#[test]
fn a_line_that_ran_nothing_does_not_get_the_last_exit_code() {
    let mut rig = Rig::bash();
    rig.run("false", sleeper());
    rig.finish(1);
    rig.send(key("Escape"));
    rig.pass(100);
    let call = rig.send(key("Enter"));
    rig.print(&format!("\r\n{}", done(1)));
    rig.pass(20);
    let State::Prompt { exit_code } = rig.answer(call).status.state else { panic!("no prompt") };
    assert_eq!(exit_code, None);
}

#[test]
fn a_sleeping_program_is_idle_after_three_seconds_of_silence() {
    let mut rig = Rig::bash();
    let call = rig.run("sleep 99", sleeper());
    rig.pass(2000);
    rig.print(".");
    rig.pass(2999);
    assert!(rig.is_waiting(call));
    rig.pass(200);
    assert_eq!(rig.answer(call).status.wait_reason, Some(WaitReason::InferredIdle));
}

fn read_until(rig: &mut Rig, pattern: &str, timeout: Duration) -> CallId {
    let pattern = Some(Pattern::new("waitFor", pattern).unwrap());
    rig.call(Call::Read(Some(Wait { pattern, timeout, ..wait() }), 1000))
}

#[test]
fn the_shortest_wait_finds_what_is_there() {
    let mut rig = Rig::bash();
    rig.leave_running("serve", sleeper());
    rig.print("ready\r\n");
    let call = read_until(&mut rig, "ready", Duration::ZERO);
    assert_eq!(rig.answer(call).status.wait_reason, Some(WaitReason::Pattern));
}

#[test]
fn a_search_that_does_not_end_holds_up_neither_its_call_nor_others() {
    let mut rig = Rig::bash();
    rig.leave_running("serve", sleeper());
    rig.can_search = false;
    let call = read_until(&mut rig, "ready", Duration::from_secs(1));
    rig.print("starting\r\n");
    assert_eq!(rig.read(), "starting\n");
    rig.pass(1101);
    assert_eq!(rig.answer(call).status.wait_reason, Some(WaitReason::Timeout));
}

#[test]
fn the_shells_exit_ends_every_wait() {
    let mut rig = Rig::bash();
    let calls = [rig.run("exit 3", busy_shell()), rig.call(Call::Read(Some(wait()), 1000))];
    rig.tell(Event::Exited(Exit::Code(3)));
    for call in calls {
        assert_eq!(rig.answer(call).status.state, State::Exited(Exit::Code(3)));
    }
}

#[test]
fn a_command_that_the_editor_has_just_taken_is_not_called_unread() {
    let mut rig = Rig::bash();
    rig.sight.had_unread_input = true;
    let at_once = Wait { timeout: Duration::ZERO, ..wait() };
    rig.late_output = format!("sleep 99\r\n{STARTED}");
    let call = rig.call(Call::Send(Box::new(text("sleep 99")), at_once, 100));
    assert!(!rig.answer(call).status.has_unread_input);
}

#[test]
fn a_change_is_told_only_once_a_repaired_shell_is_at_its_prompt() {
    let mut rig = Rig::bash();
    rig.leave_running("set +o emacs; (exit 3)", sleeper());
    let call = rig.call(Call::Change(Duration::from_secs(9)));
    rig.sight = editor();
    rig.print("\x1b]7701;t;D3;off;/\r\n");
    assert!(rig.await_typing().contains("__termhost_restore 3") && rig.is_waiting(call));
    rig.finish(3);
    assert_eq!(rig.answer(call).status.state, State::Prompt { exit_code: Some(3) });
}

#[test]
fn a_guard_waits_for_a_program_that_has_just_printed_its_prompt() {
    let mut rig = Rig::bash();
    rig.leave_running("gdb", sleeper());
    rig.print("(gdb) ");
    let call = rig.send(Input { only_if: Some(Guard::Input), ..text("run") });
    rig.pass(40);
    assert!(rig.is_waiting(call) && rig.typed().is_empty());
    rig.sight = reader();
    assert!(rig.await_typing().starts_with("run"));
}

#[test]
fn a_command_that_ends_during_a_look_is_told_with_what_it_has_left_running() {
    let mut rig = Rig::bash();
    let call = rig.run("sh start", sleeper());
    rig.orphans = vec![Orphan { pid: 20, group: 19, is_daemon: false }];
    (rig.sight, rig.late_output) = (editor(), done(0));
    rig.pass(200);
    assert_eq!(rig.answer(call).status.jobs[0].command, "sh start");
}
