//! The client of an OpenAI-compatible chat-completions server.
//!
//! It asks as plainly as the API allows, and reads whatever real servers make of that API.

mod address;
mod calls;
mod draft;
mod extra;
mod fault;
mod field;
mod key;
mod limits;
mod message;
mod request;
mod response;
mod retry;
mod server;

use std::cell::RefCell;

use anyhow::Result;
use termhost_schema::Tool;
use termhost_types::Failure;

pub use self::extra::Extra;
use self::fault::Fault;
pub use self::field::RequestField;
pub use self::key::Key;
pub use self::message::{Cut, Event, Message, Reply, ToolCall, Usage};
use self::request::{Dialect, Request};
use self::server::Server;

/// One model on one server.
pub struct Model {
    name: String,
    fields: Vec<RequestField>,
    server: Server,
    key: Key,
    /// The last one that the server accepted.
    dialect: RefCell<Dialect>,
}

impl Model {
    /// The model `name`, on the server that `OPENAI_BASE_URL` named. Nothing is sent yet.
    pub fn from_environment(name: &str, fields: Vec<RequestField>, mut key: Key) -> Result<Self> {
        let server = Server::new(&mut key)?;
        let dialect = RefCell::new(Dialect::new(server.is_deepseek()));
        Ok(Self { name: name.to_owned(), fields, server, key, dialect })
    }

    pub fn key(&self) -> &Key {
        &self.key
    }

    /// One streamed completion, with retries. Dropping the future stops it.
    pub async fn reply(
        &self,
        messages: &[&Message],
        tools: &[Tool],
        on: &mut dyn FnMut(Event),
    ) -> Result<Reply, Failure> {
        let request = Request { model: &self.name, messages, tools, fields: &self.fields };
        let mut dialect = self.dialect.borrow().clone();
        let mut retries = 0;
        let fail = |fault: Fault| fault.failure(&self.key, self.server.key_source);
        loop {
            let mut has_shown_text = false;
            let body = dialect.body(&request);
            let attempt = self.attempt(body, |event| {
                has_shown_text |= matches!(event, Event::Text(_));
                on(event);
            });
            let fault = match attempt.await {
                Ok(reply) => {
                    self.dialect.replace(dialect);
                    return Ok(reply);
                }
                // What was shown cannot be taken back, and another attempt would say it again.
                Err(fault) if has_shown_text => return Err(fail(fault)),
                Err(fault) => fault,
            };
            let was_reasoning = !dialect.turns_reasoning_off;
            if fault.objection().is_some_and(|objection| dialect.adapt(&request, objection)) {
                if was_reasoning && dialect.turns_reasoning_off {
                    on(Event::ReasoningOff);
                }
                continue;
            }
            let Some(wait) = fault.wait(retries) else {
                return Err(fail(fault));
            };
            on(Event::Retrying { cause: &fault.cause(&self.key), wait });
            tokio::time::sleep(wait).await;
            retries += 1;
        }
    }

    async fn attempt(&self, body: String, mut on: impl FnMut(Event)) -> Result<Reply, Fault> {
        response::read(self.server.send(body).await?, &mut on).await
    }
}
