//! Text whose characters may be split, between reads or by a cut.

/// Turns bytes into text, with U+FFFD for what is not UTF-8.
#[derive(Default)]
pub(crate) struct Utf8Stream {
    incomplete: Vec<u8>,
}

impl Utf8Stream {
    /// Returns whether any of `bytes` had to be replaced.
    pub fn decode(&mut self, bytes: &[u8], mut emit: impl FnMut(&str)) -> bool {
        let mut has_replaced = false;
        let mut joined = std::mem::take(&mut self.incomplete);
        let mut rest = if joined.is_empty() {
            bytes
        } else {
            joined.extend_from_slice(bytes);
            &joined
        };
        loop {
            let error = match str::from_utf8(rest) {
                Ok(text) => {
                    emit(text);
                    return has_replaced;
                }
                Err(error) => error,
            };
            let (valid, after) = rest.split_at(error.valid_up_to());
            emit(str::from_utf8(valid).unwrap_or_default());
            let Some(invalid) = error.error_len() else {
                self.incomplete = after.to_vec();
                return has_replaced;
            };
            emit("\u{fffd}");
            (rest, has_replaced) = (&after[invalid..], true);
        }
    }

    pub fn is_incomplete(&self) -> bool {
        !self.incomplete.is_empty()
    }
}

/// A slice of valid text, without the broken characters at its ends.
pub(crate) fn whole_characters(bytes: &[u8]) -> &str {
    let start = bytes.iter().take_while(|&&byte| byte & 0xc0 == 0x80).count();
    let bytes = &bytes[start..];
    str::from_utf8(bytes)
        .or_else(|error| str::from_utf8(&bytes[..error.valid_up_to()]))
        .unwrap_or_default()
}
