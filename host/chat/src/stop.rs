//! The signals that stop a turn, or the whole chat.

use std::time::Duration;
use std::{io, process};

use tokio::runtime::Handle;
use tokio::signal::ctrl_c;
use tokio_util::sync::CancellationToken;

/// How long leaving may take. A write to a full pipe never ends, and hears no signal.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Stop {
    leaving: CancellationToken,
}

impl Stop {
    /// The executor must have a worker, which goes on while the conversation's thread is blocked.
    pub fn catch(executor: &Handle, leaves_at_ctrl_c: bool) -> io::Result<Self> {
        let _entered = executor.enter();
        let signal = termhost_os::signals::leave_prompt()?;
        let leaving = CancellationToken::new();
        let guard = leaving.clone().drop_guard();
        executor.spawn(async move {
            tokio::select! {
                () = signal => {}
                Ok(()) = ctrl_c(), if leaves_at_ctrl_c => {}
            }
            drop(guard);
            tokio::time::sleep(PATIENCE).await;
            // Each terminal's keeper ends it once this process is gone.
            process::exit(1);
        });
        Ok(Self { leaving })
    }

    /// Ends at the next Ctrl-C, so one that came as a turn ended does not end the chat as well.
    /// After a signal to leave, it always ends at once.
    pub async fn asked(&self) {
        tokio::select! {
            Ok(()) = ctrl_c() => {}
            () = self.leaving.cancelled() => {}
        }
    }
}
