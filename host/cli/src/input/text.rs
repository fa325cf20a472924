//! Text from stdin and from files, each within its limit.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};
use termhost_runtime::text_file::{decode, read_up_to, utf8};

const MAX_PIPED_BYTES: usize = 1 << 20;
/// Room for as much text as may be piped, though every character of it is escaped.
const MAX_FILE_BYTES: usize = 8 << 20;

/// What was piped to stdin, or `None` for a terminal or an empty pipe.
///
/// A single line loses the line end that `echo` adds, which is no part of a name or a command.
/// Text of several lines stays exact.
pub fn piped_text() -> Result<Option<String>> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let text = read_up_to(io::stdin(), MAX_PIPED_BYTES).and_then(utf8).context("stdin")?;
    let text = text.trim_start_matches('\u{feff}');
    let mut lines = text.lines();
    Ok(lines.next().map(|first| if lines.next().is_none() { first } else { text }.to_owned()))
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
