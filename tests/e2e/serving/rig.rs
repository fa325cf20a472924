//! A running `serve`, and calls to it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use rustix::process::Signal;

use crate::support::{DEADLINE, Reply, Scene, Value, json, process, until};

pub struct Serve {
    child: Child,
    lines: Receiver<String>,
}

impl Serve {
    /// A server with one terminal, named `main`.
    #[track_caller]
    pub fn with_terminal(scene: &Scene, flags: &[&str]) -> Self {
        let server = Self::ready(&mut scene.command(), flags);
        call(scene, "terminal_open", json!({ "name": "main" })).ok();
        server
    }

    #[track_caller]
    pub fn ready(command: &mut Command, flags: &[&str]) -> Self {
        let server = Self::spawn(command, flags);
        assert!(server.line().expect("serve ended before it was ready").starts_with("Serving"));
        server
    }

    pub fn spawn(command: &mut Command, flags: &[&str]) -> Self {
        command.arg("serve").args(flags).stdin(Stdio::null()).stdout(Stdio::piped());
        Self::adopt(command.spawn().unwrap())
    }

    pub fn adopt(mut child: Child) -> Self {
        let (printed, lines) = mpsc::channel();
        if let Some(output) = child.stdout.take() {
            let output = BufReader::new(output).lines();
            thread::spawn(move || output.map(Result::unwrap).try_for_each(|it| printed.send(it)));
        }
        Self { child, lines }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// The next line on stdout, or `None` once that is closed.
    #[track_caller]
    pub fn line(&self) -> Option<String> {
        let line = self.lines.recv_timeout(DEADLINE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout));
        line.ok()
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        until("serve exits", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }
}

impl Drop for Serve {
    fn drop(&mut self) {
        if thread::panicking() {
            let _ = self.child.kill().and_then(|()| self.child.wait());
        } else if self.child.try_wait().unwrap().is_none() {
            process::signal(self.pid(), Signal::TERM);
            assert!(self.wait().success());
        }
    }
}

/// A `termhost call --json` in flight.
pub struct Call {
    pub pid: u32,
    asked: String,
    ended: Receiver<Output>,
}

impl Call {
    pub fn begin(command: &mut Command, tool: &str, input: Value) -> Self {
        Self::spawn(command.args(["call", tool, "--json", "--input", &input.to_string()]))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let (pid, (end, ended)) = (child.id(), mpsc::channel());
        thread::spawn(move || end.send(child.wait_with_output().unwrap()));
        Self { pid, asked: format!("{:?}", command.get_args()), ended }
    }

    /// The outcome, in the shape that an MCP client would get.
    #[track_caller]
    pub fn reply(self) -> Reply {
        let ended = self.ended.recv_timeout(DEADLINE).expect("the call never ended");
        let printed: Value = serde_json::from_slice(&ended.stdout).unwrap();
        let error = |part: &str| printed["error"][part].as_str().unwrap_or_default();
        let result = json!({
            "content": [{ "text": format!("{}: {}", error("code"), error("message")) }],
            "isError": !ended.status.success(),
            "structuredContent": printed["output"],
        });
        Reply::new(json!({ "result": result }), self.asked)
    }
}

#[track_caller]
pub fn call(scene: &Scene, tool: &str, input: Value) -> Reply {
    Call::begin(&mut scene.command(), tool, input).reply()
}

/// Starts a command in the terminal `main`. The call lasts until it is done.
pub fn send(scene: &Scene, text: &str) -> Call {
    let input = json!({ "sessionId": "main", "text": text, "until": "done" });
    Call::begin(&mut scene.command(), "terminal_send", input)
}

/// The socket of the scene's server.
pub fn socket(scene: &Scene) -> Option<PathBuf> {
    let entries = fs::read_dir(scene.termhost_home().join("sockets")).ok()?;
    let mut paths = entries.map(|entry| entry.unwrap().path());
    paths.find(|path| path.to_str().unwrap().contains("/.serve-"))
}
