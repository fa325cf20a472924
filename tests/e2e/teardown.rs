//! Nothing that a terminal started outlives it, however it ends.

use rustix::process::Signal;

use crate::support::*;

/// Without a sandbox's help, with Landlock's, and with the strongest here.
const SETTINGS: [&[&str]; 3] =
    [&["--mode", "danger-full-access"], &["--sandbox", "landlock"], &["--sandbox", "auto"]];

/// Runs `test` on a terminal full of processes that are hard to find or to stop.
fn with_stragglers(test: impl Fn(&Terminal)) {
    for flags in SETTINGS {
        eprintln!("with {flags:?}");
        let agent = Scene::new().host(flags);
        let opened = agent.call("open", json!({}));
        if opened.text.starts_with("sandbox_unavailable") {
            skip(&opened.text);
            continue;
        }
        let terminal = Terminal::new(&agent, opened);
        start_stragglers(&terminal);
        test(&terminal);
    }
}

fn start_stragglers(terminal: &Terminal) {
    let sleeper = &terminal.scene.sleeper;
    let stragglers = [
        format!("nohup {sleeper} &>/dev/null &"),
        format!("setsid sh -c 'setsid {sleeper} <&- >&- 2>&- &'"),
        format!("(trap '' HUP INT QUIT TERM; env -i {sleeper} &)"),
        format!("coproc {sleeper}"),
        // This one is replaced as soon as it dies.
        format!("setsid -f sh -c 'trap \"\" HUP TERM; while :; do {sleeper}; done'"),
    ];
    for straggler in &stragglers {
        terminal.send(straggler).exits(0);
    }
    terminal.start(&format!("trap '' HUP TERM; {sleeper}"));
    until("all of them run", || terminal.scene.sleepers().len() == stragglers.len() + 1);
    process::signal(terminal.scene.sleepers()[0], Signal::STOP);
}

#[track_caller]
fn assert_no_survivors(terminal: &Terminal) {
    assert_eq!(terminal.scene.sleepers(), [0; 0]);
}

#[test]
fn close_returns_once_everything_is_gone() {
    with_stragglers(|terminal| {
        let other = terminal.agent.open(json!({}));
        other.send("sleep 500 &").exits(0);
        terminal.close();
        assert_no_survivors(terminal);
        other.check("jobs -r | wc -l", "1");
    });
}

#[test]
fn a_release_returns_once_everything_is_gone() {
    for scene in Scene::for_each_user() {
        let host = scene.host(&["--multi-agent"]);
        for mode in ["danger-full-access", "workspace-write"] {
            let terminal = host.owner("ada", mode).open(json!({}));
            start_stragglers(&terminal);
            host.request("termhost/release", json!({ "owner": "ada" }));
            assert_no_survivors(&terminal);
            assert_eq!(process::descendants(host.pid), [0; 0]);
        }
    }
}

#[test]
fn closing_stdin_ends_calls_and_terminals() {
    with_stragglers(|terminal| {
        terminal.agent.begin_call("read", json!({ "sessionId": terminal.id, "until": "done" }));
        terminal.agent.begin_call("open", json!({}));
        terminal.close_stdin();
        assert!(terminal.wait().success());
        assert_no_survivors(terminal);
    });
}

#[test]
fn a_signal_to_stop_ends_everything_first() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let terminal = Scene::new().host(SETTINGS[0]).open(json!({}));
        start_stragglers(&terminal);
        process::signal(terminal.pid, signal);
        assert!(terminal.wait().success(), "{signal:?}");
        assert_no_survivors(&terminal);
    }
}

#[test]
fn killing_the_host_leaves_nothing() {
    with_stragglers(|terminal| {
        process::signal(terminal.pid, Signal::KILL);
        until("nothing survives", || terminal.scene.sleepers().is_empty());
    });
}

#[test]
fn killing_the_host_and_its_keepers_together_leaves_nothing() {
    with_stragglers(|terminal| {
        let victims = [process::keepers(terminal.pid), vec![terminal.pid]].concat();
        for signal in [Signal::STOP, Signal::KILL] {
            victims.iter().for_each(|&victim| process::signal(victim, signal));
        }
        until("nothing survives", || terminal.scene.sleepers().is_empty());
    });
}

#[test]
fn a_pid_namespace_outlasts_no_helper_and_the_next_host_clears_their_files() {
    needs!("bwrap");
    for scene in Scene::for_each_user() {
        let terminal = scene.host(&["--sandbox", "bwrap"]).open(json!({}));
        start_stragglers(&terminal);
        let keeper = process::keepers(terminal.pid)[0];
        let helpers = process::descendants(terminal.pid).into_iter().take_while(|&it| it != keeper);
        let victims = Vec::from_iter(helpers.chain([keeper, terminal.pid]));
        for signal in [Signal::STOP, Signal::KILL] {
            victims.iter().for_each(|&victim| process::signal(victim, signal));
        }
        until("nothing survives", || scene.sleepers().is_empty());
        terminal.wait();
        let left = || scene.user_runs("ls $TERMHOST_HOME/terminals | wc -l");
        assert_eq!(left(), "1");
        scene.host(&[]).listed("sessionId");
        assert_eq!(left(), "0");
    }
}

#[test]
fn a_sandbox_whose_warden_is_killed_is_made_again() {
    with_stragglers(|terminal| {
        let keeper = process::keepers(terminal.pid)[0];
        let helpers = process::descendants(terminal.pid).into_iter().take_while(|&it| it != keeper);
        let warden = helpers.last().unwrap();
        process::signal(warden, Signal::KILL);
        until("it is gone", || {
            !process::descendants(terminal.pid).contains(&keeper)
                || process::children(warden).is_empty()
        });
        terminal.close();
        until("nothing survives", || terminal.scene.sleepers().is_empty());
        terminal.agent.open(json!({})).check_usable();
    });
}

#[test]
fn killing_a_keeper_ends_its_terminal_and_no_other() {
    with_stragglers(|terminal| {
        let other = terminal.agent.open(json!({}));
        process::signal(terminal.keeper(), Signal::KILL);
        until("nothing survives", || terminal.scene.sleepers().is_empty());
        terminal.read(json!({ "until": "done" })).is(json!({ "state": "exited" }));
        terminal.close();
        other.check_usable();
    });
}

#[test]
fn terminals_that_come_and_go_leave_no_descriptor_or_child() {
    let agent = Scene::new().host(&[]);
    agent.shed_spare_shell();
    let (before, helpers) = (process::descriptors(agent.pid), process::descendants(agent.pid));
    for command in ["exit", "cat", "seq 100000"].repeat(4) {
        let terminal = agent.open(json!({}));
        terminal.send(command).ok();
        terminal.close();
        agent.cancel(agent.begin_call("open", json!({ "cwd": "missing" })));
    }
    agent.shed_spare_shell();
    until("the descriptors are closed", || process::descriptors(agent.pid) <= before);
    until("the children are reaped", || process::descendants(agent.pid) == helpers);
}

#[test]
fn a_spare_shell_makes_no_file_after_an_opening_has_returned() {
    let scene = Scene::new();
    let (agent, home) = (scene.host(&[]), scene.termhost_home());
    for _ in 0..10 {
        let terminal = agent.open(json!({}));
        std::fs::remove_dir_all(&home).unwrap();
        terminal.check("echo a\necho b", "a\nb");
        assert!(!home.join("terminals").exists());
        terminal.close();
    }
}

#[test]
fn a_spare_shell_serves_only_an_opening_like_its_own_and_ends_with_its_owner() {
    let scene = Scene::new();
    let host = scene.host(&["--multi-agent"]);
    let [writer, reader] = ["workspace-write", "read-only"].map(|mode| host.owner("one", mode));
    let spare = || {
        let shells = || process::keepers(host.pid).into_iter().flat_map(process::children).next();
        until("a shell waits", || shells().is_some());
        shells().unwrap()
    };
    writer.open(json!({})).close();
    let waiting = spare();
    assert_eq!(writer.listed("sessionId"), [] as [Value; 0]);
    let next = writer.open(json!({}));
    next.opened.is(json!({ "pid": waiting, "sessionId": "pty-2" }));
    next.close();

    let killed = spare();
    process::signal(killed, Signal::KILL);
    until("its keeper has seen that", || !process::descendants(host.pid).contains(&killed));
    let next = writer.open(json!({}));
    next.check_usable();
    next.close();

    spare();
    let confined = reader.open(json!({}));
    confined.send("touch made").exits(1);
    confined.close();
    writer.open(json!({})).close();
    spare();
    scene.user_runs("mkdir ~/granted; termhost allow write ~/granted");
    writer.open(json!({})).send("touch ~/granted/made").exits(0);

    host.owner("two", "read-only").open(json!({})).close();
    for owner in ["one", "two"] {
        host.request("termhost/release", json!({ "owner": owner }));
    }
    assert_eq!(process::keepers(host.pid), [0; 0]);
}
