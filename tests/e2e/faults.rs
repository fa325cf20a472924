//! Each fault ends in a clear error or a correct result, and leaves nothing behind.

use std::fs;
use std::process::Command;
use std::rc::Rc;

use rustix::process::Signal;

use crate::support::*;

/// A host that starts after `setup`, a script with mounts of its own.
fn host_after(scene: &Rc<Scene>, setup: &str) -> Agent {
    let host = scene.command();
    let mut command = Command::new("unshare");
    command.args([
        "--map-root-user",
        "--mount",
        "sh",
        "-ec",
        &format!("{setup}; exec \"$0\" mcp \"$@\""),
    ]);
    command.arg(host.get_program()).current_dir(&scene.workspace).env_clear();
    command.envs(host.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let host = Host::spawn(scene, &mut command);
    host.initialize("2025-06-18");
    Agent::new(host)
}

/// Runs `fault` between two checks of what a host holds.
#[track_caller]
fn leaves_nothing(agent: &Agent, fault: impl FnOnce()) {
    agent.shed_spare_shell();
    // As the host sees it, which may have a mount there.
    let folder =
        format!("/proc/{}/root{}/terminals", agent.pid, agent.scene.termhost_home().display());
    let files = || Command::new("find").arg(&folder).output().unwrap().stdout;
    let (before, helpers, kept) =
        (process::descriptors(agent.pid), process::descendants(agent.pid), files());
    fault();
    for id in agent.listed("sessionId") {
        agent.call("close", json!({ "sessionId": id })).ok();
    }
    agent.shed_spare_shell();
    assert_eq!((process::descendants(agent.pid), agent.scene.sleepers()), (helpers, vec![]));
    until("the descriptors are closed", || process::descriptors(agent.pid) <= before);
    assert_eq!(String::from_utf8(files()), String::from_utf8(kept));
    agent.open(json!({})).check_usable();
}

/// Starts a send that never ends, and gives the request's id once its command runs.
fn begin_endless(terminal: &Terminal) -> u64 {
    let scene = &terminal.scene;
    let id = terminal.begin_send(&format!("setsid -f {0}; echo begun; {0}", scene.sleeper));
    until("both processes run", || scene.sleepers().len() == 2);
    id
}

#[test]
fn the_shell_or_its_keeper_is_killed_in_mid_call() {
    let agent = Scene::new().host(&[]);
    let shell = |terminal: &Terminal| terminal.opened.fields["pid"].as_u64().unwrap() as u32;
    for victim in [shell, Terminal::keeper] as [fn(&Terminal) -> u32; 2] {
        leaves_nothing(&agent, || {
            let terminal = agent.open(json!({}));
            let id = begin_endless(&terminal);
            process::signal(victim(&terminal), Signal::KILL);
            agent
                .reply(id)
                .is(json!({ "waitReason": "session_exit" }))
                .has("begun")
                .says("SIGKILL");
            terminal.send("true").refused("session_exited", "SIGKILL");
        });
        agent.call("close", json!({ "sessionId": agent.listed("sessionId")[0] })).ok();
    }
}

#[test]
fn the_host_is_killed_in_mid_call() {
    let terminal = bash();
    terminal.send("seq 100000").exits(0);
    begin_endless(&terminal);
    process::signal(terminal.pid, Signal::KILL);
    let files = || fs::read_dir(terminal.scene.termhost_home().join("terminals")).unwrap().count();
    until("nothing is left", || terminal.scene.sleepers().is_empty() && files() == 0);
}

#[test]
fn the_disk_under_the_history_fills_up() {
    needs!("unshare");
    let setup = "mkdir -p \"$TERMHOST_HOME/terminals\"; mount -t tmpfs -o size=256k none \"$TERMHOST_HOME/terminals\"";
    let agent = host_after(&Scene::new(), setup);
    leaves_nothing(&agent, || {
        // With a folder, so that no further shell is started while there is room.
        let terminal = agent.open(json!({ "cwd": "." }));
        terminal.send("seq 1000000").exits(0).has("1\n2\n3\n").has("999999\n1000000");
        terminal.read(json!({ "search": "^900000$" })).has("900001:900000");
        terminal.read(json!({ "fromLine": 2, "count": 1 })).lacks("\n1\n").says("lines");
        terminal.check_usable();
        terminal.check("echo a\necho b", "a\nb");
        agent.call("open", json!({})).refused("limit_reached", "No space left");
    });
}

/// Opens terminals until that is refused, and shows that those before it work.
fn open_until_refused(agent: &Agent, naming: &str) {
    let mut open = Vec::new();
    let refusal = loop {
        match agent.call("open", json!({})) {
            reply if reply.failed => break reply,
            reply => open.push(Terminal::new(agent, reply)),
        }
    };
    refusal.refused("limit_reached", naming);
    open.iter().for_each(Terminal::check_usable);
}

/// A host under a limit, as `prlimit` spells it.
fn host_under(scene: &Rc<Scene>, limit: &str) -> Agent {
    let host = Host::spawn(scene, scene.command_through(&["prlimit", limit]).arg("mcp"));
    host.initialize("2025-06-18");
    Agent::new(host)
}

#[test]
fn files_have_a_size_limit() {
    needs!("prlimit");
    // Less than the compiled plugin, than its data, and than one block of history.
    let terminal = host_under(&Scene::fresh(), "--fsize=16384").open(json!({}));
    terminal.send("seq 1000000").exits(0).has("999999\n1000000");
    terminal.read(json!({ "search": "^900000$" })).has("900001:900000").says("dropped");
    terminal.check(&("true\n".repeat(9000) + "echo ran"), "ran");
    terminal.send("seq 9000 >file").exits(128 + Signal::XFSZ.as_raw());
}

#[test]
fn address_space_has_a_limit() {
    needs!("prlimit");
    let terminal = host_under(&Scene::new(), "--as=3000000000").open(json!({}));
    let waiting = begin_endless(&terminal);
    terminal.agent.open(json!({})).check_usable();
    terminal.cancel(waiting);
}

#[test]
fn no_pty_is_left() {
    needs!("unshare");
    let setup = "mount -t devpts -o newinstance,max=3,ptmxmode=666 none /dev/pts; mount --bind /dev/pts/ptmx /dev/ptmx";
    // bubblewrap would bring PTYs of its own.
    let agent = host_after(&Scene::new(), &format!("{setup}; set -- --mode danger-full-access"));
    leaves_nothing(&agent, || open_until_refused(&agent, "pseudo-terminal"));
}

#[test]
fn no_descriptor_is_left() {
    needs!("unshare");
    let scene = Scene::new();
    // Each limit makes another step of the opening fail.
    for limit in 40..47 {
        let agent = host_after(&scene, &format!("ulimit -n {limit}"));
        leaves_nothing(&agent, || open_until_refused(&agent, "open files"));
    }
}

#[test]
fn no_descriptor_is_left_for_a_terminal_on_demand() {
    needs!("unshare");
    let scene = Scene::new();
    for limit in 40..48 {
        let agent = host_after(&scene, &format!("ulimit -n {limit}"));
        leaves_nothing(&agent, || {
            // Each holds its terminal, so the next needs another.
            let refusal = std::iter::repeat_with(|| agent.run("cat")).find(|reply| reply.failed);
            refusal.unwrap().refused("limit_reached", "open files");
        });
    }
}

#[test]
fn the_compile_cache_is_damaged() {
    let scene = Scene::new();
    scene.host(&[]).open(json!({})).close();
    let entries: Vec<_> =
        fs::read_dir(scene.termhost_home().join("compiled")).unwrap().flatten().collect();
    assert!(!entries.is_empty());
    for entry in entries {
        let mut code = fs::read(entry.path()).unwrap();
        code.iter_mut().step_by(4096).skip(1).for_each(|byte| *byte ^= 0xff);
        fs::write(entry.path(), code).unwrap();
    }
    scene.host(&[]).open(json!({})).check_usable();
}

#[test]
fn a_program_never_reads_its_input() {
    let agent = Scene::new().host(&[]);
    let lines = "touch leaked\n".repeat(80_000);
    leaves_nothing(&agent, || {
        let terminal = agent.open(json!({}));
        for modes in ["sane", "-icanon"] {
            terminal.start(&format!("stty {modes}; {}", agent.scene.sleeper));
            let send = || terminal.send_with(&lines, json!({ "timeoutMs": 400 }));
            for _ in 0..4 {
                send().is(json!({ "state": "running" })).says("queued");
            }
            send().refused("limit_reached", "Ctrl-C");
            terminal.press(&["Ctrl-C"]).exits(130);
            terminal.check("ls", "");
        }
    });
}

#[test]
fn a_close_or_a_cancellation_races_a_send() {
    let agent = Scene::new().host(&[]);
    let mut random = fastrand::Rng::with_seed(1);
    // Any moment must do, so the delay is the test's subject and not a wait.
    let mut delay = || std::thread::sleep(std::time::Duration::from_micros(random.u64(..4000)));
    leaves_nothing(&agent, || {
        for _ in 0..20 {
            let terminal = agent.open(json!({}));
            let cancelled = terminal.begin_send(&agent.scene.sleeper);
            delay();
            agent.cancel(cancelled);
            terminal
                .read(json!({ "until": "done" }))
                .is(json!({ "state": "prompt", "draft": null }));
            terminal.check_usable();

            let send = terminal.begin_send(&agent.scene.sleeper);
            delay();
            terminal.close();
            let reply = agent.reply(send);
            let is_clear = reply.fields["state"] == "exited"
                || reply.text.starts_with("no_session")
                || reply.text.starts_with("session_exited");
            reply.expect(is_clear, "word of the close");
        }
    });
}

#[test]
fn an_escape_sequence_never_ends() {
    let terminal = bash();
    terminal.check_usable();
    let before = process::peak_memory(terminal.pid);
    // A string may hold 8 MiB, and what is never ended shows as text.
    for (start, megabytes) in
        [(r"\e]0;", 32), (r"\eP", 9), (r"\e[", 1), (r"\e_", 1), (r"\e]7701;", 1)]
    {
        let flood = format!("yes '1;' | tr -d '\\n' | head -c {megabytes}M");
        terminal.send(&format!("printf '{start}'; {flood}; (exit 3)")).exits(3).has("1;1;");
        terminal.check_usable();
    }
    assert!(process::peak_memory(terminal.pid) - before < 28);
}

#[test]
fn two_hundred_terminals_work_at_once() {
    let host = Scene::new().host(&["--multi-agent"]);
    let owners = (0..10).map(|owner| host.owner(&format!("owner-{owner}"), "workspace-write"));
    let terminals: Vec<_> =
        owners.flat_map(|owner| (0..20).map(move |_| owner.open(json!({})))).collect();
    let sends: Vec<_> = terminals
        .iter()
        .map(|it| it.begin_send(&format!("read -p {} x; echo $x$x", it.id)))
        .collect();
    for (terminal, id) in terminals.iter().zip(sends) {
        host.reply(id).awaits("text").shows(&terminal.id);
    }
    for terminal in &terminals {
        terminal.send(&terminal.id).exits(0).has(&terminal.id.repeat(2));
    }

    let more =
        (0..).map(|n| host.owner(&format!("late-{n}"), "workspace-write").call("open", json!({})));
    let (opened, refusal) = more.enumerate().find(|(_, reply)| reply.failed).unwrap();
    refusal.refused("limit_reached", "256");
    assert_eq!(opened, 56);
}
