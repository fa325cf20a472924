//! Files' bytes and names, as text for a reader.

use std::borrow::Cow;

/// `None` for binary content. Each byte that is not UTF-8 becomes `?`, so offsets still hold.
pub fn decode(bytes: &[u8]) -> Option<String> {
    if bytes.contains(&0) {
        return None;
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|_| '?'));
    }
    Some(text)
}

/// Ends with `…` if it had to be cut to `max_bytes`.
pub fn shorten(text: &str, max_bytes: usize) -> Cow<'_, str> {
    if text.len() <= max_bytes {
        return text.into();
    }
    let end = text.floor_char_boundary(max_bytes.saturating_sub('…'.len_utf8()));
    format!("{}…", &text[..end]).into()
}

/// Quotes a name that could pass for several lines of a listing.
pub fn name(name: &str) -> Cow<'_, str> {
    if name.contains(char::is_control) { format!("{name:?}").into() } else { name.into() }
}

/// Such as `1 line` or `2 lines`.
pub fn count(number: u64, unit: &str) -> String {
    format!("{number} {unit}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoding_keeps_every_offset() {
        assert_eq!(decode("café".as_bytes()).as_deref(), Some("café"));
        assert_eq!(decode(b"caf\xe9 \xe2\x82").as_deref(), Some("caf? ??"));
        assert_eq!(decode(b"PK\x03\x04\0"), None);
    }

    #[test]
    fn shortening_keeps_whole_characters() {
        assert_eq!(shorten("café", 5), "café");
        assert_eq!(shorten("ééééé", 6), "é…");
    }
}
