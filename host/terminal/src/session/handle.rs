//! The async face of a terminal's thread.

use std::io;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use termhost_screen::{Output, read_page};
use tokio::sync::{oneshot, watch};

use super::typing::{START_PATIENCE, is_interrupt};
use super::wait::Reply;
use super::{Audience, Gesture, Job, Session};
use crate::plan::Prepared;
use crate::platform::Waker;
use crate::{
    Delivery, Error, ErrorKind, EventKind, Excerpt, Frame, Info, Input, Lines, Overview, Page,
    Report, Result, Screen, Signal, Size, Wait, WaitReason,
};

/// How long a signal's effect is waited for.
const SIGNAL_PATIENCE: Duration = Duration::from_millis(500);
/// An ordinary pattern searches the whole history in under a second.
const SEARCH_LIMIT: Duration = Duration::from_secs(10);

/// Reaches one terminal. Dropping a call's future cancels it.
#[derive(Clone)]
pub(crate) struct Handle {
    id: Arc<str>,
    jobs: mpsc::Sender<Job>,
    /// After `jobs`, so that the thread wakes to find the last sender gone.
    _last_one: Arc<WakeOnDrop>,
    waker: Arc<Waker>,
    viewers: watch::Sender<()>,
    /// Set when the thread ends: to whether every process is gone, or to why none was started.
    end: watch::Receiver<Option<Result<bool>>>,
}

struct WakeOnDrop(Option<Arc<Waker>>);

impl Handle {
    /// Starts the terminal's thread, which drops `registration` once the terminal is gone.
    pub fn spawn(
        info: Info,
        prepared: Prepared,
        size: Size,
        audience: Audience,
        registration: impl Send + 'static,
    ) -> Result<Self> {
        let waker = Arc::new(Waker::new().map_err(start_failure)?);
        let (jobs, mailbox) = mpsc::channel();
        let (ended, end) = watch::channel(None);
        let handle = Self {
            id: info.id.as_str().into(),
            jobs,
            _last_one: Arc::new(WakeOnDrop(Some(waker.clone()))),
            waker: waker.clone(),
            viewers: audience.viewers(),
            end,
        };
        let thread = thread::Builder::new().name(info.id.clone()).spawn(move || {
            let session = Session::start(info, prepared, size, audience).map_err(start_failure);
            let outcome = session.map(|session| session.run(&mailbox, &waker));
            drop(registration);
            let outcome = outcome.map(|(all_ended, audience)| {
                audience.tell(EventKind::Closed);
                all_ended
            });
            ended.send_replace(Some(outcome));
        });
        thread.map(|_| handle).map_err(start_failure)
    }

    pub async fn send(
        &self,
        input: Input,
        wait: Wait,
        max_bytes: usize,
    ) -> Result<Report<Excerpt>> {
        if is_interrupt(&input) {
            self.let_program_start().await?;
        }
        self.call(move |session, to| {
            session.begin_send(input, wait, Reply::Output { max_bytes, to })
        })
        .await
    }

    pub async fn read_new(&self, wait: Option<Wait>, max_bytes: usize) -> Result<Report<Excerpt>> {
        self.call(move |session, to| {
            let reply = Reply::Output { max_bytes, to };
            match (wait, session.check_readable()) {
                (_, Err(error)) => reply.fail(error),
                (Some(wait), Ok(())) => session.begin_wait(wait, reply),
                (None, Ok(())) => {
                    let seen = session.observe();
                    session.answer(reply, &seen, None);
                }
            }
        })
        .await
    }

    pub async fn read_history(&self, page: Page, max_bytes: usize) -> Result<Report<Lines>> {
        let Report { info, status, content: (view, has_replaced) } =
            self.report(|output| (output.history(), output.has_replaced())).await?;
        // A search must neither keep the terminal from being drained, nor outlive its call.
        let (to, lines) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            if let Some(lines) = read_page(&view, &page, max_bytes, || !to.is_closed()) {
                let _ = to.send(lines);
            }
        });
        let lines = tokio::time::timeout(SEARCH_LIMIT, lines).await.map_err(|_| {
            ErrorKind::LimitReached.because(format!(
                "search took over {SEARCH_LIMIT:?}; use a simpler pattern, or a later fromLine"
            ))
        })?;
        let lines = lines.map_err(|_| self.closed())?;
        let content = Lines { text: lines.text.noting_replacements(has_replaced), ..lines };
        Ok(Report { info, status, content })
    }

    pub async fn read_screen(&self, max_bytes: usize) -> Result<Report<Screen>> {
        self.report(move |output| output.screen(max_bytes)).await
    }

    pub async fn status(&self) -> Result<Report> {
        self.call(|session, to| drop(to.send(Ok(session.report(|_| ()))))).await
    }

    pub async fn signal(&self, signal: Signal) -> Result<Report<Delivery>> {
        self.let_program_start().await?;
        let content = self.call(move |session, to| drop(to.send(session.signal(signal)))).await?;
        let wait = Wait { timeout: SIGNAL_PATIENCE, ..Wait::default() };
        let Report { info, mut status, .. } =
            self.call(|session, to| session.begin_wait(wait, Reply::Status(to))).await?;
        status.wait_reason.take_if(|reason| *reason == WaitReason::Timeout);
        Ok(Report { info, status, content })
    }

    /// Returns once the state's name is not `from`, the terminal is closed, or time is up.
    pub async fn changed(&self, from: &'static str, timeout: Duration) {
        let _ = self
            .call(move |session, to| session.await_change(from, timeout, Reply::Status(to)))
            .await;
    }

    pub async fn handover(
        &self,
        reason: String,
        secret: bool,
        timeout: Duration,
    ) -> Result<Report<bool>> {
        self.call(move |session, to| session.begin_handover(reason, secret, timeout, to)).await
    }

    pub async fn overview(&self) -> Result<Overview> {
        self.call(|session, to| drop(to.send(Ok(session.overview())))).await
    }

    pub async fn frame(&self) -> Result<Frame> {
        self.call(|session, to| drop(to.send(Ok(session.frame())))).await
    }

    /// Marked as changed whenever a frame would differ.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.viewers.subscribe()
    }

    pub fn gesture(&self, viewer: u64, gesture: Gesture) {
        self.post(Box::new(move |session| session.on_gesture(viewer, gesture)));
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn wake(&self) {
        self.waker.wake();
    }

    /// Like [`Self::close`], unless a person has the terminal.
    pub async fn close_for_agent(&self) -> Result<Info> {
        self.call(|session, to| {
            let closed = session.check_control().map(|()| session.close());
            drop(to.send(closed.map(|()| session.info.clone())));
        })
        .await
    }

    /// Starts to end the terminal. That goes on whether or not anyone waits for it.
    pub fn close(&self) {
        self.post(Box::new(Session::close));
    }

    /// Waits for the terminal's end. Returns whether every process is gone.
    pub async fn ended(&self) -> Result<bool> {
        let mut end = self.end.clone();
        let outcome = end.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        // The thread has unwound, and the keeper has ended everything on its way.
        outcome.unwrap_or(Ok(true))
    }

    /// Bash loses a signal that comes while it starts a program, which then runs on.
    async fn let_program_start(&self) -> Result<()> {
        let start = Instant::now();
        while start.elapsed() < START_PATIENCE
            && self.call(|session, to| drop(to.send(Ok(session.may_be_starting_program())))).await?
        {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        Ok(())
    }

    async fn report<T: Send + 'static>(
        &self,
        content: impl FnOnce(&mut Output) -> T + Send + 'static,
    ) -> Result<Report<T>> {
        self.call(|session, to| {
            drop(to.send(session.check_readable().map(|()| session.report(content))))
        })
        .await
    }

    async fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Session, oneshot::Sender<Result<T>>) + Send + 'static,
    ) -> Result<T> {
        // Declared first and so dropped last: the thread wakes to find a cancelled call closed.
        let mut on_cancel = WakeOnDrop(Some(self.waker.clone()));
        let (to, reply) = oneshot::channel();
        self.post(Box::new(|session| job(session, to)));
        let reply = reply.await;
        on_cancel.0 = None;
        match reply {
            Ok(result) => result,
            Err(_) => Err(self.ended().await.err().unwrap_or_else(|| self.closed())),
        }
    }

    fn post(&self, job: Job) {
        // If the thread has ended, the job is dropped, and with it the way to reply.
        let _ = self.jobs.send(job);
        self.waker.wake();
    }

    fn closed(&self) -> Error {
        ErrorKind::NoSession.because(format!("{} has been closed", self.id))
    }
}

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.iter().for_each(|waker| waker.wake());
    }
}

fn start_failure(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::Unsupported => {
            ErrorKind::SandboxUnavailable.because(format!("the shell did not start: {error}"))
        }
        _ => ErrorKind::LimitReached.because(format!(
            "the system has no room for another terminal: {error}. Close one, and try again"
        )),
    }
}
