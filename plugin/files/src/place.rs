//! What is at a path, with errors that tell a model what to try instead.

use termhost_guest_sdk::files::{self, Entry, Kind};
use termhost_guest_sdk::{Code, Error, Result};

pub fn find(path: &str) -> Result<Entry> {
    files::metadata(path).map_err(|Error { code, message }| match code {
        Code::NotFound => {
            code.because(format!("there is no {path:?}; file_list shows what exists"))
        }
        Code::NotGranted => {
            code.because(format!("{message}; only what file_list shows is in reach"))
        }
        _ => code.because(message),
    })
}

pub fn find_file(path: &str) -> Result<Entry> {
    let entry = find(path)?;
    if entry.kind == Kind::Folder {
        let message = format!("{path:?} is a folder; file_list shows the files in it");
        return Err(Code::InvalidArgument.because(message));
    }
    Ok(entry)
}

pub fn not_text(message: String) -> Error {
    Code::Other("not_text".to_owned()).because(message)
}
