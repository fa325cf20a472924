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

use std::sync::Arc;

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
    pub key: Arc<Key>,
    /// The last one that the server accepted.
    dialect: Dialect,
}

impl Model {
    /// The model `name`, on the server that `OPENAI_BASE_URL` named. Nothing is sent yet.
    pub fn from_environment(name: &str, fields: Vec<RequestField>, mut key: Key) -> Result<Self> {
        let server = Server::new(&mut key)?;
        let dialect = Dialect::new(server.is_deepseek());
        Ok(Self { name: name.to_owned(), fields, server, key: Arc::new(key), dialect })
    }

    /// One streamed completion, with retries. Dropping the future stops it.
    pub async fn reply(
        &mut self,
        messages: &[&Message],
        tools: &[Tool],
        on: &mut dyn FnMut(Event),
    ) -> Result<Reply, Failure> {
        let request = Request { model: &self.name, messages, tools, fields: &self.fields };
        let mut dialect = self.dialect.clone();
        let mut retries = 0;
        let fail = |fault: Fault| fault.failure(&self.key, self.server.key_source);
        loop {
            let mut has_shown_text = false;
            let mut watch = |event: Event| {
                has_shown_text |= matches!(event, Event::Text(_));
                on(event);
            };
            let sent = self.server.send(dialect.body(&request));
            let attempt = async { response::read(sent.await?, &mut watch).await };
            let fault = match attempt.await {
                Ok(reply) => {
                    self.dialect = dialect;
                    return Ok(reply);
                }
                // What was shown cannot be taken back, and another attempt would say it again.
                Err(fault) if has_shown_text => return Err(fail(fault)),
                Err(fault) => fault,
            };
            let was_reasoning = !dialect.turns_reasoning_off;
            if fault.objection.as_ref().is_some_and(|it| dialect.adapt(&request, it)) {
                if was_reasoning && dialect.turns_reasoning_off {
                    on(Event::ReasoningOff);
                }
                continue;
            }
            let Some(wait) = fault.retry.wait(retries) else {
                return Err(fail(fault));
            };
            on(Event::Retrying { cause: &fault.cause(&self.key), wait });
            tokio::time::sleep(wait).await;
            retries += 1;
        }
    }
}
