//! Decodes a stream whose characters may be split between reads.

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
