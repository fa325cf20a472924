//! `termhost serve`: one folder's terminals, kept between calls.

use std::path::Path;

use anyhow::{Context, Result};
use termhost_os::{signals, socket};
use termhost_protocol::{Place, Role};
use termhost_types::{Caller, Failure};
use tokio_util::sync::CancellationToken;

use crate::counter::Counter;
use crate::door;
use crate::host::{Config, Host};

/// Serves the current folder until a signal arrives, then ends every terminal. `on_ready` hears
/// the folder, and how many tools there are.
pub async fn serve(
    config: Config,
    caller: Caller,
    on_ready: impl FnOnce(&Path, usize),
) -> Result<()> {
    socket::check_support("serve")?;
    let signal = signals::stop_service().context("cannot catch signals")?;
    let place = Place::here(&door::hosts()?)?;
    // Ahead of the slow part, so that an early call waits and does not run on its own.
    let (listener, claim) = place.claim().await?;
    let host = Host::start(config, |_, _| {})?;
    host.terminals.work_ahead();
    let ready = CancellationToken::new();
    let counter = Counter::new(host.clone(), caller, ready.clone());
    let serve = |input, output| counter.serve(input, output);

    let get_ready = async {
        host.runtime.check_confirmed_tools().await?;
        let tools = host.runtime.tools().await.len();
        ready.cancel();
        on_ready(&place.folder, tools);
        Ok::<_, Failure>(())
    };
    let outcome = tokio::select! {
        never = door::accept(listener, Role::Caller, serve) => match never {},
        Err(failure) = get_ready => Err(failure.into()),
        () = signal => Ok(()),
    };
    // Terminals take a moment to end, which a successor need not wait for.
    drop(claim);
    host.terminals.shut_down().await;
    outcome
}
