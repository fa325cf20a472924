//! Who has control of a terminal, and who waits for it.

use std::time::Instant;

use termhost_screen::Output;
use termhost_types::{Control, Status};

use crate::message::CallId;

const TAIL_BYTES: usize = 12;

#[derive(Default)]
pub(crate) struct Presence {
    /// The viewer who acted last, unless they have handed back or left.
    pub holder: Option<u64>,
    pub secret: Option<Box<Secret>>,
    /// What the person has typed, until it is known to have been taken or has been dropped.
    pub leftover: Option<Leftover>,
    pub handovers: Vec<Handover>,
    /// When the agent was told to wait for the person, who may be done before it starts to.
    pub told_to_wait: Option<Instant>,
}

/// The end of a person's typing.
#[derive(Default)]
pub(crate) struct Leftover {
    /// The last key ended no line.
    pub is_open: bool,
    /// The last characters of that line, by which to know its echo.
    pub tail: String,
    /// They have handed back, and whole lines of theirs may still wait behind a command.
    pub is_ahead: bool,
}

impl Leftover {
    pub fn add(&mut self, keys: &[u8]) {
        (self.is_open, self.is_ahead) = (leaves_line_open(keys), false);
        // A key that is a sequence moves the cursor at most.
        for key in String::from_utf8_lossy(keys).chars().take_while(|&key| key != '\x1b') {
            match key {
                '\r' | '\n' | '\x03' => self.tail.clear(),
                '\x7f' | '\x08' => _ = self.tail.pop(),
                _ => self.tail.extend(Some(key).filter(|key| !key.is_control())),
            }
        }
        self.tail
            .drain(..self.tail.floor_char_boundary(self.tail.len().saturating_sub(TAIL_BYTES)));
    }
}

/// A call that waits for the person to hand back.
pub(crate) struct Handover {
    pub id: CallId,
    pub reason: String,
    /// It only waits for a takeover to end, and has asked for nothing.
    pub waits_out: bool,
    /// The person has handed back, and the answer waits only for the terminal to be tidied.
    pub is_returned: bool,
    pub deadline: Option<Instant>,
}

impl Presence {
    pub fn control(&self) -> Control {
        match (&self.secret, self.holder) {
            (Some(_), _) => Control::Secret,
            (None, Some(_)) => Control::Person,
            (None, None) => Control::Agent,
        }
    }

    /// Whether the person is done with something that is yet to be tidied away.
    pub fn is_returning(&self) -> bool {
        match &self.secret {
            Some(secret) => secret.is_ending(),
            None => {
                let is_owed = self.handovers.iter().any(|handover| handover.is_returned);
                self.holder.is_none() && (self.has_open_leftover() || is_owed)
            }
        }
    }

    /// Whether the person has typed something that has yet to be dealt with.
    pub fn has_open_leftover(&self) -> bool {
        self.leftover.as_ref().is_some_and(|leftover| !leftover.is_ahead)
    }

    /// An agent that has seen that it has control has no return left to wait for.
    pub fn note_told(&mut self, control: Control) {
        self.told_to_wait.take_if(|_| control == Control::Agent);
    }

    /// Why the agent asks for a person.
    pub fn request(&self) -> Option<String> {
        let latest = self.handovers.last().map(|handover| handover.reason.clone());
        latest.or_else(|| self.secret.as_ref()?.request.clone())
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        self.handovers.iter().filter_map(|handover| handover.deadline).min()
    }

    pub fn end_secret(&mut self, now: Instant) {
        self.secret.iter_mut().for_each(|secret| secret.end(now));
    }

    pub fn note_return(&mut self, answers: impl Fn(&Handover) -> bool) {
        self.handovers.iter_mut().for_each(|it| it.is_returned |= answers(it));
    }
}

/// While this lasts, the session's output is the person's alone.
pub(crate) struct Secret {
    pub agents_output: Output,
    /// What the agent is told for as long as this lasts.
    pub agents_status: Status,
    /// The agent's reason, which outlives its wait.
    pub request: Option<String>,
    /// The value of `tracker.finished` at the start.
    pub finished_before: u64,
    /// Keys have been typed since the last that ends a line.
    pub has_open_line: bool,
    pub ending: Option<Ending>,
}

pub(crate) struct Ending {
    pub step: Step,
    pub since: Instant,
    /// Typed since the person ended it, and so no secret.
    pub later_keys: Vec<u8>,
}

/// What is done next, once the terminal has settled.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    DropLine,
    ForgetCommands { exit_code: i32 },
    Return,
}

impl Secret {
    pub fn is_ending(&self) -> bool {
        self.ending.is_some()
    }

    pub fn end(&mut self, now: Instant) {
        let start = || Ending { step: Step::DropLine, since: now, later_keys: Vec::new() };
        self.ending.get_or_insert_with(start);
    }

    /// Calls the ending off, and returns the keys that it held.
    pub fn resume(&mut self) -> Vec<u8> {
        self.ending.take().map(|ending| ending.later_keys).unwrap_or_default()
    }

    /// Notes the person's keys. Returns whether they may be typed now.
    pub fn admit(&mut self, keys: &[u8]) -> bool {
        match &mut self.ending {
            Some(ending) => ending.later_keys.extend(keys),
            None => self.has_open_line = leaves_line_open(keys),
        }
        !self.is_ending()
    }
}

fn leaves_line_open(keys: &[u8]) -> bool {
    !matches!(keys.last(), Some(b'\r' | b'\n' | 0x03))
}
