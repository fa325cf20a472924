//! Limits how long a guest runs, and wakes nothing while none does.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::task::Poll;
use std::time::{Duration, Instant};
use std::{io, thread};

use wasmtime::{Engine, Store, UpdateDeadline};

/// How long a guest may keep a thread from other tasks.
const TICK: Duration = Duration::from_millis(10);

/// Advances an engine's epoch while any of its guests runs.
pub(crate) struct Clock {
    /// Each guest that is on a thread holds a clone. One that waits in an import does not.
    running: Arc<()>,
    wake: SyncSender<()>,
}

impl Clock {
    /// Its thread ends when it is dropped.
    pub fn start(engine: Engine) -> io::Result<Self> {
        let (running, (wake, woken)) = (Arc::new(()), mpsc::sync_channel(1));
        let holders = Arc::downgrade(&running);
        thread::Builder::new().name("guest-clock".into()).spawn(move || {
            while holders.strong_count() > 1 || woken.recv().is_ok() {
                // A whole tick follows each waking, so a burst of calls wakes the thread once.
                thread::sleep(TICK);
                engine.increment_epoch();
            }
        })?;
        Ok(Self { running, wake })
    }

    /// Makes the guest in `store` yield at each tick, where [`Self::limit`] can stop it.
    pub fn watch<T>(store: &mut Store<T>) {
        store.set_epoch_deadline(1);
        store.epoch_deadline_callback(|_| {
            Ok(UpdateDeadline::YieldCustom(1, Box::pin(tokio::task::yield_now())))
        });
    }

    /// Runs `guest`, or gives up once it has spent `allowance` on a thread. Waits are not counted.
    pub async fn limit<F: Future>(&self, allowance: Duration, guest: F) -> Option<F::Output> {
        let mut guest = pin!(guest);
        let mut spent = Duration::ZERO;
        poll_fn(|context| {
            let start = Instant::now();
            let _running = Arc::clone(&self.running);
            // If this fails, a waking is already due.
            let _ = self.wake.try_send(());
            let poll = guest.as_mut().poll(context);
            spent += start.elapsed();
            match poll {
                Poll::Pending if spent > allowance => Poll::Ready(None),
                poll => poll.map(Some),
            }
        })
        .await
    }
}
