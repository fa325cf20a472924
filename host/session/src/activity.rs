//! When a terminal last showed a sign of life, and so when to look at it again.

use std::time::{Duration, Instant};

use crate::timing::*;
use crate::verdict::Sighting;

/// A single tick can fall on a process that only woke for a moment.
const WORK_TICKS: u64 = 2;

pub(crate) struct Activity {
    pub input: Instant,
    pub output: Instant,
    pub command_end: Instant,
    work: Instant,
    timer: Instant,
    cpu_ticks: u64,
    was_running: bool,
    /// The last look found a program that may be about to count as waiting.
    may_ask: bool,
    pub look: Instant,
    no_look_before: Instant,
    look_cost: Duration,
}

impl Activity {
    pub fn new(now: Instant) -> Self {
        Self {
            input: now,
            output: now,
            command_end: now,
            work: now,
            timer: now,
            cpu_ticks: 0,
            was_running: false,
            may_ask: false,
            look: now,
            no_look_before: now,
            look_cost: Duration::ZERO,
        }
    }

    pub fn note(&mut self, sighting: &Sighting, now: Instant) {
        let foreground = &sighting.foreground;
        self.may_ask = foreground.running || foreground.opaque || foreground.reader.is_some();
        // A process that waits for a disk or a processor is at work without using one.
        let keeps_running =
            std::mem::replace(&mut self.was_running, foreground.running) && foreground.running;
        if keeps_running
            || foreground.sleeping
            || foreground.cpu_ticks.abs_diff(self.cpu_ticks) >= WORK_TICKS
        {
            (self.work, self.cpu_ticks) = (now, foreground.cpu_ticks);
        }
        if (foreground.has_timer || sighting.awaits_timer()) && !foreground.watches_files {
            self.timer = now;
        }
    }

    /// Whether nothing has happened for long enough, counting from `start` at the earliest.
    pub fn is_idle(&self, start: Instant, now: Instant, listens: bool) -> bool {
        let still = now - self.input.max(self.output).max(self.work).max(start);
        still.min(now - self.timer) >= IDLE || (still >= IDLE_WHEN_LISTENING && listens)
    }

    pub fn note_command(&mut self, now: Instant) {
        self.no_look_before = now + AFTER_COMMAND;
    }

    /// Notes a look at the terminal that began at `start`.
    pub fn looked(&mut self, start: Instant, now: Instant) {
        self.look = now;
        // Smoothed, since a look that was preempted says little about the next.
        self.look_cost = (self.look_cost * 3 + (self.look - start)) / 4;
    }

    /// Looks are frequent just after input or output, and in the long run take under 1% of a core.
    pub fn next_look(&self) -> Instant {
        let longest = (self.look_cost * 600).clamp(LONG_GAP, LONGEST_GAP);
        let gap =
            (self.look.saturating_duration_since(self.input) / 5).clamp(SHORTEST_GAP, longest);
        let last = self.look.max(self.input);
        let is_output_recent =
            self.look < self.output + if self.may_ask { SETTLING } else { AFTER_OUTPUT };
        let soon = (last + (gap / 4).max(SHORTEST_GAP)).max(self.output + AFTER_OUTPUT);
        let due = if is_output_recent { soon.min(last + gap) } else { last + gap };
        due.max(self.no_look_before)
    }
}
