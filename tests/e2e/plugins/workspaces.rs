//! Plugins that are on, or set, differently from one workspace to the next.

use super::*;

#[test]
fn turning_a_plugin_off_in_one_workspace_spares_the_others() {
    let scene = Scene::new();
    let [one, two] = ["one", "two"].map(|name| scene.folder(name));
    add(&scene, "selected", LASTING);
    let agent = scene.host(&["--multi-agent"]);
    for workspace in [&one, &two] {
        let start = json!({ "command": scene.sleeper, "timeoutMs": 1 });
        call_in(&agent, workspace, "selected_send", start).ok();
    }
    until("both commands run", || scene.sleepers().len() == 2);
    succeeds(&scene, "disable selected --workspace one");
    until("one command ends", || scene.sleepers().len() == 1);
    call_in(&agent, &one, "selected_list", json!({}))
        .refused("not_granted", "off in this workspace");
    assert_eq!(call_in(&agent, &two, "selected_list", json!({})).column("state"), ["running"]);

    std::os::unix::fs::symlink(&one, scene.workspace.join("link")).unwrap();
    assert_eq!(offered(&scene.host(&["--workspace", "link"])), ["terminal"]);
    assert_has(&succeeds(&scene, "list"), &format!("disabled in: {}", one.display()));
}

#[test]
fn a_plugin_can_be_added_for_one_workspace() {
    let scene = Scene::new();
    scene.folder("one");
    write_plugin(&scene, "selected", "selected", "");
    succeeds(&scene, "add selected --yes --workspace one");
    assert_eq!(offered(&scene.host(&[])), ["terminal"]);
    assert_eq!(offered(&scene.host(&["--workspace", "one"])), ["terminal", "selected"]);

    succeeds(&scene, "disable selected --workspace one");
    assert_has(&succeeds(&scene, "enable selected"), "now enabled, except in ");
    assert_has(&succeeds(&scene, "add selected"), "its tools, except in ");
    assert_has(&succeeds(&scene, "add selected --workspace one"), "offer its tools.");
    assert_eq!(offered(&scene.host(&[])), ["terminal", "selected"]);
}

#[test]
fn the_nearest_workspaces_setting_wins() {
    let scene = Scene::new();
    let [outer, inner, other] = ["a", "a/b", "ab"].map(|name| scene.folder(name));
    succeeds(&scene, "add dev-server --yes");
    let table = |prefix: String, word: &str| {
        format!("[{prefix}plugins.dev-server]\ncommand = 'echo {word}'\n")
    };
    let within = |folder: &Path| format!("workspaces.{folder:?}.");
    let tables =
        [table(within(&inner), "inner"), table(within(&outer), "outer"), table("".into(), "plain")];
    scene.file(scene.termhost_home().join("settings.toml"), tables.concat());
    let agent = scene.host(&["--multi-agent"]);
    for (workspace, word) in [(inner, "inner"), (outer, "outer"), (other, "plain")] {
        call_in(&agent, &workspace, "dev_server_start", json!({})).says(word);
    }
}
