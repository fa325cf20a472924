//! Text as editors and shells save it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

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

/// Reads UTF-8, or the UTF-16 that Windows PowerShell writes.
pub fn decode(bytes: Vec<u8>) -> io::Result<String> {
    // A byte order mark wins. Where there is none, the zero byte of an ASCII character shows the order.
    let unmarked = match bytes[..] {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, encoding, is_malformed) = unmarked.decode(&bytes);
    if encoding == UTF_8 {
        utf8(bytes)
    } else if is_malformed || text.contains('\0') {
        Err(invalid("it is neither UTF-8 nor UTF-16; convert it to UTF-8".into()))
    } else {
        Ok(text.into_owned())
    }
}

/// Reads UTF-8 alone. An error gives the line.
pub fn utf8(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        invalid(format!("line {line} is not UTF-8; convert it to that encoding"))
    })
}

/// Drops what only tells which editor saved the file.
pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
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
            utf16(plain, u16::to_le_bytes),
            utf16(plain, u16::to_be_bytes),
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
        check(&b"\xff\xfea\0b"[..], "it is neither UTF-8 nor UTF-16");
        check(io::repeat(b' '), "it is over the limit of 1 MiB");
    }
}
