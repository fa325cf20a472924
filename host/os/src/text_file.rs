//! Text as editors and shells save it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads and [`decode`]s the regular file at `path`, of up to 1 MiB.
pub fn read(path: &Path) -> io::Result<String> {
    // Opening a named pipe would wait for its writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    decode(read_up_to(File::open(path)?, MAX_FILE_BYTES)?)
}

/// Reads to the end, or fails as soon as there are more than `max_bytes`, a whole number of MiB.
pub fn read_up_to(source: impl Read, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)? > max_bytes {
        return Err(invalid(format!("it is over the limit of {} MiB", max_bytes >> 20)));
    }
    Ok(bytes)
}

/// Reads UTF-8, or the UTF-16 with a byte order mark that Windows PowerShell writes.
pub fn decode(bytes: Vec<u8>) -> io::Result<String> {
    let (text, _, is_malformed) = UTF_8.decode(&bytes);
    // No text holds a NUL, and UTF-16 that has no mark is full of them.
    match text.find(|it| it == '\0' || (is_malformed && it == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(not_utf8(&text.as_bytes()[..at])),
        None => Ok(text.into_owned()),
    }
}

/// Reads UTF-8 alone, and exactly.
pub fn utf8(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(|it| not_utf8(&it.as_bytes()[..it.utf8_error().valid_up_to()]))
}

/// Drops what only tells which editor saved the file.
pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn not_utf8(before: &[u8]) -> io::Error {
    let line = before.split(|&byte| byte == b'\n').count();
    invalid(format!("line {line} is not UTF-8 text; save it as UTF-8"))
}

fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_editors_file_reads_the_same() {
        let plain = "a = 'é'\nb = '''\n1\n2'''\n";
        let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for bytes in [
            windows.clone().into_bytes(),
            plain.replace('\n', "\r").into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
        ] {
            assert_eq!(normalise(&decode(bytes).unwrap()), plain);
        }
    }

    #[test]
    fn what_cannot_be_read_is_named() {
        #[track_caller]
        fn check(source: impl Read, expected: &str) {
            let error = read_up_to(source, MAX_FILE_BYTES).and_then(decode).unwrap_err();
            assert!(error.to_string().starts_with(expected), "{error}");
        }
        check(&b"a = 1\nb = 'caf\xe9'"[..], "line 2 is not UTF-8");
        for bytes in [&b"\xff\xfea\0b"[..], b"a\0\n\0", b"\0a\0\n", b"\xff\xfe\0\0a\0\0\0"] {
            check(bytes, "line 1 is not UTF-8 text; save it as UTF-8");
        }
        check(io::repeat(b' '), "it is over the limit of 1 MiB");
    }
}
