//! The calls on terminals, as one caller may make them through one plugin.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::{join_all, select_all};
use termhost_types::{
    Caller, Delivery, ErrorKind, Excerpt, Info, Input, Lines, Open, Page, Report, Result, Screen,
    Signal, State, Wait, WaitReason, quoted,
};

use crate::handle::Handle;
use crate::plan;
use crate::registry::Terminals;

const MAX_NAME_BYTES: usize = 128;
const MAX_REASON_BYTES: usize = 2000;
/// The most that is shown of what a shell prints as it starts.
const GREETING_BYTES: usize = 2048;

/// One caller's terminals. Where a call takes a `session`, that is an id or a name.
#[derive(Clone)]
pub struct Scope {
    terminals: Terminals,
    caller: Arc<Caller>,
    plugin: Arc<str>,
}

/// Closes a terminal whose id the caller never got.
struct Unclaimed(Option<Handle>);

impl Terminals {
    /// The terminals that `plugin` has opened, or will open, for this caller.
    pub fn scope(&self, caller: Caller, plugin: &str) -> Scope {
        Scope { terminals: self.clone(), caller: caller.into(), plugin: plugin.into() }
    }
}

impl Scope {
    /// Starts a shell, and returns at its first prompt with whatever it printed before.
    pub async fn open(&self, open: Open) -> Result<Report<Excerpt>> {
        open.name.as_deref().map_or(Ok(()), check_name)?;
        self.terminals.check_mode(&self.caller)?;
        let (scope, request) = (self.clone(), open.clone());
        let prepare = move || plan::prepare(scope.terminals.config(), &scope.caller, &request);
        let prepared = tokio::task::spawn_blocking(prepare).await;
        let prepared =
            prepared.map_err(|error| ErrorKind::LimitReached.because(error.to_string()))??;

        let handle = self.terminals.start(&self.caller, &self.plugin, open, prepared)?;
        let mut unclaimed = Unclaimed(Some(handle.clone()));
        // `max_wait` is for commands: a terminal that is not ready yet would be of no use.
        let wait = Wait { until_done: true, ..Wait::default() };
        let report = handle.read_new(Some(wait), GREETING_BYTES).await?;
        if let State::Exited(_) = report.status.state {
            drop(unclaimed);
            handle.ended().await?;
            let Excerpt { head, tail, .. } = report.content;
            let printed = if head.is_empty() { "nothing".into() } else { head + &tail };
            return Err(ErrorKind::SessionExited.because(format!(
                "the shell ended as it started. Check env and the profile. It printed: {}",
                printed.trim(),
            )));
        }
        unclaimed.0 = None;
        Ok(report)
    }

    /// The real paths of `open.writable`: what to show a person, and then to pass to [`Self::open`].
    pub fn writable_folders(&self, open: &Open) -> Result<Vec<PathBuf>> {
        plan::writable_folders(&self.caller, open)
    }

    /// Types, waits, and returns the new output. Dropping the future interrupts the command.
    pub async fn send(
        &self,
        session: &str,
        input: Input,
        wait: Wait,
        max_bytes: usize,
    ) -> Result<Report<Excerpt>> {
        check_size(&input)?;
        let limit = self.limit_below(wait.timeout);
        let report = self.find(session)?.send(input, self.capped(wait), max_bytes).await?;
        Ok(self.complete(report, limit))
    }

    /// Returns the output since the last send or such read, after `wait` if there is one.
    pub async fn read_new(
        &self,
        session: &str,
        wait: Option<Wait>,
        max_bytes: usize,
    ) -> Result<Report<Excerpt>> {
        let limit = wait.as_ref().and_then(|wait| self.limit_below(wait.timeout));
        let wait = wait.map(|wait| self.capped(wait));
        Ok(self.complete(self.find(session)?.read_new(wait, max_bytes).await?, limit))
    }

    /// Returns a page of the history, or searches it.
    pub async fn read_history(
        &self,
        session: &str,
        page: Page,
        max_bytes: usize,
    ) -> Result<Report<Lines>> {
        self.find(session)?.read_history(page, max_bytes).await
    }

    /// Returns the screen.
    pub async fn read_screen(&self, session: &str, max_bytes: usize) -> Result<Report<Screen>> {
        self.find(session)?.read_screen(max_bytes).await
    }

    /// Signals the foreground program, and waits briefly for the effect.
    pub async fn signal(&self, session: &str, signal: Signal) -> Result<Report<Delivery>> {
        self.find(session)?.signal(signal).await
    }

    /// Asks a person to step in, and with `secret` starts secret input, which only they can end.
    /// The content is whether they handed back before the timeout.
    pub async fn handover(
        &self,
        session: &str,
        reason: String,
        secret: bool,
        timeout: Duration,
    ) -> Result<Report<bool>> {
        if reason.len() > MAX_REASON_BYTES {
            let message = format!("reason is over {MAX_REASON_BYTES} bytes. Say it in a sentence");
            return Err(ErrorKind::LimitReached.because(message));
        }
        self.find(session)?.handover(reason, secret, timeout).await
    }

    /// Returns every terminal, oldest first. With a timeout, first waits for any to change its state.
    pub async fn list(&self, timeout: Option<Duration>) -> Result<Vec<Report>> {
        let (handles, reports) = self.survey().await;
        let Some(timeout) = timeout.filter(|_| !handles.is_empty()) else { return Ok(reports) };
        let (started, limit) = (Instant::now(), self.limit_below(timeout));
        let changes = handles.iter().zip(&reports).map(|(handle, report)| {
            Box::pin(handle.changed(report.status.state.as_str(), limit.unwrap_or(timeout)))
        });
        drop(select_all(changes).await);
        let limit = limit.filter(|&limit| started.elapsed() >= limit);
        let (_, mut reports) = self.survey().await;
        reports.iter_mut().for_each(|report| report.status.wait_limit = limit);
        Ok(reports)
    }

    /// Ends the terminal, and returns once all of its processes are gone.
    pub async fn close(&self, session: &str) -> Result<Info> {
        let handle = self.terminals.find(&self.caller.owner, &self.plugin, session)?;
        let info = handle.close_for_agent().await?;
        if handle.ended().await? {
            return Ok(info);
        }
        Err(ErrorKind::WrongState.because(format!(
            "{} is closed, but some of its processes could not be ended. \
             They run as another user, or hang in the kernel",
            info.id,
        )))
    }

    fn find(&self, session: &str) -> Result<Handle> {
        self.terminals.check_mode(&self.caller)?;
        self.terminals.find(&self.caller.owner, &self.plugin, session)
    }

    /// Leaves out the terminals that close meanwhile.
    async fn survey(&self) -> (Vec<Handle>, Vec<Report>) {
        let handles = self.terminals.all_of(&self.caller.owner, &self.plugin);
        let reports = join_all(handles.iter().map(Handle::status)).await;
        handles
            .into_iter()
            .zip(reports)
            .filter_map(|(handle, report)| Some((handle, report.ok()?)))
            .unzip()
    }

    /// Adds what the terminal's thread does not know. `limit` is what its wait was shortened to.
    fn complete(&self, mut report: Report<Excerpt>, limit: Option<Duration>) -> Report<Excerpt> {
        let Report { info, status, .. } = &mut report;
        status.wait_limit = limit.filter(|_| status.wait_reason == Some(WaitReason::Timeout));
        status.workspace_change = self.terminals.workspace_of(&info.id).and_then(|it| it.change());
        report
    }

    fn capped(&self, wait: Wait) -> Wait {
        Wait { timeout: self.limit_below(wait.timeout).unwrap_or(wait.timeout), ..wait }
    }

    /// The host's limit on a wait, if that is less than `timeout`.
    fn limit_below(&self, timeout: Duration) -> Option<Duration> {
        self.terminals.config().max_wait.filter(|&limit| limit < timeout)
    }
}

impl Drop for Unclaimed {
    fn drop(&mut self) {
        self.0.iter().for_each(Handle::close);
    }
}

fn check_name(name: &str) -> Result<()> {
    let is_id = name.strip_prefix("pty-").is_some_and(|number| number.parse::<u64>().is_ok());
    let flaw = if name.trim().is_empty() || name.len() > MAX_NAME_BYTES {
        "must have 1 to 128 bytes of text"
    } else if name.contains(char::is_control) {
        "must have no control characters"
    } else if is_id {
        "must not look like an id"
    } else {
        return Ok(());
    };
    Err(ErrorKind::InvalidArgument.because(format!("name {flaw}, unlike {}", quoted(name))))
}

fn check_size(input: &Input) -> Result<()> {
    let bytes = input.text.as_ref().map_or(0, String::len);
    let excess = if bytes > Input::MAX_TEXT_BYTES {
        format!("text has {bytes} bytes, and a send takes 1 MiB. Send it in parts")
    } else if input.keys.len() > Input::MAX_KEYS {
        format!("keys has {} entries, and a send takes {}", input.keys.len(), Input::MAX_KEYS)
    } else {
        return Ok(());
    };
    Err(ErrorKind::LimitReached.because(excess))
}
