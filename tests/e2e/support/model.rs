//! A scripted OpenAI-compatible server, on loopback.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Scene, Value, json, until};

/// The key that [`Model::env`] sets.
pub const KEY: &str = "sk-made-up-0123456789abcdef";

pub struct Model {
    pub address: SocketAddr,
    requests: Arc<Mutex<Vec<Request>>>,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The path and the query.
    pub target: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: Value,
}

impl Model {
    /// Gives these answers in turn, and refuses any further request.
    pub fn new(answers: impl IntoIterator<Item = Answer>) -> Self {
        let mut answers = Vec::from_iter(answers).into_iter();
        Self::with(move |_| answers.next().unwrap_or(Answer::error(400, "the script has ended")))
    }

    /// Makes these calls in turn, then repeats the last one's result.
    pub fn calling(calls: &[(&str, Value)]) -> Self {
        let mut calls =
            Vec::from_iter(calls.iter().map(|(name, it)| Answer::call(name, it.clone())));
        calls.reverse();
        Self::with(move |request| calls.pop().unwrap_or_else(|| Answer::text(request.last())))
    }

    /// Answers each request as `script` says.
    pub fn with(mut script: impl FnMut(&Request) -> Answer + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let model = Self { address: listener.local_addr().unwrap(), requests: Arc::default() };
        let requests = Arc::clone(&model.requests);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Some(request) = Request::read(&stream) else { continue };
                let answer = script(&request);
                requests.lock().unwrap().push(request);
                thread::spawn(move || answer.write(stream));
            }
        });
        model
    }

    /// The variables that point `chat` at this server.
    pub fn env(&self) -> [(&'static str, String); 3] {
        [
            ("OPENAI_BASE_URL", format!("http://{}/v1", self.address)),
            ("OPENAI_API_KEY", KEY.to_owned()),
            ("TERMHOST_MODEL", "scripted".to_owned()),
        ]
    }

    /// `termhost chat` in this scene, on this server.
    pub fn chat(&self, scene: &Scene) -> Command {
        let mut command = scene.command();
        command.arg("chat").envs(self.env());
        command
    }

    /// The requests so far.
    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    /// Waits for a request. The first has index 0.
    #[track_caller]
    pub fn request(&self, index: usize) -> Request {
        until(&format!("request {index} came"), || self.requests.lock().unwrap().len() > index);
        self.requests().swap_remove(index)
    }
}

impl Request {
    pub fn messages(&self) -> &[Value] {
        self.body["messages"].as_array().unwrap()
    }

    /// The content of each message with this role.
    pub fn said_by(&self, role: &str) -> Vec<&str> {
        let said = self.messages().iter().filter(|message| message["role"] == role);
        said.map(|message| message["content"].as_str().unwrap_or_default()).collect()
    }

    /// The content of the last message.
    pub fn last(&self) -> &str {
        self.messages().last().unwrap()["content"].as_str().unwrap()
    }

    /// The names of the tools on offer.
    pub fn tools(&self) -> Vec<&str> {
        let tools = self.body["tools"].as_array().into_iter().flatten();
        tools.map(|tool| tool["function"]["name"].as_str().unwrap()).collect()
    }

    fn read(stream: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let mut lines = reader.by_ref().lines().map_while(Result::ok);
        let target = lines.next()?.split(' ').nth(1)?.to_owned();
        let headers: HashMap<_, _> = lines
            .map_while(|line| line.split_once(": ").map(|(n, v)| (n.to_lowercase(), v.to_owned())))
            .collect();
        let length = headers.get("content-length").map_or(0, |it| it.parse().unwrap());
        let body = serde_json::from_reader(reader.take(length)).unwrap_or_default();
        Some(Self { target, headers, body })
    }
}

/// One HTTP response.
#[derive(Clone)]
pub struct Answer {
    status: u16,
    headers: Vec<(String, String)>,
    /// Each is an HTTP chunk of its own.
    pieces: Vec<Vec<u8>>,
    ending: Ending,
}

#[derive(Clone, Copy)]
enum Ending {
    Whole,
    Broken,
    Stalled,
}

impl Answer {
    /// Streams this text, a word at a time.
    pub fn text(text: &str) -> Self {
        Self::deltas(text.split_inclusive(' ').map(|word| json!({ "content": word })), "stop")
    }

    /// Calls one tool.
    pub fn call(name: &str, arguments: Value) -> Self {
        Self::calls(&[(name, arguments)])
    }

    /// Calls tools. Arguments that are a string are sent as they are, so they can be malformed.
    pub fn calls(calls: &[(&str, Value)]) -> Self {
        let deltas = calls.iter().enumerate().map(|(index, (name, arguments))| {
            let arguments = arguments.as_str().map_or_else(|| arguments.to_string(), Into::into);
            let function = json!({ "name": name, "arguments": arguments });
            let id = format!("call_{}", fastrand::u32(..));
            let call =
                json!({ "index": index, "id": id, "type": "function", "function": function });
            json!({ "tool_calls": [call] })
        });
        Self::deltas(deltas, "tool_calls")
    }

    /// Streams these deltas, the reason for finishing, and `[DONE]`.
    pub fn deltas(deltas: impl IntoIterator<Item = Value>, finish_reason: &str) -> Self {
        let finish = json!({ "choices": [{ "delta": {}, "finish_reason": finish_reason }] });
        let ending = [event(&finish), "data: [DONE]\n\n".to_owned()];
        Self::stream(deltas.into_iter().map(delta).chain(ending))
    }

    /// Streams this text, and then nothing more for as long as the client listens.
    pub fn stalling(text: &str) -> Self {
        Self::stream([delta(json!({ "content": text }))]).stalled()
    }

    /// Streams exactly these bytes.
    pub fn stream(pieces: impl IntoIterator<Item = impl Into<Vec<u8>>>) -> Self {
        let pieces = pieces.into_iter().map(Into::into).collect();
        Self { status: 200, headers: Vec::new(), pieces, ending: Ending::Whole }
            .header("content-type", "text/event-stream")
    }

    /// An error in OpenAI's form.
    pub fn error(status: u16, message: &str) -> Self {
        Self::json(status, &json!({ "error": { "message": message } }))
    }

    pub fn json(status: u16, body: &Value) -> Self {
        Self::body(status, "application/json", &body.to_string())
    }

    pub fn body(status: u16, content_type: &str, body: &str) -> Self {
        Self { status, headers: Vec::new(), pieces: vec![body.into()], ending: Ending::Whole }
            .header("content-type", content_type)
    }

    /// Adds the count of tokens, ahead of `[DONE]`. `cached` is a part of `input`.
    pub fn usage(mut self, input: u64, cached: u64, output: u64) -> Self {
        let usage = json!({
            "prompt_tokens": input,
            "prompt_tokens_details": { "cached_tokens": cached },
            "completion_tokens": output,
        });
        let chunk = event(&json!({ "choices": [], "usage": usage }));
        self.pieces.insert(self.pieces.len() - 1, chunk.into());
        self
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Drops the connection where the body should end.
    pub fn broken(self) -> Self {
        Self { ending: Ending::Broken, ..self }
    }

    /// Never ends the body.
    pub fn stalled(self) -> Self {
        Self { ending: Ending::Stalled, ..self }
    }

    fn write(self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        write!(stream, "HTTP/1.1 {} Scripted\r\n", self.status)?;
        for (name, value) in &self.headers {
            write!(stream, "{name}: {value}\r\n")?;
        }
        stream.write_all(b"connection: close\r\ntransfer-encoding: chunked\r\n\r\n")?;
        for piece in self.pieces.iter().filter(|piece| !piece.is_empty()) {
            let size = format!("{:x}\r\n", piece.len());
            stream.write_all(&[size.as_bytes(), piece, b"\r\n"].concat())?;
        }
        match self.ending {
            Ending::Whole => stream.write_all(b"0\r\n\r\n"),
            Ending::Broken => Ok(()),
            Ending::Stalled => io::copy(&mut stream, &mut io::sink()).map(drop),
        }
    }
}

/// The event for one delta, as [`Answer::stream`] takes it.
pub fn delta(delta: Value) -> String {
    event(&json!({ "choices": [{ "index": 0, "delta": delta, "finish_reason": null }] }))
}

pub fn event(data: &Value) -> String {
    format!("data: {data}\n\n")
}
