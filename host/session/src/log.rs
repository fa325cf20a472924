//! The commands that a terminal has run, and where their output lies in its history.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;
use std::time::Instant;

use termhost_types::{Command, Commands, Error, ErrorKind, Page, Position, Result};

use crate::message::{Pick, Placed};

const MAX_ENTRIES: usize = 10_000;
/// The history has the whole of a longer command.
const MAX_TEXT_BYTES: usize = 1000;

#[derive(Default)]
pub(crate) struct Log {
    entries: VecDeque<Entry>,
    /// The commands that have not ended, outermost first: how deep each one's shell is nested, and
    /// its id.
    open: Vec<(usize, u64)>,
}

struct Entry {
    command: Command,
    started: Instant,
    /// Offsets in the history, once the command has started. Until it ends, the end is `u64::MAX`.
    output: Option<Range<u64>>,
}

impl Entry {
    /// It lies past all else until the command has started.
    fn output(&self) -> Range<u64> {
        self.output.clone().unwrap_or(u64::MAX..u64::MAX)
    }
}

impl Log {
    /// Notes a command that has been typed. It has its id from now on, though it is yet to start.
    pub fn expect(&mut self, text: &str, cwd: &Path, now: Instant) {
        self.open.clear();
        self.add(0, text, cwd, now);
    }

    /// Notes a command of a nested shell, whose output starts at `offset`.
    pub fn begin_nested(
        &mut self,
        depth: usize,
        text: &str,
        offset: u64,
        cwd: &Path,
        now: Instant,
    ) {
        self.end(depth, None, offset, now);
        self.add(depth, text, cwd, now);
        self.entries.back_mut().into_iter().for_each(|it| it.output = Some(offset..u64::MAX));
    }

    fn add(&mut self, depth: usize, text: &str, cwd: &Path, now: Instant) {
        let id = self.latest_id().unwrap_or(0) + 1;
        if self.entries.len() == MAX_ENTRIES {
            self.entries.pop_front();
        }
        let command =
            Command { id, text: clip(text), cwd: cwd.into(), exit_code: None, duration: None };
        self.entries.push_back(Entry { command, started: now, output: None });
        self.open.push((depth, id));
    }

    /// Notes that the shell has taken `line`, whose output starts at `offset`.
    pub fn begin(&mut self, line: &str, offset: u64, cwd: &Path, now: Instant) {
        if !self.has_open() {
            self.expect(line, cwd, now);
        }
        let Some(Entry { command, output, .. }) = self.entries.back_mut() else { return };
        command.text = match output.replace(offset..u64::MAX) {
            Some(_) => clip(&format!("{}\n{}", command.text, clip(line))),
            None => clip(line),
        };
    }

    /// Ends the open command of the shell at `depth`, and tells whether there was one. Those of the
    /// shells inside end too, with no code.
    pub fn end(&mut self, depth: usize, exit_code: Option<i32>, offset: u64, now: Instant) -> bool {
        let mut has_ended = false;
        while let Some((its_depth, id)) = self.open.pop_if(|(it, _)| *it >= depth) {
            has_ended = its_depth == depth;
            let entry = self.index_of(id).and_then(|index| self.entries.get_mut(index));
            let Some(Entry { command, started, output }) = entry else { continue };
            command.exit_code = exit_code.filter(|_| has_ended);
            command.duration = Some(now - *started);
            output.get_or_insert(offset..offset).end = offset;
        }
        has_ended
    }

    pub fn has_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn latest_id(&self) -> Option<u64> {
        self.entries.back().map(|entry| entry.command.id)
    }

    /// A command, and where its output lies. An `id` below 0 counts back from the latest.
    pub fn find(&self, id: i64) -> Result<(Command, Range<u64>)> {
        let latest = self.latest_id().unwrap_or(0);
        let wanted = u64::try_from(id).ok().or_else(|| (latest + 1).checked_add_signed(id));
        let index = wanted.and_then(|it| self.index_of(it));
        let entry = index.and_then(|it| self.entries.get(it)).ok_or_else(|| self.lack(id))?;
        Ok((entry.command.clone(), entry.output()))
    }

    /// Oldest first.
    pub fn pick(&self, pick: &Pick, now: Instant) -> Vec<Placed> {
        let ids = match *pick {
            Pick::One(id) => self.find(id).map_or(0..0, |(it, _)| it.id..it.id + 1),
            Pick::Before(id, count) => {
                let end = id.min(self.latest_id().unwrap_or(0) + 1);
                end.saturating_sub(count as u64)..end
            }
            Pick::None | Pick::Within(_) => 0..0,
        };
        let is_picked = |entry: &&Entry| match pick {
            Pick::Within(offsets) => offsets.contains(&entry.output().start.wrapping_sub(1)),
            _ => ids.contains(&entry.command.id),
        };
        let place = |entry: &Entry| Placed {
            command: entry.command.clone(),
            age: now - entry.started,
            output: entry.output(),
        };
        self.entries.iter().filter(is_picked).map(place).collect()
    }

    /// The page's lines stand for commands, and their numbers for ids.
    pub fn page(&self, Page { position, count, search, .. }: &Page) -> Commands {
        let count = usize::try_from(*count).unwrap_or(usize::MAX);
        let all = self.entries.iter().map(|entry| &entry.command);
        let found =
            all.filter(|it| search.as_ref().is_none_or(|by| by.0.is_match(it.text.as_bytes())));
        let mut entries: Vec<_> = match *position {
            Position::From(id) => found.filter(|it| it.id >= id).take(count).cloned().collect(),
            Position::Back(offset) => {
                let offset = usize::try_from(offset).unwrap_or(usize::MAX);
                found.rev().skip(offset).take(count).cloned().collect()
            }
        };
        entries.sort_by_key(|it| it.id);
        Commands { entries, oldest: self.oldest_id() }
    }

    fn oldest_id(&self) -> u64 {
        self.entries.front().map_or(1, |entry| entry.command.id)
    }

    fn index_of(&self, id: u64) -> Option<usize> {
        usize::try_from(id.checked_sub(self.oldest_id())?).ok()
    }

    fn lack(&self, id: i64) -> Error {
        let known = match (self.oldest_id(), self.latest_id()) {
            (_, None) => "no command has run yet".into(),
            (1, Some(latest)) => format!("the log has 1 to {latest}"),
            (oldest, Some(latest)) => {
                format!("the log has {oldest} to {latest}; earlier ones were dropped")
            }
        };
        ErrorKind::InvalidArgument.because(format!("there is no commandId {id}: {known}"))
    }
}

fn clip(text: &str) -> String {
    match text.split_at(text.floor_char_boundary(MAX_TEXT_BYTES)) {
        (whole, "") => whole.into(),
        (start, _) => format!("{start}…"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_entries_go_and_the_rest_keep_their_ids() {
        let (mut log, now) = (Log::default(), Instant::now());
        for offset in 0..MAX_ENTRIES as u64 + 2 {
            log.begin("x", offset, "/".as_ref(), now);
            log.end(0, Some(0), offset + 1, now);
        }
        assert_eq!(log.find(3).unwrap().1, 2..3);
        assert_eq!(log.find(-2).unwrap().0.id, MAX_ENTRIES as u64 + 1);
        for id in [2, 0, i64::MIN, i64::MAX] {
            assert!(log.find(id).unwrap_err().message.ends_with("earlier ones were dropped"));
        }
    }
}
