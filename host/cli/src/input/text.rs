//! Text from stdin and from files, each within its limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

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
    let text = read(io::stdin(), MAX_PIPED_BYTES).and_then(utf8).context("stdin")?;
    let text = text.trim_start_matches('\u{feff}');
    let mut lines = text.lines();
    Ok(lines.next().map(|first| if lines.next().is_none() { first } else { text }.to_owned()))
}

/// A file or a named pipe, or stdin for `-`, in UTF-8 or the UTF-16 of Windows PowerShell.
pub fn file(path: &Path) -> Result<String> {
    let bytes = if path == "-" {
        read(io::stdin(), MAX_FILE_BYTES)?
    } else {
        read(File::open(path)?, MAX_FILE_BYTES)?
    };
    // JSON starts with an ASCII character, whose zero byte shows the order where no mark does.
    match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

fn read(source: impl Read, max_bytes: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= max_bytes, "it is over the limit of {} MiB", max_bytes >> 20);
    Ok(bytes)
}

fn utf8(bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', valid).count() + 1;
        anyhow!("line {line} is not UTF-8; convert it to that encoding")
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, rest) = bytes.as_chunks();
    let text = String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok();
    text.filter(|text| rest.is_empty() && !text.contains('\0'))
        .context("it is neither UTF-8 nor UTF-16; convert it to UTF-8")
}
