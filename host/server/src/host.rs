//! The terminals and the plugins of one process.

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::{Context, Result};
use termhost_os::{secrets, socket};
use termhost_protocol::{Call, Entry, Role};
use termhost_runtime::Runtime;
use termhost_terminal::Terminals;
use termhost_types::{Caller, Failure, Fallback, Output, Person};
use tokio_util::task::AbortOnDropHandle;

use crate::door;
use crate::office::Office;
use crate::questions::Questions;

/// The most tool calls that run at once.
pub const MAX_CALLS: usize = 256;

/// What the user decides about a host.
pub struct Config {
    /// How terminals are confined.
    pub terminals: termhost_terminal::Config,
    /// How tools run, and whether a person is let in.
    pub runtime: termhost_runtime::Settings,
    /// Whether that person may come through a socket, as `attach` and `ui` do.
    pub has_socket: bool,
}

/// Clones share everything.
#[derive(Clone)]
pub struct Host {
    /// The one way to a tool.
    pub runtime: Runtime,
    /// For ending them.
    pub terminals: Terminals,
    /// Whoever has attached. Without `--person`, that is always nobody.
    pub attendant: Arc<dyn Person>,
    /// Absent unless a person is let in.
    pub(crate) office: Option<Office>,
    /// Dropping the last removes the socket, and ends every connection through it.
    _door: Option<Arc<(Entry, AbortOnDropHandle<Infallible>)>>,
}

impl Host {
    /// `on_count` hears each new count of an owner's terminals.
    pub fn start(
        config: Config,
        on_count: impl Fn(&str, usize) + Send + Sync + 'static,
    ) -> Result<Self> {
        let admits_person = config.runtime.person;
        let terminals = Terminals::new(config.terminals, on_count);
        let runtime = Runtime::new(config.runtime, terminals.clone())?;
        let questions = Questions::default();
        let mut office = admits_person.then(|| Office {
            host: std::process::id().to_string(),
            desk: terminals.desk(),
            questions: questions.clone(),
        });
        if admits_person {
            secrets::guard_memory().context("cannot close the host's memory to other processes")?;
        }
        let door = office.as_mut().filter(|_| config.has_socket).map(open_door).transpose()?;
        Ok(Self {
            runtime,
            terminals,
            attendant: Arc::new(questions),
            office,
            _door: door.map(Arc::new),
        })
    }

    /// Runs a command line's call. Its questions go to `person`, or else to whoever has attached.
    pub async fn call(
        &self,
        caller: Caller,
        call: Call,
        person: impl Person + 'static,
    ) -> Result<Output, Failure> {
        let runtime = self.runtime.confirming_also(&call.confirm);
        let runtime = if call.for_program { runtime.for_programs() } else { runtime };
        let person = Arc::new(Fallback(person, Arc::clone(&self.attendant)));
        runtime.call(caller, &call.tool, call.arguments, person).await
    }
}

pub fn too_many_calls() -> Failure {
    Failure::limit_reached(format!("{MAX_CALLS} calls are in flight; wait for one, or cancel one"))
}

/// The office takes the name of its socket.
fn open_door(office: &mut Office) -> Result<(Entry, AbortOnDropHandle<Infallible>)> {
    socket::check_support("--person")?;
    let hosts = door::hosts()?;
    let (listener, entry) = hosts.listen()?;
    tokio::spawn(hosts.sweep());
    office.host.clone_from(&entry.name);
    let office = office.clone();
    let accept = door::accept(listener, Role::Person, |input, output| office.serve(input, output));
    Ok((entry, AbortOnDropHandle::new(tokio::spawn(accept))))
}
