//! The owner, the mode and the cap hold for a guest that has terminals.

use termhost_types::Mode;

use crate::guest::Guest;
use crate::host::{Host, assert_fails};

crate::trials![
    a_terminal_is_hidden_from_other_owners_and_plugins,
    a_guest_cannot_write_beyond_the_callers_mode,
    the_mode_is_locked_for_every_plugin,
    output_is_capped_though_the_guest_asks_for_all,
    a_trap_costs_no_lasting_terminal,
];

/// Opens a terminal named `main`. The first of a host is `pty-1`.
pub const OPEN: &str = "(call $open 'main' '.')";

/// Says whether the guest sees any terminal.
pub const LIST: &str = "
    (call $raw-list (i32.const 0) (i32.const 0) (i32.const 0))
    (if (i32.eqz (call $failed))
      (then (if (i32.load (i32.const 8)) (then (call $say 'some')) (else (call $say 'none')))))";

/// Every way to use that terminal, with closing it last.
pub const USES: &[&str] = &[
    "(call $send 'main' 'printf done')",
    "(call $send 'pty-1' 'printf done')",
    "(call $raw-read-new 'pty-1' (i32.const 0) (i32.const 0) (i32.const 0) (i32.const 0)
       (i32.const 0)) (call $say-outcome)",
    "(call $raw-read-history 'pty-1' (call $new-page) (i32.const 0) (i32.const 0) (i32.const 0))
     (call $say-outcome)",
    "(call $raw-read-screen 'pty-1' (i32.const 0) (i32.const 0) (i32.const 0)) (call $say-outcome)",
    "(call $raw-signal 'pty-1' 'SIGINT' (i32.const 0)) (call $say-outcome)",
    "(call $raw-close 'pty-1' (i32.const 0)) (call $say-outcome)",
];

async fn a_terminal_is_hidden_from_other_owners_and_plugins() {
    let mut host = Host::new();
    assert_eq!(host.run(OPEN).await, "done");
    for (owner, name) in [("second", "demo"), ("first", "rival")] {
        host.caller.owner = owner.into();
        assert_eq!(host.run_guest(Guest { name, ..Guest::new(LIST) }).await, "none");
        for code in USES {
            assert_fails(
                &host.run_guest(Guest { name, ..Guest::new(code) }).await,
                "no_session",
                "",
            );
        }
    }
    assert_eq!(host.run(LIST).await, "some");
    for code in USES {
        assert_eq!(host.run(code).await, "done", "{code}");
    }
}

async fn a_guest_cannot_write_beyond_the_callers_mode() {
    for (mode, expected) in [
        (Mode::ReadOnly, [false, false]),
        (Mode::WorkspaceWrite, [true, false]),
        (Mode::FullAccess, [true, true]),
    ] {
        let mut host = Host::new();
        host.caller.mode = mode;
        // Starting outside the workspace must not make that folder writable.
        let code =
            "(call $open 'main' '..') (call $send 'main' 'touch workspace/in out; echo ran')";
        let text = host.run(code).await;
        assert!(text.trim_end().ends_with("ran"), "{text}");
        assert_eq!(
            ["workspace/in", "out"].map(|file| host.path(file).exists()),
            expected,
            "{mode}"
        );
        host.shut_down().await;
    }
}

async fn the_mode_is_locked_for_every_plugin() {
    let mut host = Host::new();
    assert_eq!(host.run(OPEN).await, "done");
    host.caller.mode = Mode::FullAccess;
    let (close, others) = USES.split_last().unwrap();
    for code in others {
        assert_fails(&host.run(code).await, "mode_locked", "");
    }
    let rival = Guest { name: "rival", ..Guest::new(OPEN) };
    assert_fails(&host.run_guest(rival).await, "mode_locked", "");

    assert_eq!(host.run(LIST).await, "some");
    assert_eq!(host.run(close).await, "done");
    assert_eq!(host.run_guest(rival).await, "done");
    host.shut_down().await;
}

async fn output_is_capped_though_the_guest_asks_for_all() {
    let host = Host::new();
    let text = host.run(&format!("{OPEN} (call $send 'main' 'seq 200000')")).await;
    assert!(text.starts_with("1\n2\n") && text.trim_end().ends_with("\n200000"), "{text:.80}");
    assert_eq!(text.lines().count(), 1500);
    host.shut_down().await;
}

async fn a_trap_costs_no_lasting_terminal() {
    let host = Host::new();
    let text = host.run(&format!("{OPEN} (call $send 'main' 'fruit=fig') (unreachable)")).await;
    assert_fails(&text, "plugin_failed", "unreachable");
    assert_eq!(host.run("(call $send 'main' 'printf $fruit')").await, "fig");
    host.shut_down().await;
}
