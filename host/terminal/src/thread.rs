//! The thread that owns one terminal. It joins a session to the processes that it follows.

mod calls;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use termhost_process::{KeeperNews, Waker, program_name, tcp_use};
use termhost_session::{Action, Call, Content, Details, Event, Gesture, Session, Sight, Start};
use termhost_shell::Flag;
use termhost_types::{Exit, Info, Report, Result, Size};
use tokio::sync::{oneshot, watch};

use self::calls::Calls;
use crate::audience::Audience;
use crate::launch::Launch;
use crate::legacy::Legacy;
use crate::opening::Prepared;
use crate::retired::KEEPER_PATIENCE;
use crate::shell::Shell;

/// More than a PTY holds, so one drain takes all that was printed before it.
const DRAIN_BYTES: usize = 128 * 1024;
const READ_BYTES: usize = 16 * 1024;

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
    processes: Processes,
    audience: Audience,
    waker: Arc<Waker>,
    calls: Calls,
    /// The probe has been told which program the shell is.
    knows_shell: bool,
    /// Those that the session has been told of, each with its group, which it may yet leave.
    orphans: Vec<(u32, u32)>,
    is_closing: bool,
    /// Last, since it holds the owner's site.
    shell: Shell,
}

/// The life of a terminal's processes.
#[derive(Clone, Copy)]
enum Processes {
    Kept,
    Ending { deadline: Instant },
    Ended { all: bool },
}

impl Terminal {
    /// `info` lacks what only the shell can say.
    pub fn start(
        mut info: Info,
        prepared: Prepared,
        size: Size,
        audience: Audience,
        vitals: watch::Sender<Vitals>,
    ) -> Result<Self> {
        let (size, Prepared { shell, cwd, waker, .. }) = (size.fit_for_shell(), prepared);
        let shell = shell.start(&cwd, size, || ())?;
        shell.describe(&mut info);
        let hooks = &shell.recipe.hooks;
        let start = Start {
            id: info.id.clone(),
            pid: info.pid,
            driver: Arc::clone(&hooks.driver),
            setup: hooks.setup.clone(),
            cwd,
            size,
            spill_folder: shell.recipe.site.place.own.clone(),
        };
        Ok(Self {
            info,
            vitals,
            session: Session::new(start, Instant::now()),
            processes: Processes::Kept,
            audience,
            waker,
            calls: Calls::new(),
            knows_shell: false,
            orphans: Vec::new(),
            is_closing: false,
            shell,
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
                Ok(Job::Call(call, to)) => self.begin_call(call, to),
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
        self.review_calls();
    }

    fn act(&mut self) {
        while let Some(action) = self.session.next_action() {
            self.perform(action);
        }
        while let outgoing @ [_, ..] = self.session.outgoing()
            && let length @ 1.. = self.shell.console.write(outgoing)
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
            Action::Stage(text) => self.tell(Event::Staged(self.shell.recipe.hooks.stage(&text))),
            Action::Announce(command) => self.shell.recipe.hooks.announce(command.as_deref()),
            Action::Flag(flag, is_up) => self.shell.recipe.hooks.flag(flag, is_up.then_some("")),
            Action::EndCommand => {
                self.shell.recipe.hooks.end_command(&self.shell.launch.variables);
                self.shell.console.command_ended();
                self.find_orphans();
                self.release_idle_shells();
            }
            Action::SaveState => self.shell.recipe.hooks.flag(Flag::Unchanged, None),
            Action::Renew(id, size) => self.renew_for(id, size),
            Action::ShareState if !matches!(self.processes, Processes::Kept) => {}
            Action::ShareState => {
                self.vitals.send_modify(|it| it.legacy = self.shell.recipe.hooks.legacy())
            }
            Action::InterruptShell => self.shell.console.interrupt_shell(),
            Action::NoteShell => {
                self.knows_shell = true;
                self.shell.console.shell_was_replaced();
            }
            Action::Reply(answers) => _ = self.shell.console.write(answers.as_bytes()),
            Action::DiscardInput => self.shell.console.discard_unread_input(),
            // It fails only once the terminal is gone.
            Action::Resize(size) => _ = self.shell.console.resize(size),
            Action::Signal { call, signal, may_reach_shell } => {
                self.tell(Event::Signalled(
                    call,
                    self.shell.console.signal(signal, may_reach_shell),
                ));
            }
            Action::Watch(id, matcher) => self.watch(id, *matcher),
            Action::Search(id, snapshot) => self.calls.search(id, snapshot),
            Action::Answer(id, answer) => self.answer(id, *answer),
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

    /// Returns the new shell's process id.
    fn renew(&mut self, launch: Arc<Launch>, size: Size) -> Result<u32> {
        self.drain();
        self.shell.renew(launch, size)?;
        self.shell.describe(&mut self.info);
        (self.knows_shell, self.orphans) = (false, Vec::new());
        Ok(self.info.pid)
    }

    fn release_idle_shells(&mut self) {
        let idle = self.shell.retired.idle();
        if idle.contains(&true) {
            self.drain();
            self.shell.retired.end(idle);
        }
    }

    fn look(&mut self, is_thorough: bool, mut jobs: Vec<u32>) -> Sight {
        // Before the output is drained, so that a job that has ended has had its say.
        jobs.retain(|&job| self.shell.job_members(job).is_empty());
        if !jobs.is_empty() {
            self.find_orphans();
            self.release_idle_shells();
        }
        let had_unread_input = self.shell.console.has_unread_input();
        let foreground = self.shell.console.foreground();
        self.drain();
        let modes = self.shell.console.modes();
        let program = foreground.program.and_then(program_name);
        let may_be_editing = self.knows_shell && foreground.is_shell && !modes.canonical;
        let was_replaced =
            may_be_editing.then(|| self.shell.console.shell_was_replaced()).flatten();
        let details = is_thorough.then(|| tcp_use(&foreground.pids)).map(|tcp| Details {
            ports: tcp.ports,
            is_connected: tcp.has_client,
            has_programs: self.shell.has_programs(),
            is_fork: !foreground.is_shell && program == program_name(self.info.pid),
            is_interactive_shell: foreground
                .program
                .is_some_and(|pid| self.shell.console.is_interactive_shell(pid)),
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
        let mut orphans = self.shell.console.orphans();
        let found = orphans.iter().map(|it| (it.pid, it.group)).collect();
        let known = std::mem::replace(&mut self.orphans, found);
        orphans.retain(|it| !known.contains(&(it.pid, it.group)));
        if !orphans.is_empty() {
            self.tell(Event::Orphans(orphans));
        }
    }

    fn wait(&mut self, until: Option<Instant>) {
        let needs_room = !self.session.outgoing().is_empty();
        let until = until.into_iter().chain(self.shell.retired.due()).min();
        self.shell.retired.note_wait();
        let ready = self.shell.console.wait(&self.waker, needs_room, until.map(time_until));
        if ready.output || ready.keeper || !self.shell.retired.is_empty() {
            self.drain();
        }
        if ready.keeper {
            match self.shell.console.keeper_news() {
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
        let sources: [fn(&mut Shell, &mut [u8]) -> usize; 2] = [
            |shell, buffer| shell.retired.read(buffer),
            |shell, buffer| shell.console.read(buffer),
        ];
        for read in sources {
            let mut budget = DRAIN_BYTES;
            while budget > 0
                && let length @ 1.. = read(&mut self.shell, &mut buffer)
            {
                budget = budget.saturating_sub(length);
                self.tell(Event::Output(&buffer[..length]));
            }
        }
    }

    fn close(&mut self) {
        self.is_closing = true;
        self.end_processes();
    }

    fn end_processes(&mut self) {
        self.vitals.send_modify(|vitals| vitals.has_exited = true);
        if let Processes::Kept = self.processes {
            self.shell.console.hang_up();
            self.shell.retired.consoles().for_each(|it| it.hang_up());
            self.processes = Processes::Ending { deadline: Instant::now() + KEEPER_PATIENCE };
        }
    }

    fn finish(&mut self) {
        self.vitals.send_modify(|vitals| vitals.has_exited = true);
        self.processes = Processes::Ended {
            all: self.shell.console.finish() & self.shell.retired.end(std::iter::repeat(true)),
        };
        self.drain();
        // Unless the keeper has said otherwise, it was killed, and the shell after it.
        self.tell(Event::Exited(Exit::Signal("SIGKILL".into())));
    }
}

fn time_until(moment: Instant) -> Duration {
    moment.saturating_duration_since(Instant::now())
}
