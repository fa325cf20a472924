//! Follows the shells inside the terminal's own, and keeps what is typed to them out of the output.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::path::{Path, PathBuf};
use std::time::Duration;

use termhost_screen::{Echo, Output};
use termhost_shell::{Mark, Order, Posix, Reading, Sign};

use crate::timing::{HOOKS_PATIENCE, KNOCK_PATIENCE};

/// More than the echo of the longest command.
const MAX_HELD_BYTES: usize = 8 << 20;
const CLEAR_ROW: &[u8] = b"\r\x1b[K";

/// The nested shells that take commands, outermost first. Each but the last runs the command that
/// leads to the next.
pub(crate) struct Nest {
    driver: Posix,
    frames: Vec<Frame>,
    last_id: u32,
    /// The last frame that was told to go back to its own prompt, and may not have heard yet.
    dismissed: u32,
    /// What the session has yet to act on.
    pub steps: VecDeque<Step>,
}

/// How a nested shell is reached.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Way {
    /// The local program that leads there.
    pub via: String,
    pub pid: Option<u32>,
    /// The kernel cannot tell what runs there.
    pub is_far: bool,
}

struct Frame {
    id: u32,
    way: Way,
    phase: Phase,
    /// Known once the hooks have started.
    cwd: Option<PathBuf>,
    exit_code: Option<i32>,
    has_command: bool,
    /// Something has been typed to the command, which may have left it unread.
    has_input: bool,
    reading: Option<Reading>,
}

/// The first three hold back the output, which is mostly echo.
enum Phase {
    Knocked(Vec<u8>),
    /// The hooks are on their way, or the line that resumes them.
    Starting(Vec<u8>),
    Handing(Vec<u8>),
    Running,
    Finishing,
    Resting,
}

/// Something that a nested shell has done.
pub(crate) enum Step {
    /// It needs these keys, ahead of which nothing more may be typed to a command.
    Needs {
        keys: String,
        had_input: bool,
    },
    /// `depth` counts from 1, and `offset` is the history's.
    Ended {
        depth: usize,
        exit_code: i32,
        offset: u64,
    },
    Dropped(String),
    /// It is gone, though it was not told to end.
    Lost {
        via: String,
    },
}

impl Nest {
    pub fn new(driver: Posix) -> Self {
        Self { driver, frames: Vec::new(), last_id: 0, dismissed: 0, steps: VecDeque::new() }
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn has(&self, id: u32) -> bool {
        self.frames.iter().any(|frame| frame.id == id)
    }

    /// The way to the innermost shell that is known to be one, and its folder.
    pub fn place(&self) -> Option<(&Way, &Path)> {
        self.frames.iter().rev().find_map(|frame| Some((&frame.way, frame.cwd.as_deref()?)))
    }

    pub fn is_far(&self) -> bool {
        self.frames.iter().any(|frame| frame.way.is_far)
    }

    pub fn is_at_rest(&self) -> bool {
        matches!(self.phase(), Some(Phase::Resting))
    }

    /// Whether the innermost shell is on its way to a command or to rest.
    pub fn is_changing(&self) -> bool {
        !matches!(self.phase(), None | Some(Phase::Running | Phase::Resting))
    }

    pub fn exit_code(&self) -> Option<i32> {
        self.frames.last()?.exit_code
    }

    /// What the innermost shell says of its command's wait for input.
    pub fn reading(&self) -> Option<Reading> {
        self.frames.last()?.reading
    }

    /// Starts a frame. Returns its id, and the keys that ask whether a shell is there.
    pub fn knock(&mut self, way: Way) -> (u32, String) {
        self.last_id = self.last_id.wrapping_add(1);
        self.frames.push(Frame {
            id: self.last_id,
            way,
            phase: Phase::Knocked(Vec::new()),
            cwd: None,
            exit_code: None,
            has_command: false,
            has_input: false,
            reading: None,
        });
        (self.last_id, self.driver.knock(self.last_id))
    }

    /// The keys that give `order` to the shell at rest. One that ends or is released is forgotten.
    pub fn give(&mut self, order: Order<'_>) -> String {
        let Some(frame) = self.frames.last_mut() else { return String::new() };
        let keys = Posix::order(frame.id, order);
        match order {
            Order::Run(_) => (frame.phase, frame.has_command) = (Phase::Handing(Vec::new()), true),
            Order::CatchUp => frame.phase = Phase::Finishing,
            Order::Release | Order::Exit(_) => {
                self.dismissed = frame.id;
                self.frames.pop();
            }
        }
        keys
    }

    /// Notes a line that runs nothing, and so need not be handed over.
    pub fn skip_line(&mut self, exit_code: Option<i32>) {
        if let Some(frame) = self.frames.last_mut() {
            frame.exit_code = exit_code;
        }
    }

    /// Notes input that is no command. Between commands, only the shell's own prompt can take that,
    /// so the keys that lead back to it must go first.
    pub fn admit_keys(&mut self, output: &mut Output) -> Option<String> {
        let frame = self.frames.last_mut()?;
        if !matches!(frame.phase, Phase::Resting | Phase::Finishing) {
            frame.has_input = true;
            frame.forget_reader();
            return None;
        }
        output.draw(CLEAR_ROW);
        output.resume_command();
        Some(self.give(Order::Release))
    }

    /// Notes that the innermost shell gets an interrupt, after which it says where it stands.
    pub fn note_interrupt(&mut self) {
        let Some(frame) = self.frames.last_mut() else { return };
        frame.forget_reader();
        if matches!(frame.phase, Phase::Resting) {
            frame.phase = Phase::Finishing;
        }
    }

    /// Gives up on a shell that has not replied for so long.
    pub fn expire(&mut self, since_input: Duration, output: &mut Output) {
        let patience = match self.phase() {
            Some(Phase::Knocked(_)) => KNOCK_PATIENCE,
            _ if self.is_changing() => HOOKS_PATIENCE,
            _ => return,
        };
        if since_input >= patience {
            self.lose_innermost(output);
        }
    }

    /// Gives up on a shell that should be among the `foreground` processes, and is not.
    pub fn check_alive(&mut self, foreground: &[u32], output: &mut Output) {
        let is_gone =
            |way: &Way| !way.is_far && way.pid.is_some_and(|it| !foreground.contains(&it));
        if self.is_at_rest() && self.frames.last().is_some_and(|frame| is_gone(&frame.way)) {
            self.lose_innermost(output);
        }
    }

    fn lose_innermost(&mut self, output: &mut Output) {
        self.collapse(self.depth().saturating_sub(1), output);
        output.resume_command();
    }

    /// Returns whether it has kept `bytes` back.
    pub fn holds(&mut self, bytes: &[u8]) -> bool {
        let Some(frame) = self.frames.last_mut() else { return false };
        frame.forget_reader();
        match &mut frame.phase {
            Phase::Knocked(held) | Phase::Starting(held) | Phase::Handing(held)
                if held.len() < MAX_HELD_BYTES =>
            {
                held.extend(bytes);
                true
            }
            _ => false,
        }
    }

    /// Unless `is_fresh`, a sign of a reader may have crossed the input that it was waiting for.
    pub fn on_sign(&mut self, id: u32, sign: Sign, is_fresh: bool, output: &mut Output) {
        let Some(index) = self.frames.iter().position(|frame| frame.id == id) else {
            return self.dismiss(id, &sign);
        };
        if !matches!(sign, Sign::Reading(_)) {
            self.collapse(index + 1, output);
        }
        let (depth, frame) = (index + 1, &mut self.frames[index]);
        let mut needed = None;
        match sign {
            Sign::Answer(dialect) => {
                // Its own prompt.
                output.feed(CLEAR_ROW);
                frame.phase = Phase::Starting(Vec::new());
                needed = Some(self.driver.hooks(id, dialect, frame.way.is_far));
            }
            Sign::Prompt | Sign::Renewal => {
                frame.phase = Phase::Starting(Vec::new());
                let order = (sign == Sign::Renewal).then(|| Posix::order(id, Order::CatchUp));
                needed = Some(order.unwrap_or_default() + Posix::RESUME);
            }
            Sign::Rest if frame.has_input => needed = Some(Posix::order(id, Order::CatchUp)),
            Sign::Rest => {
                output.draw(&[CLEAR_ROW, Mark::Prompt.prompt().as_bytes()].concat());
                frame.phase = Phase::Resting;
            }
            Sign::Start => {
                let next = if frame.has_command { Phase::Running } else { Phase::Finishing };
                if let handing @ Phase::Handing(_) = replace(&mut frame.phase, next) {
                    handing.release(output);
                }
                frame.reading = None;
            }
            Sign::Done { code, cwd } => {
                let offset = output.end_command();
                frame.exit_code = take(&mut frame.has_command).then_some(code);
                (frame.phase, frame.cwd, frame.reading) = (Phase::Finishing, Some(cwd), None);
                let ended = |exit_code| Step::Ended { depth, exit_code, offset };
                self.steps.extend(frame.exit_code.map(ended));
            }
            Sign::Dropped(text) => self.steps.push_back(Step::Dropped(text)),
            Sign::Reading(reading) => {
                frame.reading = reading.filter(|&it| is_fresh || it == Reading::Unsure);
            }
        }
        let step = |keys| Step::Needs { keys, had_input: take(&mut frame.has_input) };
        self.steps.extend(needed.map(step));
    }

    /// Notes that the shell at `depth` has the terminal again. The terminal's own is at 0.
    pub fn collapse(&mut self, depth: usize, output: &mut Output) {
        let mut gone = self.frames.split_off(depth);
        let outermost = gone.iter().find(|frame| frame.cwd.is_some());
        self.steps.extend(outermost.map(|frame| Step::Lost { via: frame.way.via.clone() }));
        if let Some(innermost) = gone.pop() {
            innermost.phase.release(output);
        }
    }

    /// Sends a shell that has been given up on back to its own prompt.
    fn dismiss(&mut self, id: u32, sign: &Sign) {
        let release = Posix::order(id, Order::Release);
        let keys = match sign {
            Sign::Answer(_) => "\r".into(),
            Sign::Prompt => [Posix::RESUME, &release].concat(),
            Sign::Renewal => [&release, Posix::RESUME, &release].concat(),
            Sign::Rest | Sign::Dropped(_) if id != self.dismissed => release,
            _ => return,
        };
        self.dismissed = id;
        self.steps.push_back(Step::Needs { keys, had_input: false });
    }

    fn phase(&self) -> Option<&Phase> {
        self.frames.last().map(|frame| &frame.phase)
    }
}

impl Frame {
    /// Input or output shows that it has gone on. The terminal's mode is likely to last.
    fn forget_reader(&mut self) {
        self.reading = self.reading.filter(|&it| it == Reading::Unsure);
    }
}

impl Phase {
    /// Passes on what is held, less the echo of the hooks and of commands.
    fn release(self, output: &mut Output) {
        match self {
            Self::Knocked(held) => output.feed(&held),
            Self::Starting(held) | Self::Handing(held) => {
                Echo::release_foreign_lines(&held, Posix::WORD, output);
            }
            _ => {}
        }
    }
}
