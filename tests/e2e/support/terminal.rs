//! The tools, as one agent calls them.

use std::ops::Deref;
use std::rc::Rc;

use super::{Host, Reply, Value, json};

/// One caller of a host.
#[derive(Clone)]
pub struct Agent {
    host: Rc<Host>,
    meta: Value,
}

/// An open terminal, and the agent that uses it.
pub struct Terminal {
    pub agent: Agent,
    pub id: String,
    pub opened: Reply,
}

impl Agent {
    pub fn new(host: Host) -> Self {
        Self { host: Rc::new(host), meta: json!({}) }
    }

    /// A caller of the same host whose calls carry `meta`.
    pub fn with_meta(&self, meta: Value) -> Self {
        Self { host: self.host.clone(), meta }
    }

    /// One agent of a `--multi-agent` host, in the scene's workspace.
    pub fn owner(&self, owner: &str, mode: &str) -> Self {
        let caller = json!({ "owner": owner, "workspace": self.scene.workspace, "mode": mode });
        self.with_meta(json!({ "termhost/caller": caller }))
    }

    /// Starts a call of `terminal_VERB` and gives the request's id.
    pub fn begin_call(&self, verb: &str, arguments: Value) -> u64 {
        let name = format!("terminal_{verb}");
        self.begin(
            "tools/call",
            json!({ "name": name, "arguments": arguments, "_meta": self.meta }),
        )
    }

    #[track_caller]
    pub fn reply(&self, id: u64) -> Reply {
        Reply::new(self.answer(id), format!("request {id}"))
    }

    #[track_caller]
    pub fn call(&self, verb: &str, arguments: Value) -> Reply {
        let asked = format!("{verb} {arguments}");
        Reply::new(self.answer(self.begin_call(verb, arguments)), asked)
    }

    #[track_caller]
    pub fn open(&self, arguments: Value) -> Terminal {
        Terminal::new(self, self.call("open", arguments))
    }

    /// Runs a command without naming a terminal.
    #[track_caller]
    pub fn run(&self, command: &str) -> Reply {
        self.run_with(command, json!({}))
    }

    #[track_caller]
    pub fn run_with(&self, command: &str, mut options: Value) -> Reply {
        options["command"] = json!(command);
        self.call("send", options)
    }

    /// Ends the shell that the host has started ahead, as opening a terminal on demand does.
    #[track_caller]
    pub fn shed_spare_shell(&self) {
        let id = self.run("true").exits(0).fields["sessionId"].clone();
        self.call("close", json!({ "sessionId": id })).ok();
    }

    /// One field of each listed terminal.
    #[track_caller]
    pub fn listed(&self, field: &str) -> Vec<Value> {
        self.call("list", json!({})).ok().column(field)
    }
}

impl Deref for Agent {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl Terminal {
    #[track_caller]
    pub fn new(agent: &Agent, opened: Reply) -> Self {
        let id = opened.ok().fields["sessionId"].as_str().unwrap().to_owned();
        Self { agent: agent.clone(), id, opened }
    }

    #[track_caller]
    pub fn call(&self, verb: &str, mut arguments: Value) -> Reply {
        arguments["sessionId"] = json!(self.id);
        self.agent.call(verb, arguments)
    }

    #[track_caller]
    pub fn send(&self, text: &str) -> Reply {
        self.send_with(text, json!({}))
    }

    #[track_caller]
    pub fn send_with(&self, text: &str, mut options: Value) -> Reply {
        options["text"] = json!(text);
        self.call("send", options)
    }

    #[track_caller]
    pub fn run(&self, command: &str) -> Reply {
        self.call("send", json!({ "command": command }))
    }

    /// Starts a send that waits for the command's end, and gives the request's id.
    pub fn begin_send(&self, text: &str) -> u64 {
        let arguments = json!({ "sessionId": self.id, "text": text, "until": "done" });
        self.agent.begin_call("send", arguments)
    }

    /// Starts a command and returns while it runs.
    #[track_caller]
    pub fn start(&self, command: &str) {
        self.send_with(&format!("echo started; {command}"), json!({ "waitFor": "started" }))
            .is(json!({ "state": "running", "waitReason": "pattern" }));
    }

    #[track_caller]
    pub fn press(&self, keys: &[&str]) -> Reply {
        self.call("send", json!({ "keys": keys }))
    }

    #[track_caller]
    pub fn read(&self, options: Value) -> Reply {
        self.call("read", options)
    }

    #[track_caller]
    pub fn signal(&self, signal: &str) -> Reply {
        self.call("signal", json!({ "signal": signal }))
    }

    #[track_caller]
    pub fn close(&self) {
        self.call("close", json!({})).is(json!({ "outcome": "closed" }));
    }

    /// Runs a command that succeeds and prints exactly `output`.
    #[track_caller]
    pub fn check(&self, command: &str, output: &str) {
        self.send(command).exits(0).shows(output);
    }

    /// Shows that the terminal still reports output and exit codes truly.
    #[track_caller]
    pub fn check_usable(&self) {
        self.send("echo usable; (exit 41)").exits(41).shows("usable");
    }
}

impl Deref for Terminal {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.agent
    }
}
