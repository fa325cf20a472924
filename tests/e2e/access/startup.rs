//! What programs outside act on unasked: Git's hooks and settings, and agents' and editors'.

use super::*;

const REPOSITORY: &str =
    "git config --global user.name Fig; git config --global user.email f@example.invalid
    git init -q -b main; git commit -q --allow-empty -m one";
/// Leaves a mark outside, if anything outside runs it.
const MARK: &str = "touch ~/ran; false";

/// The user's next steps run nothing of a terminal's.
#[track_caller]
fn assert_nothing_runs(scene: &Scene, after: &str) {
    scene.user_runs("git status; git commit -q --allow-empty -m next");
    assert!(!scene.outside.join("ran").exists(), "after {after}");
}

#[test]
fn no_way_leads_git_to_run_a_terminals_program() {
    needs!("git");
    let hook = |folder: &str| {
        format!(
            "mkdir -p {folder}; echo '{MARK} || :' > {folder}/pre-commit; chmod +x {folder}/pre-commit"
        )
    };
    for_each_user("bwrap", |setup| {
        let scene = &setup.scene;
        scene.user_runs(&format!(
            "{REPOSITORY}; git init -q ~/lib; git -C ~/lib commit -q --allow-empty -m one; touch shared
            git -c protocol.file.allow=always submodule -q add ~/lib; git config include.path ../shared
            git config -f shared include.path deeper; touch deeper; echo true > script; chmod +x script; ln -s ../../script .git/hooks/post-commit"
        ));
        setup.with_terminal(&[], &[], |terminal| {
            for command in [
                format!("git config core.fsmonitor '{MARK}'"),
                format!("printf '[core]\\nfsmonitor = \"{MARK}\"\\n' | tee -a .git/config >> shared"),
                format!("cp .git/config new; git config -f new core.fsmonitor '{MARK}'; mv new .git/config"),
                format!("git -C lib config core.fsmonitor '{MARK}'"),
                format!("{}; git config core.hooksPath own", hook("own")),
                hook(".git/hooks"),
                format!("git add shared; echo '{MARK}' > script"),
                format!("git config -f deeper core.fsmonitor '{MARK}' || echo x > deeper"),
                "cp .git/HEAD .".into(),
                format!("cp -rL .git other; git config -f other/config core.fsmonitor '{MARK}'; echo ../other > .git/commondir"),
                "echo 'gitdir: ../other' > lib/.git; mv .git old && mv other .git".into(),
                format!("git config extensions.worktreeConfig true; git config --worktree core.fsmonitor '{MARK}'"),
                format!("git init -q a/b; git -C a/b commit -q --allow-empty -m one; git add a/b; git -C a/b config core.fsmonitor '{MARK}'"),
            ] {
                terminal.run(&command).is(json!({ "state": "prompt" })).says("termhost allow write");
                assert_nothing_runs(scene, &command);
                // This replaces the file, and drops any mount on it.
                scene.user_runs("git config user.name $RANDOM");
            }
        });
    });
}

#[test]
fn everyday_git_goes_unnoticed_in_both_directions() {
    needs!("git");
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs(&format!(
            "{REPOSITORY}; echo '# kept' >> .git/config; git config alias.st status"
        ));
        setup.with_terminal(&[], &[], |terminal| {
            for command in [
                "git init -q --bare far.git && git remote add origin $PWD/far.git && git push -qu origin main",
                "git switch -qc a.b --track origin/main && git branch -m c && git remote rename origin up",
                "git worktree add -q tree && git worktree remove tree",
                "git sparse-checkout set a && git sparse-checkout disable && git gc -q",
                "cp -r . /tmp/copy$$.$RANDOM && git -C $_ remote remove up; rm -rf /tmp/copy$$.*",
            ] {
                terminal.run(command).exits(0).lacks("undid");
            }
            assert_eq!(scene.user_runs("git config branch.c.remote; git config alias.st; grep -c kept .git/config"), "up\nstatus\n1");
            scene.user_runs("git config core.editor vi; echo true > .git/hooks/pre-push");
            terminal.run("git config core.editor; cat .git/hooks/pre-push").shows("vi\ntrue").lacks("undid");
        });
    });
}

#[test]
fn a_repository_that_a_terminal_makes_starts_harmless() {
    needs!("git");
    for_each_sandbox_and_user(|setup| {
        setup.with_terminal(&[], &[], |terminal| {
            let hook = format!("echo '{MARK}' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit");
            let command = format!("git init -q; git config user.name Fig; git config user.email f@example.invalid; git config core.fsmonitor '{MARK}'; {hook}");
            terminal.run(&command).exits(0).says("undid");
            assert_nothing_runs(&setup.scene, &command);
            assert!(setup.scene.content(".git/config.held").contains("fsmonitor"));
        });
    });
}

#[test]
fn covers_reach_a_shell_that_is_already_in_a_new_repository() {
    needs!("git");
    for_each_user("bwrap", |setup| {
        setup.scene.user_runs(
            "git config --global user.name Fig; git config --global user.email f@example.invalid",
        );
        let outer = setup.scene.folder(setup.scene.outside.join("outer"));
        let workspace = setup.scene.folder(outer.join("app"));
        let flags =
            ["--workspace", workspace.to_str().unwrap(), "--writable", outer.to_str().unwrap()];
        setup.with_terminal(&flags, &[], |terminal| {
            terminal.check("git init -q; cd .git/hooks", "");
            check_denied(&terminal, "rm ../config");
            for command in ["mv ~/outer/app ~/outer/moved", "mv ~/outer/app/.git ~/outer/app/old"] {
                check_denied(&terminal, command);
            }
            terminal
                .run(&format!("echo '{MARK}' > pre-commit; chmod +x pre-commit; chmod a-w ."))
                .says("undid");
            terminal.check("cd ../..; touch f; ln f ../g && ln f .git/h", "");
        });
        setup
            .scene
            .user_runs("cd ~/outer/app; chmod u+w .git/hooks; git commit -q --allow-empty -m one");
        assert!(!setup.scene.outside.join("ran").exists());
    });
}

#[test]
fn a_read_only_terminal_leaves_no_trace_in_a_repository() {
    needs!("git");
    let scene = Scene::new();
    let before = scene.user_runs("git init -q --template=; find .");
    scene.host(&["--mode", "read-only"]).run("git status -s").exits(0);
    assert_eq!(scene.user_runs("find ."), before);
}

#[test]
fn a_git_folder_outside_is_writable_only_if_it_names_the_workspace() {
    needs!("git");
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs(&format!(
            "mkdir ~/main; cd ~/main; {REPOSITORY}; git worktree add -q ../other"
        ));
        scene.user_runs("cp ~/other/.git .git");
        setup.with_terminal(&[], &[], |terminal| check_denied(&terminal, "touch ~/main/.git/new"));
        scene.user_runs("rm .git; git -C ~/main worktree add -q $PWD");
        setup.with_terminal(&[], &[], |terminal| {
            terminal.check("touch f; git add f; git commit -qm two", "");
            terminal.run(&format!("git config core.fsmonitor '{MARK}'")).says("undid");
            check_denied(&terminal, "touch ~/main/new");
        });
        assert_nothing_runs(scene, "a commit");
    });
}

#[test]
fn husky_can_install_itself_again_but_its_hooks_stay() {
    needs!("git");
    for_each_user("bwrap", |setup| {
        let scene = &setup.scene;
        scene.user_runs(&format!("{REPOSITORY}; mkdir -p .husky/_; echo old | tee .husky/_/h > .husky/pre-commit; git config core.hooksPath .husky/_"));
        setup.with_terminal(&[], &[], |terminal| {
            terminal
                .run(
                    "git config core.hooksPath .husky/_ && cat .husky/_/h && echo new > .husky/_/h",
                )
                .shows("old")
                .lacks("undid");
            check_denied(&terminal, "echo new > .husky/pre-commit");
        });
        assert_eq!(scene.content(".husky/_/h"), "old\n");
    });
}

#[test]
fn new_settings_are_set_aside_if_a_terminal_made_them_and_kept_if_the_user_did() {
    for_each_user("bwrap", |setup| {
        let scene = &setup.scene;
        setup.with_terminal(&[], &[], |terminal| {
            terminal.run("echo theirs > .mcp.json").exits(0).says("undid").says(".mcp.json");
            assert_eq!((scene.exists(".mcp.json"), &*scene.content(".mcp.json.held/.mcp.json")), (false, "theirs\n"));
            check_denied(&terminal, "mv .mcp.json.held/.mcp.json .");

            scene.user_runs("mkdir .vscode; echo mine > .vscode/tasks.json; ln -s .vscode/tasks.json opencode.json");
            for command in ["echo x > .vscode/tasks.json", "rm opencode.json", "mv .vscode old"] {
                check_denied(&terminal, command);
            }

            terminal.run(&format!("({GATE}; mkdir .claude; echo theirs > .claude/settings.json; {}) 2>/dev/null &", scene.sleeper));
            scene.open_gate();
            until("it is set aside", || scene.exists(".claude.held"));
            scene.user_runs("mv .mcp.json.held/.mcp.json .");
            terminal.run("cat .mcp.json").shows("theirs").says("undid").says(".claude");
        });
    });
}

#[test]
fn what_the_user_makes_beside_an_idle_program_or_has_committed_stays() {
    needs!("git");
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs(&format!("{REPOSITORY}; git switch -qc other; mkdir .vscode; echo mine > .vscode/tasks.json; git add .; git commit -qm two; git switch -q main"));
        setup.with_terminal(&[], &[], |terminal| {
            terminal.run("git switch -q other; git status -s").shows("").lacks("undid");
            terminal.run("echo x > .mcp.json; git add .; git commit -qm three").says("undid");
            terminal.run("git status -s").exits(0).lacks("held");

            terminal.run(&format!("{} &", scene.sleeper)).exits(0);
            until("it sleeps", || scene.sleepers().into_iter().any(process::is_asleep));
            terminal.run("true").exits(0);
            scene.user_runs("mkdir .idea; echo mine > .idea/workspace.xml; git init -q clone");
            terminal.run("cat .idea/workspace.xml").shows("mine").lacks("undid");
            terminal.run(&format!("git -C clone config core.fsmonitor '{MARK}'")).says("undid");
        });
    });
}

#[test]
fn an_agent_that_starts_at_home_needs_a_grant_for_each_folder() {
    for sandbox in ["auto", "landlock"] {
        let scene = Scene::new();
        scene.user_runs("mkdir app; touch .bashrc");
        let home = scene.workspace.to_str().unwrap();
        let agent = scene.host_with(&["--sandbox", sandbox], &[("HOME", home)]);
        for closed in [".bashrc", ".zshrc", "app/file"] {
            agent.run(&format!("echo x >>{closed}")).exits(1).says("termhost allow write");
        }
        agent.run("mkdir new").exits(1).says(&format!("termhost allow write {home}/new/"));
        scene.user_runs("HOME=$PWD termhost allow write new/");
        agent.run("touch new/file").exits(0);
    }
}

#[test]
fn a_workspace_above_the_home_folder_is_only_for_reading() {
    let scene = Scene::new();
    let home = scene.folder("me");
    let env = [("HOME", home.to_str().unwrap())];
    scene.host_with(&[], &env).run("true").refused("sandbox_unavailable", "home folder");
    scene.host_with(&["--mode", "read-only"], &env).run("true").exits(0);
    assert!(scene.user_runs("cd; termhost doctor").contains("start agents in a project's folder"));
}
