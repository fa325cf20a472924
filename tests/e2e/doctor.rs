//! `termhost doctor`, and shell completions.

use std::fs;
use std::process::Command;

use crate::support::{Scene, Value, needs};

#[test]
fn doctor_names_the_sandbox_and_its_strength() {
    needs!("bwrap");
    for (asked, level, detail) in
        [("auto", "ok", "bwrap, with full"), ("landlock", "note", "landlock, with partial")]
    {
        let scene = Scene::new();
        let ran = scene.command().args(["doctor", "--json", "--sandbox", asked]).output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
        let answer: Value = serde_json::from_slice(&ran.stdout).unwrap();
        let findings = answer["output"]["findings"].as_array().unwrap();
        let about = |subject: &str| findings.iter().find(|it| it["subject"] == subject).unwrap();
        assert_eq!(about("bash")["level"], "ok");
        assert_eq!(about("plugin terminal")["level"], "ok");
        assert_eq!(about("sandbox")["level"], level);
        assert!(about("sandbox")["detail"].as_str().unwrap().starts_with(detail), "{answer}");
    }
}

#[test]
fn doctor_gives_the_fix_for_each_problem() {
    let scene = Scene::new();
    let profile = scene.outside.join(".dsh/profiles/web");
    fs::create_dir_all(&profile).unwrap();
    scene.file(profile.join("package.json"), r#"{"dependencies":{"dsh-termhost":"*"}}"#);
    let entry = r#"{"mcpServers":{"termhost":{"command":"/gone/termhost"}}}"#;
    scene.file(scene.outside.join(".claude.json"), entry);
    scene.command().args(["plugin", "disable", "terminal"]).output().unwrap();

    let ran = scene.command().args(["doctor", "--sandbox", "seatbelt"]).output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    let text = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    for expected in [
        "fix: termhost plugin enable terminal",
        "fix: termhost install dsh --profile web",
        "fix: termhost install claude",
        "these need a fix: sandbox, DSH profile web, Claude Code",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn doctor_says_when_an_entry_keeps_variables_from_terminals() {
    let scene = Scene::new();
    let entry = format!("mcp_servers.termhost.command = '{}'", env!("CARGO_BIN_EXE_termhost"));
    scene.file(scene.folder(scene.outside.join(".codex")).join("config.toml"), entry);
    let report =
        || String::from_utf8(scene.command().arg("doctor").output().unwrap().stdout).unwrap();
    let before = report();
    assert!(
        before.contains("SSH_AUTH_SOCK") && before.contains("fix: termhost install codex"),
        "{before}"
    );
    assert!(scene.command().args(["install", "codex"]).output().unwrap().status.success());
    assert!(!report().contains("termhost install codex"));
}

#[test]
fn bash_completes_a_command() {
    let scene = Scene::new();
    let script = scene.command().args(["completions", "bash"]).output().unwrap().stdout;
    let complete = r#". "$0"; COMP_WORDS=(termhost install cl) COMP_CWORD=2
        _termhost termhost cl install; echo "${COMPREPLY[@]}""#;
    let mut bash = Command::new("bash");
    let ran = bash.args(["-c", complete]).arg(scene.file("script", script)).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stdout), "claude\n");
}
