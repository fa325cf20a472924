//! `file_write`.

use termhost_guest_sdk::{Code, Result, arguments, files, tool};

use crate::{place, preview, text};

/// Make a text file, with any folders that it needs, or replace all of one. To change a part of a
/// file, use file_edit.
#[tool(title = "Write a file", preview = describe)]
pub fn file_write(Arguments { path, content }: Arguments) -> Result<String> {
    if path.ends_with('/') {
        let message = "path must end in a file's name; folders are made with their first file";
        return Err(Code::InvalidArgument.because(message));
    }
    let verb = match place::find_file(&path) {
        Ok(_) => "replaced",
        Err(error) if error.code == Code::NotFound => "created",
        Err(error) => return Err(error),
    };
    files::write(&path, &content)?;
    Ok(format!("[{verb} {path:?}, now {}]", text::count(content.len() as u64, "byte")))
}

#[arguments]
pub struct Arguments {
    /// From the top folder, such as `plans/trip.md`.
    path: String,
    /// All that the file is to hold.
    content: String,
}

/// A preview may not look at the folder, so it cannot tell whether the file exists.
fn describe(Arguments { path, content }: Arguments) -> String {
    let (path, size) = (preview::path(&path), text::count(content.len() as u64, "byte"));
    let lines = preview::lines('+', &content);
    format!("Write {size} to {path}, replacing any file of that name.{lines}")
}
