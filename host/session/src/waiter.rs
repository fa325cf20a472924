//! A call that has not returned.

use std::sync::Arc;
use std::time::{Duration, Instant};

use termhost_screen::Snapshot;
use termhost_types::{Delivery, Input, Signal, Wait};

use crate::approach::Approach;
use crate::message::CallId;
use crate::timing::{SEARCH_GRACE, START_GAP};

pub(crate) struct Waiter {
    pub id: CallId,
    pub goal: Goal,
    pub started: Instant,
    pub deadline: Option<Instant>,
    pub wants: Wants,
    pub is_send: bool,
    /// For an interrupt or a signal that is held: how many looks in a row have found no program
    /// starting.
    pub calm_looks: Option<u8>,
    pub renewal: Option<Renewal>,
    pub approach: Approach,
}

/// How far a send has got in having the shell replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Renewal {
    Due,
    /// The old shell has been told to save its state.
    Saving,
    /// The new one has yet to reach its prompt.
    Starting,
}

pub(crate) enum Goal {
    /// A send whose input is yet to be typed.
    Type(Box<Input>, Wait),
    /// A signal that is yet to be sent.
    Signal(Signal),
    /// Anything that the caller can act on.
    News(News),
    /// Anything that a status would show as changed.
    Change,
}

#[derive(Default)]
pub(crate) struct News {
    pub search: Option<Search>,
    /// Neither quiet nor a program that only polls will do.
    pub patient: bool,
    /// The caller knows of the prompt, and waits for a background job to print.
    pub past_prompt: bool,
    /// The caller knows that a program takes input, and waits for it to print.
    pub past_input: bool,
    /// The pattern may yet come from a job of the command that the caller has just sent.
    pub follows_jobs: bool,
}

/// The search for a call's pattern, which runs elsewhere so that a slow one holds up nothing.
#[derive(Default)]
pub(crate) struct Search {
    /// What it was last given.
    pub latest: Option<Arc<Snapshot>>,
    pub finding: Finding,
    /// It was given that at or after the deadline, and gets no more.
    pub is_last: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Finding {
    Match,
    #[default]
    NoMatch,
    Pending,
}

/// What a call's result holds besides the status.
#[derive(Clone, Copy)]
pub(crate) enum Wants {
    Nothing,
    /// With `splits`, what was printed between commands is kept apart.
    Output {
        max_bytes: usize,
        splits: bool,
    },
    Delivery(Delivery),
}

impl Waiter {
    pub fn new(id: CallId, goal: Goal, wants: Wants, timeout: Duration, now: Instant) -> Self {
        let deadline = now.checked_add(timeout);
        Self {
            id,
            goal,
            started: now,
            deadline,
            wants,
            is_send: false,
            calm_looks: None,
            renewal: None,
            approach: Approach::default(),
        }
    }

    pub fn is_held(&self) -> bool {
        self.calm_looks.is_some()
    }

    /// Whether it needs looks even while the shell is at rest.
    pub fn watches_rest(&self) -> bool {
        !matches!(self.goal, Goal::Change)
    }

    /// When it needs a review, whatever the terminal does.
    pub fn due(&self, last_look: Instant) -> Option<Instant> {
        match &self.goal {
            _ if self.is_held() => Some(last_look + START_GAP),
            // Input is typed, however short the timeout.
            Goal::Type(..) | Goal::Signal(_) => None,
            Goal::News(News { search: Some(Search { finding: Finding::Pending, .. }), .. }) => {
                self.deadline?.checked_add(SEARCH_GRACE)
            }
            _ => self.deadline,
        }
    }
}
