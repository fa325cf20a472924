//! The servers, the variables and the person that a test scripts.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::header::HeaderName;
use serde::Deserialize;
use termhost_command::report::Format;
use termhost_runtime::{Request, Response, StandIn};
use termhost_types::{Answer, Asking, Failure, Person, Question};

use super::script::one_or_more;

/// A request that the plugin must make, and what it gets back.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    method: Option<String>,
    url: String,
    /// Parts of the request's headers, written `name: value`, or of its body.
    #[serde(default, deserialize_with = "one_or_more")]
    sends: Vec<String>,
    status: Option<u16>,
    #[serde(default)]
    headers: BTreeMap<String, String>,
    #[serde(default)]
    body: String,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected true, false or a string")]
pub enum Reply {
    Allows(bool),
    Says(String),
}

pub struct Stage {
    variables: BTreeMap<String, String>,
    format: Format,
    scene: Mutex<Scene>,
}

/// What is left of one call's script.
#[derive(Default)]
struct Scene {
    /// Absent if the call has none, and so reaches real servers.
    exchanges: Option<VecDeque<Exchange>>,
    replies: VecDeque<Reply>,
    /// The plugin may swallow the failure that it got for this.
    surprise: Option<String>,
}

impl Stage {
    pub fn new(variables: BTreeMap<String, String>, format: Format) -> Self {
        Self { variables, format, scene: Mutex::default() }
    }

    pub fn set(&self, exchanges: &[Exchange], replies: &[Reply]) {
        let exchanges = (!exchanges.is_empty()).then(|| exchanges.to_vec().into());
        *self.scene() = Scene { exchanges, replies: replies.to_vec().into(), surprise: None };
    }

    /// Fails unless the call has used up its script, and kept to it.
    pub fn check(&self) -> Result<(), String> {
        let Scene { exchanges, replies, surprise } = std::mem::take(&mut *self.scene());
        let unsent = exchanges.and_then(|mut it| it.pop_front());
        let unsent = unsent.map(|it| format!("a request for {}", it.url));
        let unasked = replies.front().map(|_| "a question for each of the answers".to_owned());
        surprise.or(unsent).or(unasked).map_or(Ok(()), |it| Err(format!("  expected: {it}")))
    }

    fn scene(&self) -> MutexGuard<'_, Scene> {
        self.scene.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl StandIn for Stage {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).cloned()
    }

    fn exchange(&self, request: &Request) -> Option<Result<Response, Failure>> {
        let mut scene = self.scene();
        let answer = match scene.exchanges.as_mut()?.pop_front() {
            Some(exchange) => exchange.answer(request),
            None => Err(anyhow!("no further request")),
        };
        Some(answer.map_err(|expected| {
            let surprise = format!("{expected:#}, not {} {}", request.method, request.url);
            Failure::io_failed(&*scene.surprise.get_or_insert(surprise))
        }))
    }

    fn hear(&self, text: &str) {
        // The test's own report fails if nothing can be shown.
        let _ =
            self.format.show(&String::from_iter(text.lines().map(|it| format!("      | {it}\n"))));
    }
}

impl Person for Stage {
    fn ask<'a>(&'a self, _: &'a str, _: Question) -> Asking<'a> {
        let answer = match self.scene().replies.pop_front() {
            Some(Reply::Allows(true)) => Answer::Allowed,
            Some(Reply::Allows(false)) => Answer::Declined,
            Some(Reply::Says(text)) => Answer::Text(text),
            None => Answer::Nobody,
        };
        Box::pin(std::future::ready(answer))
    }
}

impl Exchange {
    /// Fails with what it expected, if `request` is not that.
    fn answer(self, request: &Request) -> Result<Response> {
        let Self { method, url, sends, status, headers, body } = self;
        let method = method.as_ref().unwrap_or(&request.method);
        ensure!(
            method.eq_ignore_ascii_case(&request.method) && url == request.url,
            "{method} {url}"
        );
        let lines = request.headers.iter().map(|(name, value)| format!("{name}: {value}\n"));
        let sent = String::from_iter(lines) + &String::from_utf8_lossy(&request.body);
        if let Some(part) = sends.iter().find(|part| !sent.contains(*part)) {
            bail!("a request that sends {part:?}");
        }
        let headers = headers.iter().map(|(name, value)| Ok((name.parse()?, value.parse()?)));
        let headers = headers.collect::<Result<Vec<(HeaderName, _)>>>()?.into_iter().collect();
        Ok(Response {
            status: status.unwrap_or(200),
            url: url.parse()?,
            headers,
            body: body.into(),
        })
    }
}
