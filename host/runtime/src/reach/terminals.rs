//! The `terminals` capability.

use termhost_terminal::Scope;
use termhost_types::{Error, News, Open, Report};

use crate::manifest::Lifetime;

/// One caller's terminals, of one plugin.
pub(crate) struct TerminalAccess {
    pub scope: Scope,
    lifetime: Lifetime,
    /// The ids of the terminals that must not outlive this call.
    transient: Vec<String>,
}

impl TerminalAccess {
    pub fn new(scope: Scope, lifetime: Lifetime) -> Self {
        let scope = if lifetime == Lifetime::PerCall { scope.with_own_current() } else { scope };
        Self { scope, lifetime, transient: Vec::new() }
    }

    /// Closes the terminals that were opened for this call alone.
    pub async fn close_transient(&mut self) {
        while let Some(id) = self.transient.last() {
            // This fails only if the terminal is already closed.
            self.scope.close(id).await.ok();
            self.transient.pop();
        }
        if self.lifetime == Lifetime::PerCall {
            self.scope.close_on_demand().await;
        }
    }

    pub async fn open(&mut self, options: Open) -> Result<Report<News>, Error> {
        let report = self.scope.open(options).await?;
        if self.lifetime == Lifetime::PerCall {
            self.transient.push(report.info.id.clone());
        }
        Ok(report)
    }
}

impl Drop for TerminalAccess {
    /// A cancelled call cannot wait, so it leaves the closing to tasks.
    fn drop(&mut self) {
        let Ok(tasks) = tokio::runtime::Handle::try_current() else { return };
        for id in self.transient.drain(..) {
            let scope = self.scope.clone();
            tasks.spawn(async move { scope.close(&id).await });
        }
        if self.lifetime == Lifetime::PerCall {
            let scope = self.scope.clone();
            tasks.spawn(async move { scope.close_on_demand().await });
        }
    }
}
