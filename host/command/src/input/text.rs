//! Text from stdin and from files, each within its limit.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use termhost_os::text_file::{decode, read_up_to, utf8};

use crate::report;

const MAX_PIPED_BYTES: usize = 1 << 20;
/// Room for as much text as may be piped, though every character of it is escaped.
const MAX_FILE_BYTES: usize = 8 << 20;
/// How long stdin may be silent before a note says that it is waited for.
const PATIENCE: Duration = Duration::from_secs(3);

/// What was piped to stdin, or `None` for a terminal or an empty pipe.
///
/// A single line loses the line end that `echo` adds, which is no part of a name or a command.
/// Text of several lines stays exact.
pub fn piped_text() -> Result<Option<String>> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    await_stdin().context("stdin")?;
    let text = read_up_to(io::stdin(), MAX_PIPED_BYTES).and_then(utf8).context("stdin")?;
    let text = text.trim_start_matches('\u{feff}');
    let mut lines = text.lines();
    Ok(lines.next().map(|first| if lines.next().is_none() { first } else { text }.to_owned()))
}

/// Many programs leave their child's stdin open and unused, which would look like a hang.
fn await_stdin() -> io::Result<()> {
    let (_waiting, ended) = mpsc::channel::<()>();
    thread::Builder::new().spawn(move || {
        if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            report::note("note: waiting for text on stdin; if none is coming, add </dev/null");
        }
    })?;
    io::stdin().lock().fill_buf().map(drop)
}

/// A file or a named pipe, or stdin for `-`, in UTF-8 or the UTF-16 of Windows PowerShell.
pub fn file(path: &Path) -> Result<String> {
    let bytes = if path == "-" {
        read_up_to(io::stdin(), MAX_FILE_BYTES)?
    } else {
        read_up_to(File::open(path)?, MAX_FILE_BYTES)?
    };
    Ok(decode(bytes)?)
}
