//! The thread that owns one terminal. It joins a session to the processes that it follows.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use termhost_process::{Console, KeeperNews, Waker, listening_ports, program_name, tcp_use};
use termhost_screen::Matcher;
use termhost_session::{
    Action, Answer, Call, CallId, Content, Details, Event, Gesture, Session, Sight, Start,
};
use termhost_types::{ErrorKind, Exit, Info, Report, Result, Size};
use tokio::sync::{oneshot, watch};

use crate::audience::Audience;
use crate::folder::PrivateFolder;
use crate::hooks::Hooks;
use crate::legacy::Legacy;
use crate::lookout::Lookout;
use crate::plan::Prepared;

/// More than a PTY holds, so one drain takes all that was printed before it.
const DRAIN_BYTES: usize = 128 * 1024;
const READ_BYTES: usize = 16 * 1024;
/// Longer than the keeper takes to end everything, or to give up.
const KEEPER_PATIENCE: Duration = Duration::from_secs(6);

/// What the thread is asked to do.
pub(crate) enum Job {
    /// Dropping the receiver cancels it.
    Call(Call, oneshot::Sender<Result<Report<Content>>>),
    Gesture(u64, Gesture),
    Close,
}

/// What others need to know of a terminal without waiting for its thread.
#[derive(Default)]
pub(crate) struct Vitals {
    pub has_exited: bool,
    /// The shell's state at its last prompt, if it saves that.
    pub legacy: Option<Legacy>,
}

pub(crate) struct Terminal {
    info: Info,
    vitals: watch::Sender<Vitals>,
    session: Session,
    console: Console,
    processes: Processes,
    hooks: Hooks,
    audience: Audience,
    waker: Arc<Waker>,
    calls: Calls,
    /// The probe has been told which program the shell is.
    knows_shell: bool,
    /// Those that the session has been told of.
    orphans: Vec<u32>,
    is_closing: bool,
    _private_folder: PrivateFolder,
}

/// The life of a terminal's processes.
#[derive(Clone, Copy)]
enum Processes {
    Kept,
    Ending { deadline: Instant },
    Ended { all: bool },
}

/// Those that have not been answered.
struct Calls {
    count: u64,
    pending: HashMap<CallId, Pending>,
    findings: (Sender<Finding>, Receiver<Finding>),
}

/// Whether a call's pattern has matched.
type Finding = (CallId, bool);

struct Pending {
    to: oneshot::Sender<Result<Report<Content>>>,
    lookout: Option<Lookout>,
}

impl Terminal {
    /// `info` lacks only the process id.
    pub fn start(
        info: Info,
        prepared: Prepared,
        size: Size,
        audience: Audience,
        waker: Arc<Waker>,
        vitals: watch::Sender<Vitals>,
    ) -> io::Result<Self> {
        let size = size.fit_for_shell();
        let console = Console::start(&prepared.plan, size)?;
        let Prepared { plan, hooks, private_folder, .. } = prepared;
        let start = Start {
            id: info.id.clone(),
            pid: console.shell_pid(),
            driver: Arc::clone(&hooks.driver),
            scanner: hooks.setup.scanner(),
            cwd: plan.cwd,
            size,
            // The keeper removes the private folder when the shell exits, but the history lives on.
            spill_folder: plan.private_folder.parent().unwrap_or(&plan.private_folder).into(),
        };
        Ok(Self {
            info: Info { pid: start.pid, ..info },
            vitals,
            session: Session::new(start, Instant::now()),
            console,
            processes: Processes::Kept,
            hooks,
            audience,
            waker,
            calls: Calls { count: 0, pending: HashMap::new(), findings: mpsc::channel() },
            knows_shell: false,
            orphans: Vec::new(),
            is_closing: false,
            _private_folder: private_folder,
        })
    }

    /// Serves calls until the terminal is closed. Returns whether every process is gone.
    pub fn run(mut self, jobs: &Receiver<Job>) -> bool {
        loop {
            self.take_jobs(jobs);
            self.tell(Event::Tick);
            self.act();
            let deadline = self.session.deadline();
            match self.processes {
                Processes::Kept => self.wait(deadline),
                Processes::Ending { deadline } if deadline <= Instant::now() => self.finish(),
                Processes::Ending { deadline: end } => {
                    self.wait(Some(deadline.map_or(end, |at| at.min(end))));
                }
                Processes::Ended { all }
                    if self.is_closing && deadline.is_none_or(|at| at > Instant::now()) =>
                {
                    return all;
                }
                Processes::Ended { .. } => self.waker.sleep(deadline.map(time_until)),
            }
        }
    }

    fn tell(&mut self, event: Event<'_>) {
        self.session.handle(event, Instant::now());
    }

    fn take_jobs(&mut self, jobs: &Receiver<Job>) {
        let mut has_requests = false;
        loop {
            match jobs.try_recv() {
                Ok(Job::Call(call, to)) => {
                    self.calls.count += 1;
                    let id = CallId(self.calls.count);
                    self.calls.pending.insert(id, Pending { to, lookout: None });
                    self.tell(Event::Call(id, call));
                }
                Ok(Job::Gesture(viewer, gesture)) => self.tell(Event::Gesture(viewer, gesture)),
                Ok(Job::Close) => self.close(),
                Err(TryRecvError::Disconnected) => break self.close(),
                Err(TryRecvError::Empty) => break,
            }
            has_requests = true;
        }
        // After the jobs, so that a viewer who gets a frame hears of each later change.
        self.tell(Event::Watched(self.audience.is_present()));
        if has_requests {
            self.drain();
        }
        // After the jobs, so that a call never finds in its way one that was cancelled before it.
        let cancelled = self.calls.pending.extract_if(|_, pending| pending.to.is_closed());
        for id in Vec::from_iter(cancelled.map(|(id, _)| id)) {
            self.tell(Event::Cancel(id));
        }
        while let Ok((id, has_matched)) = self.calls.findings.1.try_recv() {
            self.tell(Event::Found(id, Ok(has_matched)));
        }
    }

    fn act(&mut self) {
        while let Some(action) = self.session.next_action() {
            self.perform(action);
        }
        while let outgoing @ [_, ..] = self.session.outgoing()
            && let length @ 1.. = self.console.write(outgoing)
        {
            self.tell(Event::Wrote(length));
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Look { is_thorough, jobs } => {
                let sight = self.look(is_thorough, jobs);
                self.tell(Event::Sight(sight));
            }
            Action::Stage(text) => self.tell(Event::Staged(self.hooks.stage(&text))),
            Action::Announce(command) => self.hooks.announce(command.as_deref()),
            Action::Flag(flag, is_up) => self.hooks.flag(flag, is_up.then_some("")),
            Action::EndCommand => {
                self.hooks.end_command();
                self.console.command_ended();
                self.find_orphans();
            }
            Action::ShareState if !matches!(self.processes, Processes::Kept) => {}
            Action::ShareState => self.vitals.send_modify(|it| it.legacy = self.hooks.legacy()),
            Action::InterruptShell => self.console.interrupt_shell(),
            Action::NoteShell => {
                self.knows_shell = true;
                self.console.shell_was_replaced();
            }
            Action::Reply(answers) => _ = self.console.write(answers.as_bytes()),
            Action::DiscardInput => self.console.discard_unread_input(),
            // It fails only once the terminal is gone.
            Action::Resize(size) => _ = self.console.resize(size),
            Action::Signal { call, signal, may_reach_shell } => {
                self.tell(Event::Signalled(call, self.console.signal(signal, may_reach_shell)));
            }
            Action::Watch(id, matcher) => self.watch(id, *matcher),
            Action::Search(id, snapshot) => {
                if let Some(Pending { lookout: Some(lookout), .. }) = self.calls.pending.get(&id) {
                    lookout.search(snapshot);
                }
            }
            Action::Answer(id, answer) => {
                if let Some(Pending { to, .. }) = self.calls.pending.remove(&id) {
                    let _ = to.send(answer.map(|answer| self.report(answer)));
                }
            }
            Action::Tell(kind) => self.audience.tell(kind),
            Action::Redraw => _ = self.audience.viewers.send(()),
            Action::EndProcesses => {
                // Whoever ends a shell on purpose wants a fresh one next.
                self.vitals.send_modify(|it| it.legacy = None);
                self.end_processes();
            }
            Action::HangUp => self.close(),
        }
    }

    fn look(&mut self, is_thorough: bool, mut jobs: Vec<u32>) -> Sight {
        // Before the output is drained, so that a job that has ended has had its say.
        jobs.retain(|&job| self.console.job_members(job).is_empty());
        if !jobs.is_empty() {
            self.find_orphans();
        }
        let had_unread_input = self.console.has_unread_input();
        let foreground = self.console.foreground();
        self.drain();
        let modes = self.console.modes();
        let program = foreground.program.and_then(program_name);
        let may_be_editing = self.knows_shell && foreground.is_shell && !modes.canonical;
        let was_replaced = may_be_editing.then(|| self.console.shell_was_replaced()).flatten();
        let details = is_thorough.then(|| tcp_use(&foreground.pids)).map(|tcp| Details {
            ports: tcp.ports,
            is_connected: tcp.has_client,
            has_programs: self.console.has_programs(),
            is_fork: !foreground.is_shell && program == program_name(self.info.pid),
        });
        Sight {
            had_unread_input,
            foreground,
            program,
            modes,
            was_replaced,
            ended_jobs: jobs,
            details,
        }
    }

    fn find_orphans(&mut self) {
        let mut orphans = self.console.orphans();
        let known = std::mem::replace(&mut self.orphans, orphans.iter().map(|it| it.pid).collect());
        orphans.retain(|orphan| !known.contains(&orphan.pid));
        if !orphans.is_empty() {
            self.tell(Event::Orphans(orphans));
        }
    }

    fn watch(&mut self, id: CallId, matcher: Matcher) {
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

    fn report(&self, Answer { mut status, pids, content }: Answer) -> Report<Content> {
        if !pids.is_empty() {
            status.ports = listening_ports(&pids);
        }
        for job in &mut status.jobs {
            job.ports = listening_ports(&self.console.job_members(job.pid));
        }
        Report { info: self.info.clone(), status, content }
    }

    fn wait(&mut self, until: Option<Instant>) {
        let needs_room = !self.session.outgoing().is_empty();
        let ready = self.console.wait(&self.waker, needs_room, until.map(time_until));
        if ready.output || ready.keeper {
            self.drain();
        }
        if ready.keeper {
            match self.console.keeper_news() {
                KeeperNews::ShellEnded(exit) => {
                    self.tell(Event::Exited(exit));
                    // Nothing could reach what the shell leaves behind.
                    self.end_processes();
                }
                KeeperNews::Gone => self.finish(),
            }
        }
    }

    /// Takes in what has been printed, but no more of a flood than lets calls be served.
    fn drain(&mut self) {
        let mut buffer = [0; READ_BYTES];
        let mut budget = DRAIN_BYTES;
        while budget > 0
            && let length @ 1.. = self.console.read(&mut buffer)
        {
            budget = budget.saturating_sub(length);
            self.tell(Event::Output(&buffer[..length]));
        }
    }

    fn close(&mut self) {
        self.is_closing = true;
        self.end_processes();
    }

    fn end_processes(&mut self) {
        self.vitals.send_modify(|vitals| vitals.has_exited = true);
        if let Processes::Kept = self.processes {
            self.console.hang_up();
            self.processes = Processes::Ending { deadline: Instant::now() + KEEPER_PATIENCE };
        }
    }

    fn finish(&mut self) {
        self.vitals.send_modify(|vitals| vitals.has_exited = true);
        self.processes = Processes::Ended { all: self.console.finish() };
        self.drain();
        // Unless the keeper has said otherwise, it was killed, and the shell after it.
        self.tell(Event::Exited(Exit::Signal("SIGKILL".into())));
    }
}

fn time_until(moment: Instant) -> Duration {
    moment.saturating_duration_since(Instant::now())
}
