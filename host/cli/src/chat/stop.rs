//! The signals that stop a turn, or the whole chat.

use std::io;

use tokio::runtime::Handle;
use tokio::signal::ctrl_c;
use tokio_util::sync::CancellationToken;

use crate::platform;

pub struct Stop {
    leaving: CancellationToken,
}

impl Stop {
    pub fn catch(executor: &Handle) -> io::Result<Self> {
        let _entered = executor.enter();
        let signal = platform::editing::leave_signal()?;
        let leaving = CancellationToken::new();
        let guard = leaving.clone().drop_guard();
        executor.spawn(async move {
            signal.await;
            drop(guard);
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
