//! The host's end of a terminal: a ConPTY, and the job of the processes on it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, PipeWriter, Read};
use std::os::windows::io::AsRawHandle;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{env, thread};

use memchr::memmem;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use termhost_os::win32::check;
use termhost_types::{Delivery, ErrorKind, Exit, Foreground, Orphan, Signal, Size, TtyModes};

use super::event::{Event, Event as Waker};
use super::job::Job;
use super::keeper::{Input, Message, Request};
use super::warden::Warden;
use super::{pipes, process};
use crate::helper::{FLAG, START_LIMIT, receive, send};
use crate::news::{KeeperNews, Ready};
use crate::patience::retry;
use crate::plan::Plan;

/// The keeper cannot answer while ConPTY waits for its output to be read.
const ANSWER_LIMIT: Duration = Duration::from_millis(50);
/// After this long, what is left hangs in the kernel.
const KILL_LIMIT: Duration = Duration::from_secs(3);
/// What ConPTY asks before it lets a program run, with the answers.
const OPENING_QUERIES: [(&[u8], &[u8]); 2] =
    [(b"\x1b[6n", b"\x1b[1;1R"), (b"\x1b[c", b"\x1b[?62;22c")];

/// A running terminal. Nothing but [`Console::wait`] and [`Console::finish`] blocks for long.
pub struct Console {
    job: Job,
    output: Receiver<Vec<u8>>,
    /// Dropped after `output`, so that nothing holds up the thread that drains it.
    pty: Option<Box<dyn MasterPty + Send>>,
    unread_output: RefCell<VecDeque<u8>>,
    keys: SyncSender<Vec<u8>>,
    requests: PipeWriter,
    messages: Receiver<Message>,
    /// Woken by the threads that serve the pipes.
    activity: Arc<Event>,
    news: RefCell<VecDeque<KeeperNews>>,
    input: Cell<Input>,
    unanswered: Cell<usize>,
    /// Ctrl-C is pressed at the next wait, so that it is not discarded with the input before it.
    owes_interrupt: Cell<bool>,
    keeper: u32,
    shell: u32,
    /// The programs that outlived the last command.
    background: Vec<u32>,
}

impl Console {
    /// Returns once the shell runs.
    pub fn start(warden: &Arc<Warden>, plan: &Plan, size: Size) -> io::Result<Self> {
        load_only_system_libraries()?;
        let pair = portable_pty::native_pty_system().openpty(pty_size(size));
        let pair = pair.map_err(io::Error::other)?;
        let (job, activity) = (Job::new()?, Arc::new(Event::new()?));
        let reader = pair.master.try_clone_reader().map_err(io::Error::other)?;
        let writer = pair.master.take_writer().map_err(io::Error::other)?;
        let output = pipes::read_bytes(reader, activity.clone())?;
        let keys = pipes::write_bytes(writer, activity.clone())?;
        let ((keepers_ear, requests), (messages, keepers_mouth)) = (io::pipe()?, io::pipe()?);
        let messages = pipes::read_with(move || receive(&messages).ok(), activity.clone())?;

        let ends = [keepers_ear.as_raw_handle().addr(), keepers_mouth.as_raw_handle().addr()];
        let mut keeper =
            pair.slave.spawn_command(keeper_command(ends)?).map_err(io::Error::other)?;
        let pid = keeper.process_id().ok_or_else(io::Error::last_os_error)?;
        // It starts nothing until it has the plan, so nothing can be outside the job.
        job.add(pid).inspect_err(|_| drop(keeper.kill()))?;
        let mut console = Self {
            job,
            output,
            pty: Some(pair.master),
            unread_output: RefCell::default(),
            keys,
            requests,
            messages,
            activity,
            news: RefCell::default(),
            input: Cell::default(),
            unanswered: Cell::new(0),
            owes_interrupt: Cell::new(false),
            keeper: pid,
            shell: 0,
            background: Vec::new(),
        };
        console.await_keeper(keeper.as_mut())?;
        drop((keepers_ear, keepers_mouth));
        send(&console.requests, &(plan, &warden.0))?;
        let Ok(Message::Started(shell)) = console.messages.recv_timeout(START_LIMIT) else {
            return Err(io::Error::other("the terminal's keeper did not start the shell"));
        };
        console.shell = shell.map_err(|cause| io::Error::new(io::ErrorKind::Unsupported, cause))?;
        Ok(console)
    }

    /// The shell's process id.
    pub fn shell_pid(&self) -> u32 {
        self.shell
    }

    /// Room for input always ends the wait.
    pub fn wait(&self, waker: &Waker, _for_room: bool, timeout: Option<Duration>) -> Ready {
        if self.owes_interrupt.get() && self.write(b"\x03") > 0 {
            self.owes_interrupt.set(false);
        }
        let ready = || {
            while self.take_message(Duration::ZERO) {}
            Ready { output: self.has_output(), keeper: !self.news.borrow().is_empty() }
        };
        if let Ready { output: false, keeper: false } = ready() {
            Event::sleep_on([waker, &self.activity], timeout);
        }
        ready()
    }

    /// Reads the output that ConPTY has painted. Returns 0 if there is none.
    pub fn read(&self, buffer: &mut [u8]) -> usize {
        if self.has_output() {
            self.unread_output.borrow_mut().read(buffer).unwrap_or(0)
        } else {
            0
        }
    }

    /// Types all of `bytes` or none: ConPTY takes part of a key's sequence for other keys.
    pub fn write(&self, bytes: &[u8]) -> usize {
        self.keys.try_send(bytes.into()).map_or(0, |()| bytes.len())
    }

    /// How the terminal treats what is typed.
    pub fn modes(&self) -> TtyModes {
        let Input { canonical, echo, .. } = self.look();
        TtyModes { canonical, echo, ..TtyModes::default() }
    }

    /// Whether a read would return now.
    pub fn has_unread_input(&self) -> bool {
        self.look().is_unread
    }

    /// Drops what has been typed and not read.
    pub fn discard_unread_input(&self) {
        self.ask(&Request::DiscardInput);
    }

    /// Tells the programs of a new size.
    pub fn resize(&self, size: Size) -> io::Result<()> {
        let pty = self.pty.as_ref().ok_or(io::ErrorKind::BrokenPipe)?;
        pty.resize(pty_size(size)).map_err(io::Error::other)
    }

    /// All processes share a console, so the shell never hands it over.
    pub fn foreground(&self) -> Foreground {
        let mut pids = self.command();
        pids.push(self.shell);
        Foreground {
            program: pids.first().copied(),
            cpu_ticks: pids.iter().copied().map(process::cpu_ticks).sum(),
            pids,
            is_shell: true,
            opaque: true,
            ..Foreground::default()
        }
    }

    /// Whether anything but the shell is alive.
    pub fn has_programs(&self) -> bool {
        !self.programs().is_empty()
    }

    /// The living processes of the background job that `leader` began. A process is lost once an
    /// ancestor between it and `leader` has ended.
    pub fn job_members(&self, leader: u32) -> Vec<u32> {
        let mut members = self.programs();
        let others = process::newcomers(members.clone(), &[leader]);
        members.retain(|pid| !others.contains(pid));
        members
    }

    /// Nothing takes over a process here.
    pub fn orphans(&self) -> Vec<Orphan> {
        Vec::new()
    }

    /// Ctrl-C reaches the shell anyway.
    pub fn interrupt_shell(&self) {}

    /// Call when a command has ended: what is alive then is no part of the next.
    pub fn command_ended(&mut self) {
        self.background = self.programs();
    }

    /// A process cannot become another program here.
    pub fn shell_was_replaced(&mut self) -> Option<bool> {
        None
    }

    /// Nothing tells an interactive shell from a script here.
    pub fn is_interactive_shell(&self, _pid: u32) -> bool {
        false
    }

    /// Signals the foreground program. The shell gets only SIGINT, unless `may_reach_shell`.
    pub fn signal(
        &self,
        signal: Signal,
        _may_reach_shell: bool,
    ) -> termhost_types::Result<Delivery> {
        let command = self.command();
        match signal {
            Signal::Interrupt => self.owes_interrupt.set(true),
            Signal::Kill => self.kill(&command)?,
            Signal::Terminate | Signal::Suspend | Signal::HangUp => {
                return Err(ErrorKind::InvalidArgument.because(format!(
                    "Windows has no {signal}. Use SIGINT, which presses Ctrl-C, or SIGKILL"
                )));
            }
        }
        Ok(Delivery { group: command.first().copied().unwrap_or(self.shell) })
    }

    /// Call when the keeper is ready.
    pub fn keeper_news(&self) -> KeeperNews {
        self.news.borrow_mut().pop_front().unwrap_or(KeeperNews::Gone)
    }

    /// Ends every process, the keeper included.
    pub fn hang_up(&self) {
        self.job.kill_all();
    }

    /// Ends the keeper and all that it left. Returns whether every process is gone.
    pub fn finish(&mut self) -> bool {
        self.job.kill_all();
        let pty = self.pty.take();
        // Closing waits until the last output is read, which is this thread's job.
        let _ = thread::Builder::new().spawn(move || drop(pty));
        retry(KILL_LIMIT, || self.job.members().is_empty())
    }

    /// Answers ConPTY's opening queries until the keeper is on the console.
    fn await_keeper(&self, keeper: &mut dyn Child) -> io::Result<()> {
        let deadline = Instant::now() + START_LIMIT;
        let (mut printed, mut queries) = (Vec::new(), OPENING_QUERIES.to_vec());
        while self.messages.try_recv().is_err() {
            if keeper.try_wait()?.is_some() || Instant::now() > deadline {
                let printed = String::from_utf8_lossy(&printed);
                return Err(io::Error::other(format!(
                    "the terminal's keeper did not start. It printed {printed:.300?}"
                )));
            }
            self.activity.sleep(Some(ANSWER_LIMIT));
            printed.extend(self.output.try_iter().flatten());
            queries.retain(|(query, answer)| {
                memmem::find(&printed, query).is_none() || self.write(answer) == 0
            });
        }
        Ok(())
    }

    fn has_output(&self) -> bool {
        let mut unread = self.unread_output.borrow_mut();
        if unread.is_empty() {
            *unread = self.output.try_recv().unwrap_or_default().into();
        }
        !unread.is_empty()
    }

    /// The last answer stands in for one that is late.
    fn look(&self) -> Input {
        while self.take_message(Duration::ZERO) {}
        if self.unanswered.get() == 0 {
            self.ask(&Request::Look);
        }
        self.input.get()
    }

    fn ask(&self, request: &Request) {
        if send(&self.requests, request).is_ok() {
            self.unanswered.update(|count| count + 1);
            while self.unanswered.get() > 0 && self.take_message(ANSWER_LIMIT) {}
        }
    }

    /// Returns whether the keeper sent one within `patience`.
    fn take_message(&self, patience: Duration) -> bool {
        let message = self.messages.recv_timeout(patience);
        let mut news = self.news.borrow_mut();
        match message {
            Ok(Message::Saw(input)) => {
                self.input.set(input);
                self.unanswered.update(|count| count.saturating_sub(1));
            }
            Ok(Message::ShellEnded(code)) => {
                news.push_back(KeeperNews::ShellEnded(Exit::Code(code)));
            }
            Err(RecvTimeoutError::Disconnected) if news.is_empty() => {
                news.push_back(KeeperNews::Gone);
            }
            _ => {}
        }
        message.is_ok()
    }

    fn programs(&self) -> Vec<u32> {
        let mut members = self.job.members();
        members.retain(|pid| ![self.keeper, self.shell].contains(pid));
        members
    }

    /// The programs of the running command.
    fn command(&self) -> Vec<u32> {
        process::newcomers(self.programs(), &self.background)
    }

    fn kill(&self, command: &[u32]) -> termhost_types::Result<()> {
        match command.iter().map(|&pid| self.job.kill(pid)).reduce(Result::or) {
            Some(Ok(())) => Ok(()),
            Some(Err(error)) => Err(ErrorKind::WrongState.because(format!(
                "SIGKILL did not reach the running program: {error}. \
                 It has just ended, or runs as another user; try the key Ctrl-C"
            ))),
            None => Err(ErrorKind::InvalidArgument.because(
                "the shell itself is in the foreground, and SIGKILL would end it. \
                 Use SIGINT to stop its command",
            )),
        }
    }
}

/// The agent's folder and variables apply only to the shell.
fn keeper_command(link: [usize; 2]) -> io::Result<CommandBuilder> {
    let mut command = CommandBuilder::new(env::current_exe()?);
    command.args([FLAG.into(), std::process::id().to_string()]);
    command.args(link.map(|handle| handle.to_string()));
    command.env_clear();
    if let Some(root) = env::var_os("SystemRoot") {
        command.env("SystemRoot", &root);
        command.cwd(root);
    }
    Ok(command)
}

fn pty_size(size: Size) -> PtySize {
    PtySize { rows: size.rows(), cols: size.cols(), pixel_width: 0, pixel_height: 0 }
}

/// portable-pty loads any `conpty.dll` that it finds, and the usual search includes the workspace.
fn load_only_system_libraries() -> io::Result<()> {
    const LOAD_LIBRARY_SEARCH_SYSTEM32: u32 = 0x800;
    // SAFETY: the call takes and returns only numbers.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetDefaultDllDirectories(flags: u32) -> i32;
    }
    check(SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32))
}
