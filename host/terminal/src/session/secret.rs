//! Secret input: setting the agent's side of a terminal aside, and leaving it nothing to find.

use std::time::{Duration, Instant};

use termhost_screen::Output;

use super::Session;
use super::editor::{KILL_EDITED_LINE, KILL_LINE};
use super::person::leaves_line_open;
use super::tracker::Stance;
use crate::{Control, Status};

/// Each step of the ending waits until the terminal has been quiet this long.
const QUIET: Duration = Duration::from_millis(160);
const PATIENCE: Duration = Duration::from_millis(500);
/// A program that does its own echoing may be at the far end of a slow link.
const ECHO_PATIENCE: Duration = Duration::from_secs(2);

/// While this lasts, the session's output is the person's alone.
pub(super) struct Secret {
    agents_output: Output,
    pub agents_status: Status,
    /// The agent's reason, which outlives its wait.
    pub request: Option<String>,
    /// The value of `tracker.finished` at the start.
    finished_before: u64,
    /// Keys have been typed since the last that ends a line.
    has_open_line: bool,
    ending: Option<Ending>,
}

struct Ending {
    step: Step,
    since: Instant,
    /// Typed since the person ended it, and so no secret.
    later_keys: Vec<u8>,
}

/// What is done next, once the terminal has settled.
#[derive(Clone, Copy)]
enum Step {
    DropLine,
    ForgetCommands { exit_code: i32 },
    Return,
}

impl Secret {
    pub fn is_ending(&self) -> bool {
        self.ending.is_some()
    }

    pub fn end(&mut self) {
        let start =
            || Ending { step: Step::DropLine, since: Instant::now(), later_keys: Vec::new() };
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

impl Session {
    pub(super) fn set_agents_side_aside(&mut self) -> Secret {
        let seen = self.observe();
        let agents_status = Status { control: Control::Secret, ..self.live_status(&seen, None) };
        let private = self.output.screen_alone();
        Secret {
            agents_output: std::mem::replace(&mut self.output, private),
            agents_status,
            request: None,
            finished_before: self.tracker.finished,
            has_open_line: false,
            ending: None,
        }
    }

    /// Takes the next step of the ending, if it is time. Returns whether none is left.
    pub(super) fn wind_down(&mut self, secret: &mut Secret) -> bool {
        let Some(ending) = secret.ending.as_mut().filter(|it| self.has_settled(it.since)) else {
            return false;
        };
        // The shell would run it, and show it.
        self.discard_all_input();
        ending.since = Instant::now();
        ending.step = match ending.step {
            Step::DropLine => {
                let exit_code = self.tracker.exit_code.unwrap_or(0);
                self.drop_line(secret.has_open_line);
                Step::ForgetCommands { exit_code }
            }
            Step::ForgetCommands { exit_code } => {
                let has_run = self.tracker.finished != secret.finished_before;
                let keys =
                    self.hooks.forget_keys(exit_code).filter(|_| has_run && self.is_at_prompt());
                if let Some(keys) = keys {
                    self.press(keys.as_bytes());
                }
                Step::Return
            }
            Step::Return => return true,
        };
        self.type_strokes();
        self.has_news = true;
        false
    }

    /// Returns the keys that the person has typed since they ended it.
    pub(super) fn bring_agents_side_back(&mut self, mut secret: Secret) -> Vec<u8> {
        let later_keys = secret.resume();
        self.tracker.forget_line();
        let mut shown = std::mem::replace(&mut self.output, secret.agents_output);
        self.output.restart_screen(&mut shown);
        later_keys
    }

    pub(super) fn press(&mut self, keys: &[u8]) {
        self.tracker.press_keys();
        self.tracker.disown_line();
        self.keyboard.cut_in(keys);
        self.has_tried_repair = false;
    }

    fn drop_line(&mut self, is_open: bool) {
        match self.tracker.stance() {
            // Ctrl-U would keep it for Ctrl-Y.
            Stance::Continuation => self.press_interrupt(),
            Stance::Prompt | Stance::Changing if is_open || self.tracker.draft().is_some() => {
                self.press_interrupt()
            }
            Stance::Program if is_open && self.console.modes().canonical => self.press(KILL_LINE),
            Stance::Program if is_open && !self.output.is_full_screen() => {
                self.press(KILL_EDITED_LINE)
            }
            _ => {}
        }
    }

    /// Whether all that was typed has been taken and has shown, or has had its time to.
    fn has_settled(&self, since: Instant) -> bool {
        let (input, output) = (self.activity.input, self.activity.output);
        if output < input && !self.console.modes().canonical && input.elapsed() < ECHO_PATIENCE {
            return false;
        }
        let is_at_rest = self.keyboard.is_empty()
            && self.tracker.stance() != Stance::Changing
            && !self.console.has_unread_input()
            && input.max(output).elapsed() >= QUIET;
        is_at_rest || since.elapsed() >= PATIENCE
    }
}
