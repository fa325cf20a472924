//! The caller's end of a connection to `serve`.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::pin::pin;

use anyhow::{Context, Error, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use termhost_schema::Tool;
use termhost_types::{Caller, Failure, Output, Person};
use tokio::io::BufReader;

use super::place::Place;
use super::protocol::{Asking, Call, MAX_REPLY_BYTES, Reply, Request, VERSION, not_granted};
use crate::channel::{GREETING_LIMIT, Greeting, lines};

/// A connection to the `serve` of the current folder. It is good for one call.
pub struct Client {
    folder: PathBuf,
    input: BufReader<termhost_os::Input>,
    output: termhost_os::Output,
}

impl Client {
    /// `None` if no `serve` runs in this folder. Fails as `not_granted` inside a terminal.
    pub async fn connect() -> Result<Option<Self>> {
        let place = Place::here()?;
        // The server decides. This gives the same answer where its socket is hidden.
        if place.is_served() && termhost_terminal::is_agents_process(std::process::id()) {
            bail!(not_granted());
        }
        let Some((input, output)) = place.connect().await? else { return Ok(None) };
        let mut input = BufReader::new(input);
        let greeting = tokio::time::timeout(GREETING_LIMIT, receive(&mut input)).await.ok();
        match greeting.context("termhost serve does not answer; it may have been suspended")?? {
            Greeting::Welcome { version: VERSION } => {
                Ok(Some(Self { folder: place.folder, input, output }))
            }
            Greeting::Welcome { .. } => Err(other_version()),
            Greeting::Refused { code, message } => bail!(Failure { code, message }),
        }
    }

    /// The tools that the server offers now.
    pub async fn tools(&mut self) -> Result<Vec<Tool>> {
        send(&mut self.output, &Request::Tools).await;
        match receive(&mut self.input).await? {
            Reply::Tools(tools) => Ok(tools),
            _ => Err(other_version()),
        }
    }

    /// Runs a tool, whose questions go to `person`. Dropping the future cancels the call.
    pub async fn call(self, call: Call, person: &dyn Person) -> Result<Output> {
        let Self { folder, mut input, mut output } = self;
        send(&mut output, &Request::Call(call)).await;
        let mut reply = receive(&mut input).await?;
        loop {
            let Asking { number, owner, mode, question } = match reply {
                Reply::Done(output) => return Ok(output),
                Reply::Failed(failure) => bail!(failure),
                Reply::Tools(_) => return Err(other_version()),
                Reply::Ask(asking) => asking,
                Reply::Withdraw => {
                    reply = receive(&mut input).await?;
                    continue;
                }
            };
            let workspace = folder.clone();
            let caller = Caller { owner, workspace, mode: mode.parse()?, writable: Vec::new() };
            let mut next = pin!(receive(&mut input));
            reply = tokio::select! {
                answer = person.ask(&caller, question) => {
                    send(&mut output, &Request::Answer { number, answer }).await;
                    next.await?
                }
                next = &mut next => next?,
            };
        }
    }
}

/// This fails only if the server has closed the connection, and the next read tells why.
async fn send(output: &mut termhost_os::Output, request: &Request) {
    let _ = lines::write(output, request).await;
}

async fn receive<T: DeserializeOwned>(input: &mut BufReader<termhost_os::Input>) -> Result<T> {
    match lines::read(input, MAX_REPLY_BYTES).await.map_err(|error| error.kind()) {
        Ok(Some(message)) => Ok(message),
        Err(ErrorKind::InvalidData) => Err(other_version()),
        Err(ErrorKind::FileTooLarge) => {
            bail!(Failure::new("limit_reached", "the result is too large; ask for less"))
        }
        Ok(None) | Err(_) => bail!(Failure::new(
            "no_host",
            "termhost serve stopped before it answered, and its terminals ended with it",
        )),
    }
}

fn other_version() -> Error {
    anyhow!("the serve in this folder is another version of termhost; stop it, and start this one")
}
