//! Shells that have been replaced, and are kept for the sake of their background jobs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use termhost_process::{Console, KeeperNews, Waker};

use crate::launch::Launch;

/// Longer than a keeper takes to end everything, or to give up.
pub(crate) const KEEPER_PATIENCE: Duration = Duration::from_secs(6);
/// How often their output is fetched: while they are silent, and just after they have printed.
const SLOW_POLL: Duration = Duration::from_millis(25);
const FAST_POLL: Duration = Duration::from_millis(1);

#[derive(Default)]
pub(crate) struct Retired {
    shells: Vec<(Console, Arc<Launch>)>,
    has_printed: bool,
    has_survivors: bool,
}

impl Retired {
    pub fn add(&mut self, console: Console, launch: Arc<Launch>) {
        self.shells.push((console, launch));
    }

    pub fn consoles(&self) -> impl Iterator<Item = &Console> {
        self.shells.iter().map(|(console, _)| console)
    }

    pub fn is_empty(&self) -> bool {
        self.shells.is_empty()
    }

    /// When they must next be read.
    pub fn due(&self) -> Option<Instant> {
        (!self.is_empty())
            .then(|| Instant::now() + if self.has_printed { FAST_POLL } else { SLOW_POLL })
    }

    /// Returns 0 if none has output.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        let length = self.consoles().map(|it| it.read(buffer)).find(|&length| length > 0);
        self.has_printed |= length.is_some();
        length.unwrap_or(0)
    }

    pub fn note_wait(&mut self) {
        self.has_printed = false;
    }

    /// Which have no job left. Read them once more before [`Self::end`].
    pub fn idle(&self) -> Vec<bool> {
        self.consoles().map(|console| !console.has_programs()).collect()
    }

    /// Ends those that `chosen` says yes to, in order. Returns whether every process of all that
    /// were ever ended is gone.
    pub fn end(&mut self, chosen: impl IntoIterator<Item = bool>) -> bool {
        let mut chosen = chosen.into_iter();
        for (mut console, _launch) in self.shells.extract_if(.., |_| chosen.next() == Some(true)) {
            console.hang_up();
            let (deadline, waker) = (Instant::now() + KEEPER_PATIENCE, Waker::new());
            while let (Some(left), Ok(waker)) =
                (deadline.checked_duration_since(Instant::now()), &waker)
            {
                let ready = console.wait(waker, false, Some(left));
                console.read(&mut [0; 4096]);
                if ready.keeper && matches!(console.keeper_news(), KeeperNews::Gone) {
                    break;
                }
            }
            self.has_survivors |= !console.finish();
        }
        !self.has_survivors
    }
}
