//! Splits an MCP client's bytes into lines, in bounded memory.

mod outline;

use std::{io, mem};

use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};

pub use self::outline::Outline;

/// Room for a text of twice the most that can be sent, at six bytes an escaped character, so that
/// it is the tool that refuses an overlong text, with advice that a model can follow.
const MAX_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 64;
/// A parsed value takes a hundred times the two bytes that it may take in the line.
const MAX_VALUES: usize = 100_000;

/// Reads one [`Line`] after another.
pub struct Lines<R> {
    input: BufReader<R>,
    current: Line,
}

/// A line, without its line feed.
#[derive(Default)]
pub struct Line {
    /// Empty once the line is over a limit.
    pub bytes: Vec<u8>,
    /// Known even then.
    pub outline: Outline,
    length: usize,
}

/// The limit that a line broke.
#[derive(Debug, Clone, Copy)]
pub enum Excess {
    /// Its length.
    Bytes,
    /// Its nesting.
    Depth,
    /// Its number of values.
    Values,
}

impl<R: AsyncRead + Unpin> Lines<R> {
    /// Buffers `input` itself.
    pub fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(64 << 10, input), current: Line::default() }
    }

    /// The next line, or `None` at the end of the input. Cancel safe.
    pub async fn next(&mut self) -> io::Result<Option<Line>> {
        loop {
            let chunk = self.input.fill_buf().await?;
            if chunk.is_empty() {
                return Ok(Some(mem::take(&mut self.current)).filter(|last| last.length > 0));
            }
            let end = memchr::memchr(b'\n', chunk);
            let length = end.unwrap_or(chunk.len());
            self.current.extend(&chunk[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(mem::take(&mut self.current)));
            }
        }
    }
}

impl Line {
    /// `None` for a line within the limits.
    pub fn excess(&self) -> Option<Excess> {
        if self.length > MAX_BYTES {
            Some(Excess::Bytes)
        } else if self.outline.deepest > MAX_DEPTH {
            Some(Excess::Depth)
        } else if self.outline.values > MAX_VALUES {
            Some(Excess::Values)
        } else {
            None
        }
    }

    fn extend(&mut self, bytes: &[u8]) {
        self.length = self.length.saturating_add(bytes.len());
        self.outline.extend(bytes);
        match self.excess() {
            None => self.bytes.extend_from_slice(bytes),
            Some(_) => self.bytes = Vec::new(),
        }
    }
}

impl std::fmt::Display for Excess {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Bytes => write!(formatter, "a message may take {} MiB", MAX_BYTES >> 20),
            Self::Depth => write!(formatter, "a message may nest {MAX_DEPTH} levels deep"),
            Self::Values => write!(formatter, "a message may hold {MAX_VALUES} values"),
        }
    }
}
