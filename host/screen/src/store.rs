//! The part of the history that no longer changes, bounded in memory and on disk.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use crate::errors::{self, JUDGED_BYTES};

pub(crate) const BLOCK_BYTES: u64 = 64 * 1024;
/// 72 MiB, which is the promised 64 MB with room for the lines that it cuts through.
const KEPT_BLOCKS: u64 = 1152;
/// What is kept in memory when the disk is full: 4 MiB.
const RESCUED_BLOCKS: usize = 64;
/// What is kept of the start of unread output, however much follows it: 512 KiB.
pub(crate) const PINNED_BLOCKS: u64 = 8;

/// An append-only text, addressed by offsets that never change.
pub(crate) struct Store {
    text: View,
    /// Without one, nothing is kept.
    spill_folder: Option<PathBuf>,
    rescued: usize,
    pinned_from: u64,
}

/// The text of a [`Store`] at one moment. It can be read on another thread.
#[derive(Clone, Default)]
pub struct View {
    ring: Option<Arc<Mutex<Ring>>>,
    /// Consecutive, and followed by `tail`.
    blocks: VecDeque<Block>,
    /// Blocks that are older than those, but hold the start of the unread output.
    pinned: Vec<Block>,
    tail_start: u64,
    lines_before_tail: u64,
    tail_starts_in_mid_line: bool,
    pub(crate) tail: Vec<u8>,
}

#[derive(Clone)]
struct Block {
    number: u64,
    lines_before: u64,
    /// How many of its bytes belong to a line that started before it.
    continued_bytes: u32,
    /// How many of the lines that start in it report errors.
    errors: u32,
    /// Absent when the block is in the ring.
    bytes: Option<Arc<[u8]>>,
}

/// The lines that start in one block, or in the tail.
pub(crate) struct Stretch {
    /// From the start of the first to the end of the block. Empty if there are none.
    pub line_starts: Range<u64>,
    /// How many report errors. The tail's have not been counted.
    pub errors: Option<u32>,
}

/// A file with no name, so that no crash leaves it behind. Each block overwrites an old one.
struct Ring {
    file: File,
    newest: u64,
}

impl Store {
    pub fn new(spill_folder: PathBuf) -> Self {
        Self { spill_folder: Some(spill_folder), ..Self::forgetful() }
    }

    /// A store that stays empty.
    pub fn forgetful() -> Self {
        Self { text: View::default(), spill_folder: None, rescued: 0, pinned_from: 0 }
    }

    pub fn view(&self) -> View {
        self.text.clone()
    }

    pub fn len(&self) -> u64 {
        self.text.len()
    }

    pub fn ends_in_mid_line(&self) -> bool {
        self.text.ends_in_mid_line()
    }

    /// Keeps the text just after `offset`, in place of what was pinned before.
    pub fn pin(&mut self, offset: u64) {
        self.pinned_from = offset / BLOCK_BYTES;
        self.text.pinned.clear();
    }

    pub fn append(&mut self, bytes: &[u8]) {
        if self.spill_folder.is_none() {
            return;
        }
        self.text.tail.extend_from_slice(bytes);
        // The tail keeps enough to judge a block's last line, and so the last byte is at hand too.
        if self.text.tail.len() >= BLOCK_BYTES as usize + JUDGED_BYTES {
            self.spill();
        }
    }

    #[cold]
    fn spill(&mut self) {
        let mut tail = std::mem::take(&mut self.text.tail);
        let whole = (tail.len() - JUDGED_BYTES) / BLOCK_BYTES as usize * BLOCK_BYTES as usize;
        for start in (0..whole).step_by(BLOCK_BYTES as usize) {
            let end = start + BLOCK_BYTES as usize;
            let bytes = &tail[start..end];
            while self.text.blocks.len() as u64 == KEPT_BLOCKS || self.rescued == RESCUED_BLOCKS {
                self.drop_oldest();
            }
            let number = self.text.tail_start / BLOCK_BYTES;
            let rescue = self.write(number, bytes).err().map(|error| {
                tracing::debug!(%error, "history stays in memory");
                self.rescued += 1;
                bytes.into()
            });
            // Counted now, while the bytes are in the cache, so that a cut reads few blocks back.
            let continued = self.text.continued_bytes(bytes);
            let errors = errors::find(&tail[start + continued..end + JUDGED_BYTES]);
            self.text.blocks.push_back(Block {
                number,
                lines_before: self.text.lines_before_tail,
                continued_bytes: continued as u32,
                errors: errors.filter(|line| continued + line.start < bytes.len()).count() as u32,
                bytes: rescue,
            });
            self.text.tail_starts_in_mid_line = !bytes.ends_with(b"\n");
            self.text.tail_start += BLOCK_BYTES;
            self.text.lines_before_tail += count_lines(bytes);
        }
        tail.drain(..whole);
        tail.shrink_to(2 * BLOCK_BYTES as usize);
        self.text.tail = tail;
    }

    fn write(&mut self, number: u64, bytes: &[u8]) -> io::Result<()> {
        let ring = match &self.text.ring {
            Some(ring) => ring,
            None => {
                let file = tempfile::tempfile_in(
                    self.spill_folder.as_ref().ok_or(io::ErrorKind::Unsupported)?,
                )?;
                self.text.ring.insert(Arc::new(Mutex::new(Ring { file, newest: 0 })))
            }
        };
        let mut ring = ring.lock().unwrap_or_else(PoisonError::into_inner);
        ring.newest = number;
        ring.file.seek(SeekFrom::Start(number % KEPT_BLOCKS * BLOCK_BYTES))?;
        ring.file.write_all(bytes)
    }

    fn drop_oldest(&mut self) {
        let Some(mut block) = self.text.blocks.pop_front() else { return };
        self.rescued -= usize::from(block.bytes.is_some());
        if (self.pinned_from..self.pinned_from + PINNED_BLOCKS).contains(&block.number) {
            block.bytes = self.text.load(&block).map(Arc::from);
            self.text.pinned.push(block);
        }
    }
}

impl View {
    /// A text that is all in memory.
    pub(crate) fn of(text: String) -> Self {
        Self { tail: text.into(), ..Self::default() }
    }

    pub(crate) fn len(&self) -> u64 {
        self.tail_start + self.tail.len() as u64
    }

    /// Where the text that is still kept starts.
    pub(crate) fn start(&self) -> u64 {
        self.blocks.front().map_or(self.tail_start, |block| block.number * BLOCK_BYTES)
    }

    /// The number of the oldest line that is kept whole. It may be one that is yet to come.
    pub(crate) fn oldest_line(&self) -> u64 {
        let (lines_before, is_cut) = match self.blocks.front() {
            Some(block) => (block.lines_before, block.continued_bytes > 0),
            None => (self.lines_before_tail, self.tail_starts_in_mid_line),
        };
        lines_before + 1 + u64::from(is_cut)
    }

    /// All that is kept, oldest first.
    pub(crate) fn stretches(&self) -> impl Iterator<Item = Stretch> {
        let blocks = self.pinned.iter().chain(&self.blocks).map(|block| {
            let start = block.number * BLOCK_BYTES;
            let line_starts = start + u64::from(block.continued_bytes)..start + BLOCK_BYTES;
            Stretch { line_starts, errors: Some(block.errors) }
        });
        let line_starts = self.tail_start + self.continued_bytes(&self.tail) as u64..self.len();
        blocks.chain([Stretch { line_starts, errors: None }])
    }

    /// How much of `bytes`, with which the tail starts, belongs to an earlier line.
    fn continued_bytes(&self, bytes: &[u8]) -> usize {
        if !self.tail_starts_in_mid_line {
            return 0;
        }
        memchr::memchr(b'\n', bytes).map_or(bytes.len(), |at| at + 1)
    }

    pub(crate) fn ends_in_mid_line(&self) -> bool {
        self.tail.last().is_some_and(|&byte| byte != b'\n')
    }

    pub(crate) fn line_count(&self) -> u64 {
        self.lines_before_tail + count_lines(&self.tail) + u64::from(self.ends_in_mid_line())
    }

    /// The bytes of `range`, as far as they are kept without a break.
    pub(crate) fn read(&self, range: Range<u64>) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut at = range.start;
        while at < range.end.min(self.len())
            && let Some((start, _, piece)) = self.piece_at(at)
        {
            let end = range.end.min(start + piece.len() as u64);
            bytes.extend(&piece[(at - start) as usize..(end - start) as usize]);
            at = end;
        }
        bytes
    }

    /// The number of the line that `offset` is in, or of the oldest line if that one is gone.
    pub(crate) fn line_at(&self, offset: u64) -> u64 {
        match self.piece_at(offset.min(self.len())) {
            Some((start, lines_before, piece)) => {
                let before = &piece[..piece.len().min((offset - start) as usize)];
                lines_before + count_lines(before) + 1
            }
            None => self.blocks.front().map_or(self.lines_before_tail, |it| it.lines_before) + 1,
        }
    }

    /// Where a line starts, within the text that is kept.
    pub(crate) fn offset_of(&self, line: u64) -> u64 {
        let wanted = line.saturating_sub(1);
        let from = if wanted > self.lines_before_tail {
            self.tail_start
        } else {
            let after = self.blocks.partition_point(|block| block.lines_before < wanted);
            let Some(index) = after.checked_sub(1) else { return self.start() };
            self.blocks[index].number * BLOCK_BYTES
        };
        let Some((start, lines_before, piece)) = self.piece_at(from) else { return from };
        let skipped = usize::try_from(wanted - lines_before - 1).unwrap_or(usize::MAX);
        let line_feed = memchr::memchr_iter(b'\n', &piece).nth(skipped);
        line_feed.map_or(self.len(), |at| start + at as u64 + 1)
    }

    /// The block or tail around `offset`: its start, the lines before it and its bytes.
    fn piece_at(&self, offset: u64) -> Option<(u64, u64, Cow<'_, [u8]>)> {
        if offset >= self.tail_start {
            return Some((self.tail_start, self.lines_before_tail, Cow::Borrowed(&self.tail)));
        }
        let number = offset / BLOCK_BYTES;
        let block = match number.checked_sub(self.start() / BLOCK_BYTES) {
            Some(index) => self.blocks.get(index as usize),
            None => self.pinned.iter().find(|block| block.number == number),
        }?;
        Some((number * BLOCK_BYTES, block.lines_before, self.load(block)?))
    }

    fn load<'a>(&self, block: &'a Block) -> Option<Cow<'a, [u8]>> {
        if let Some(bytes) = &block.bytes {
            return Some(Cow::Borrowed(bytes));
        }
        let mut ring = self.ring.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner);
        if block.number + KEPT_BLOCKS <= ring.newest {
            // The terminal has overwritten it since this view was taken.
            return None;
        }
        let mut bytes = vec![0; BLOCK_BYTES as usize];
        ring.file.seek(SeekFrom::Start(block.number % KEPT_BLOCKS * BLOCK_BYTES)).ok()?;
        ring.file.read_exact(&mut bytes).ok()?;
        Some(Cow::Owned(bytes))
    }
}

pub(crate) fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A store of lines that are 1000 bytes long and start with their number.
    fn numbered(folder: PathBuf, lines: u64) -> View {
        let mut store = Store::new(folder);
        let filler = ".".repeat(991);
        (1..=lines).for_each(|line| store.append(format!("{line:08}{filler}\n").as_bytes()));
        store.view()
    }

    #[track_caller]
    fn check_line(view: &View, line: u64) {
        let offset = view.offset_of(line);
        assert_eq!(view.read(offset..offset + 8), format!("{line:08}").as_bytes());
        assert_eq!((view.line_at(offset), view.line_at(offset + 999)), (line, line));
    }

    #[test]
    fn keeps_the_last_64_mb_and_the_start_of_what_is_unread() {
        let view = numbered(std::env::temp_dir(), 90_000);
        assert_eq!(view.line_count(), 90_000);
        assert!(view.start() > 0 && view.len() - view.start() >= 64 << 20);
        for line in (22_000..=90_000).step_by(500) {
            check_line(&view, line);
        }
        check_line(&view, view.oldest_line());
        assert!(view.offset_of(view.oldest_line()) - view.start() < 1000);
        assert_eq!(view.read(0..8), b"00000001");
        assert_eq!(view.read(1_000_000..1_000_008), b"");
    }

    #[test]
    fn keeps_the_newest_lines_in_memory_when_the_disk_fails() {
        let view = numbered("/no/such/folder".into(), 10_000);
        assert!(view.len() - view.start() < 5 << 20);
        for line in (6000..=10_000).step_by(100) {
            check_line(&view, line);
        }
    }
}
