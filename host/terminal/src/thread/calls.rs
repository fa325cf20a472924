//! A call's way through a terminal, from the access that it needs to its report.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use termhost_process::listening_ports;
use termhost_sandbox::Evidence;
use termhost_screen::{Matcher, Snapshot};
use termhost_session::{Answer, Call, CallId, Content, Event};
use termhost_types::{ErrorKind, Mode, Report, Result, Size, State, Status};
use tokio::sync::oneshot;

use super::{Processes, Terminal};
use crate::launch::Launch;
use crate::lookout::Lookout;
use crate::watchpost::{Remains, Turn};

/// How much of a command is searched for what it may have been denied.
const MAX_EVIDENCE_BYTES: usize = 4096;

/// Those that have not been answered.
pub(super) struct Calls {
    count: u64,
    pending: HashMap<CallId, Pending>,
    findings: (Sender<Finding>, Receiver<Finding>),
}

/// Whether a call's pattern has matched.
type Finding = (CallId, bool);

struct Pending {
    to: oneshot::Sender<Result<Report<Content>>>,
    lookout: Option<Lookout>,
    /// What its command needs, if the shell has another.
    launch: Option<Arc<Launch>>,
    /// The start of what it types.
    text: String,
    /// Set if it may have the terminal run something.
    turn: Option<Turn>,
    /// Its shell has been replaced, and the old one has jobs.
    has_left_jobs: bool,
}

impl Calls {
    pub fn new() -> Self {
        Self { count: 0, pending: HashMap::new(), findings: mpsc::channel() }
    }

    pub fn search(&self, id: CallId, snapshot: Arc<Snapshot>) {
        if let Some(Pending { lookout: Some(lookout), .. }) = self.pending.get(&id) {
            lookout.search(snapshot);
        }
    }
}

impl Terminal {
    pub(super) fn begin_call(
        &mut self,
        mut call: Call,
        to: oneshot::Sender<Result<Report<Content>>>,
    ) {
        let may_run = matches!(call, Call::Send(..) | Call::Offer(..) | Call::Read(Some(_), _));
        let mode = match &call {
            Call::Send(input, ..) | Call::Offer(input, ..) if input.command.is_some() => {
                input.mode.unwrap_or(self.shell.recipe.caller.mode)
            }
            _ => self.info.mode,
        };
        let watchpost = may_run.then(|| self.shell.recipe.site.watchpost()).flatten();
        let turn = watchpost.map(|it| it.begin_turn(mode != Mode::FullAccess));
        let (mut launch, mut text) = (Ok(None), String::new());
        if let Call::Send(input, ..) | Call::Offer(input, ..) = &call {
            let whole = input.command.as_ref().or(input.text.as_ref()).map_or("", String::as_str);
            text = whole[..whole.floor_char_boundary(MAX_EVIDENCE_BYTES)].into();
            self.drain();
            if matches!(self.processes, Processes::Kept)
                && (input.command.is_some() || self.session.takes_command())
            {
                launch = self.shell.launch_for(input);
            }
        }
        self.calls.count += 1;
        let (id, needed) = (CallId(self.calls.count), launch.clone().ok().flatten());
        if needed.is_some() {
            call = Call::InNewShell(call.into());
        }
        self.calls.pending.insert(
            id,
            Pending { to, lookout: None, launch: needed, text, turn, has_left_jobs: false },
        );
        match launch {
            Ok(_) => self.tell(Event::Call(id, call)),
            Err(error) => self.answer(id, Err(error)),
        }
    }

    /// Tells the session which calls have been cancelled, and what their lookouts have found.
    pub(super) fn review_calls(&mut self) {
        let cancelled = self.calls.pending.extract_if(|_, pending| pending.to.is_closed());
        for (id, pending) in Vec::from_iter(cancelled) {
            pending.turn.map(|it| it.end(&self.info.id, Remains::Command, false));
            self.tell(Event::Cancel(id));
        }
        while let Ok((id, has_matched)) = self.calls.findings.1.try_recv() {
            self.tell(Event::Found(id, Ok(has_matched)));
        }
    }

    pub(super) fn renew_for(&mut self, id: CallId, size: Size) {
        let Some(pending) = self.calls.pending.get_mut(&id) else { return };
        pending.has_left_jobs = self.shell.console.has_programs();
        if let Some(renewed) = pending.launch.take().map(|it| self.renew(it, size)) {
            self.tell(Event::Renewed(id, renewed));
        }
    }

    pub(super) fn watch(&mut self, id: CallId, matcher: Matcher) {
        let (findings, waker) = (self.calls.findings.0.clone(), Arc::clone(&self.waker));
        let report = move |has_matched| {
            let _ = findings.send((id, has_matched));
            waker.wake();
        };
        match (Lookout::start(matcher, report), self.calls.pending.get_mut(&id)) {
            (Ok(lookout), Some(pending)) => pending.lookout = Some(lookout),
            (Ok(_), None) => {}
            (Err(error), _) => {
                let error = ErrorKind::LimitReached.because(format!(
                    "cannot watch for waitFor: {error}. Any text was typed; wait without a pattern"
                ));
                self.tell(Event::Found(id, Err(error)));
            }
        }
    }

    pub(super) fn answer(&mut self, id: CallId, answer: Result<Answer>) {
        let Some(Pending { to, text, turn, has_left_jobs, .. }) = self.calls.pending.remove(&id)
        else {
            return;
        };
        let mut report = answer.map(|answer| self.report(answer, &text));
        let remains = |status: &Status| match status.state {
            State::Exited(_) => Remains::Nothing,
            State::Prompt { .. } if self.shell.has_programs() => Remains::Jobs,
            State::Prompt { .. } => Remains::Nothing,
            _ => Remains::Command,
        };
        match (turn, &mut report) {
            (Some(turn), Ok(Report { status, .. })) => {
                status.undone = turn.end(&self.info.id, remains(status), true)
            }
            (Some(turn), Err(_)) => drop(turn.end(&self.info.id, Remains::Command, false)),
            (None, _) => {}
        }
        report.iter_mut().for_each(|it| it.status.has_left_jobs = has_left_jobs);
        let _ = to.send(report);
    }

    fn report(
        &self,
        Answer { mut status, pids, content }: Answer,
        command: &str,
    ) -> Report<Content> {
        if let Content::Output(news) = &content {
            // 126 is the shell's code for a file that cannot be run.
            let has_failed =
                matches!(status.state, State::Prompt { exit_code: Some(1..=125 | 127..) });
            let output = &[&news.text.head, "\n", &news.text.tail].concat();
            let evidence = Evidence { command, output, has_failed, cwd: &status.cwd };
            // No grant reaches a nested shell, whose paths may be another machine's.
            let may_lack_access = !status.full_screen && status.via.is_none();
            status.denied =
                self.shell.denial(&evidence, &self.info.withheld).filter(|_| may_lack_access);
            status.workspace_change = self.shell.launch.workspace.change();
        }
        if !pids.is_empty() {
            status.ports = listening_ports(&pids);
        }
        for job in &mut status.jobs {
            job.ports = listening_ports(&self.shell.job_members(job.pid));
        }
        Report { info: self.info.clone(), status, content }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let waiting = self.calls.pending.drain().filter_map(|(_, pending)| pending.turn);
        // A last turn, in which what it has left is found.
        let last = self.shell.recipe.site.watchpost().map(|it| it.begin_turn(true));
        waiting.chain(last).for_each(|it| drop(it.end(&self.info.id, Remains::Nothing, false)));
    }
}
