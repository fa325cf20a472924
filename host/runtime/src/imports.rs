//! The host's side of what guests import. Each function finds its handles, checks the grant and
//! delegates.

mod environment;
mod files;
mod host;
mod http;
mod options;
mod person;
mod report;
mod store;
mod terminal;

use termhost_types::{Caller, Failure, Mode};
use wasmtime::Result;
use wasmtime::component::Resource;

use crate::bindings::termhost::plugin::errors;
use crate::call::Call;
use crate::held::Held;

/// What any setter's argument counts as, beyond its text, so that a list of empty ones is not free.
const SETTING_BYTES: usize = 64;

/// The outer error traps the guest. The inner one is its to handle.
type Reply<T> = Result<Result<T, errors::Failure>>;

impl Call {
    /// The caller, if the plugin was `granted` this capability. Without a caller it has none.
    fn require(&self, granted: bool, capability: &str) -> Result<&Caller, Failure> {
        self.caller.as_ref().filter(|_| granted).ok_or_else(|| Failure::lacks(capability))
    }

    /// The same, for a use that writes.
    fn require_writer(&self, granted: bool, capability: &str) -> Result<&Caller, Failure> {
        let caller = self.require(granted, capability)?;
        if caller.mode == Mode::ReadOnly {
            let message = format!("the caller is read-only, so {capability} can change nothing");
            return Err(Failure::not_granted(message));
        }
        Ok(caller)
    }

    fn hold<T: Send + 'static>(&mut self, value: T, bytes: usize) -> Result<Resource<Held<T>>> {
        self.memory.charge(bytes)?;
        Ok(self.table.push(Held { value, bytes })?)
    }

    fn held<T: 'static>(&self, handle: &Resource<Held<T>>) -> Result<&T> {
        Ok(&self.table.get(handle)?.value)
    }

    /// A held value, to which the guest is about to add `bytes`.
    fn grow<T: 'static>(&mut self, handle: &Resource<Held<T>>, bytes: usize) -> Result<&mut T> {
        let held = self.table.get_mut(handle)?;
        self.memory.charge(SETTING_BYTES + bytes)?;
        held.bytes += SETTING_BYTES + bytes;
        Ok(&mut held.value)
    }

    fn release<T: 'static>(&mut self, handle: Resource<Held<T>>) -> Result<()> {
        self.memory.refund(self.table.delete(handle)?.bytes);
        Ok(())
    }
}

impl errors::Host for Call {}

fn reply<T>(result: Result<T, Failure>) -> Reply<T> {
    Ok(result.map_err(Into::into))
}

/// Runs `work` on what was granted, on a thread that may wait for the disk.
async fn blocking<G: Send + 'static, T: Send + 'static>(
    granted: Result<G, Failure>,
    work: impl FnOnce(G) -> Result<T, Failure> + Send + 'static,
) -> Reply<T> {
    reply(match granted {
        Ok(granted) => tokio::task::spawn_blocking(|| work(granted)).await?,
        Err(refusal) => Err(refusal),
    })
}
