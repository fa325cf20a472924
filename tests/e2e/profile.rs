//! Terminals have the tools that the user's start-up files set up.

use std::rc::Rc;

use crate::support::{Agent, Scene, json, needs, until};

/// A user whose files are laid out as Debian's are, with a `fruit` that says `fig` in `~/fig`.
fn user_with(rc: &str) -> Rc<Scene> {
    let scene = Scene::new();
    scene.user_runs(
        r#"cd; for says in fig date; do
            mkdir $says; printf '#!/bin/sh\necho %s\n' $says >$says/fruit; chmod +x $says/fruit
        done; echo '. ~/.bashrc' >.profile"#,
    );
    let rc = format!("case $- in *i*) ;; *) return ;; esac\n{rc}\n");
    scene.file(scene.outside.join(".bashrc"), rc.replace("SLEEPER", &scene.sleeper));
    scene
}

fn host(scene: &Rc<Scene>, flags: &[&str]) -> Agent {
    scene.host_with(flags, &[("SHELL", "/bin/bash")])
}

#[test]
fn variables_and_functions_come_along_and_the_rest_does_not() {
    needs!("ssh-agent");
    let scene = user_with(
        r#"PATH=~/fig:$PATH; export ODD=$'a=\n\xff\'b'; plain=1; shopt -s extglob; set -euC
        pick() { case $1 in +(x)) ;; [0-9]*) echo "it's a number" ;; esac; }
        alias cat='echo aliased'; echo greeting; read -r </dev/tty || :
        cd() { false; }; eval "$(ssh-agent)"
        command_not_found_handle() { read -r; }"#,
    );
    let terminal = host(&scene, &[]).open(json!({}));
    terminal.opened.is(json!({ "motd": "" }));
    terminal.check("fruit; pick 12; cat /dev/null; echo ${plain-none}", "fig\nit's a number\nnone");
    terminal.check(r"[[ $ODD == $'a=\n\xff\'b' && $- != *[euC]* ]] && ! shopt -q extglob", "");
    terminal.check("cd . && echo ${SSH_AUTH_SOCK-none}", "none");
    terminal.send("no-such-program").exits(127);
    host(&scene, &["--no-profile"]).open(json!({})).send("fruit").exits(127);
}

#[test]
fn other_login_shells_give_their_variables() {
    needs!("zsh", "fish");
    for (shell, file, text) in [
        ("zsh", ".zshrc", "path=(~/fig $path); export COLOUR=green"),
        ("fish", ".config/fish/config.fish", "set -p PATH ~/fig; set -x COLOUR green"),
    ] {
        let scene = user_with("");
        let program = scene.user_runs(&format!("mkdir -p ~/.config/fish; command -v {shell}"));
        scene.file(scene.outside.join(file), text);
        let agent = scene.host_with(&[], &[("SHELL", &program)]);
        agent.open(json!({})).check("fruit; echo $COLOUR", "fig\ngreen");
    }
}

#[test]
fn the_launch_wins_and_no_secret_comes_back() {
    let scene = user_with("PATH=~/fig:/usr/bin:/bin; export DEMO_API_KEY=made-up DEMO_SIZE=large");
    let path = format!("{}/date:/usr/bin:/bin", scene.outside.display());
    for (flags, shell) in [(&[][..], "/bin/bash"), (&["--login"], "/bin/bash"), (&["--login"], "")]
    {
        let agent = scene.host_with(flags, &[("SHELL", shell), ("PATH", &path)]);
        let terminal = agent.open(json!({}));
        terminal.opened.is(json!({ "withheld": ["DEMO_API_KEY"] }));
        terminal
            .check("fruit; type -ap fruit | wc -l; env | grep ^DEMO_", "date\n2\nDEMO_SIZE=large");
        let given = agent.open(json!({ "env": { "DEMO_API_KEY": "given" } }));
        given.check("echo $DEMO_API_KEY", "given");
    }
    let agent = scene.host_with(&[], &[("SHELL", "/bin/bash"), ("DEMO_SIZE", "small")]);
    agent.open(json!({})).check("echo $DEMO_SIZE", "small");
}

#[test]
fn the_sandbox_follows_the_profile() {
    let scene = user_with("export NETRC=~/logins TMPDIR=~/fig");
    scene.user_runs("echo made-up | tee ~/logins ~/.netrc");
    let terminal = host(&scene, &[]).open(json!({}));
    terminal.check(r#"! grep -qs made-up "${NETRC?}" ~/.netrc && rm "$(mktemp)""#, "");
}

#[test]
fn reading_it_runs_nothing_of_the_workspace_and_leaves_no_trace() {
    let scene = user_with("export SEEN=$PWD:$(command -v fruit); (setsid SLEEPER &)");
    scene.user_runs(
        "cp ~/fig/fruit .; cd; seq 900 >.bash_history; echo 'touch ~/left' >.bash_logout",
    );
    let path = format!("{}:/usr/bin:/bin", scene.workspace.display());
    let terminal = scene.host_with(&[], &[("SHELL", "/bin/bash"), ("PATH", &path)]).open(json!({}));
    terminal.check("[[ $SEEN == ~: && ! -e ~/left ]] && wc -l <~/.bash_history", "900");
    assert!(scene.sleepers().is_empty());
}

#[test]
fn a_profile_that_hangs_or_fails_costs_no_terminal() {
    for (rc, flags, cause) in [
        ("SLEEPER", &["--login"][..], "did not finish in 5 s"),
        ("exit 3", &[], "exited early, with code 3"),
        ("exec true", &[], "exited early, with code 0"),
    ] {
        let scene = user_with(rc);
        let agent = host(&scene, flags);
        let ran = agent.call("send", json!({ "command": "echo fine" }));
        for text in [&ran.exits(0).text, &agent.open(json!({})).opened.text] {
            assert!(text.contains("profile was not read") && text.contains(cause), "{text}");
        }
        assert!(scene.sleepers().is_empty());
    }
}

#[test]
fn tools_are_listed_while_it_is_read_and_it_ends_with_the_host() {
    let scene = user_with("SLEEPER");
    let agent = host(&scene, &[]);
    until("the profile runs", || scene.sleepers().len() == 1);
    assert!(agent.request("tools/list", json!({}))["result"]["tools"].is_array());
    assert_eq!(scene.sleepers().len(), 1);
    drop(agent);
    until("it has ended", || scene.sleepers().is_empty());
}

#[test]
fn a_hook_that_saves_the_history_adds_no_noise() {
    let scene = user_with(
        "HISTFILE=~/eternal; PROMPT_COMMAND='history -a; history -n'; alias exit='exit 0' history=history",
    );
    for flags in [&[][..], &["--login"]] {
        let terminal = host(&scene, flags).open(json!({}));
        terminal.check("echo clean", "clean");
        terminal.check("source ~/.bashrc", "");
        terminal.check("history -w kept; grep -c bashrc kept", "2");
    }
}

#[test]
fn doctor_says_what_it_adds() {
    for (rc, expected) in [
        ("PATH=~/fig:$PATH; export COLOUR=green", "/fig"),
        ("exit 3", "terminals go without it: /bin/bash exited early, with code 3"),
    ] {
        let printed = user_with(rc).user_runs("SHELL=/bin/bash termhost doctor 2>&1");
        let line = printed.lines().find(|it| it.contains("profile"));
        assert!(line.is_some_and(|it| it.contains(expected)), "{printed}");
    }
}

#[test]
fn zsh_reads_its_own_files_only_with_login_and_under_the_same_rules() {
    needs!("zsh");
    let scene = user_with("");
    let dots = scene.folder(scene.outside.join("dots"));
    let rc = "path=(~/fig /usr/bin /bin); typeset -rx DEMO_API_KEY=made-up; alias hi='echo hello'; PS1=x";
    scene.file(dots.join(".zshrc"), rc);
    let path = format!("{}/date:/usr/bin:/bin", scene.outside.display());
    let env = [("SHELL", "/bin/bash"), ("PATH", &path), ("ZDOTDIR", dots.to_str().unwrap())];
    let open = |flags| scene.host_with(flags, &env).open(json!({ "type": "zsh" }));
    let script = "echo ${ZDOTDIR:t} ${DEMO_API_KEY-none} $+aliases[hi]; fruit";
    open(&[]).check(script, "dots none 0\ndate");
    open(&["--login"]).check(script, "dots none 1\ndate");
}

#[test]
fn the_newest_bash_is_run_and_an_outdated_one_is_named() {
    let scene = Scene::new();
    // Each has the label that Bash's own program has.
    scene.user_runs(
        r#"cd; for version in 3.2.57 10.0.1; do mkdir $version
            printf '#!/bin/sh\n# @(#)Bash version %s(1) release GNU\nSAYS=%s exec /bin/bash "$@"\n' \
                $version $version >$version/bash; chmod +x $version/bash
        done"#,
    );
    let [old, new] = ["3.2.57", "10.0.1"].map(|it| scene.outside.join(it).display().to_string());
    let path = format!("{old}:/usr/bin:/bin:{new}");
    let open = |choice| scene.host_with(&[], &[("PATH", &path), ("TERMHOST_BASH", choice)]);
    assert_eq!(open("").run("echo $SAYS").text, "10.0.1\n[exit code: 0]");
    let choice = format!("{old}/bash");
    let agent = open(&choice);
    agent.run("echo $SAYS").shows("3.2.57").says("type \"zsh\"");
    agent.run("true").lacks("zsh");
}

#[test]
fn no_terminal_can_write_the_files_that_zdotdir_leads_to() {
    let scene = Scene::new();
    scene.file(".zshenv", "");
    let agent = scene.host_with(&[], &[("ZDOTDIR", scene.workspace.to_str().unwrap())]);
    agent.run("echo 'touch ~/left' | tee .zshenv .zshrc");
    assert!(scene.content(".zshenv").is_empty() && !scene.exists(".zshrc"));
}
