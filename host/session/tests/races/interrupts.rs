//! Bash loses a signal that comes between its fork and the program's start.

use termhost_session::{Call, Event};
use termhost_types::{Signal, State};

use crate::rig::*;

#[test]
fn an_interrupt_waits_for_the_program_that_bash_is_starting() {
    for starting in [busy_shell(), fork()] {
        let mut rig = Rig::bash();
        rig.leave_running("sleep 1; sleep 99", starting);
        rig.send(key("Ctrl-C"));
        rig.pass(50);
        assert_eq!(rig.typed(), "");
        rig.sight = sleeper();
        rig.pass(2);
        assert_eq!(rig.typed(), "\x03");
    }
}

#[test]
fn so_does_a_signal() {
    let mut rig = Rig::bash();
    rig.leave_running("sleep 1; sleep 99", fork());
    rig.call(Call::Signal(Signal::Terminate));
    rig.pass(50);
    assert_eq!(rig.signals, 0);
    rig.sight = sleeper();
    rig.pass(2);
    assert_eq!(rig.signals, 1);
}

#[test]
fn a_loop_of_builtins_is_interrupted_after_a_tenth_of_a_second() {
    let mut rig = Rig::bash();
    rig.leave_running("while :; do :; done", busy_shell());
    rig.send(key("Ctrl-C"));
    rig.pass(99);
    assert_eq!(rig.typed(), "");
    rig.pass(2);
    assert_eq!(rig.typed(), "\x03");
}

#[test]
fn a_cancelled_command_is_interrupted_once_it_runs() {
    let mut rig = Rig::bash();
    let call = rig.send(text("sleep 99"));
    rig.typed();
    rig.tell(Event::Cancel(call));
    rig.pass(20);
    rig.sight = busy_shell();
    rig.print(&format!("sleep 99\r\n{STARTED}"));
    rig.pass(20);
    assert_eq!(rig.typed(), "");
    rig.sight = sleeper();
    rig.pass(20);
    assert_eq!(rig.typed(), "\x03");
}

#[test]
fn a_cancelled_command_that_has_ended_is_left_alone() {
    let mut rig = Rig::bash();
    let call = rig.run("false", busy_shell());
    rig.tell(Event::Cancel(call));
    rig.finish(1);
    rig.pass(1000);
    let status = rig.call(Call::Status);
    assert_eq!(rig.answer(status).status.state, State::Prompt { exit_code: Some(1) });
    assert_eq!(rig.typed(), "");
}

#[test]
fn a_signal_drops_what_the_program_has_not_read_unless_it_only_suspends() {
    for (signal, discards) in [(Signal::Terminate, 1), (Signal::Suspend, 0)] {
        let mut rig = Rig::bash();
        rig.leave_running("sleep 99", sleeper());
        rig.call(Call::Signal(signal));
        assert_eq!((rig.signals, rig.discards), (1, discards));
    }
}

#[test]
fn powershell_gets_the_cursor_that_an_interrupt_made_it_miss_once() {
    let mut rig = Rig::powershell();
    rig.leave_running("sleep 99", sleeper());
    rig.send(key("Ctrl-C"));
    assert_eq!(rig.typed(), "\x03");
    rig.sight = editor();
    rig.pass(1000);
    assert_eq!(rig.typed(), "\x1b[2;1R");
}

#[test]
fn a_signal_at_the_prompt_does_not_get_the_last_exit_code() {
    let mut rig = Rig::bash();
    rig.run("false", sleeper());
    rig.finish(1);
    let call = rig.call(Call::Signal(Signal::Terminate));
    rig.pass(100);
    assert_eq!(rig.answer(call).status.state, State::Prompt { exit_code: None });
}
