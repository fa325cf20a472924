//! The caller's end of a connection to `serve`.

use std::io::ErrorKind;

use anyhow::{Context, Result, bail};
use termhost_schema::Tool;
use termhost_types::{Failure, Output, Person};

use crate::greeting::{GREETING_LIMIT, welcomed};
use crate::lines::{self, Reader};
use crate::message::{Call, Message, Posted, Request};
use crate::place::Place;
use crate::role::Role;

/// A connection to the `serve` of a folder. It is good for one call.
pub struct Client {
    input: Reader,
    output: termhost_os::Output,
}

impl Client {
    /// `None` if no `serve` runs there. Fails as `not_granted` inside a terminal.
    pub async fn connect(place: &Place) -> Result<Option<Self>> {
        if place.is_served() {
            place.hosts.check_admission(Role::Caller)?;
        }
        let Some((input, output)) = place.connect().await? else { return Ok(None) };
        let input = tokio::time::timeout(GREETING_LIMIT, welcomed(input, Role::Caller)).await.ok();
        let input =
            input.context("termhost serve does not answer; it may have been suspended")??;
        Ok(Some(Self { input: input.ok_or_else(stopped)?, output }))
    }

    /// The tools that the server offers now.
    pub async fn tools(&mut self) -> Result<Vec<Tool>> {
        self.send(&Request::ListTools).await;
        match self.receive().await? {
            Message::Tools { tools } => Ok(tools),
            _ => Err(Role::Caller.other_version()),
        }
    }

    /// Runs a tool, whose questions go to `person`. Dropping the future cancels the call.
    pub async fn call(mut self, call: Call, person: &dyn Person) -> Result<Output> {
        self.send(&Request::Call(call)).await;
        let mut open = None;
        loop {
            let ask = async {
                let Posted { key, owner, topic } = open.take()?;
                Some(Request::Answer { key, reply: person.ask(&owner, topic).await })
            };
            // Whatever the server says next withdraws the question.
            let message = tokio::select! {
                biased;
                message = self.receive() => message?,
                Some(answer) = ask => {
                    self.send(&answer).await;
                    continue;
                }
            };
            open = match message {
                Message::Done { outcome } => return Ok(outcome?),
                Message::Questions { mut questions } => questions.pop(),
                _ => return Err(Role::Caller.other_version()),
            };
        }
    }

    /// This fails only if the server has closed the connection, and the next read tells why.
    async fn send(&mut self, request: &Request) {
        let _ = lines::write(&mut self.output, request).await;
    }

    async fn receive(&mut self) -> Result<Message> {
        match self.input.read().await.map_err(|error| error.kind()) {
            Ok(Some(message)) => Ok(message),
            Err(ErrorKind::InvalidData) => Err(Role::Caller.other_version()),
            Err(ErrorKind::FileTooLarge) => {
                bail!(Failure::limit_reached("the result is too large; ask for less"))
            }
            Ok(None) | Err(_) => bail!(stopped()),
        }
    }
}

fn stopped() -> Failure {
    let message = "termhost serve stopped before it answered, and its terminals ended with it";
    Failure::new("no_host", message)
}
