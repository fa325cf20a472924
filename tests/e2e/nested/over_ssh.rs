//! Commands on another machine.

use super::far::Far;
use super::{check_exact_text, check_scripts, commands};
use crate::support::*;

/// A terminal at the far shell's own prompt.
fn logged_in(shell: &str) -> (Terminal, Far) {
    let terminal = bash();
    let far = Far::start(&terminal.scene, shell);
    log_in(&terminal);
    (terminal, far)
}

fn log_in(terminal: &Terminal) {
    terminal.send_with("ssh -F config far", json!({ "waitFor": "[$%] $" })).says("matched");
}

#[test]
fn each_shell_runs_exact_text_as_a_script_and_keeps_nothing_of_it() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap", "zsh");
    std::thread::scope(|scope| {
        for shell in ["bash", "zsh", "dash"] {
            scope.spawn(move || {
                let (terminal, far) = logged_in(shell);
                let first = terminal.run("echo $USER; (exit 7)");
                first.exits(7).is(json!({ "via": "ssh", "cwd": far.home })).says("via ssh");
                terminal.check("cd /tmp", "");
                check_exact_text(&terminal);
                check_scripts(&terminal);
                let outside = json!({ "via": null, "cwd": terminal.scene.workspace });
                terminal.run("exit 3").exits(3).is(outside).lacks("lost");
                assert_eq!(commands(&terminal)[1], json!(["echo $USER; (exit 7)", 7]));
                assert_eq!(terminal.scene.user_runs("ls -A ~/far/home"), ".zshrc");
            });
        }
    });
}

#[test]
fn the_far_history_has_what_was_typed_as_text_and_no_more() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap", "zsh");
    for (shell, rc, settings) in [
        ("bash", ".profile", "HISTFILE=~/history PROMPT_COMMAND='history -a'"),
        ("zsh", ".zshrc", "HISTFILE=~/history HISTSIZE=50 SAVEHIST=50"),
    ] {
        let terminal = bash();
        let far = Far::start(&terminal.scene, shell);
        terminal.scene.file(far.home.join(rc), settings);
        log_in(&terminal);
        terminal.send("echo typed").awaits("text").is(json!({ "via": null }));
        terminal.run("echo run; cat").awaits("text");
        terminal.press(&["Ctrl-C"]).exits(130);
        terminal.run("exit").is(json!({ "state": "prompt", "via": null }));
        assert_eq!(terminal.scene.content(far.home.join("history")), "echo typed\n");
    }
}

#[test]
fn a_far_question_is_told_from_a_pause() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap");
    let (terminal, _far) = logged_in("bash");
    terminal.run("true").exits(0);
    terminal.run("stty -echo; printf 'Go on? '; sleep 1.5; echo yes").exits(0).shows("Go on? yes");
    terminal.run("read -p 'Name: ' a; printf 'Wait: '; sleep 1; echo $a").awaits("text");
    terminal.send("kim\ntouch ran").exits(0).has("Wait: ").says("touch ran").says("dropped");
    terminal.run("read -s -p 'Password> ' a; echo ${#a}").awaits("hidden");
    terminal.run("touch ran").refused("wrong_state", "hidden");
    terminal.send_with("hunter2", json!({ "onlyIf": "hidden" })).exits(0).has("7").lacks("hunter");
    terminal.start("sleep 900");
    terminal.signal("SIGINT").ok();
    terminal.read(json!({ "until": "done" })).exits(130).is(json!({ "via": "ssh" }));
    terminal.check("ls", "");
}

#[test]
fn a_password_prompt_that_only_ssh_can_see_takes_a_secret_and_no_command() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap");
    let (terminal, _far) = logged_in("bash");
    let secret = || terminal.send_with("-hunter2", json!({ "onlyIf": "hidden" }));
    secret().refused("wrong_state", "Nothing was typed");
    for prompt in ["Mot de passe : ", "Enter PIN "] {
        terminal.send(&format!("IFS= read -rsp '{prompt}' a; echo \"<${{#a}}>\"")).awaits("text");
        terminal.run("touch ran").refused("wrong_state", "Nothing was typed");
        secret().has("<8>");
    }
    terminal.read(json!({})).lacks("-h");
    terminal.send("read -sp 'Like a shell$ '").awaits("text");
    terminal.run("touch ran").refused("wrong_state", "hides");
}

#[test]
fn a_far_program_that_is_no_shell_gets_one_line() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap");
    let (terminal, far) = logged_in("bash");
    terminal.send("printf '$ '; cat >got").awaits("text");
    terminal.run("touch ran").refused("wrong_state", "POSIX shell");
    terminal.press(&["Ctrl-D"]).awaits("text");
    let got = terminal.scene.content(far.home.join("got"));
    assert!(got.lines().count() == 1 && !got.contains("touch"), "{got}");
    terminal.run("ls").exits(0).has("got").lacks("ran");
}

#[test]
fn a_dropped_connection_is_told_and_no_command_lands_outside_by_mistake() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap");
    let (terminal, far) = logged_in("dash");
    terminal.run("sh").awaits("text");
    terminal.run("true").exits(0);
    terminal.start("sleep 900");
    far.cut();
    let ended = terminal.read(json!({ "until": "done" }));
    ended.exits(255).is(json!({ "via": null })).says("ssh has ended or lost its connection");
    assert_eq!(commands(&terminal)[3], json!(["echo started; sleep 900", null]));
    terminal.check_usable();

    log_in(&terminal);
    terminal.run("true").exits(0);
    far.cut();
    // Whether or not ssh has noticed yet.
    terminal.run("touch ran").says("ssh has ended or lost its connection");
    terminal.run("ls ran").exits(2).is(json!({ "via": null }));

    log_in(&terminal);
    let ssh = process::running("ssh -F config far");
    let is_ours = |pid: &&u32| process::descendants(terminal.pid).contains(pid);
    let ssh = *ssh.iter().find(is_ours).unwrap();
    far.cut();
    until("ssh has ended", || !process::descendants(terminal.pid).contains(&ssh));
    terminal.run("touch ran").refused("wrong_state", "lost its connection");
}

#[test]
fn a_quiet_command_given_to_ssh_is_waited_for() {
    needs!("ssh", "/usr/sbin/sshd", "bwrap");
    let terminal = bash();
    let _far = Far::start(&terminal.scene, "bash");
    terminal.run("ssh -F config far 'echo one; sleep 1; echo two; exit 3'").exits(3).has("two");
}
