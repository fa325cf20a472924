//! One JSON value a line.

use std::io;

use futures_util::StreamExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use termhost_os::Input;
use termhost_types::MAX_RESULT_BYTES;
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio_util::bytes::{Bytes, BytesMut};
use tokio_util::codec::{AnyDelimiterCodec, Decoder, FramedRead};

/// More than the 32 MiB that arguments may take, so that it is the runtime that draws the line.
const MAX_REQUEST_BYTES: usize = 33 << 20;
/// Text may grow six times when escaped, and fields may take eight times the cap.
const MAX_MESSAGE_BYTES: usize = 16 * MAX_RESULT_BYTES;

/// One direction of a connection.
pub struct Reader(FramedRead<Input, WholeLines>);

impl Reader {
    /// Reads what a client says.
    pub fn of_requests(input: Input) -> Self {
        Self::new(input, MAX_REQUEST_BYTES)
    }

    pub(crate) fn of_messages(input: Input) -> Self {
        Self::new(input, MAX_MESSAGE_BYTES)
    }

    /// `max_bytes` counts the line feed.
    fn new(input: Input, max_bytes: usize) -> Self {
        let lines = AnyDelimiterCodec::new_with_max_length(vec![b'\n'], Vec::new(), max_bytes - 1);
        Self(FramedRead::new(input, WholeLines(lines)))
    }

    /// Reads a line, or `None` at the end. Safe to cancel.
    ///
    /// A line that is no `T` fails as `InvalidData`, and one over the limit as `FileTooLarge`.
    pub async fn read<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        let Some(line) = self.0.next().await.transpose()? else { return Ok(None) };
        // The parser's own error may quote the line, and so a secret.
        serde_json::from_slice(&line).map(Some).map_err(|_| io::ErrorKind::InvalidData.into())
    }
}

/// What the far end did not finish saying counts as unsaid.
struct WholeLines(AnyDelimiterCodec);

impl Decoder for WholeLines {
    type Item = Bytes;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Bytes>> {
        self.0.decode(bytes).map_err(|_| io::ErrorKind::FileTooLarge.into())
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Bytes>> {
        self.decode(bytes)
    }
}

/// `value`, with its line feed.
pub fn encode(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

/// Sends `value` at once.
pub async fn write(
    output: &mut (impl AsyncWrite + Unpin),
    value: &impl Serialize,
) -> io::Result<()> {
    output.write_all(&encode(value)?).await?;
    output.flush().await
}
