//! The threads on which a command's futures run.

use std::ops::Deref;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::runtime::{Builder, Runtime};

/// Dropping it waits for no thread. One may be compiling, reading a tty or looking up a name, which
/// nothing can interrupt.
pub struct Executor(Option<Runtime>);

impl Executor {
    /// Tasks run only during [`Runtime::block_on`].
    pub fn inline() -> Result<Self> {
        Self::build(&mut Builder::new_current_thread())
    }

    /// Terminals and files have threads of their own. A second worker would only pass each call back
    /// and forth with the first, which makes a command a quarter slower.
    pub fn with_worker() -> Result<Self> {
        Self::build(Builder::new_multi_thread().worker_threads(1))
    }

    fn build(builder: &mut Builder) -> Result<Self> {
        Ok(Self(Some(builder.enable_all().build().context("cannot start the event loop")?)))
    }

    /// Gives blocked threads up to `limit` to finish.
    pub fn finish_within(mut self, limit: Duration) {
        self.shut_down(limit);
    }

    fn shut_down(&mut self, limit: Duration) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_timeout(limit);
        }
    }
}

impl Deref for Executor {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        self.0.as_ref().expect("it is shut down only as it is dropped")
    }
}

impl Drop for Executor {
    fn drop(&mut self) {
        self.shut_down(Duration::ZERO);
    }
}
