//! Arguments and variables, as `CreateProcess` takes them.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::iter::repeat_n;
use std::os::windows::ffi::OsStrExt;

use termhost_os::win32::wide;

const QUOTE: u16 = b'"' as u16;
const BACKSLASH: u16 = b'\\' as u16;

/// One line, which the C runtime and .NET split into the same words again.
pub fn command_line<'a>(words: impl IntoIterator<Item = &'a OsStr>) -> Vec<u16> {
    let mut line = Vec::new();
    for word in words {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
        let needs_quotes = word.is_empty() || !word.as_encoded_bytes().iter().all(is_plain);
        let quote = needs_quotes.then_some(QUOTE);
        line.extend(quote);
        // Backslashes are doubled only before a quote.
        let mut backslashes = 0;
        for unit in word.encode_wide() {
            if unit == QUOTE {
                line.extend(repeat_n(BACKSLASH, backslashes + 1));
            }
            backslashes = if unit == BACKSLASH { backslashes + 1 } else { 0 };
            line.push(unit);
        }
        line.extend(repeat_n(BACKSLASH, backslashes).chain(quote).chain([b' '.into()]));
    }
    line.pop();
    line.push(0);
    line
}

/// Sorted without regard to case, as Windows requires.
pub fn environment_block(variables: &[(OsString, OsString)]) -> Vec<u16> {
    let entry = |(name, value): &(OsString, OsString)| {
        (name.to_ascii_uppercase(), wide([name.as_os_str(), value].join(OsStr::new("="))))
    };
    let sorted: BTreeMap<_, _> = variables.iter().map(entry).collect();
    sorted.into_values().flatten().chain([0, 0]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_as_programs_split_them() {
        let words = [r"C:\Program Files\pwsh.exe", "-File", "", r#"a\"b"#, r"C:\a b\"];
        let expected = r#""C:\Program Files\pwsh.exe" -File "" "a\\\"b" "C:\a b\\""#;
        assert_eq!(command_line(words.map(OsStr::new)), wide(expected));
    }

    #[test]
    fn variables_are_sorted_whatever_their_case() {
        let variables = [("Z", "1"), ("a", "é")].map(|(name, value)| (name.into(), value.into()));
        assert_eq!(environment_block(&variables), wide("a=é\0Z=1\0\0"));
    }
}
