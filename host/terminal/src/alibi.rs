//! Whether an owner's terminals can have made a change. The kernel does not say who has.

use std::time::SystemTime;

use termhost_process::Pulse;
use termhost_sandbox::Blame;

#[derive(Default)]
pub(crate) struct Alibi {
    /// For each call that waits on a terminal, whether its command is confined.
    calls: Vec<bool>,
    /// The terminals in which something ran on after their last call.
    busy: Vec<String>,
    /// The last pulse at which all was as it should be, and when that was taken.
    calm: Option<(SystemTime, Pulse)>,
}

impl Alibi {
    pub fn begin_call(&mut self, is_confined: bool) {
        self.calls.push(is_confined);
        self.calm = None;
    }

    pub fn end_call(&mut self, is_confined: bool, terminal: &str, is_busy: bool) {
        self.calls
            .iter()
            .position(|&it| it == is_confined)
            .map(|index| self.calls.swap_remove(index));
        self.busy.retain(|it| it != terminal);
        self.busy.extend(is_busy.then(|| terminal.to_owned()));
        self.calm = None;
    }

    /// Whether anything may be running.
    pub fn is_needed(&self) -> bool {
        !(self.calls.is_empty() && self.busy.is_empty())
    }

    /// `pulse` was taken before the look that found nothing amiss.
    pub fn note_calm(&mut self, pulse: Option<(SystemTime, Pulse)>) {
        self.calm = pulse;
    }

    /// For a change that has just been found. `pulse` gives the present one, if the system has any.
    pub fn blame(&self, pulse: impl FnOnce() -> Option<Pulse>) -> Blame {
        if !self.is_needed() || self.calls.contains(&false) {
            return Blame::User;
        }
        match (self.calm, pulse()) {
            (Some((_, then)), Some(now)) if then == now => Blame::User,
            (Some((since, then)), Some(now)) if then.wrote == now.wrote => {
                Blame::UserIfSince(since)
            }
            _ if !self.calls.is_empty() => Blame::Command,
            (_, Some(_)) => Blame::Programs,
            (_, None) => Blame::User,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_are_blamed_only_for_what_they_can_have_done() {
        let (mut alibi, since) = (Alibi::default(), SystemTime::now());
        let blames = |alibi: &Alibi| {
            [(0, 0), (1, 0), (1, 1)].map(|(ran, wrote)| alibi.blame(|| Some(Pulse { ran, wrote })))
        };
        assert_eq!(blames(&alibi), [Blame::User; 3]);
        alibi.begin_call(true);
        assert_eq!(blames(&alibi), [Blame::Command; 3]);
        alibi.end_call(true, "pty-1", true);
        alibi.note_calm(Some((since, Pulse { ran: 0, wrote: 0 })));
        assert_eq!(blames(&alibi), [Blame::User, Blame::UserIfSince(since), Blame::Programs]);
        alibi.begin_call(false);
        assert_eq!(blames(&alibi), [Blame::User; 3]);
    }
}
