//! `file_list`.

use termhost_guest_sdk::files::{self, Entry, Kind};
use termhost_guest_sdk::{Code, Result, arguments, tool};

use crate::page::Page;
use crate::{place, text};

/// List what a folder holds. The names of folders end in `/`.
#[tool(title = "List files", read_only)]
pub fn file_list(Arguments { path, offset }: Arguments) -> Result<String> {
    let (path, offset) = (path.as_deref().unwrap_or("."), offset.unwrap_or(0));
    if place::find(path)?.kind == Kind::File {
        return Err(Code::InvalidArgument.because(format!("{path:?} is a file; use file_read")));
    }
    let entries = files::list(path)?;
    if offset > 0 && offset >= entries.len() {
        let message = format!("offset must be less than {}, the number of entries", entries.len());
        return Err(Code::InvalidArgument.because(message));
    }
    let mut page = Page::default();
    let end = offset + entries[offset..].iter().take_while(|entry| page.add(&line(entry))).count();
    if entries.is_empty() {
        page.note("the folder is empty");
    } else if end < entries.len() {
        page.note(&format!("{} more; continue with offset {end}", entries.len() - end));
    }
    Ok(page.text)
}

#[arguments]
pub struct Arguments {
    /// From the top folder, which is the default.
    path: Option<String>,
    /// How many entries to skip, to continue a long list.
    offset: Option<usize>,
}

fn line(entry: &Entry) -> String {
    let name = text::name(&entry.name);
    match entry.kind {
        Kind::Folder => format!("{name}/"),
        Kind::File => format!("{name} ({})", text::count(entry.size, "byte")),
        Kind::Link => format!("{name} (link)"),
        _ => format!("{name} (not a regular file)"),
    }
}
