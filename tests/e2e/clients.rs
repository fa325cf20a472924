//! `termhost install` for MCP clients, `termhost skill`, and the removal of both.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::{DirEntryExt, PermissionsExt, symlink};
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::support::{Scene, Value, json};

/// The real path, which is what an install writes.
static BINARY: LazyLock<String> = LazyLock::new(|| {
    fs::canonicalize(env!("CARGO_BIN_EXE_termhost")).unwrap().display().to_string()
});

fn run(scene: &Scene, words: &[&str]) -> Value {
    let output = scene.command().args(words).arg("--json").output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some((answer["status"] == "error").into()));
    answer
}

#[track_caller]
fn install(scene: &Scene, client: &str, outcome: &str) {
    let answer = run(scene, &["install", client]);
    assert_eq!(answer["output"]["outcome"], outcome, "{answer}");
}

#[track_caller]
fn uninstall(scene: &Scene, from: &str) {
    let output = scene.command().args(["uninstall", from]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn settings(scene: &Scene, client: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = scene.outside.join(match client {
        "claude" => ".claude.json",
        "codex" => ".codex/config.toml",
        "opencode" => ".config/opencode/opencode.jsonc",
        "gemini" => ".gemini/settings.json",
        _ => ".cursor/mcp.json",
    });
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    scene.file(path, content)
}

/// Settings without the binary's path and Codex's long list.
fn in_brief(text: &str) -> String {
    let text = text.replace(&*BINARY, "BIN");
    let Some((before, list)) = text.split_once("env_vars = [") else { return text };
    format!("{before}env_vars = […]{}", list.split_once(']').unwrap().1)
}

#[test]
fn an_install_adds_only_its_entry_and_an_uninstall_takes_it_away() {
    #[track_caller]
    fn check(client: &str, before: &str, after: &str) {
        for (bom, newline) in [("", "\n"), ("\u{feff}", "\r\n")] {
            let saved = |text: &str| format!("{bom}{}", text.replace('\n', newline));
            let scene = Scene::new();
            let path = settings(&scene, client, saved(before));
            install(&scene, client, "added");
            install(&scene, client, "unchanged");
            assert_eq!(in_brief(&scene.content(&path)), saved(after));
            uninstall(&scene, client);
            assert_eq!(scene.content(&path), saved(before));
        }
    }
    check(
        "claude",
        "{\n\t\"z\": 1.50,\n\t\"mcpServers\": {\n\t\t\"a\": {}\n\t}\n}",
        "{\n\t\"z\": 1.50,\n\t\"mcpServers\": {\n\t\t\"a\": {},\n\t\t\"termhost\": {\n\
         \t\t\t\"type\": \"stdio\",\n\t\t\t\"command\": \"BIN\",\n\t\t\t\"args\": [\"mcp\"]\n\
         \t\t}\n\t}\n}",
    );
    check(
        "opencode",
        r#"{"z":1,"mcp":{"a":{}}}"#,
        r#"{"z":1,"mcp":{"termhost":{"type":"local","command":["BIN","mcp"]},"a":{}}}"#,
    );
    check(
        "opencode",
        "// é\n{\n \"mcp\": {\n  \"servers\": {\n   \"a\": {}, // mine\n  },\n },\n}\n",
        "// é\n{\n \"mcp\": {\n  \"servers\": {\n   \"a\": {}, // mine\n   \"termhost\": {\n    \
         \"type\": \"local\",\n    \"command\": [\"BIN\", \"mcp\"],\n   },\n  },\n },\n}\n",
    );
    check(
        "codex",
        "a.x = 1\nb = 'é' # mine\na.y = 2\n[mcp_servers.a]\n# last\n",
        "a.x = 1\nb = 'é' # mine\na.y = 2\n[mcp_servers.a]\n# last\n\n\
         [mcp_servers.termhost]\ncommand = \"BIN\"\nargs = [\"mcp\"]\nenv_vars = […]\n",
    );
    check(
        "codex",
        "mcp_servers = { a = {} }\n",
        "mcp_servers = { termhost = { command = \"BIN\", args = [\"mcp\"], env_vars = […] }, \
         a = {} }\n",
    );
    check(
        "gemini",
        r#"{"ui":{},"mcpServers":{"a":{}}}"#,
        concat!(
            r#"{"ui":{},"mcpServers":{"termhost":{"#,
            r#""env":{"SSH_AUTH_SOCK":"$SSH_AUTH_SOCK","GOPRIVATE":"$GOPRIVATE","#,
            r#""NODE_EXTRA_CA_CERTS":"$NODE_EXTRA_CA_CERTS"},"#,
            r#""type":"stdio","command":"BIN","args":["mcp"]},"a":{}}}"#,
        ),
    );
}

#[test]
fn an_upgrade_keeps_the_users_settings_and_another_program() {
    for (client, text) in [
        ("cursor", r#"{"mcpServers":{"termhost":{"command":"OLD","args":["mcp","--login"]}}}"#),
        ("opencode", r#"{"mcp":{"termhost":{"command":["OLD", "mcp", /* mine */ "--login"]}}}"#),
        ("codex", "[mcp_servers.termhost]\ncommand = \"OLD\" # mine\nargs = ['mcp', '--login']"),
    ] {
        let scene = Scene::new();
        let path = settings(&scene, client, text.replace("OLD", "/old/termhost"));
        install(&scene, client, "updated");
        let after = in_brief(&scene.content(&path)).replace("\nenv_vars = […]", "");
        assert_eq!(after, text.replace("OLD", "BIN"));

        settings(&scene, client, text.replace("OLD", "ssh"));
        install(&scene, client, "kept");
        uninstall(&scene, client);
        assert_eq!(scene.content(&path), text.replace("OLD", "ssh"));
    }
}

#[test]
fn an_upgrade_has_codex_pass_on_what_a_shell_needs() {
    let table = "[mcp_servers.termhost]\ncommand = 'BIN'";
    for (text, own) in [
        (format!("{table}\nargs = ['mcp'] # mine\n[b]\n"), None),
        (format!("{table}\nenv_vars = ['MINE', 'JAVA_HOME']"), Some(json!("MINE"))),
        (format!("{table}\nenv_vars = [ # mine\n'MINE'\n]"), Some(json!("MINE"))),
        (format!("{table}\nenv_vars = [{{ name = 'CI' }}]"), Some(json!({ "name": "CI" }))),
        (format!("{table}\nenv_vars = []"), None),
        ("[mcp_servers]\n termhost.command = 'BIN'\na = {}".to_owned(), None),
        ("[mcp_servers]\ntermhost = { command = 'BIN' }".to_owned(), None),
    ] {
        let scene = Scene::new();
        let path = settings(&scene, "codex", text.replace("BIN", &BINARY));
        install(&scene, "codex", "updated");
        install(&scene, "codex", "unchanged");
        let after = scene.content(path);
        let file: Value = toml::from_str(&after).unwrap();
        let entry = &file["mcp_servers"]["termhost"];
        let count =
            |it: Value| entry["env_vars"].as_array().unwrap().iter().filter(|x| **x == it).count();
        for name in ["SSH_AUTH_SOCK", "VIRTUAL_ENV", "JAVA_HOME", "https_proxy", "TERMHOST_HOME"] {
            assert_eq!(count(name.into()), 1, "{name} in {after}");
        }
        assert!(own.is_none_or(|own| count(own) == 1), "{after}");
        assert_eq!(after.contains("# mine"), text.contains("# mine"));
        assert!(!after.contains("approv"), "approval is the user's to give");
    }
}

#[test]
fn an_upgrade_keeps_the_users_own_variables_for_gemini() {
    let scene = Scene::new();
    let entry = json!({ "command": *BINARY, "env": { "SSH_AUTH_SOCK": "/mine", "A": "1" } });
    let path =
        settings(&scene, "gemini", json!({ "mcpServers": { "termhost": entry } }).to_string());
    install(&scene, "gemini", "updated");
    let file: Value = serde_json::from_str(&scene.content(path)).unwrap();
    let env = &file["mcpServers"]["termhost"]["env"];
    assert_eq!([&env["SSH_AUTH_SOCK"], &env["A"], &env["GOPRIVATE"]], ["/mine", "1", "$GOPRIVATE"]);
}

#[test]
fn an_uninstall_finds_every_part_of_a_toml_entry() {
    for (before, after) in [
        (
            "# a\n[mcp_servers.termhost]\ncommand = 'termhost'\nargs = [\n'mcp',\n]\n# b\n[b]\n\
             [mcp_servers.termhost.env]\nA = '1'",
            "# a\n# b\n[b]\n",
        ),
        ("[mcp_servers]\ntermhost.command = 'termhost'\na = {}\n", "[mcp_servers]\na = {}\n"),
        (
            "mcp_servers = { a = {}, termhost = { command = 'termhost' } }",
            "mcp_servers = { a = {} }",
        ),
    ] {
        let scene = Scene::new();
        let path = settings(&scene, "codex", before);
        uninstall(&scene, "codex");
        assert_eq!(scene.content(path), after);
    }
}

#[test]
fn an_uninstall_finishes_though_its_reader_has_left() {
    let scene = Scene::new();
    let entry = r#"{"mcpServers":{"termhost":{"command":"termhost"}}}"#;
    let paths = ["claude", "cursor"].map(|client| settings(&scene, client, entry));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = scene.command().arg("uninstall").stdout(writer).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(paths.iter().all(|path| !scene.content(path).contains("termhost")));
}

#[test]
fn a_malformed_file_is_refused_and_left_alone() {
    for (client, content, cause) in [
        ("claude", &b"{\n\"a\": 1\n\"b\": 2}"[..], "on line 2"),
        ("claude", b"{\n\"a\": \"\xe9\"}", "line 2 is not UTF-8"),
        ("cursor", b"[]", "one JSON object"),
        ("opencode", b"{\"mcp\": []}", "\"mcp\" should be an object"),
        ("codex", b"a = 1\n[b\n", "line 2"),
        ("codex", b"[[mcp_servers]]", "should be a table"),
        (
            "codex",
            b"[mcp_servers.termhost]\ncommand = 'termhost'\nenv_vars = 1",
            "should be a list",
        ),
        ("codex", b"mcp_servers = { termhost.command = 'termhost' }", "by hand"),
    ] {
        let scene = Scene::new();
        let path = settings(&scene, client, content);
        let answer = run(&scene, &["install", client]);
        assert!(answer["error"]["message"].as_str().unwrap().contains(cause), "{answer}");
        assert_eq!(fs::read(path).unwrap(), content);
    }
}

#[test]
fn a_linked_file_keeps_its_link_and_permissions() {
    let scene = Scene::new();
    let (link, target) = (scene.outside.join(".claude.json"), scene.file("dotfile", ""));
    symlink("../workspace/dotfile", &link).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    install(&scene, "claude", "added");
    assert!(link.is_symlink());
    assert!(scene.content(&target).contains(&*BINARY));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(scene.workspace.read_dir().unwrap().count(), 1);
}

#[test]
fn an_install_leaves_the_first_start_nothing_to_compile() {
    let scene = Scene::fresh();
    install(&scene, "codex", "added");
    let compiled = || {
        let entries = scene.termhost_home().join("compiled").read_dir();
        let stamp = |entry: fs::DirEntry| (entry.path(), entry.ino());
        BTreeSet::from_iter(entries.unwrap().map(|entry| stamp(entry.unwrap())))
    };
    let before = compiled();
    scene.host(&[]).call("list", json!({})).ok();
    assert!(!before.is_empty());
    assert_eq!(compiled(), before);
}

#[test]
fn variables_move_the_settings() {
    for (client, variable, file) in [
        ("claude", "CLAUDE_CONFIG_DIR", "moved/.claude.json"),
        ("codex", "CODEX_HOME", "moved/config.toml"),
        ("gemini", "GEMINI_CLI_HOME", "moved/.gemini/settings.json"),
        ("opencode", "XDG_CONFIG_HOME", "moved/opencode/opencode.json"),
        ("opencode", "OPENCODE_CONFIG_DIR", "moved/opencode.json"),
    ] {
        let scene = Scene::new();
        scene.command().args(["install", client]).env(variable, "moved").output().unwrap();
        assert!(scene.content(file).contains(&*BINARY));
    }
}

#[test]
fn the_entry_for_cursor_works_in_the_project_wherever_it_starts() {
    let scene = Scene::new();
    install(&scene, "cursor", "added");
    let project = scene.folder("project");
    let text = scene.content(scene.outside.join(".cursor/mcp.json"));
    let file: Value = serde_json::from_str(&text.replace("${workspaceFolder}", "project")).unwrap();
    assert_eq!(file["mcpServers"]["termhost"]["args"], json!(["mcp", "--workspace", "project"]));
    let terminal = scene.host(&["--workspace", "project"]).open(json!({}));
    terminal.send("touch here");
    assert!(project.join("here").exists());
}

#[test]
fn the_skill_follows_an_install_for_claude() {
    let scene = Scene::new();
    install(&scene, "claude", "added");
    run(&scene, &["skill", "install"]);
    assert!(scene.outside.join(".claude/skills/termhost/SKILL.md").exists());
}

#[test]
fn the_skill_goes_to_the_agents_in_use_and_spares_the_users_own() {
    let scene = Scene::new();
    assert_eq!(run(&scene, &["skill", "install"])["status"], "error");
    let skill = |folder| scene.outside.join(folder).join("skills/termhost/SKILL.md");
    scene.folder(scene.outside.join(".codex"));
    scene.folder(scene.outside.join(".gemini"));
    scene.folder(scene.outside.join(".hermes"));
    run(&scene, &["skill", "install"]);
    assert!(scene.content(skill(".agents")).starts_with("---\nname: termhost\n"));
    assert!(skill(".gemini").exists() && skill(".hermes").exists() && !skill(".claude").exists());

    scene.file(skill(".hermes"), "mine");
    assert_eq!(
        run(&scene, &["skill", "install", "hermes"])["output"]["skills"][0]["outcome"],
        "kept"
    );
    uninstall(&scene, "skill");
    assert!(!skill(".agents").parent().unwrap().exists());
    assert_eq!(scene.content(skill(".hermes")), "mine");
}
