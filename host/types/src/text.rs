//! A stranger's text, made fit for a person's screen.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Controls, invisible marks such as those that reverse text, and other kinds of line end.
static UNPRINTABLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\p{Cc}\p{Cf}\p{Zl}\p{Zp}--\n\t]").expect("the pattern is valid")
});

/// The part of those that acts on a terminal or reorders a line.
static CONTROL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069--\n\t]")
        .expect("the pattern is valid")
});

/// Replaces all that could move the cursor or hide text. Line ends and tabs stay.
pub fn printable(text: &str) -> String {
    UNPRINTABLE.replace_all(text, "\u{fffd}").into_owned()
}

/// As [`printable`], for prose: CRLF is a line end, and the invisible marks that emoji and many
/// scripts need stay.
pub fn readable(text: &str) -> String {
    CONTROL.replace_all(&text.replace("\r\n", "\n"), "\u{fffd}").into_owned()
}

/// `value` as one line of JSON. The controls that JSON would let stand, such as C1, are escaped too.
pub fn printable_json(value: &serde_json::Value) -> String {
    // They can only be inside a string.
    let escape = |found: &Captures| {
        String::from_iter(found[0].encode_utf16().map(|unit| format!("\\u{unit:04x}")))
    };
    CONTROL.replace_all(&value.to_string(), escape).into_owned()
}

/// Printable text that cannot start a line, or pad its way to the start of one.
pub fn one_line(text: &str, max_chars: usize) -> String {
    let line = printable(&Vec::from_iter(text.split_whitespace().take(max_chars)).join(" "));
    match line.char_indices().nth(max_chars) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_loses_only_its_controls() {
        #[track_caller]
        fn check(text: &str, expected: &str) {
            assert_eq!(readable(text), expected);
        }
        check("a\r\n\tb\n", "a\n\tb\n");
        check("👩\u{200d}💻 می\u{200c}روم", "👩\u{200d}💻 می\u{200c}روم");
        check("a\rb\x1b[2J\u{9b}\x7f\x07", "a�b�[2J���");
        check("\u{202e}a\u{2066}b\u{2028}", "�a�b�");
    }

    #[test]
    fn json_keeps_its_meaning_without_controls() {
        let value = serde_json::json!({ "é\u{9b}": "\x1b\\\x7f\u{202e}\n" });
        let json = printable_json(&value);
        assert_eq!(json, r#"{"é\u009b":"\u001b\\\u007f\u202e\n"}"#);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap(), value);
    }

    #[test]
    fn one_line_keeps_only_what_shows() {
        #[track_caller]
        fn check(text: &str, expected: &str) {
            assert_eq!(one_line(text, 12), expected);
        }
        check("café 测试 हिंदी", "café 测试 हिंद…");
        check("a\r\n  - b\u{2028}c", "a - b c");
        check("\x1b[2Ja\u{9b}b\x08", "�[2Ja�b�");
        check("a\u{202e}b", "a�b");
    }
}
