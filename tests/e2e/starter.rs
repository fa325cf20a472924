//! `termhost chat --init`, and the assistant that it writes.

mod file_tools;

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::support::model::{Answer, Model};
use crate::support::*;

#[test]
fn the_starters_readme_runs_as_written_and_its_tests_pass() {
    needs!("python3");
    let scene = Scene::new();
    let next_steps = succeeds(scene.command().args(["chat", "--init", "Bob's \"big\" $HOME"]));
    let readme = scene.content("Bob's \"big\" $HOME/README.md");
    let blocks = readme.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    // The one that names a real server gives way to the scripted model.
    let examples = String::from_iter(blocks.filter(|block| !block.starts_with("export ")));
    let enter = next_steps.lines().find(|line| line.starts_with("  cd ")).unwrap();
    for step in next_steps.lines().skip(2) {
        assert!(examples.contains(step.trim()), "{step} is not tried");
    }

    let model = Model::with(|_| Answer::text("noted"));
    let printed = succeeds(shell(&scene, &format!("{enter}\n{examples}")).envs(model.env()));
    for part in ["Usage: Bob-s-big-HOME", "--language", "noted", "\nOK\n"] {
        assert!(printed.contains(part), "no {part:?} in {printed}");
    }
    assert_eq!(model.requests().len(), 3, "the tests must use their own model");
}

#[test]
fn the_command_finds_its_notes_through_a_link() {
    let scene = Scene::new();
    let printed = succeeds(scene.command().args(["chat", "--init", "a/notes", "--json"]));
    let output = &serde_json::from_str::<Value>(&printed).unwrap()["output"];
    assert_eq!(output["command"], "a/notes/notes-assistant");
    symlink("a/notes/notes-assistant", scene.workspace.join("link")).unwrap();

    let model = Model::calling(&[("file_read", json!({ "path": "todo.md" }))]);
    let printed = succeeds(shell(&scene, "./link go").envs(model.env()));
    assert!(printed.contains("Book the train"), "{printed}");
}

#[test]
fn only_a_new_or_empty_folder_is_filled() {
    let scene = Scene::new();
    scene.folder("taken");
    scene.file("taken/README.md", "mine");
    for folder in [".", "taken", "taken/README.md", "absent/../taken"] {
        let ran = scene.command().args(["chat", "--init", folder]).output().unwrap();
        let complaint = String::from_utf8(ran.stderr).unwrap();
        assert!(
            ran.status.code() == Some(1) && complaint.contains("already exists"),
            "{complaint}"
        );
        assert_eq!(fs::read_dir(scene.workspace.join("taken")).unwrap().count(), 1);
        assert_eq!(scene.content("taken/README.md"), "mine");
        assert!(!scene.exists("README.md"));
    }

    succeeds(scene.command().args(["chat", "--init", "."]).current_dir(scene.folder("empty")));
    assert!(scene.content("empty/empty").contains("name = \"empty\""));
}

/// Runs a script in the scene, with `termhost` on PATH.
fn shell(scene: &Scene, script: &str) -> Command {
    let termhost = scene.command();
    let first = Path::new(termhost.get_program()).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([first].into_iter().chain(env::split_paths(&path))).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-ec", script]).current_dir(&scene.workspace).env_clear();
    shell.envs(termhost.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.env("PATH", path);
    shell
}

/// Returns stdout, and then stderr.
#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let ran = command.stdin(Stdio::null()).output().unwrap();
    let printed = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    assert!(ran.status.success(), "{printed}");
    printed
}
