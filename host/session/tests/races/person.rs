//! A person's takeover and secret, and the agent's wait for the return.

use std::time::Duration;

use termhost_session::{Call, CallId, Content, Gesture, Sight};
use termhost_types::{Control, ErrorKind};

use crate::rig::*;

fn hand_over(rig: &mut Rig, secret: bool) -> CallId {
    rig.call(Call::Handover { reason: "why".into(), secret, timeout: Duration::from_secs(60) })
}

fn has_returned(rig: &mut Rig, call: CallId) -> bool {
    !rig.is_waiting(call) && matches!(rig.answer(call).content, Content::Returned(true))
}

#[test]
fn a_return_answers_the_handover_that_follows_a_refusal_and_no_later_one() {
    for (delay, is_answered) in [(100, true), (20_000, false)] {
        let mut rig = Rig::bash();
        rig.gesture(Gesture::Type(Vec::new()));
        let refused = rig.send(text("date"));
        assert_eq!(rig.outcome(refused).err().unwrap().kind, ErrorKind::PersonInControl);
        rig.gesture(Gesture::HandBack);
        rig.pass(delay);
        let call = hand_over(&mut rig, false);
        rig.pass(100);
        assert_eq!(has_returned(&mut rig, call), is_answered);
    }
}

#[test]
fn an_unfinished_command_typed_ahead_is_dropped_when_it_reaches_the_shell() {
    let mut rig = Rig::bash();
    rig.leave_running("sleep 20", sleeper());
    rig.gesture(Gesture::Type(b"rm \\\r".into()));
    rig.gesture(Gesture::HandBack);
    rig.pass(1000);
    assert_eq!(rig.typed(), "rm \\\r");
    rig.sight = editor();
    rig.print(&format!("{}rm \\\r\n{CONTINUATION}", done(0)));
    rig.pass(100);
    assert_eq!(rig.typed(), "\x03");
}

#[test]
fn a_secrets_late_echo_never_reaches_the_agent() {
    let mut rig = Rig::bash();
    rig.leave_running("ssh far", Sight { modes: editor().modes, ..reader() });
    let call = hand_over(&mut rig, true);
    rig.pass(10);
    rig.gesture(Gesture::Type(b"hunter2\r".into()));
    rig.gesture(Gesture::HandBack);
    rig.pass(1500);
    assert!(rig.is_waiting(call));
    rig.print("hunter2\r\n");
    rig.pass(2000);
    assert!(has_returned(&mut rig, call));
    assert_eq!(rig.read().trim(), "");
}

#[test]
fn a_viewer_who_drops_out_leaves_a_secret_hidden() {
    let mut rig = Rig::bash();
    rig.gesture(Gesture::Secret(true));
    rig.gesture(Gesture::Type(b"hunt".into()));
    rig.gesture(Gesture::Leave);
    rig.pass(60_000);
    let (status, read) = (rig.call(Call::Status), rig.call(Call::Read(None, 1000)));
    assert_eq!(rig.answer(status).status.control, Control::Secret);
    assert_eq!(rig.outcome(read).err().unwrap().kind, ErrorKind::SecretInputActive);
}

#[test]
fn keys_that_follow_a_secrets_end_wait_until_it_is_tidied_away() {
    let mut rig = Rig::bash();
    rig.leave_running("login", reader());
    rig.gesture(Gesture::Secret(true));
    rig.gesture(Gesture::Type(b"hunt".into()));
    rig.gesture(Gesture::Secret(false));
    rig.gesture(Gesture::Type(b"ls".into()));
    assert_eq!(rig.typed(), "hunt");
    rig.pass(2000);
    assert_eq!(rig.typed(), "\x15ls");
}
