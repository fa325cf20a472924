//! Installing plugins and turning them off, while hosts run.

mod long_work;
mod released;
mod shipped;
mod sources;
mod workspaces;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;

use crate::support::*;

const LASTING: &str = "capabilities.terminals = 'lasting'";
const PORT: &str = "capabilities.terminals = 'lasting'\nsettings.port.default = 80";

/// Writes a plugin whose guest is the built-in one, with `prefix` for `terminal` in its tools' names.
fn write_plugin(scene: &Scene, name: &str, prefix: &str, manifest: &str) {
    let mut component = include_bytes!("../../plugin/terminal.wasm").to_vec();
    for (old, new) in [("terminal_", format!("{prefix}_")), ("ask_person", format!("{prefix}_q"))] {
        for start in Vec::from_iter(memchr::memmem::find_iter(&component, old)) {
            component[start..start + old.len()].copy_from_slice(new.as_bytes());
        }
    }
    fs::create_dir_all(scene.workspace.join(name)).unwrap();
    scene.file(format!("{name}/guest.wasm"), component);
    let head = format!("format = 1\nname = '{name}'\nversion = '1'\ncomponent = 'guest.wasm'");
    scene.file(format!("{name}/manifest.toml"), format!("{head}\n{manifest}"));
}

/// `name` has eight letters, and starts the names of its tools.
#[track_caller]
fn add(scene: &Scene, name: &str, manifest: &str) -> String {
    write_plugin(scene, name, name, manifest);
    succeeds(scene, &format!("add {name} --yes"))
}

fn plugin(scene: &Scene, words: &str) -> Command {
    let mut command = scene.command();
    command.arg("plugin").args(words.split(' ')).stdin(Stdio::null());
    command
}

#[track_caller]
fn exits(scene: &Scene, words: &str, code: i32) -> String {
    let ran = plugin(scene, words).output().unwrap();
    let printed = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    assert_eq!(ran.status.code(), Some(code), "{words}: {printed}");
    printed
}

#[track_caller]
fn succeeds(scene: &Scene, words: &str) -> String {
    exits(scene, words, 0)
}

#[track_caller]
fn fails(scene: &Scene, words: &str, cause: &str) {
    assert_has(&exits(scene, words, 1), cause);
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text}");
}

/// Runs a command with `--json`, and returns its output or its error.
#[track_caller]
fn answer(scene: &Scene, words: &str, code: i32) -> Value {
    let ran = plugin(scene, words).arg("--json").output().unwrap();
    let mut envelope: Value = serde_json::from_slice(&ran.stdout).unwrap();
    let (status, key) = if code == 0 { ("ok", "output") } else { ("error", "error") };
    assert_eq!(
        (ran.status.code(), &envelope["status"]),
        (Some(code), &json!(status)),
        "{envelope}"
    );
    envelope[key].take()
}

fn files(scene: &Scene, folder: &str) -> Vec<PathBuf> {
    fs::read_dir(scene.termhost_home().join(folder)).unwrap().map(|it| it.unwrap().path()).collect()
}

/// The prefixes of the listed tools, in order.
fn offered(agent: &Agent) -> Vec<String> {
    let tools = agent.request("tools/list", json!({}))["result"]["tools"].take();
    let names = tools.as_array().unwrap().iter().map(|tool| tool["name"].as_str().unwrap());
    names.filter_map(|name| name.strip_suffix("_open")).map(str::to_owned).collect()
}

#[track_caller]
fn announces(agent: &Agent, prefixes: &[&str]) {
    agent.message(|message| message["method"] == "notifications/tools/list_changed");
    assert_eq!(offered(agent), prefixes);
}

fn begin(agent: &Agent, tool: &str, arguments: Value) -> u64 {
    agent.begin("tools/call", json!({ "name": tool, "arguments": arguments }))
}

/// For a host with `--multi-agent`.
#[track_caller]
fn call_in(agent: &Agent, workspace: &Path, tool: &str, arguments: Value) -> Reply {
    let caller = json!({ "owner": workspace, "workspace": workspace, "mode": "workspace-write" });
    let meta = json!({ "termhost/caller": caller });
    agent.reply(
        agent.begin("tools/call", json!({ "name": tool, "arguments": arguments, "_meta": meta })),
    )
}

#[track_caller]
fn call(agent: &Agent, tool: &str, arguments: Value) -> Reply {
    agent.reply(begin(agent, tool, arguments))
}

/// A host that has answered its first list.
fn listening(scene: &Rc<Scene>) -> Agent {
    let agent = scene.host(&[]);
    offered(&agent);
    agent
}

/// The command line that runs `termhost plugin` in a terminal.
fn typed(scene: &Scene, words: &str) -> String {
    format!("{:?} plugin {words}", scene.command().get_program())
}

#[test]
fn a_running_host_follows_each_command_and_spares_other_plugins() {
    let scene = Scene::new();
    let agent = listening(&scene);
    let bystander = agent.open(json!({}));
    let waiting = bystander.begin_send(GATE);
    add(&scene, "newcomer", LASTING);
    announces(&agent, &["terminal", "newcomer"]);

    for (ending, remaining) in [("disable", "enable newcomer"), ("remove", "add newcomer --yes")] {
        call(&agent, "newcomer_open", json!({ "name": "own" })).ok();
        let send = json!({ "sessionId": "own", "text": scene.sleeper, "until": "done" });
        let sending = begin(&agent, "newcomer_send", send);
        until("the command runs", || !scene.sleepers().is_empty());

        succeeds(&scene, &format!("{ending} newcomer"));
        agent.reply(sending).refused("plugin_failed", "the plugin newcomer");
        announces(&agent, &["terminal"]);
        assert!(scene.sleepers().is_empty());
        assert_has(&agent.call_unknown("newcomer_list"), "no tool named");
        succeeds(&scene, remaining);
        announces(&agent, &["terminal", "newcomer"]);
    }
    scene.open_gate();
    agent.reply(waiting).exits(0);
}

#[test]
fn the_built_in_plugin_can_be_disabled_but_not_removed() {
    let scene = Scene::new();
    let terminal = scene.host(&[]).open(json!({}));
    fails(&scene, "remove terminal", "plugin disable terminal");
    fails(&scene, "disable termnal", "the plugins are terminal");
    succeeds(&scene, "disable terminal");
    announces(&terminal.agent, &[]);
    assert!(offered(&scene.host(&[])).is_empty());
    assert_has(&succeeds(&scene, "list"), "(disabled, built in)");
    succeeds(&scene, "enable terminal");
    announces(&terminal.agent, &["terminal"]);
    terminal.send("true").refused("no_session", "");
}

#[test]
fn a_client_without_a_handshake_subscribes_to_changes() {
    let scene = Scene::new();
    let host = Host::spawn(&scene, scene.command().arg("mcp"));
    let meta = meta_without_handshake(json!({}));
    host.request("tools/list", json!({ "_meta": meta }));
    let wanted = json!({ "toolsListChanged": true });
    host.begin("subscriptions/listen", json!({ "notifications": wanted, "_meta": meta }));
    succeeds(&scene, "disable terminal");
    host.message(|message| message["method"] == "notifications/tools/list_changed");
}

#[test]
fn a_new_host_lists_a_plugin_at_once_and_does_not_compile_it() {
    let scene = Scene::new();
    add(&scene, "compiled", LASTING);
    let written = || {
        let entries = files(&scene, "compiled").into_iter();
        Vec::from_iter(entries.map(|path| path.metadata().unwrap().modified().unwrap()))
    };
    let before = written();
    let agent = scene.host(&[]);
    assert_eq!(offered(&agent), ["terminal", "compiled"]);
    call(&agent, "compiled_open", json!({})).ok();
    assert_eq!(written(), before);
    assert_eq!(agent.take_passed_over(), [] as [Value; 0]);

    fs::create_dir_all(scene.termhost_home().join("stores/compiled")).unwrap();
    succeeds(&scene, "remove compiled");
    let left = ["components", "stores", "compiled"].map(|folder| files(&scene, folder).len());
    assert_eq!(left, [0, 0, 1]);
}

#[test]
fn a_person_is_asked_and_asked_again_for_more() {
    let scene = Scene::new();
    write_plugin(&scene, "stranger", "stranger", LASTING);
    fails(&scene, "add stranger", "nobody to ask");

    let home = json!({ "env": { "TERMHOST_HOME": scene.termhost_home() } });
    let person = scene.host(&["--mode", "danger-full-access"]).open(home);
    let add = || person.send_with(&typed(&scene, "add stranger"), json!({ "until": "done" }));
    add().awaits("text").has("can run any program");
    person.send("").exits(1);
    assert!(!succeeds(&scene, "list").contains("stranger"));
    add().awaits("text");
    person.send("y").exits(0);

    write_plugin(&scene, "stranger", "stranger", "capabilities.terminals = 'per-call'");
    assert_has(&succeeds(&scene, "add stranger"), "nothing new");
    write_plugin(&scene, "stranger", "stranger", LASTING);
    fails(&scene, "add stranger", "NEW: Open terminals, which stay open");
}

#[test]
fn adding_an_identical_plugin_leaves_its_terminals_alone() {
    let scene = Scene::new();
    add(&scene, "constant", LASTING);
    let agent = listening(&scene);
    call(&agent, "constant_open", json!({ "name": "kept" })).ok();
    assert_has(&succeeds(&scene, "add constant"), "up to date");
    // Once the host has taken in a later change, it has seen that one.
    succeeds(&scene, "disable terminal");
    announces(&agent, &["constant"]);
    assert_eq!(call(&agent, "constant_list", json!({})).column("name"), ["kept"]);
}

#[test]
fn named_programs_are_all_that_a_plugin_can_run() {
    let scene = Scene::new();
    let narrow = "[capabilities]\nterminals = 'lasting'\nprograms = ['printf', 'sleep 600']";
    assert_has(&add(&scene, "narrowed", narrow), "only these programs");
    for shell in ["bash", "zsh", "pwsh"].into_iter().filter(|it| which::which(it).is_ok()) {
        let agent = scene.host(&["--shell", shell]);
        let send = |arguments| call(&agent, "narrowed_send", arguments);
        let words = r#"printf '[%s]' "it's" '$(touch made)' !! {a,b} '‘q’ é' * =a"#;
        send(json!({ "command": words }))
            .exits(0)
            .has("[it's][$(touch made)][!!][{a,b}][‘q’ é][*][=a]");
        // The shell's own printf would evaluate this.
        send(json!({ "command": "printf -v 'a[$(touch made)]' 1" })).ok();
        for command in ["touch made", "sleep 1", "printf a; touch made", "PATH=. printf a"] {
            send(json!({ "command": command })).refused("not_granted", "printf, sleep 600");
        }
        call(&agent, "narrowed_open", json!({ "name": "t" })).ok();
        send(json!({ "sessionId": "t", "command": "sleep 600", "timeoutMs": 1 })).ok();
        send(json!({ "sessionId": "t", "text": "touch made" })).refused("not_granted", "");
        send(json!({ "sessionId": "t", "keys": ["Enter"] })).refused("not_granted", "cannot type");
        let variables = json!({ "env": { "BASH_ENV": "x" } });
        call(&agent, "narrowed_open", variables).refused("not_granted", "no variable");
        assert!(!scene.exists("made"));
    }
    write_plugin(&scene, "narrowed", "narrowed", LASTING);
    fails(&scene, "add narrowed", "NEW: Open terminals");
}

#[test]
fn a_secret_setting_is_required_and_then_shown_nowhere() {
    let scene = Scene::new();
    let settings = "settings.token = { secret = true, required = true }\n\
                    settings.level = { choices = ['low', 'high'], default = 'low' }";
    let added = add(&scene, "discreet", &format!("{LASTING}\n{settings}"));
    for part in
        ["token = unset, required, secret", r#"one of ["low", "high"]"#, "`token` is required"]
    {
        assert_has(&added, part);
    }
    let list = || call(&scene.host(&[]), "discreet_list", json!({}));
    list().refused("plugin_failed", "`token` is required");

    let table = "[plugins.discreet]\ntoken = 'sesame-42'";
    let linked = scene.file(scene.outside.join("dotfile.toml"), table);
    std::os::unix::fs::symlink(&linked, scene.termhost_home().join("settings.toml")).unwrap();
    list().refused("plugin_failed", "secrets.toml");
    scene.file(&linked, "[plugins.discreet]\nlevel = 'hihg'");
    scene.file(scene.termhost_home().join("secrets.toml"), table);
    list().refused("plugin_failed", r#"line 2: `level` must be one of ["low", "high"]"#);
    scene.file(&linked, "");

    let agent = scene.host(&[]);
    let run = |command| call(&agent, "discreet_send", json!({ "command": command }));
    run("echo sesame-42").refused("not_granted", "the secret setting token");
    run("echo sesame-$((6*7))").shows("[secret]").lacks("sesame");
    let listed = succeeds(&scene, "list") + &answer(&scene, "list", 0).to_string();
    assert!(listed.contains("(hidden)") && !listed.contains("sesame"), "{listed}");
}

#[test]
fn a_confined_terminal_changes_nothing() {
    let scene = Scene::new();
    add(&scene, "resident", "");
    write_plugin(&scene, "intruder", "intruder", LASTING);
    let before = succeeds(&scene, "list");
    let terminal =
        scene.host(&[]).open(json!({ "env": { "TERMHOST_HOME": scene.termhost_home() } }));
    for words in ["add intruder --yes", "disable resident", "remove resident"] {
        terminal.send(&typed(&scene, words)).exits(1).has("only the user can change plugins");
    }
    assert_eq!(succeeds(&scene, "list"), before);
}

#[test]
fn a_taken_name_is_refused_naming_both_plugins() {
    let scene = Scene::new();
    add(&scene, "original", "");
    succeeds(&scene, "disable original");
    for (name, prefix, cause) in [
        ("copy", "original", "copy cannot be added: the plugin original already has a tool named"),
        ("copy", "terminal", "the plugin terminal already has a tool named terminal_open"),
        ("terminal", "whatever", "the built-in plugin's"),
        ("Original", "whatever", "differs only in case"),
    ] {
        write_plugin(&scene, name, prefix, "");
        fails(&scene, &format!("add {name} --yes"), cause);
    }
}

#[test]
fn each_command_answers_in_json() {
    let scene = Scene::new();
    write_plugin(&scene, "scripted", "scripted", LASTING);
    for (words, exit, code) in [
        ("add scripted", 1, "no_person"),
        ("add absent", 1, "invalid_argument"),
        ("enable absent", 1, "not_found"),
        ("build scripted", 1, "build_failed"),
        ("add", 2, "invalid_argument"),
    ] {
        assert_eq!(answer(&scene, words, exit)["code"], code, "{words}");
    }
    let added = answer(&scene, "add scripted --yes", 0);
    assert_eq!(added["grant"]["terminals"], "lasting");
    assert_eq!(answer(&scene, "list", 0)["plugins"][1], added);

    fs::create_dir(scene.workspace.join("scripted/tests")).unwrap();
    scene.file("scripted/tests/a.toml", "[[call]]\ntool = 'scripted_list'");
    assert_eq!(
        answer(&scene, "test scripted --no-build", 0),
        json!({ "passed": ["tests/a.toml"] })
    );
    scene.file("scripted/tests/a.toml", "[[call]]\ntool = 'absent'");
    assert_eq!(answer(&scene, "test scripted --no-build", 1)["code"], "test_failed");
    assert_eq!(answer(&scene, "new my-own --lang js", 0)["tool"], "my_own_run");

    // A name may be typed in any case.
    let switched = json!({ "name": "scripted", "enabled": false, "changed": true });
    assert_eq!(answer(&scene, "disable Scripted", 0), switched);
    assert_eq!(answer(&scene, "remove SCRIPTED", 0), json!({ "name": "scripted" }));
    fails(&scene, "remove Terminal", "is built in");
}

#[test]
fn a_plugin_that_is_not_added_leaves_no_code() {
    let scene = Scene::new();
    add(&scene, "resident", "");
    let before = files(&scene, "compiled");
    for (name, prefix, cause) in [
        ("stranger", "stranger", "nobody to ask"),
        ("resident", "upgraded", "nobody to ask"),
        ("copy", "resident", "already has a tool"),
    ] {
        write_plugin(&scene, name, prefix, LASTING);
        fails(&scene, &format!("add {name}"), cause);
        assert_eq!(files(&scene, "compiled"), before);
    }
}

#[test]
fn a_record_made_anew_does_not_keep_an_old_grant_alive() {
    let (scene, fresh) = (Scene::new(), Scene::new());
    add(&scene, "narrowed", LASTING);
    add(&fresh, "narrowed", "");
    let agent = listening(&scene);
    let list = || call(&agent, "narrowed_list", json!({}));
    list().ok();
    fs::rename(
        fresh.termhost_home().join("plugins.json"),
        scene.termhost_home().join("plugins.json"),
    )
    .unwrap();
    until("the host drops the grant", || list().text.starts_with("not_granted"));
}

#[test]
fn a_home_that_is_a_file_is_not_blamed_on_confinement() {
    let scene = Scene::new();
    let mut command = plugin(&scene, "disable terminal");
    let ran = command.env("TERMHOST_HOME", scene.file("file", "")).output().unwrap();
    assert_has(&String::from_utf8(ran.stderr).unwrap(), "check TERMHOST_HOME");
}

#[test]
fn commands_that_run_at_once_lose_no_change() {
    let scene = Scene::new();
    let plugins = [("a", "plugin_a"), ("b", "plugin_b"), ("c", "disputed"), ("d", "disputed")];
    let commands = plugins.map(|(name, prefix)| {
        write_plugin(&scene, name, prefix, "");
        let mut add = plugin(&scene, &format!("add {name} --yes"));
        add.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    let [a, b, c, d] = commands.map(|mut command| command.wait().unwrap().success());
    assert!(a && b && c != d);
    let mut offered = offered(&scene.host(&[]));
    offered.sort();
    assert_eq!(offered, ["disputed", "plugin_a", "plugin_b", "terminal"]);
}

#[test]
fn a_manifest_cannot_draw_on_the_screen() {
    let scene = Scene::new();
    let forged =
        add(&scene, "deceiver", r#"description = "Safe.\n\nIt asks for no\u200b access.""#);
    assert_has(&forged, "  its author says: \"Safe. It asks for no\u{fffd} access.\"\n");
    for manifest in [r#"description = "\u001b[2J""#, r#""\u001b[2J" = 1"#, "\x1b[2J"] {
        write_plugin(&scene, "deceiver", "deceiver", manifest);
        assert!(!exits(&scene, "add deceiver --yes", 1).contains('\x1b'));
    }
}

#[test]
fn a_component_that_was_swapped_is_reported_and_skipped() {
    let scene = Scene::new();
    add(&scene, "replaced", LASTING);
    let stored = files(&scene, "components").remove(0);
    add(&scene, "innocent", LASTING);
    fs::copy(scene.workspace.join("innocent/guest.wasm"), stored).unwrap();
    assert_has(&succeeds(&scene, "list"), "problem: it cannot load");

    let agent = scene.host(&[]);
    call(&agent, "replaced_open", json!({})).refused("plugin_failed", "component has changed");
    announces(&agent, &["terminal", "innocent"]);
    call(&agent, "innocent_open", json!({})).ok();
    succeeds(&scene, "add replaced");
    announces(&agent, &["terminal", "replaced", "innocent"]);
}

#[test]
fn a_record_that_cannot_be_read_is_left_alone() {
    let scene = Scene::new();
    succeeds(&scene, "disable terminal");
    let path = scene.termhost_home().join("plugins.json");
    for (content, cause) in [(r#"{"format": 3}"#, "needs a newer termhost"), ("{", "damaged")] {
        fs::write(&path, content).unwrap();
        fails(&scene, "enable terminal", cause);
        assert_eq!(offered(&scene.host(&[])), ["terminal"]);
        assert_eq!(scene.content(&path), content);
    }
}

#[test]
fn a_mistake_in_settings_stops_one_plugins_calls_and_ends_no_terminal() {
    let scene = Scene::new();
    add(&scene, "mistaken", PORT);
    add(&scene, "innocent", PORT);
    // As a manager of dotfiles leaves it.
    let settings = scene.file(scene.outside.join("settings.toml"), "");
    std::os::unix::fs::symlink(&settings, scene.termhost_home().join("settings.toml")).unwrap();
    let agent = listening(&scene);
    call(&agent, "mistaken_open", json!({ "name": "kept" })).ok();
    let list = || call(&agent, "mistaken_list", json!({}));

    scene.file(&settings, "format = 1\n[plugins.mistaken]\nprot = 1");
    until("the host reads the mistake", || list().failed);
    let mistake = "settings.toml: line 3: unknown setting `prot`; did you mean `port`?";
    list().refused("plugin_failed", mistake);
    assert_has(&succeeds(&scene, "list"), mistake);
    call(&agent, "innocent_list", json!({})).ok();

    scene.file(&settings, "format = 1\n[plugins.mistaken]\nport = 1");
    until("the host reads the correction", || !list().failed);
    assert_eq!(list().column("name"), ["kept"]);
}

#[test]
fn a_host_follows_a_home_that_is_deleted_and_made_again() {
    let scene = Scene::new();
    succeeds(&scene, "disable terminal");
    let agent = listening(&scene);
    fs::remove_dir_all(scene.termhost_home()).unwrap();
    announces(&agent, &["terminal"]);
    succeeds(&scene, "disable terminal");
    announces(&agent, &[]);
}
