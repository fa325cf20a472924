//! `file_search`.

use std::ops::ControlFlow::{self, Break, Continue};

use termhost_guest_sdk::files::{self, Entry, Kind};
use termhost_guest_sdk::{Code, Result, arguments, tool};

use crate::page::Page;
use crate::{place, text};

/// Past this much, a call opens no further file, to stay within the time that the host gives it.
const MAX_BYTES: u64 = 16 << 20;
/// What each file and folder counts as, beside its size, so that empty ones are not free.
const ENTRY_BYTES: u64 = 1 << 10;
/// The most that the host reads at once.
const MAX_FILE_BYTES: u64 = 16 << 20;
const EXCERPT_BYTES: usize = 200;

/// Find the lines that hold a text, in any letter case. Skips binary files, links and hidden
/// folders.
#[tool(title = "Search files", read_only)]
pub fn file_search(Arguments { text, path }: Arguments) -> Result<String> {
    if text.contains('\n') {
        return Err(Code::InvalidArgument.because("text must be part of a single line"));
    }
    let path = path.unwrap_or_default();
    let start = place::find(&path)?;
    let mut search = Search { wanted: text.to_lowercase(), page: Page::default(), skipped: 0 };
    let walk = search.walk(path, start);

    let Search { mut page, skipped, .. } = search;
    if walk.is_break() {
        page.note("stopped early; narrow the path or the text");
    } else if page.text.is_empty() {
        page.note("no matches");
    }
    if skipped > 0 {
        page.note(&format!("skipped {skipped} that could not be read or were over 16 MiB"));
    }
    Ok(page.text)
}

#[arguments]
pub struct Arguments {
    /// Plain text, not a pattern.
    #[schemars(length(min = 1))]
    text: String,
    /// The folder or file to search. The default is the top folder.
    path: Option<String>,
}

struct Search {
    /// In lower case.
    wanted: String,
    page: Page,
    skipped: usize,
}

impl Search {
    /// Breaks when the page is full, or there is too much to look through.
    fn walk(&mut self, path: String, start: Entry) -> ControlFlow<()> {
        let (mut pending, mut spent) = (vec![(path, start)], 0);
        while let Some((path, entry)) = pending.pop() {
            if spent > MAX_BYTES {
                return Break(());
            }
            spent += ENTRY_BYTES;
            match entry.kind {
                Kind::Folder => match files::list(&path) {
                    Ok(entries) => pending.extend(children(&path, entries).rev()),
                    Err(_) => self.skipped += 1,
                },
                Kind::File if entry.size > MAX_FILE_BYTES => self.skipped += 1,
                Kind::File => {
                    spent += entry.size;
                    match files::read(&path) {
                        Ok(bytes) => self.scan(&path, &text::decode(&bytes).unwrap_or_default())?,
                        Err(_) => self.skipped += 1,
                    }
                }
                _ => {}
            }
        }
        Continue(())
    }

    fn scan(&mut self, path: &str, content: &str) -> ControlFlow<()> {
        let lowered = content.to_lowercase();
        if !lowered.contains(&self.wanted) {
            return Continue(());
        }
        let mut line_offset = 0;
        for (index, (line, lowered)) in content.split('\n').zip(lowered.split('\n')).enumerate() {
            // `find` studies the wanted text first, however short the line is.
            if lowered.len() >= self.wanted.len()
                && let Some(found) = lowered.find(&self.wanted)
            {
                let start = excerpt_start(line, found);
                let excerpt = text::shorten(line[start..].trim_end(), EXCERPT_BYTES);
                let (path, number, offset) = (text::name(path), index + 1, line_offset + start);
                if !self.page.add(&format!("{path}:{number} (offset {offset}): {excerpt}")) {
                    return Break(());
                }
            }
            line_offset += line.len() + 1;
        }
        Continue(())
    }
}

fn children(folder: &str, entries: Vec<Entry>) -> impl DoubleEndedIterator<Item = (String, Entry)> {
    let is_hidden = |entry: &Entry| entry.kind == Kind::Folder && entry.name.starts_with('.');
    entries.into_iter().filter(move |entry| !is_hidden(entry)).map(move |entry| match folder {
        "" | "." => (entry.name.clone(), entry),
        _ => (format!("{}/{}", folder.trim_end_matches('/'), entry.name), entry),
    })
}

/// A long line is shown from a little before the match.
fn excerpt_start(line: &str, found: usize) -> usize {
    if line.len() <= EXCERPT_BYTES {
        return 0;
    }
    line.floor_char_boundary(found.saturating_sub(EXCERPT_BYTES / 4))
}
