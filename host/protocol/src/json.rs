//! JSON as other programs write it.

use serde_json::Value;

/// As `serde_json` parses, but for [`replace_lone_surrogates`].
pub fn parse(json: &str) -> serde_json::Result<Value> {
    let mut bytes = json.as_bytes().to_vec();
    replace_lone_surrogates(&mut bytes);
    serde_json::from_slice(&bytes)
}

/// JavaScript and Python write half a surrogate pair where a string was cut inside an emoji.
/// No Rust string can hold that, so it becomes U+FFFD, as it would on its way to any terminal.
pub fn replace_lone_surrogates(json: &mut [u8]) {
    let mut at = 0;
    while let Some(distance) = json.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += distance;
        at += match code_unit(json, at) {
            Some(0xD800..=0xDBFF) if matches!(code_unit(json, at + 6), Some(0xDC00..=0xDFFF)) => 12,
            Some(0xD800..=0xDFFF) => {
                json[at..at + 6].copy_from_slice(br"\ufffd");
                6
            }
            _ => 2,
        };
    }
}

/// The value of the `\uXXXX` escape at `at`, if there is one.
fn code_unit(json: &[u8], at: usize) -> Option<u32> {
    let digits = json.get(at..at + 6)?.strip_prefix(br"\u")?;
    digits.iter().try_fold(0, |unit, &digit| Some(unit * 16 + char::from(digit).to_digit(16)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_surrogates_are_replaced() {
        #[track_caller]
        fn check(json: &str, expected: &str) {
            let mut bytes = json.as_bytes().to_vec();
            replace_lone_surrogates(&mut bytes);
            assert_eq!(String::from_utf8(bytes).unwrap(), expected);
        }
        check(r"\ud83e\udd80 \u00e9", r"\ud83e\udd80 \u00e9");
        check(r"a\uD83E", r"a\ufffd");
        check(r"\udd80\ud83e\ud83e\udd80", r"\ufffd\ufffd\ud83e\udd80");
        check(r"\\ud83e", r"\\ud83e");
        check(r"\ud8", r"\ud8");
        check(r"\", r"\");
    }
}
