//! The keys that `attach` itself acts on.

/// Ctrl-].
pub const MENU: u8 = 0x1d;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Key {
    Char(char),
    Arrow {
        down: i8,
        right: i8,
    },
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Backspace,
    /// Escape or Ctrl-C.
    Cancel,
    Menu,
    Other,
}

impl Key {
    /// Takes the first key off `bytes`, unless they hold only the start of a character.
    pub fn take(bytes: &mut &[u8]) -> Option<Self> {
        let (key, length) = match **bytes {
            [0x1b, b'[' | b'O', ref rest @ ..] => {
                let length = rest.iter().position(|byte| (b'@'..=b'~').contains(byte));
                let sequence = &rest[..length.map_or(rest.len(), |last| last + 1)];
                (Self::of_sequence(sequence), 2 + sequence.len())
            }
            [0x1b | 0x03, ..] => (Self::Cancel, 1),
            [b'\r' | b'\n', ..] => (Self::Enter, 1),
            [0x7f | 0x08, ..] => (Self::Backspace, 1),
            [MENU, ..] => (Self::Menu, 1),
            _ => match bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next() {
                Some(it) if it.is_control() => (Self::Other, it.len_utf8()),
                Some(it) => (Self::Char(it), it.len_utf8()),
                None if str::from_utf8(bytes).is_err_and(|it| it.error_len().is_none()) => {
                    return None;
                }
                None => (Self::Other, 1),
            },
        };
        *bytes = &bytes[length..];
        Some(key)
    }

    fn of_sequence(sequence: &[u8]) -> Self {
        match sequence {
            b"A" => Self::Arrow { down: -1, right: 0 },
            b"B" => Self::Arrow { down: 1, right: 0 },
            b"C" => Self::Arrow { down: 0, right: 1 },
            b"D" => Self::Arrow { down: 0, right: -1 },
            b"5~" => Self::PageUp,
            b"6~" => Self::PageDown,
            b"H" | b"1~" => Self::Home,
            b"F" | b"4~" => Self::End,
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_taken_whole() {
        #[track_caller]
        fn check(mut bytes: &[u8], keys: &[Key], rest: &[u8]) {
            assert_eq!(Vec::from_iter(std::iter::from_fn(|| Key::take(&mut bytes))), keys);
            assert_eq!(bytes, rest);
        }
        let down = Key::Arrow { down: 1, right: 0 };
        check("é\r".as_bytes(), &[Key::Char('é'), Key::Enter], b"");
        check(b"\x1b[B\x1bOB\x1b", &[down, down, Key::Cancel], b"");
        check(b"\x1b[15;2~y", &[Key::Other, Key::Char('y')], b"");
        check(b"\xffa\xe6\x97", &[Key::Other, Key::Char('a')], b"\xe6\x97");
    }
}
