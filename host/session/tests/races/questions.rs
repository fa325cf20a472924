//! Programs that for a moment look as if they waited for input.

use std::time::Duration;

use termhost_session::{Call, Sight};
use termhost_types::{Manner, Reader, State};

use crate::rig::*;

fn poller(timeout: Option<Duration>) -> Sight {
    let mut sight = Sight { modes: editor().modes, ..sleeper() };
    sight.foreground.reader = Some(Reader { is_shell: false, manner: Manner::Polls, timeout });
    sight
}

/// Prints `output` at this interval for half a second, in which the call must not return.
#[track_caller]
fn check_busy_then_asking(sight: Sight, output: &str, interval: u64) {
    let mut rig = Rig::bash();
    let call = rig.run("program", sight);
    for _ in 0..500 / interval {
        rig.print(output);
        rig.pass(interval);
    }
    assert!(rig.is_waiting(call));
    rig.pass(300);
    assert!(matches!(rig.answer(call).status.state, State::Input { .. }));
}

#[test]
fn a_writer_that_waits_for_room_is_not_guessed_to_read() {
    let mut sight = reader();
    sight.foreground.is_guess = true;
    check_busy_then_asking(sight, "line\r\n", 20);
}

#[test]
fn a_reader_waits_for_the_rest_of_its_pipeline() {
    let mut sight = reader();
    sight.foreground.running = true;
    check_busy_then_asking(sight, "line\r\n", 100);
}

#[test]
fn an_editor_that_looks_for_a_late_key_as_it_quits_does_not_ask() {
    let mut rig = Rig::bash();
    let call = rig.run("vim -c q", poller(Some(Duration::from_millis(100))));
    rig.pass(1);
    rig.print("\x1b[?1049h~");
    rig.pass(100);
    assert!(rig.is_waiting(call));
}

#[test]
fn a_repl_that_awaits_a_timer_asks_only_at_its_next_prompt() {
    let mut rig = Rig::bash();
    let start = rig.run("node", poller(None));
    rig.pass(1);
    rig.print("> ");
    rig.pass(300);
    rig.answer(start);
    let call = rig.send(text("await pause(5000)"));
    rig.pass(20);
    rig.sight = poller(Some(Duration::from_secs(5)));
    rig.print("await pause(5000)\r\n");
    rig.pass(5000);
    assert!(rig.is_waiting(call));
    rig.sight = poller(None);
    rig.print("> ");
    rig.pass(300);
    assert!(matches!(rig.answer(call).status.state, State::Input { .. }));
}

#[test]
fn a_prompt_without_its_report_is_repaired_once_and_then_counts_as_a_question() {
    let mut rig = Rig::bash();
    rig.leave_running("read -e", sleeper());
    rig.sight = Sight { was_replaced: Some(false), ..editor() };
    rig.print("\x1b[?2004h");
    let call = rig.call(Call::Read(Some(wait()), 1000));
    rig.pass(1000);
    assert_eq!(rig.typed(), "\x1b[7701~");
    assert!(matches!(rig.answer(call).status.state, State::Input { .. }));
}
