//! More access for one command or for good, with nothing lost on the way.

use super::safeguards::{connect, listen, serve};
use super::*;
use crate::asking::{accept, eliciting, message, question, reply, respond};

#[test]
fn each_kind_holds_from_the_next_command_until_it_is_revoked() {
    needs!("python3");
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs(
            "mkdir -p ~/tool ~/.aws ~/.ssh; echo x | tee ~/.aws/credentials > ~/.ssh/id",
        );
        let _listener = listen(&scene.outside.join("daemon"));
        setup.with_terminal(&[], &[("GH_TOKEN", "made-up")], |terminal| {
            terminal.opened.is(json!({ "withheld": ["GH_TOKEN"] }));
            let mut cases = vec![
                ("write ~/tool", "echo x > ~/tool/new".to_owned()),
                ("read ~/.aws/credentials", "cat ~/.aws/credentials".into()),
                ("read ~/.ssh/id", "cat ~/.ssh/id".into()),
                ("env GH_TOKEN", "test -n \"$GH_TOKEN\"".into()),
            ];
            if !terminal.opened.text.contains("sockets") {
                cases.push(("socket ~/daemon", connect("~/daemon")));
            }
            if scene.users_shell(": > /dev/kmsg").output().unwrap().status.success() {
                cases.push(("device /dev/kmsg", ": > /dev/kmsg".into()));
            }
            for (grant, command) in cases {
                let line = format!(
                    "termhost allow {}",
                    grant.replace('~', scene.outside.to_str().unwrap())
                );
                terminal.run(&command).exits(1).says(&line).says("access");
                scene.user_runs(&line);
                terminal.run(&command).exits(0);
                scene.user_runs(&format!("termhost allow --revoke {grant}"));
                terminal.send(&command).exits(1);
            }
        });
    });
}

#[test]
fn folder_variables_functions_and_jobs_outlast_a_grant() {
    needs!("python3");
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        setup.with_terminal(&[], &[], |terminal| {
            serve(&terminal);
            terminal.run(&format!("({GATE}; echo late) &")).exits(0);
            terminal.run(&format!("{} &", scene.sleeper)).exits(0);
            terminal
                .run("mkdir sub; pushd sub; plain=pear; say() { echo \"$1\"; }; set -o pipefail")
                .exits(0);
            scene.user_runs("termhost allow write ~/new/");
            let after = terminal
                .run("touch ~/new/f; say \"$plain ${PWD##*/}\"; popd >/dev/null; false | true");
            after.exits(1).shows("pear sub").is(json!({ "background": null, "commandId": 6 }));
            after.says("earlier jobs remain");
            terminal.run(&connect("own.sock")).exits(0);
            scene.open_gate();
            terminal.read(json!({ "waitFor": "late" })).has("late");
            terminal.run(&format!("kill {}", after.fields["jobs"][0]["pid"])).exits(0);
            until("one job is left", || {
                terminal.run("true").fields["jobs"].as_array().unwrap().len() == 1
            });
            terminal.close();
            assert_eq!(scene.sleepers(), [0; 0]);
        });
    });
}

#[test]
fn powershell_keeps_its_state_too() {
    needs!("pwsh");
    let scene = Scene::new();
    let terminal = scene.host_with(&[], &[("GH_TOKEN", "made-up")]).open(json!({ "type": "pwsh" }));
    terminal.run("$plain = 'pear'; function Say { \"$plain $env:GH_TOKEN.\" }").exits(0);
    scene.user_runs("termhost allow env GH_TOKEN");
    terminal.run("Say").exits(0).shows("pear made-up.");
    scene.user_runs("termhost allow --revoke env GH_TOKEN");
    terminal.run("Say").exits(0).shows("pear .");
}

#[test]
fn a_person_allows_it_once_or_always_or_not() {
    let scene = Scene::new();
    scene.user_runs("mkdir ~/real; ln -s ~/real link");
    let agent = eliciting(&scene, &[], &[("GH_TOKEN", "made-up")]);
    let access = json!({ "write": ["link", "inside"], "env": "GH_TOKEN" });
    let asking = json!({ "command": "touch link/$GH_TOKEN", "access": access, "justification": "To log in." });
    let ask = || (agent.begin_call("send", asking.clone()), question(&agent));

    let (call, asked) = ask();
    let real =
        format!("see the variable \"GH_TOKEN\"\nwrite to {:?}\n\n", scene.outside.join("real"));
    for part in [&*real, "touch link/$GH_TOKEN", "To log in."] {
        assert!(message(&asked).contains(part), "{}", message(&asked));
    }
    respond(
        &agent,
        &asked,
        json!({ "action": "accept", "content": { "allow": false, "always": true } }),
    );
    reply(&agent, call).refused("declined", "nothing ran");

    let (call, asked) = ask();
    accept(&agent, &asked, json!({ "allow": true }));
    reply(&agent, call).exits(0);
    agent.run("ls link; touch link/again$GH_TOKEN").exits(1).has("made-up\n").has("link/again'");

    let (call, asked) = ask();
    accept(&agent, &asked, json!({ "allow": true, "always": true }));
    reply(&agent, call).exits(0);
    agent.call("send", asking.clone()).exits(0);
    scene.host(&[]).run("touch link/elsewhere").exits(0);
    assert!(scene.user_runs("termhost allow --list").contains("env GH_TOKEN"));
    assert!(scene.user_runs("cd ~/real; termhost allow --list").contains("no grants"));
}

#[test]
fn a_grant_on_a_start_up_file_lets_its_change_stand() {
    needs!("git");
    let scene = Scene::new();
    scene.user_runs("git init -q; mkdir -p .claude/skills; termhost allow write .git/config .git/hooks .mcp.json .claude/skills");
    let terminal = scene.host(&[]).open(json!({}));
    terminal
        .run("git config core.editor vi && touch .git/hooks/pre-push .mcp.json .claude/skills/new")
        .exits(0)
        .lacks("undid");
    scene.user_runs("git init -q dep");
    let line = format!("termhost allow write {}", scene.workspace.join("dep").display());
    terminal.run("mv dep moved").exits(1).says(&line);
    scene.user_runs(&line);
    terminal.run("rm -r dep").exits(0);
    assert_eq!(
        scene.user_runs("git config core.editor; ls .git/hooks/pre-push .mcp.json | wc -l"),
        "vi\n2"
    );
}

#[test]
fn a_grant_on_the_home_folder_leaves_its_dot_files_and_credentials() {
    needs!("git", "bwrap");
    let scene = Scene::new();
    scene.user_runs("touch ~/.bashrc ~/.netrc; termhost allow write ~");
    let terminal = scene.host(&["--sandbox", "bwrap"]).open(json!({}));
    terminal.check("git config --global user.name Fig", "");
    ["echo x >> ~/.bashrc", "cat ~/.netrc"].iter().for_each(|it| check_denied(&terminal, it));
}

#[test]
fn a_wider_mode_holds_for_one_command_of_a_trusted_caller() {
    let scene = Scene::new();
    let host = scene.host(&["--multi-agent"]);
    let with = |mode: &str| {
        let caller = json!({ "owner": "a", "workspace": scene.workspace, "mode": "read-only", "commandMode": mode });
        host.with_meta(json!({ "termhost/caller": caller }))
    };
    let agent = host.owner("a", "read-only");
    agent.run("plain=pear").exits(0);
    with("workspace-write").run("touch $plain; touch ~/$plain").exits(1);
    with("danger-full-access").run("ls $plain && touch ~/$plain .mcp.json").exits(0).lacks("undid");
    agent.run("rm $plain").exits(1).says("read-only");
    assert!(scene.exists(".mcp.json"));
}

#[test]
fn a_wrong_request_names_its_cause_and_runs_nothing() {
    let scene = Scene::new();
    let agent = scene.host(&[]);
    for (access, code, naming) in [
        (json!({ "write": ["~"] }), "no_person", "termhost allow write"),
        (json!({ "write": ["~/absent"] }), "invalid_argument", "End it with /"),
        (json!({ "read": ["../termhost"] }), "invalid_argument", "termhost's own folder"),
        (json!({ "device": ["~"] }), "invalid_argument", "/dev"),
        (json!({ "env": ["ABSENT_TOKEN"] }), "invalid_argument", "not started with"),
        (json!({ "sudo": ["~"] }), "invalid_argument", "write, read, socket, device, env"),
    ] {
        agent.run_with("touch ran", json!({ "access": access })).refused(code, naming);
    }
    let typed = json!({ "access": { "write": ["~"] } });
    agent.open(json!({})).send_with("touch ran", typed).refused("invalid_argument", "command");
    assert!(!scene.exists("ran"));

    let binary = scene.command().get_program().display().to_string();
    for mode in ["workspace-write", "danger-full-access"] {
        scene
            .host(&["--mode", mode])
            .run(&format!("setsid -fw {binary} allow write ~"))
            .exits(1)
            .has("not_granted");
    }
    scene.user_runs(
        "termhost allow write ~; for f in $TERMHOST_HOME/grants/*.json; do echo { > $f; done",
    );
    agent.run("true").refused("sandbox_unavailable", "grants");
}
