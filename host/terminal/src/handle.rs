//! The async face of a terminal's thread.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use termhost_os::memory;
use termhost_process::Waker;
use termhost_screen::{View, read_page};
use termhost_session::{Aside, Call, Content, Gesture, History, Pick, Placed};
use termhost_types::{
    Commands, Delivery, Error, ErrorKind, EventKind, Frame, Info, Input, Lines, News, Overview,
    Page, Report, Result, Screen, Signal, Size, Wait,
};
use tokio::sync::{oneshot, watch};

use crate::audience::Audience;
use crate::legacy::Legacy;
use crate::opening::Prepared;
use crate::site::start_failure;
use crate::thread::{Job, Terminal, Vitals};

/// An ordinary pattern searches the whole history in under a second.
const SEARCH_LIMIT: Duration = Duration::from_secs(10);

/// Reaches one terminal. Dropping a call's future cancels it.
#[derive(Clone)]
pub(crate) struct Handle {
    id: Arc<str>,
    workspace: Arc<Path>,
    jobs: mpsc::Sender<Job>,
    /// After `jobs`, so that the thread wakes to find the last sender gone.
    _last_one: Arc<WakeOnDrop>,
    waker: Arc<Waker>,
    audience: Arc<Audience>,
    vitals: watch::Receiver<Vitals>,
    /// Set when the thread ends: to whether every process is gone, or to why none was started.
    end: watch::Receiver<Option<Result<bool>>>,
}

struct WakeOnDrop(Option<Arc<Waker>>);

/// Makes a call, whose content has the given form.
macro_rules! call {
    ($handle:ident, $call:expr, $form:pat => $content:expr) => {{
        let Report { info, status, content } = $handle.call($call).await?;
        let $form = content else { unreachable!("each call has one kind of content") };
        Report { info, status, content: $content }
    }};
}

impl Handle {
    /// Starts the terminal's thread, which drops `registration` once the terminal is gone.
    pub fn spawn(
        info: Info,
        prepared: Prepared,
        size: Size,
        audience: Audience,
        registration: impl Send + 'static,
    ) -> Result<Self> {
        let waker = Arc::clone(&prepared.waker);
        let (jobs, mailbox) = mpsc::channel();
        let (ended, end) = watch::channel(None);
        let (tell_vitals, vitals) = watch::channel(Vitals::default());
        let handle = Self {
            id: info.id.as_str().into(),
            workspace: prepared.shell.recipe().site.place.workspace.as_path().into(),
            jobs,
            _last_one: Arc::new(WakeOnDrop(Some(waker.clone()))),
            waker: waker.clone(),
            audience: Arc::new(audience.clone()),
            vitals,
            end,
        };
        let thread = thread::Builder::new().name(info.id.clone()).spawn(move || {
            let terminal = Terminal::start(info, prepared, size, audience.clone(), tell_vitals);
            let outcome = terminal.map(|terminal| terminal.run(&mailbox));
            drop(registration);
            if outcome.is_ok() {
                audience.tell(EventKind::Closed);
            }
            ended.send_replace(Some(outcome));
            drop((mailbox, audience, ended));
            release_memory();
        });
        thread.map(|_| handle).map_err(start_failure)
    }

    pub async fn send(&self, input: Input, wait: Wait, max_bytes: usize) -> Result<Report<News>> {
        Ok(call!(self, Call::Send(input.into(), wait, max_bytes), Content::Output(it) => it))
    }

    /// Fails as `WrongState` only if nothing has been typed.
    pub async fn offer(&self, input: Input, wait: Wait, max_bytes: usize) -> Result<Report<News>> {
        Ok(call!(self, Call::Offer(input.into(), wait, max_bytes), Content::Output(it) => it))
    }

    pub async fn read_commands(&self, page: Page) -> Result<Report<Commands>> {
        Ok(call!(self, Call::Commands(page), Content::Commands(it) => it))
    }

    pub async fn read_new(&self, wait: Option<Wait>, max_bytes: usize) -> Result<Report<News>> {
        Ok(call!(self, Call::Read(wait, max_bytes), Content::Output(it) => it))
    }

    pub async fn read_history(&self, page: Page, max_bytes: usize) -> Result<Report<Lines>> {
        let Report { info, status, content: History { view, has_replaced, command } } =
            call!(self, Call::History(page.command), Content::History(it) => *it);
        // A search must neither keep the terminal from being drained, nor outlive its call.
        let (to, lines) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            if let Some(lines) = read_page(&view, command, &page, max_bytes, || !to.is_closed()) {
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
        Ok(call!(self, Call::Screen(max_bytes), Content::Screen(it) => it))
    }

    pub async fn status(&self) -> Result<Report> {
        Ok(call!(self, Call::Status, Content::Nothing => ()))
    }

    pub async fn signal(&self, signal: Signal) -> Result<Report<Delivery>> {
        Ok(call!(self, Call::Signal(signal), Content::Delivery(it) => it))
    }

    /// Returns once a status would show a change, the terminal is closed, or time is up.
    pub async fn changed(&self, timeout: Duration) {
        let _ = self.call(Call::Change(timeout)).await;
    }

    pub async fn handover(
        &self,
        reason: String,
        secret: bool,
        timeout: Duration,
    ) -> Result<Report<bool>> {
        Ok(call!(self, Call::Handover { reason, secret, timeout }, Content::Returned(it) => it))
    }

    pub async fn overview(&self) -> Result<Overview> {
        Ok(self.overview_of(call!(self, Call::Overview, Content::Overview(it) => it)))
    }

    pub async fn frame(&self) -> Result<Frame> {
        let Report { info, status, content: (content, size, screen) } =
            call!(self, Call::Frame, Content::Frame(aside, size, it) => (aside, size, it));
        Ok(Frame { overview: self.overview_of(Report { info, status, content }), size, screen })
    }

    /// The history, and some of the command log. It is for a person.
    pub async fn past(&self, pick: Pick) -> Result<(View, Vec<Placed>)> {
        Ok(call!(self, Call::Past(pick), Content::Past(view, it) => (view, it)).content)
    }

    pub fn workspace(&self) -> &Path {
        &self.workspace
    }

    /// Marked as changed whenever a frame would differ.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.audience.viewers.subscribe()
    }

    pub fn gesture(&self, viewer: u64, gesture: Gesture) {
        self.post(Job::Gesture(viewer, gesture));
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn has_exited(&self) -> bool {
        self.vitals.borrow().has_exited
    }

    pub fn legacy(&self) -> Option<Legacy> {
        self.vitals.borrow().legacy.clone()
    }

    /// Closes it unless something runs in it, and tells whether it is gone.
    pub async fn close_if_idle(&self) -> bool {
        self.call(Call::CloseIfIdle).await.is_ok() && self.ended().await.is_ok()
    }

    pub fn wake(&self) {
        self.waker.wake();
    }

    /// Like [`Self::close`], unless a person has the terminal.
    pub async fn close_for_agent(&self) -> Result<Info> {
        Ok(self.call(Call::Close).await?.info)
    }

    /// Starts to end the terminal. That goes on whether or not anyone waits for it.
    pub fn close(&self) {
        self.post(Job::Close);
    }

    /// Waits for the terminal's end. Returns whether every process is gone.
    pub async fn ended(&self) -> Result<bool> {
        let mut end = self.end.clone();
        let outcome = end.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        // The thread has unwound, and the keeper has ended everything on its way.
        outcome.unwrap_or(Ok(true))
    }

    async fn call(&self, call: Call) -> Result<Report<Content>> {
        // Declared first and so dropped last: the thread wakes to find a cancelled call closed.
        let mut on_cancel = WakeOnDrop(Some(self.waker.clone()));
        let (to, reply) = oneshot::channel();
        self.post(Job::Call(call, to));
        let reply = reply.await;
        on_cancel.0 = None;
        match reply {
            Ok(result) => result,
            Err(_) => Err(self.ended().await.err().unwrap_or_else(|| self.closed())),
        }
    }

    fn overview_of(&self, Report { info, status, content }: Report<Aside>) -> Overview {
        let (owner, workspace) = (self.audience.owner().into(), self.workspace().into());
        Overview {
            info,
            owner,
            workspace,
            status,
            request: content.request,
            command: content.command,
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

/// A large screen takes tens of megabytes. Giving them back goes through the whole heap, so of the
/// terminals that end together only the last does so.
fn release_memory() {
    const TOGETHER: Duration = Duration::from_millis(100);
    static ENDINGS: AtomicU64 = AtomicU64::new(0);

    let earlier = ENDINGS.fetch_add(1, Ordering::Relaxed);
    thread::sleep(TOGETHER);
    if ENDINGS.load(Ordering::Relaxed) == earlier + 1 {
        memory::release_freed();
    }
}

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.iter().for_each(|waker| waker.wake());
    }
}
