//! `file_read`.

use termhost_guest_sdk::{Code, Result, arguments, files, tool};

use crate::page::{self, Page};
use crate::{place, text};

/// Enough to finish a character that starts within the page.
const LOOKAHEAD_BYTES: usize = 3;

/// Read a text file. A long one comes in pages, each ending with the offset of the next.
#[tool(title = "Read a file", read_only)]
pub fn file_read(Arguments { path, offset }: Arguments) -> Result<String> {
    let (size, offset) = (place::find_file(&path)?.size, offset.unwrap_or(0));
    if offset > 0 && offset >= size {
        let message = format!("offset must be less than {size}, the file's size in bytes");
        return Err(Code::InvalidArgument.because(message));
    }
    let room = page::room();
    let bytes = files::read_part(&path, offset, room + LOOKAHEAD_BYTES)?;
    let mut text = text::decode(&bytes).ok_or_else(|| {
        let size = text::count(size, "byte");
        place::not_text(format!("{path:?} is a binary file of {size}; only UTF-8 text can be read"))
    })?;
    text.truncate(page_length(&text, room, page::max_lines()));

    let end = offset + text.len() as u64;
    let is_exact = bytes.starts_with(text.as_bytes());
    let mut page = Page::of(text);
    if bytes.is_empty() {
        page.note("the file is empty");
    }
    if !is_exact {
        page.note("? stands for bytes that are not UTF-8");
    }
    if end < size {
        page.note(&format!("{} more bytes; continue with offset {end}", size - end));
    }
    Ok(page.text)
}

#[arguments]
pub struct Arguments {
    /// From the top folder, such as `plans/trip.md`.
    path: String,
    /// The byte to start at, as an earlier page or file_search gave it. Not a line number.
    offset: Option<u64>,
}

/// A page ends after a whole line, or failing that, a whole character.
fn page_length(text: &str, room: usize, max_lines: usize) -> usize {
    let length = text.split_inclusive('\n').take(max_lines).map(str::len).sum();
    if length <= room {
        return length;
    }
    let most = text.floor_char_boundary(room);
    text[..most].rfind('\n').map_or(most, |line_end| line_end + 1)
}
