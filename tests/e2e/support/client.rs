//! A blocking MCP client.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::rc::Rc;
use std::sync::mpsc;
use std::thread;

use super::{DEADLINE, Scene, Value, json, until};

/// A running `termhost mcp`. Its output is read only while the test waits for a message.
pub struct Host {
    pub scene: Rc<Scene>,
    pub pid: u32,
    child: RefCell<Child>,
    stdin: RefCell<Option<mpsc::Sender<Vec<u8>>>>,
    stdout: mpsc::Receiver<String>,
    /// What arrived while the test waited for something else, oldest first.
    passed_over: RefCell<Vec<Value>>,
    last_id: Cell<u64>,
}

impl Host {
    pub fn spawn(scene: &Rc<Scene>, command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // Threads do the blocking, so that every wait of the test's own can have a deadline.
        let (stdin, to_write) = mpsc::channel::<Vec<u8>>();
        let mut pipe = child.stdin.take().unwrap();
        thread::spawn(move || to_write.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
        let (was_read, stdout) = mpsc::sync_channel(0);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| was_read.send(line)));
        Self {
            scene: scene.clone(),
            pid: child.id(),
            child: child.into(),
            stdin: Some(stdin).into(),
            stdout,
            passed_over: RefCell::default(),
            last_id: Cell::default(),
        }
    }

    #[track_caller]
    pub fn initialize(&self, version: &str) -> Value {
        let client = json!({ "name": "e2e", "version": "0" });
        let hello = json!({ "protocolVersion": version, "capabilities": {}, "clientInfo": client });
        let mut answer = self.request("initialize", hello);
        self.notify("notifications/initialized", json!({}));
        answer["result"].take()
    }

    pub fn write(&self, bytes: impl Into<Vec<u8>>) {
        self.stdin.borrow().as_ref().unwrap().send(bytes.into()).expect("the host's stdin broke");
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.write(format!(
            "{}\n",
            json!({ "jsonrpc": "2.0", "method": method, "params": params })
        ));
    }

    /// Sends a request and gives its id.
    pub fn begin(&self, method: &str, params: Value) -> u64 {
        self.last_id.update(|id| id + 1);
        let id = self.last_id.get();
        let request = json!({ "jsonrpc": "2.0", "method": method, "params": params, "id": id });
        self.write(format!("{request}\n"));
        id
    }

    pub fn cancel(&self, id: u64) {
        self.notify("notifications/cancelled", json!({ "requestId": id }));
    }

    /// Waits for the answer to a request, as a whole message.
    #[track_caller]
    pub fn answer(&self, id: u64) -> Value {
        self.message(|message| message["id"] == id)
    }

    #[track_caller]
    pub fn request(&self, method: &str, params: Value) -> Value {
        self.answer(self.begin(method, params))
    }

    /// Calls a tool that the host does not have, and gives the error's message.
    #[track_caller]
    pub fn call_unknown(&self, tool: &str) -> String {
        let error = &self.request("tools/call", json!({ "name": tool }))["error"];
        assert_eq!(error["code"], -32602, "{tool}: {error}");
        error["message"].as_str().unwrap().to_owned()
    }

    /// Waits for the first message that is `wanted`.
    #[track_caller]
    pub fn message(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut passed_over = self.passed_over.borrow_mut();
        if let Some(index) = passed_over.iter().position(&wanted) {
            return passed_over.remove(index);
        }
        loop {
            let line = self.stdout.recv_timeout(DEADLINE).expect("the host sent no such message");
            let message = serde_json::from_str(&line).expect("stdout carries only JSON");
            if wanted(&message) {
                return message;
            }
            passed_over.push(message);
        }
    }

    /// Takes the messages that came ahead of the last one awaited, and that nothing asked for.
    pub fn take_passed_over(&self) -> Vec<Value> {
        self.passed_over.take()
    }

    pub fn close_stdin(&self) {
        self.stdin.take();
    }

    #[track_caller]
    pub fn wait(&self) -> ExitStatus {
        let mut child = self.child.borrow_mut();
        until("the host exits", || child.try_wait().unwrap().is_some());
        child.wait().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if thread::panicking() {
            let child = self.child.get_mut();
            let _ = child.kill().and_then(|()| child.wait());
        } else {
            self.close_stdin();
            self.wait();
        }
    }
}

/// What every request carries in revision 2026-07-28.
pub fn meta_without_handshake(capabilities: Value) -> Value {
    json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": { "name": "e2e", "version": "0" },
        "io.modelcontextprotocol/clientCapabilities": capabilities,
    })
}
