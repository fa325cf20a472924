//! A session whose terminal, kernel and clock are a script.

use std::collections::HashMap;
use std::mem::take;
use std::sync::Arc;
use std::time::{Duration, Instant};

use termhost_screen::Matcher;
use termhost_session::{
    Action, Answer, Call, CallId, Content, Details, Event, Gesture, Session, Sight, Start,
};
use termhost_shell::{Bash, Driver, PowerShell, Setup};
use termhost_types::{
    Delivery, EventKind, Foreground, Input, Manner, News, Orphan, Reader, Result, Size, TtyModes,
    Wait,
};

pub const STARTED: &str = "\x1b]7701;t;S\x07";
pub const PROMPT: &str = "\x1b]7701;t;P\r\r\n$ ";
pub const CONTINUATION: &str = "\x1b]7701;t;C\r\r\n> ";

const SHELL: u32 = 10;
const CHILD: u32 = 11;
const CANONICAL: TtyModes =
    TtyModes { canonical: true, echo: true, cooks_output: true, end_of_file: Some(4) };

/// What the hooks print at the end of a command.
pub fn done(code: i32) -> String {
    format!("\x1b]7701;t;D{code};marked;/\r\n{PROMPT}")
}

pub struct Rig {
    session: Session,
    now: Instant,
    calls: u64,
    answers: HashMap<CallId, Result<Answer>>,
    matchers: HashMap<CallId, Box<Matcher>>,
    typed: Vec<u8>,
    /// What every look finds.
    pub sight: Sight,
    /// Arrives in the middle of the next look.
    pub late_output: String,
    /// Found when the next command ends.
    pub orphans: Vec<Orphan>,
    pub can_stage: bool,
    pub can_search: bool,
    pub staged: Option<String>,
    pub discards: usize,
    pub signals: usize,
    pub events: Vec<EventKind>,
}

impl Rig {
    /// At its first prompt.
    pub fn bash() -> Self {
        Self::start(|setup| Arc::new(Bash(setup)))
    }

    pub fn powershell() -> Self {
        Self::start(|setup| Arc::new(PowerShell(setup)))
    }

    fn start(driver: fn(Setup) -> Arc<dyn Driver>) -> Self {
        let (setup, now) = (Setup { token: "t".into(), ..Setup::default() }, Instant::now());
        let start = Start {
            id: "t1".into(),
            pid: SHELL,
            driver: driver(setup.clone()),
            setup,
            cwd: "/".into(),
            size: Size::new(24, 80).unwrap(),
            spill_folder: "unused".into(),
        };
        let mut rig = Self {
            session: Session::new(start, now),
            now,
            calls: 0,
            answers: HashMap::new(),
            matchers: HashMap::new(),
            typed: Vec::new(),
            sight: editor(),
            late_output: String::new(),
            orphans: Vec::new(),
            can_stage: true,
            can_search: true,
            staged: None,
            discards: 0,
            signals: 0,
            events: Vec::new(),
        };
        rig.print(&format!("\x1b]7701;t;M\x07{}", done(0)));
        rig
    }

    /// Starts a command, and leaves its send waiting.
    pub fn run(&mut self, command: &str, sight: Sight) -> CallId {
        let call = self.send(text(command));
        self.typed();
        self.sight = sight;
        self.print(&format!("{command}\r\n{STARTED}"));
        call
    }

    /// Starts a command, and lets its send return.
    pub fn leave_running(&mut self, command: &str, sight: Sight) {
        let call = self.run(command, sight);
        self.pass(wait().timeout.as_millis() as u64);
        self.answer(call);
    }

    /// Ends the command, and brings the prompt back.
    pub fn finish(&mut self, code: i32) {
        self.sight = editor();
        self.print(&done(code));
    }

    pub fn send(&mut self, input: Input) -> CallId {
        self.call(Call::Send(Box::new(input), wait(), 10_000))
    }

    pub fn call(&mut self, call: Call) -> CallId {
        self.calls += 1;
        self.tell(Event::Call(CallId(self.calls), call));
        CallId(self.calls)
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.tell(Event::Gesture(1, gesture));
    }

    pub fn print(&mut self, output: &str) {
        self.tell(Event::Output(output.as_bytes()));
    }

    pub fn tell(&mut self, event: Event<'_>) {
        self.handle(event);
        self.pass(0);
    }

    /// Moves the clock on, with a tick at each deadline.
    pub fn pass(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        for _ in 0..10_000 {
            let Some(due) = self.session.deadline().filter(|&due| due <= end) else {
                return self.now = end;
            };
            self.now = self.now.max(due);
            self.handle(Event::Tick);
        }
        panic!("the session asks for ticks without end");
    }

    /// All that has been typed since the last time that this was asked.
    pub fn typed(&mut self) -> String {
        String::from_utf8(take(&mut self.typed)).unwrap()
    }

    /// Ticks until something is typed, and no further.
    pub fn await_typing(&mut self) -> String {
        while self.typed.is_empty() {
            self.now = self.now.max(self.session.deadline().expect("nothing is due"));
            self.handle(Event::Tick);
        }
        self.typed()
    }

    pub fn is_waiting(&self, call: CallId) -> bool {
        !self.answers.contains_key(&call)
    }

    #[track_caller]
    pub fn outcome(&mut self, call: CallId) -> Result<Answer> {
        self.answers.remove(&call).expect("the call has not returned")
    }

    #[track_caller]
    pub fn answer(&mut self, call: CallId) -> Answer {
        self.outcome(call).unwrap()
    }

    /// The output that the agent has yet to see.
    pub fn read(&mut self) -> String {
        let call = self.call(Call::Read(None, 10_000));
        let Content::Output(News { text: excerpt, .. }) = self.answer(call).content else {
            panic!("no output")
        };
        excerpt.head + &excerpt.tail
    }

    fn handle(&mut self, event: Event<'_>) {
        self.session.handle(event, self.now);
        while let Some(action) = self.session.next_action() {
            if let Some(outcome) = self.perform(action) {
                self.session.handle(outcome, self.now);
            }
        }
        while let outgoing @ [_, ..] = self.session.outgoing() {
            self.typed.extend(outgoing);
            self.session.handle(Event::Wrote(outgoing.len()), self.now);
        }
    }

    fn perform(&mut self, action: Action) -> Option<Event<'static>> {
        match action {
            Action::Look { is_thorough, .. } => {
                let output = take(&mut self.late_output);
                if !output.is_empty() {
                    self.session.handle(Event::Output(output.as_bytes()), self.now);
                }
                let details = is_thorough.then(|| self.sight.details.clone().unwrap_or_default());
                return Some(Event::Sight(Sight { details, ..self.sight.clone() }));
            }
            Action::Stage(text) => {
                self.staged = self.can_stage.then_some(text);
                return Some(Event::Staged(self.can_stage));
            }
            Action::Signal { call, .. } => {
                self.signals += 1;
                return Some(Event::Signalled(call, Ok(Delivery { group: CHILD })));
            }
            Action::Search(call, snapshot) if self.can_search => {
                let is_found = self.matchers.get_mut(&call)?.has_matched(&snapshot, &|| true);
                return Some(Event::Found(call, Ok(is_found)));
            }
            Action::Watch(call, matcher) => _ = self.matchers.insert(call, matcher),
            Action::Answer(call, answer) => assert!(self.answers.insert(call, *answer).is_none()),
            Action::EndCommand => {
                self.staged = None;
                return Some(Event::Orphans(take(&mut self.orphans)));
            }
            Action::Reply(answers) => self.typed.extend(answers.bytes()),
            Action::DiscardInput => self.discards += 1,
            Action::Tell(event) => self.events.push(event),
            _ => {}
        }
        None
    }
}

pub fn wait() -> Wait {
    Wait { pattern: None, until_done: false, timeout: Duration::from_secs(10) }
}

pub fn text(text: &str) -> Input {
    Input { text: Some(text.into()), ..Input::default() }
}

pub fn key(name: &str) -> Input {
    Input { keys: vec![name.parse().unwrap()], ..Input::default() }
}

fn alone(pid: u32, modes: TtyModes) -> Sight {
    let foreground = Foreground { pids: vec![pid], is_shell: pid == SHELL, ..Default::default() };
    Sight { foreground, modes, ..Sight::default() }
}

fn reading(mut sight: Sight) -> Sight {
    let is_shell = sight.foreground.is_shell;
    sight.foreground.reader = Some(Reader { is_shell, manner: Manner::Blocks, timeout: None });
    sight
}

/// The shell's line editor waits for a key.
pub fn editor() -> Sight {
    reading(alone(SHELL, TtyModes::default()))
}

/// A program waits for a line.
pub fn reader() -> Sight {
    reading(sleeper())
}

/// A program takes no input, and uses no processor.
pub fn sleeper() -> Sight {
    alone(CHILD, CANONICAL)
}

/// The shell is on a processor.
pub fn busy_shell() -> Sight {
    let mut sight = alone(SHELL, CANONICAL);
    sight.foreground.running = true;
    sight
}

/// A fork of the shell sleeps until its job is set up.
pub fn fork() -> Sight {
    Sight { details: Some(Details { is_fork: true, ..Details::default() }), ..sleeper() }
}
