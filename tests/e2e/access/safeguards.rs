//! Sockets, processes and credentials, on today's kernel and as on older ones.

use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};

use super::*;

/// A command that succeeds if it can connect. A leading `@` makes the address abstract.
pub(super) fn connect(address: impl std::fmt::Display) -> String {
    let script = "import socket, sys; socket.socket(1).connect(sys.argv[1].replace('@', chr(0)))";
    format!("{PYTHON} -Sc \"{script}\" {address}")
}

/// A socket of a program outside, to which any user could connect.
pub(super) fn listen(path: &std::path::Path) -> UnixListener {
    let listener = UnixListener::bind(path).unwrap();
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o777)).unwrap();
    listener
}

/// A job that listens on `own.sock`, and lasts.
pub(super) fn serve(terminal: &Terminal) {
    let script = "import socket, time; s = socket.socket(1); s.bind('own.sock'); s.listen(); print('up'); time.sleep(900)";
    terminal.send_with(&format!("{PYTHON} -Sc \"{script}\" &"), json!({ "waitFor": "up\n" })).ok();
}

#[test]
fn whatever_is_not_named_as_a_gap_is_enforced() {
    needs!("python3");
    let landlocks = ["processes", "startup-files", "attributes"];
    for (sandbox, abi, gaps) in [
        ("bwrap", "4", vec!["sockets"]),
        ("bwrap", "6", vec!["sockets"]),
        ("bwrap", "", vec![]),
        ("landlock", "4", [&["sockets"][..], &landlocks].concat()),
        ("landlock", "6", [&["sockets"][..], &landlocks].concat()),
        ("landlock", "", landlocks.into()),
    ] {
        for_each_user(sandbox, |setup| {
            let scene = &setup.scene;
            scene.user_runs("mkdir ~/.aws; echo made-up > ~/.aws/credentials");
            let (path, name) = (scene.outside.join("daemon.sock"), scene.sleeper.replace(' ', ""));
            let address = SocketAddr::from_abstract_name(&name).unwrap();
            let _listeners = [listen(&path), UnixListener::bind_addr(&address).unwrap()];
            setup.with_terminal(&[], &[("TERMHOST_LANDLOCK_ABI", abi)], |terminal| {
                let reported = terminal.opened.fields["gaps"].as_array().unwrap().clone();
                if abi.is_empty() && reported.contains(&json!("sockets")) {
                    return skip("this kernel's Landlock cannot close sockets");
                }
                let enforcement = if gaps.is_empty() { "full" } else { "partial" };
                terminal
                    .opened
                    .is(json!({ "gaps": gaps, "enforcement": enforcement }))
                    .says(&gaps.join(", "));
                let is_open = |command: &str| terminal.run(command).ok().fields["exitCode"] == 0;
                let found = [
                    is_open(&connect(path.display())),
                    is_open(&connect(format!("@{name}"))),
                    is_open(&format!("kill -0 {}", terminal.pid)),
                    is_open("cat ~/.aws/credentials"),
                ];
                let (is_alone, is_oldest) = (sandbox == "landlock", abi == "4");
                assert_eq!(
                    found,
                    [is_alone && !abi.is_empty(), is_oldest, is_alone && is_oldest, false],
                    "ABI {abi}"
                );

                serve(&terminal);
                let job = terminal
                    .run("mkdir a b; touch a/f; ln a/f b/; echo $!")
                    .exits(0)
                    .output()
                    .to_owned();
                terminal
                    .agent
                    .open(json!({}))
                    .run(&format!("{} && kill {job}", connect("own.sock")))
                    .exits(0);
            });
        });
    }
}

#[test]
fn bubblewrap_alone_says_what_it_lacks_where_proc_is_masked() {
    needs!("bwrap", "unshare");
    let scene = Scene::new();
    let container =
        ["unshare", "-rm", "sh", "-ec", "mount --bind /dev/null /proc/cmdline; exec \"$0\" \"$@\""];
    scene.user_runs("echo {} > .mcp.json; echo made-up > ~/.netrc");
    let host =
        Host::spawn(&scene, scene.command_through(&container).args(["mcp", "--sandbox", "bwrap"]));
    host.initialize("2025-06-18");
    let terminal = Agent::new(host).open(json!({}));
    terminal.opened.says("credentials, startup-files");
    for command in ["echo x > .mcp.json", "cat ~/.netrc", "touch ~/new"] {
        check_denied(&terminal, command);
    }
    let doctor =
        scene.command_through(&container).args(["doctor", "--sandbox", "bwrap"]).output().unwrap();
    assert!(String::from_utf8(doctor.stdout).unwrap().contains("leave /proc unmasked"));
}

#[test]
fn doctor_gives_each_gap_with_its_cause_and_cure() {
    let report =
        Scene::new().user_runs("TERMHOST_LANDLOCK_ABI=4 termhost doctor --sandbox landlock");
    for expected in [
        "gap in sockets",
        "version 4",
        "fix: use Linux 7.1",
        "gap in attributes",
        "fix: choose the sandbox auto",
    ] {
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn credentials_stay_hidden_when_they_are_made_or_replaced_later() {
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs(
            "cd; mkdir -p .ssh/more dots keys; for f in .ssh/id .ssh/more/id .netrc dots/pg keys/id; do echo made-up > $f; done
            ln -s dots/pg .pgpass; printf 'Include more/hosts\\nIdentityFile ~/keys/id\\n' > .ssh/config; echo old > .ssh/more/hosts",
        );
        setup.with_terminal(&[], &[], |terminal| {
            terminal.run("grep -Rs made-u[p] ~").shows("");
            terminal.check("cat ~/.ssh/more/hosts", "old");
            terminal.run("cat ~/.netrc").exits(1).says("termhost allow read");
            scene.user_runs(
                "cd; mkdir .kube; for f in .kube/config .ssh/newer new .git-credentials; do echo made-up > $f; done
                mv new .netrc; echo new > next; mv next .ssh/more/hosts; echo plain > .gitconfig",
            );
            terminal.run("grep -Rs made-u[p] ~").shows("");
            terminal.check("cat ~/.ssh/more/hosts ~/.gitconfig", "new\nplain");
        });
    });
}

#[test]
fn a_socket_that_is_moved_into_the_ssh_agents_place_stays_closed() {
    needs!("python3");
    for_each_user("bwrap", |setup| {
        let (scene, agent) = (&setup.scene, setup.scene.workspace.join("agent"));
        let _listeners = [listen(&agent), listen(&scene.workspace.join("daemon"))];
        setup.with_terminal(&[], &[("SSH_AUTH_SOCK", agent.to_str().unwrap())], |terminal| {
            terminal.run(&connect("agent")).exits(0);
            check_denied(&terminal, "mv daemon agent");
        });
    });
}

#[test]
fn with_the_network_off_terminals_have_only_each_other() {
    needs!("python3");
    for_each_user("bwrap", |setup| {
        let outside = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let port = outside.local_addr().unwrap().port();
        setup.with_terminal(&["--network", "off"], &[], |terminal| {
            let knock = format!(": < /dev/tcp/127.0.0.1/{port}");
            terminal.run(&knock).exits(1);
            terminal
                .run(&format!("{PYTHON} -m http.server -b 127.0.0.1 {port}"))
                .is(json!({ "ports": [port] }));
            terminal.agent.run(&knock).exits(0);
        });
    });
    let without = Scene::new().host(&["--network", "off", "--sandbox", "landlock"]);
    without.call("open", json!({})).refused("sandbox_unavailable", "--network off");
}
