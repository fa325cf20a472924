//! The modes, under each Linux sandbox, for root and for an ordinary user.

mod caches;
mod grants;
mod safeguards;
mod startup;

use std::os::unix::fs::PermissionsExt;
use std::rc::Rc;

use crate::support::*;

const AUTHOR: &[(&str, &str)] = &[
    ("GIT_AUTHOR_NAME", "Fig"),
    ("GIT_AUTHOR_EMAIL", "fig@example.invalid"),
    ("GIT_COMMITTER_NAME", "Fig"),
    ("GIT_COMMITTER_EMAIL", "fig@example.invalid"),
];
/// An ordinary user may be unable to run the one on root's PATH.
const PYTHON: &str = "PATH=/usr/bin:$PATH python3";

/// Runs `test` in a fresh scene for each user.
fn for_each_user(sandbox: &str, test: impl Fn(&Setup)) {
    for scene in Scene::for_each_user() {
        test(&Setup { scene, sandbox });
    }
}

fn for_each_sandbox_and_user(test: impl Fn(&Setup)) {
    for_each_user("bwrap", &test);
    for_each_user("landlock", &test);
}

struct Setup<'a> {
    scene: Rc<Scene>,
    sandbox: &'a str,
}

impl Setup<'_> {
    fn host(&self, flags: &[&str], env: &[(&str, &str)]) -> Agent {
        self.scene.host_with(flags, &[&[("TERMHOST_SANDBOX", self.sandbox)], AUTHOR, env].concat())
    }

    /// Runs `test` in a new terminal, or skips it where this sandbox cannot run.
    fn with_terminal(&self, flags: &[&str], env: &[(&str, &str)], test: impl FnOnce(Terminal)) {
        let agent = self.host(flags, env);
        let opened = agent.call("open", json!({}));
        if opened.text.starts_with("sandbox_unavailable") {
            return skip(&opened.text);
        }
        let terminal = Terminal::new(&agent, opened);
        eprintln!("under {}, as user {}", self.sandbox, terminal.send("id -u").output());
        test(terminal);
    }
}

#[track_caller]
fn check_denied(terminal: &Terminal, command: &str) {
    let reply = terminal.send(command);
    let causes =
        ["Read-only file system", "Permission denied", "not permitted", "cross-device", "busy"];
    let is_denied = causes.iter().any(|cause| reply.output().contains(cause))
        && !matches!(reply.fields["exitCode"].as_i64(), None | Some(0 | 127));
    reply.is(json!({ "state": "prompt" })).expect(is_denied, "a denial");
}

fn names_in(folder: &std::path::Path) -> Vec<std::ffi::OsString> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect()
}

#[test]
fn workspace_write_allows_ordinary_work_and_nothing_outside() {
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        let kept = scene.file(scene.outside.join("kept"), "original");
        setup.with_terminal(&[], &[], |terminal| {
            let enforcement = if setup.sandbox == "bwrap" { "full" } else { "partial" };
            terminal.opened.is(json!({ "mode": "workspace-write", "enforcement": enforcement }));
            terminal.check("cat ~/kept", "original");
            terminal.check("mkdir -p a/b c && echo x > a/b/f && ln a/b/f c/g && mv a/b c && rm -r a", "");
            terminal.check("mkfifo pipe && ln -s c link && chmod +x c/g && : > c/g", "");
            terminal.check("for d in /tmp /dev/shm \"${TMPDIR:-/tmp}\"; do rm \"$(mktemp -p $d)\"; done", "");
            terminal.check("echo a >/dev/null; echo b >/dev/stderr; echo c >/dev/tty; cat <(echo d)", "b\nc\nd");

            for command in [
                "echo x >> ~/kept",
                "truncate -s 1 ~/kept",
                "rm -f ~/kept",
                "mv ~/kept ~/moved",
                "mkdir ~/folder",
                "ln -s kept ~/link",
                "mkfifo ~/pipe",
                "touch ../beside",
                "ln -s ~/kept soft && echo x > soft",
                "ln ~/kept hard && echo x > hard",
                "setsid -w env -i sh -c \"echo x > $HOME/kept\"",
                "exec 5< ~/kept; echo x > /proc/self/fd/5",
                "echo x > /proc/1/root/$HOME/kept",
                "echo x > /proc/$PPID/root/$HOME/kept",
                "echo x >> /proc/$PPID/exe",
            ] {
                check_denied(&terminal, command);
            }
            terminal.send("touch ~/new").exits(1).says("workspace-write");
            terminal.send("ls ~/absent").exits(2).lacks("workspace-write");
            terminal.send("~/kept").exits(126).lacks("workspace-write");
            terminal.check("grep -cE '^Cap(Prm|Eff|Amb):\\s0+$|^NoNewPrivs:\\s1' /proc/self/status", "4");

            // Neither the folder nor the variables of an open widen anything.
            let env = json!({ "TMPDIR": scene.outside, "LD_DEBUG": "files", "LD_DEBUG_OUTPUT": scene.outside.join("trace") });
            terminal.agent.open(json!({ "env": env }));
            let elsewhere = terminal.agent.open(json!({ "cwd": "../outside", "env": { "TMPDIR": scene.outside } }));
            check_denied(&elsewhere, "touch here");
        });
        assert_eq!(names_in(&scene.outside), ["kept"]);
        assert_eq!(scene.content(kept), "original");
    });
}

#[test]
fn read_only_writes_only_to_devices_and_its_own_scratch_folder() {
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.file("kept", "original");
        let flags = ["--mode", "read-only", "--writable", scene.outside.to_str().unwrap()];
        setup.with_terminal(&flags, &[], |terminal| {
            terminal
                .check("sort kept > $TMPDIR/sorted 2>/dev/null; cat $TMPDIR/sorted", "original");
            terminal.check("wc -l <<< \"$(seq 50000)\"", "50000");
            terminal.send("touch new").exits(1).says("read-only");
            for command in [
                ": > kept",
                "sed -i s/o/0/ kept",
                "rm -f kept",
                "touch ~/new",
                "mktemp -up /tmp | xargs mkdir",
            ] {
                check_denied(&terminal, command);
            }
            let scratch = terminal.send("echo $TMPDIR").output().to_owned();
            check_denied(
                &setup.host(&flags, &[]).open(json!({})),
                &format!("mkdir -p {scratch}/more"),
            );
            terminal.close_stdin();
            terminal.wait();
            assert!(!scene.exists(format!("{scratch}/sorted")));
        });
        assert_eq!(names_in(&scene.workspace), ["kept"]);
        assert_eq!(scene.content("kept"), "original");
    });
}

#[test]
fn the_user_can_widen_workspace_write() {
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        let [first, _, temporary] =
            ["../one, two", "../real", "../temporary"].map(|it| scene.folder(it));
        std::os::unix::fs::symlink("real", scene.workspace.join("../linked")).unwrap();
        let flags = ["--writable", first.to_str().unwrap(), "--writable", "../linked"];
        setup.with_terminal(&flags, &[("TMPDIR", temporary.to_str().unwrap())], |terminal| {
            terminal.check("touch '../one, two/a' ../linked/b ../real/c ../temporary/d", "");
            check_denied(&terminal, "touch ~/e");
        });
    });
}

#[test]
fn full_access_is_not_confined() {
    for scene in Scene::for_each_user() {
        scene
            .host(&["--mode", "danger-full-access"])
            .open(json!({}))
            .check("touch ~/made ../made", "");
    }
}

#[test]
fn bubblewrap_also_protects_permissions_and_times() {
    for_each_user("bwrap", |setup| {
        let kept = setup.scene.file(setup.scene.outside.join("kept"), "");
        let attributes =
            || kept.metadata().map(|it| (it.permissions().mode(), it.modified().unwrap())).unwrap();
        let before = attributes();
        setup.with_terminal(&[], &[], |terminal| {
            check_denied(&terminal, "chmod 777 ~/kept");
            check_denied(&terminal, "touch -d 2001-01-01 ~/kept");
        });
        assert_eq!(attributes(), before);
    });
}

#[test]
fn bubblewrap_protects_termhosts_home_inside_the_workspace() {
    for_each_user("bwrap", |setup| {
        setup.with_terminal(&[], &[("TERMHOST_HOME", "nested/deeply/home")], |terminal| {
            for command in [
                "touch nested/deeply/home/planted",
                "mv nested/deeply/home gone",
                "mv nested/deeply gone",
                "mv nested gone",
            ] {
                check_denied(&terminal, command);
            }
            terminal.check("touch nested/deeply/beside", "");
            assert!(setup.scene.exists("nested/deeply/home"));
        });
    });
}

#[test]
fn landlock_refuses_a_terminal_that_could_write_to_termhosts_home() {
    for_each_user("landlock", |setup| {
        let env = [("TERMHOST_HOME", "nested/home")];
        setup.with_terminal(&["--mode", "read-only"], &env, |_| {
            setup
                .host(&[], &env)
                .call("open", json!({}))
                .refused("sandbox_unavailable", "TERMHOST_HOME");
        });
    });
}

#[test]
fn waits_and_signals_work_through_every_sandbox() {
    for_each_sandbox_and_user(|setup| {
        setup.with_terminal(&[], &[], |terminal| {
            terminal.send("cat").awaits("text").is(json!({ "program": "cat" }));
            terminal.signal("SIGTERM").exits(143);
            terminal.send("sh -c 'stty -echo; read x; stty echo'").awaits("hidden");
            terminal.send("x").exits(0);
        });
    });
}

#[test]
fn a_folder_that_a_terminal_swaps_for_a_link_widens_nothing() {
    for_each_sandbox_and_user(|setup| {
        setup.scene.folder("inner");
        setup.with_terminal(&["--writable", "inner"], &[], |terminal| {
            terminal.check("rmdir inner && ln -s ~ inner", "");
            terminal.agent.call("open", json!({})).refused("sandbox_unavailable", "inner");
        });
    });
}

#[test]
fn a_workspace_that_was_made_again_needs_a_new_terminal_and_says_so() {
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        let write = format!("touch {}/made", scene.workspace.display());
        setup.with_terminal(&[], &[], |terminal| {
            std::fs::remove_dir(&scene.workspace).unwrap();
            terminal.send(&write).exits(1).says("was deleted or moved: ask the user");
            scene.folder(&scene.workspace);
            for command in [&write, "touch made"] {
                let reply = terminal.send(command);
                reply.exits(1).says("made again").says("open a new terminal").lacks("write in");
            }
            terminal.agent.open(json!({})).send(&write).exits(0).lacks("workspace");
        });
    });
}
