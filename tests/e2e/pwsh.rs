//! PowerShell gives the answers that Bash gives.

use crate::support::*;

pub fn pwsh() -> Terminal {
    let env = [("POWERSHELL_TELEMETRY_OPTOUT", "1"), ("POWERSHELL_UPDATECHECK", "Off")];
    Scene::new().host_with(&[], &env).open(json!({ "type": "pwsh" }))
}

#[test]
fn state_and_exit_codes() {
    needs!("pwsh");
    let terminal = pwsh();
    let folder = terminal.scene.folder("a b");
    terminal
        .send("cd 'a b'; $n = 20; function Add-N($x) { $x + $n }")
        .exits(0)
        .shows("")
        .is(json!({ "cwd": folder }));
    terminal.check("Add-N 3", "23");
    let check = |command: &str, code: i32| _ = terminal.send(command).exits(code);
    check("sh -c 'exit 77'", 77);
    terminal.check("$LASTEXITCODE", "77");
    check("Get-Content absent", 1);
    check("sh -c 'exit 77'", 77);
    check("sh -c 'exit 77'", 77);
    check("throw 'no'", 1);
    check("No-SuchCommand", 1);
    check("1 +* 2", 1);
    check("$null", 0);
    check("1 +* 2", 1);
    check("try { throw 1 } catch {}; sh -c 'exit 77'", 77);
    check("Import-Module PSReadLine", 0);
    check("sh -c 'exit 5'", 5);
    terminal.send("function prompt { 'mine> ' }; Set-StrictMode -Version Latest").exits(0);
    terminal.send("'still'; sh -c 'exit 3'").exits(3).shows("still");
    let ended = json!({ "kind": "exited", "exitCode": 14, "signal": null });
    terminal.send("exit 14").is(json!({ "state": "exited", "sessionStatus": ended }));
}

#[test]
fn scripts_and_their_output() {
    needs!("pwsh");
    let terminal = pwsh();
    terminal.check(
        "try {\n\tthrow 'x'\n}\n\ncatch {\n\t'caught'\n}\nfinally { 'done' }",
        "caught\ndone",
    );
    terminal.check("1..3 |\r\n  ForEach-Object { $_ * 2 } # doubled\r\n", "2\n4\n6");
    terminal.check("@\"\n\ttab! ñ 🦀\n\"@", "\ttab! ñ 🦀");
    terminal.check(&format!("'{}'.Length", "p".repeat(30_000)), "30000");
    terminal.check("'w' * 400", &"w".repeat(400));
    terminal.check("Write-Host -NoNewline -ForegroundColor Red warm", "warm");
    terminal
        .send("[pscustomobject]@{ Fruit = 'quince'; Count = 6 * 9 }")
        .exits(0)
        .has("Fruit")
        .has("54");
    terminal.check("'next'", "next");
}

#[test]
fn waiting_and_interrupting() {
    needs!("pwsh");
    let terminal = pwsh();
    terminal.check("Start-Sleep 4; 'rested'", "rested");
    terminal.send("$name = Read-Host 'Name'; \"<$name>\"").is(json!({ "state": "input" }));
    terminal.send("Noor").exits(0).has("<Noor>");
    let long = "y".repeat(3000);
    terminal.send("(Read-Host Long).Length").awaits("text");
    terminal.send(&long).exits(0).shows(&format!("{long}\n3000"));
    terminal.send("Read-Host Stop; 'aft' + 'er'").awaits("text");
    terminal.press(&["Ctrl-C"]).is(json!({ "state": "prompt" })).lacks("after");
    terminal.send("(Read-Host -AsSecureString Word).Length").awaits("hidden");
    terminal.send("made-up").exits(0).has("7").lacks("made-up");
    terminal.send("Read-Host -AsSecureString Word").awaits("hidden");
    terminal.signal("SIGINT").is(json!({ "state": "prompt" }));
    terminal.send_with("made-up", json!({ "onlyIf": "hidden" })).refused("wrong_state", "prompt");
    terminal.start("Start-Sleep 1");
    terminal.send("if ($false) { 1 }\nelse { 20 + 2 }").exits(0).has("22");
    terminal.send("if ($true) {").awaits("continuation");
    terminal.send("'closed' }").exits(0).has("closed");
    terminal
        .send_with("'begun'; Start-Sleep 500", json!({ "waitFor": "begun" }))
        .is(json!({ "state": "running" }));
    terminal.signal("SIGTERM").refused("invalid_argument", "SIGINT");
    terminal.press(&["Ctrl-C"]).is(json!({ "state": "prompt" }));
    terminal.send("Set-Content ~/escaped x").exits(1).says("workspace-write");
    assert!(!terminal.scene.outside.join("escaped").exists());
}
