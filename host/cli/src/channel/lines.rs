//! One JSON value a line.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWrite, AsyncWriteExt};

/// Reads a line, or `None` at the end. Not safe to cancel.
///
/// A line that is no `T` fails as `InvalidData`, and one over `max_bytes` as `FileTooLarge`.
pub async fn read<T: DeserializeOwned>(
    input: &mut (impl AsyncBufRead + Unpin),
    max_bytes: u64,
) -> io::Result<Option<T>> {
    let (mut line, mut input) = (Vec::new(), input.take(max_bytes));
    input.read_until(b'\n', &mut line).await?;
    match line.last() {
        // The parser's own error may quote the line, and so a secret.
        Some(b'\n') => {
            serde_json::from_slice(&line).map(Some).map_err(|_| io::ErrorKind::InvalidData.into())
        }
        _ if input.limit() == 0 => Err(io::ErrorKind::FileTooLarge.into()),
        // What the far end did not finish saying counts as unsaid.
        _ => Ok(None),
    }
}

pub async fn write(
    output: &mut (impl AsyncWrite + Unpin),
    value: &impl Serialize,
) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    output.write_all(&line).await?;
    output.flush().await
}
