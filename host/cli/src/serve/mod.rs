//! `termhost serve`: one folder's terminals, kept between calls.
//!
//! It claims the folder's [`place`], and runs a [`connection`] for each [`client`]. The two speak
//! the [`protocol`].

mod client;
mod connection;
mod place;
mod protocol;

use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use serde_json::json;
use termhost_os::{Executor, process, socket};
use termhost_types::{Failure, one_line};
use tokio_util::sync::CancellationToken;

pub use self::client::Client;
use self::connection::Counter;
use self::place::Place;
pub use self::place::nearest_above;
pub use self::protocol::Call;
use crate::channel;
use crate::report::{self, Format};
use crate::settings::{Host, Settings};

/// The command line of `termhost serve`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Settings,

    #[command(flatten)]
    format: Format,
}

/// Serves until a signal arrives, then ends every terminal.
pub fn run(Args { settings, format }: Args) -> ExitCode {
    match Executor::with_worker().and_then(|it| it.block_on(serve(&settings, format))) {
        // Success was reported when it became ready.
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_wrong_line(&error) => report::reject(error),
        Err(error) => format.finish(Err(error)),
    }
}

/// A wrong `--confirm` shows only once the plugins have loaded.
fn is_wrong_line(error: &Error) -> bool {
    error.downcast_ref::<Failure>().is_some_and(|failure| failure.code == "invalid_argument")
}

async fn serve(settings: &Settings, format: Format) -> Result<()> {
    socket::check_support("serve")?;
    let signal = process::service_stop_signal().context("cannot catch signals")?;
    let caller = settings.sole_caller()?;
    let place = Place::here()?;
    // Ahead of the slow part, so that an early call waits and does not run on its own.
    let (listener, claim) = place.claim().await?;
    let host = settings.start(|_, _| {})?;
    let ready = CancellationToken::new();
    let counter = Counter::new(host.clone(), caller, ready.clone());

    let outcome = tokio::select! {
        never = channel::accept(listener, counter) => match never {},
        Err(error) = get_ready(&host, &place, &ready, format) => Err(error),
        () = signal => Ok(()),
    };
    // Terminals take a moment to end, which a successor need not wait for.
    drop(claim);
    host.terminals.shut_down().await;
    outcome
}

async fn get_ready(
    host: &Host,
    place: &Place,
    ready: &CancellationToken,
    format: Format,
) -> Result<()> {
    host.runtime.check_confirmed_tools().await?;
    let tools = host.runtime.tools().await.len();
    ready.cancel();

    let (folder, pid) = (place.folder.to_string_lossy(), std::process::id());
    // Whether or not anyone reads this, calls are served.
    let shown = one_line(&folder, usize::MAX);
    let _ = format.say(&format!("Serving {tools} tools in {shown}, as process {pid}."));
    let _ = format.finish(Ok(json!({ "folder": folder, "pid": pid })));
    Ok(())
}
