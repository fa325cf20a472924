//! Commands that name no terminal, and the terminals that termhost opens for them.

use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::future::join;
use termhost_types::{ErrorKind, Input, News, Open, Report, Result, Wait};

use crate::handle::Handle;
use crate::opening::Purpose;
use crate::scope::Scope;

impl Scope {
    /// The same, with a current terminal that no other scope shares.
    pub fn with_own_current(self) -> Self {
        static POOLS: AtomicU64 = AtomicU64::new(1);
        Self { pool: POOLS.fetch_add(1, Ordering::Relaxed), ..self }
    }

    /// Closes the terminals that [`Self::run`] has opened.
    pub async fn close_on_demand(&self) {
        self.terminals.close_pool(&self.caller.owner, &self.plugin, self.pool).await;
    }

    /// The id of the terminal that [`Self::run`] tries first.
    pub fn current_id(&self) -> Option<String> {
        self.current().map(|handle| handle.id().into())
    }

    /// Runs `input.command` in the current terminal. If anything holds that, a new one starts from
    /// its state, and becomes current.
    pub async fn run(&self, input: Input, wait: Wait, max_bytes: usize) -> Result<Report<News>> {
        if input.command.is_none() {
            let message = "only a command runs without a terminal's id or name";
            return Err(ErrorKind::InvalidArgument.because(message));
        }
        let (input, limit, wait) =
            (self.checked(input)?, self.limit_below(wait.timeout), self.capped(wait));
        let current = self.current().filter(|_| self.terminals.check_mode(&self.caller).is_ok());
        if let Some(current) = &current {
            match current.offer(input.clone(), wait.clone(), max_bytes).await {
                Err(it) if matches!(it.kind, ErrorKind::WrongState | ErrorKind::SessionExited) => {}
                outcome => return Ok(self.complete(outcome?, limit)),
            }
        }
        let legacy = current.and_then(|it| it.legacy());
        let purpose = Purpose::OnDemand { pool: self.pool, legacy };
        let (handle, opened) = self.start(Open::default(), purpose).await?;
        // In this order, so that no other command gets there first.
        let (report, ()) = join(handle.send(input, wait, max_bytes), async {
            self.terminals.make_current(&self.caller.owner, &self.plugin, self.pool, handle.id());
        })
        .await;
        let mut report = report?;
        report.status.profile_failure = opened.status.profile_failure;
        report.status.has_outdated_shell = opened.status.has_outdated_shell;
        Ok(self.complete(report, limit))
    }

    fn current(&self) -> Option<Handle> {
        self.terminals.current(&self.caller.owner, &self.plugin, self.pool)
    }
}
