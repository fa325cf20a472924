//! The calls on terminals, as one caller may make them through one plugin.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::{join_all, select_all};
use termhost_shell::PowerShell;
use termhost_types::{
    Caller, Commands, Control, Delivery, ErrorKind, Excerpt, Info, Input, Lines, News, Open, Page,
    Report, Result, Screen, Signal, State, Status, Wait, WaitReason,
};

use crate::checks::{check_name, checked};
use crate::handle::Handle;
use crate::hooks::is_powershell;
use crate::opening::{self, Purpose};
use crate::registry::Terminals;

const MAX_REASON_BYTES: usize = 2000;
/// The most that is shown of what a shell prints as it starts.
const GREETING_BYTES: usize = 2048;

/// One caller's terminals. Where a call takes a `session`, that is an id or a name.
#[derive(Clone)]
pub struct Scope {
    pub(crate) terminals: Terminals,
    pub(crate) caller: Arc<Caller>,
    pub(crate) plugin: Arc<str>,
    /// Scopes of one owner and plugin that have the same one share their current terminal.
    pub(crate) pool: u64,
    /// The longest that a call waits.
    pub(crate) max_wait: Option<Duration>,
}

/// Closes a terminal whose id the caller never got.
struct Unclaimed(Option<Handle>);

impl Terminals {
    /// The terminals that `plugin` has opened, or will open, for this caller.
    pub fn scope(&self, caller: Caller, plugin: &str) -> Scope {
        let (terminals, max_wait) = (self.clone(), self.config().max_wait);
        Scope { terminals, caller: caller.into(), plugin: plugin.into(), pool: 0, max_wait }
    }
}

impl Scope {
    /// The same, without the host's limit on waits.
    pub fn with_whole_waits(self) -> Self {
        Self { max_wait: None, ..self }
    }

    /// The command with which the default shell runs the program `words[0]`, and never a function
    /// or a builtin of that name, with the other words as they are.
    pub fn program_command(&self, words: &[String]) -> String {
        match is_powershell(self.terminals.config().shell) {
            true => PowerShell::program_command(words),
            false => termhost_shell::program_command(words),
        }
    }

    /// Starts a shell, and returns at its first prompt with whatever it printed before.
    pub async fn open(&self, open: Open) -> Result<Report<News>> {
        open.name.as_deref().map_or(Ok(()), check_name)?;
        Ok(self.start(open, Purpose::Requested).await?.1)
    }

    pub(crate) async fn start(
        &self,
        open: Open,
        purpose: Purpose,
    ) -> Result<(Handle, Report<News>)> {
        let (handle, has_outdated_shell) = loop {
            let (scope, request, why) = (self.clone(), open.clone(), purpose.clone());
            // Even if it cannot serve, so that no shell lingers under a mode that its owner has left.
            let understudy = self.terminals.reserve().take(&self.caller.owner).await;
            let prepare =
                move || match understudy.and_then(|it| it.cast(&scope.caller, &request, &why)) {
                    Some(prepared) => Ok(prepared),
                    None => opening::prepare(&scope.terminals, &scope.caller, &request, &why),
                };
            let prepared = blocking(prepare).await?;
            let has_outdated_shell = prepared.has_outdated_shell;
            match self.terminals.start(&self.caller, &self.plugin, open.clone(), &purpose, prepared)
            {
                Err(error) if self.make_room(error.kind).await => {}
                outcome => break (outcome?, has_outdated_shell),
            }
        };
        let mut unclaimed = Unclaimed(Some(handle.clone()));
        // `max_wait` is for commands: a terminal that is not ready yet would be of no use.
        let wait = Wait { until_done: true, ..Wait::default() };
        let next =
            self.terminals.reserve().replenish(&self.terminals, &self.caller, &open, &purpose);
        let mut report = tokio::join!(handle.read_new(Some(wait), GREETING_BYTES), next).0?;
        report.status.profile_failure = self.terminals.profile().failure();
        report.status.has_outdated_shell = has_outdated_shell;
        if let State::Exited(_) = report.status.state {
            drop(unclaimed);
            handle.ended().await?;
            let Excerpt { head, tail, .. } = report.content.text;
            let printed = if head.is_empty() { "nothing".into() } else { head + &tail };
            return Err(ErrorKind::SessionExited.because(format!(
                "the shell ended as it started. Check env and the profile. It printed: {}",
                printed.trim(),
            )));
        }
        unclaimed.0 = None;
        Ok((handle, report))
    }

    /// Closes an idle terminal that termhost has opened, if that may cure `refusal`.
    async fn make_room(&self, refusal: ErrorKind) -> bool {
        let owner = &self.caller.owner;
        if refusal == ErrorKind::LimitReached
            || (refusal == ErrorKind::ModeLocked && !self.terminals.has_requested(owner))
        {
            for spare in self.terminals.spares(owner) {
                if spare.close_if_idle().await {
                    return true;
                }
            }
        }
        false
    }

    /// The real paths of `open.writable`: what to show a person, and then to pass to [`Self::open`].
    pub fn writable_folders(&self, open: &Open) -> Result<Vec<PathBuf>> {
        opening::writable_folders(&self.caller, open)
    }

    /// Types, waits, and returns the new output. Dropping the future interrupts the command.
    pub async fn send(
        &self,
        session: &str,
        input: Input,
        wait: Wait,
        max_bytes: usize,
    ) -> Result<Report<News>> {
        let (input, limit) = (self.checked(input)?, self.limit_below(wait.timeout));
        let report = self.find(session)?.send(input, self.capped(wait), max_bytes).await?;
        Ok(self.complete(report, limit))
    }

    /// Returns the output since the last send or such read, after `wait` if there is one.
    pub async fn read_new(
        &self,
        session: &str,
        wait: Option<Wait>,
        max_bytes: usize,
    ) -> Result<Report<News>> {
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

    /// Returns a page of the command log.
    pub async fn read_commands(&self, session: &str, page: Page) -> Result<Report<Commands>> {
        self.find(session)?.read_commands(page).await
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

    /// Returns every terminal, oldest first. With a timeout, first waits for any to change, unless
    /// one has since the caller's last report on it, or nothing runs.
    pub async fn list(&self, timeout: Option<Duration>) -> Result<Vec<Report>> {
        let (handles, reports) = self.survey().await;
        let may_wait = reports.iter().any(|report| may_change(&report.status))
            && !reports.iter().any(|report| report.status.has_changed);
        let Some(timeout) = timeout.filter(|_| may_wait) else { return Ok(reports) };
        let (started, limit) = (Instant::now(), self.limit_below(timeout));
        let changes = handles.iter().map(|it| Box::pin(it.changed(limit.unwrap_or(timeout))));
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

    pub(crate) fn find(&self, session: &str) -> Result<Handle> {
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
    pub(crate) fn complete(
        &self,
        mut report: Report<News>,
        limit: Option<Duration>,
    ) -> Report<News> {
        let status = &mut report.status;
        status.wait_limit = limit.filter(|_| status.wait_reason == Some(WaitReason::Timeout));
        report
    }

    /// `input` if it is within the limits, with the mode that the caller has for a command.
    pub(crate) fn checked(&self, input: Input) -> Result<Input> {
        let mode = self.caller.command_mode.filter(|_| input.command.is_some());
        checked(Input { mode, ..input })
    }

    pub(crate) fn capped(&self, wait: Wait) -> Wait {
        Wait { timeout: self.limit_below(wait.timeout).unwrap_or(wait.timeout), ..wait }
    }

    /// The host's limit on a wait, if that is less than `timeout`.
    pub(crate) fn limit_below(&self, timeout: Duration) -> Option<Duration> {
        self.max_wait.filter(|&limit| limit < timeout)
    }
}

impl Drop for Unclaimed {
    fn drop(&mut self) {
        self.0.iter().for_each(Handle::close);
    }
}

/// Whether the terminal could change with no call of the caller's.
fn may_change(status: &Status) -> bool {
    status.state == State::Running || !status.jobs.is_empty() || status.control != Control::Agent
}

/// Runs `work` where it may block.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.map_err(|error| ErrorKind::LimitReached.because(error.to_string()))?
}
