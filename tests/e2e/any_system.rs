//! What must work on every system, with its default shell and sandbox.
//!
//! A result on Windows may hold the echo of its command, so no command spells what it prints.

use std::io::{ErrorKind, Read};
use std::net::TcpListener;

use crate::support::*;

/// The tests' commands, in one shell's words.
struct Commands {
    /// Prints 42, and then runs a program that exits with 7.
    fail: &'static str,
    /// Asks for a name, and prints it in angle brackets.
    ask: &'static str,
    /// Prints 42, and then does not end.
    linger: &'static str,
    /// Writes to the file `PATH`.
    write: &'static str,
    /// Leaves a program in the background that stays connected to `PORT`.
    connect: &'static str,
}

const BASH: Commands = Commands {
    fail: "echo $((6 * 7)); sh -c 'exit 7'",
    ask: "read -p 'Name: ' name; echo \"<$name>\"",
    linger: "sh -c 'echo $((6 * 7)); exec sleep 900'",
    write: "echo text > 'PATH'",
    connect: "(nohup sleep 900 3<>/dev/tcp/127.0.0.1/PORT >/dev/null 2>&1 &)",
};

const POWERSHELL: Commands = Commands {
    fail: "6 * 7; & (Get-Process -Id $PID).Path -NoProfile -Command 'exit 7'",
    ask: "$name = Read-Host Name; \"<$name>\"",
    linger: "6 * 7; Start-Sleep 900",
    write: "Set-Content 'PATH' text",
    connect: "Start-Process -NoNewWindow (Get-Process -Id $PID).Path '-NoProfile -Command \
        $held = [Net.Sockets.TcpClient]::new([string][ipaddress]::Loopback, PORT); sleep 900'",
};

/// Checks the default shell. Linux also checks PowerShell, where Windows's commands can be tried.
fn in_each_shell(check: impl Fn(&Terminal, &Commands)) {
    let offline = [("POWERSHELL_TELEMETRY_OPTOUT", "1"), ("POWERSHELL_UPDATECHECK", "Off")];
    let open = |arguments| Scene::new().host_with(&[], &offline).open(arguments);
    check(&open(json!({})), if cfg!(windows) { &POWERSHELL } else { &BASH });
    if cfg!(target_os = "linux") {
        needs!("pwsh");
        check(&open(json!({ "type": "pwsh" })), &POWERSHELL);
    }
}

/// Where waits are guessed, a pause could otherwise end the call early.
fn until_done() -> Value {
    json!({ "until": "done" })
}

#[test]
fn a_command_gives_its_output_and_exit_code() {
    in_each_shell(|terminal, commands| {
        terminal.opened.is(json!({ "state": "prompt", "mode": "workspace-write" }));
        terminal.send_with(commands.fail, until_done()).exits(7).has("42");
    });
}

#[test]
fn a_question_is_reported_and_answered() {
    in_each_shell(|terminal, commands| {
        terminal.send(commands.ask).awaits("text").has("Name:");
        terminal.send_with("Noor", until_done()).exits(0).has("<Noor>");
    });
}

#[test]
fn an_interrupt_ends_the_command_and_spares_the_shell() {
    in_each_shell(|terminal, commands| {
        let started = terminal.send_with(commands.linger, json!({ "waitFor": "^42" }));
        started.is(json!({ "state": "running", "waitReason": "pattern" }));
        terminal.call("send", json!({ "keys": ["Ctrl-C"], "until": "done" })).exits(130);
        terminal.send_with(commands.fail, until_done()).exits(7);
    });
}

#[test]
fn only_the_workspace_can_be_written() {
    in_each_shell(|terminal, commands| {
        let write =
            |path: &str| terminal.send_with(&commands.write.replace("PATH", path), until_done());
        write("inside").exits(0);
        assert_eq!(terminal.scene.content("inside").trim_end(), "text");
        write("../outside/escaped").exits(1).says("workspace-write");
        assert!(!terminal.scene.outside.join("escaped").exists());
    });
}

/// Every system closes a program's connections as it ends, so this needs no list of processes.
#[test]
fn closing_ends_a_program_in_the_background() {
    in_each_shell(|terminal, commands| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        terminal.send_with(&commands.connect.replace("PORT", &port), until_done()).exits(0);
        let mut accepted = None;
        until("the program connects", || {
            accepted = listener.accept().ok();
            accepted.is_some()
        });
        let (connection, _) = accepted.unwrap();
        connection.set_nonblocking(true).unwrap();
        let is_connected =
            || (&connection).read(&mut [0]).is_err_and(|it| it.kind() == ErrorKind::WouldBlock);
        assert!(is_connected());

        terminal.close();
        until("the program is gone", || !is_connected());
        assert!(terminal.agent.listed("sessionId").is_empty());
    });
}
