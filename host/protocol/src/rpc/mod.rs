//! Splits an MCP client's bytes into lines, in bounded memory.

mod outline;

use std::{io, mem};

use tokio_util::bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

pub use self::outline::Outline;

/// Room for a text of twice the most that can be sent, at six bytes an escaped character, so that
/// it is the tool that refuses an overlong text, with advice that a model can follow.
const MAX_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 64;
/// A parsed value takes a hundred times the two bytes that it may take in the line.
const MAX_VALUES: usize = 100_000;

/// Decodes one [`Line`] after another.
#[derive(Default)]
pub struct Lines(Line);

/// A line, without its line feed.
#[derive(Default)]
pub struct Line {
    /// Empty once the line is over a limit.
    pub bytes: Vec<u8>,
    /// Known even then.
    pub outline: Outline,
    length: usize,
}

impl Decoder for Lines {
    type Item = Line;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Line>> {
        let end = memchr::memchr(b'\n', bytes);
        self.0.extend(&bytes[..end.unwrap_or(bytes.len())]);
        bytes.advance(end.map_or(bytes.len(), |end| end + 1));
        Ok(end.map(|_| mem::take(&mut self.0)))
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Line>> {
        Ok(self.decode(bytes)?.or_else(|| (self.0.length > 0).then(|| mem::take(&mut self.0))))
    }
}

impl Line {
    /// The limit that it broke, if any.
    pub fn excess(&self) -> Option<String> {
        if self.length > MAX_BYTES {
            Some(format!("a message may take {} MiB", MAX_BYTES >> 20))
        } else if self.outline.deepest > MAX_DEPTH {
            Some(format!("a message may nest {MAX_DEPTH} levels deep"))
        } else if self.outline.values > MAX_VALUES {
            Some(format!("a message may hold {MAX_VALUES} values"))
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
