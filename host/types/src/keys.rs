//! Named keys, and the bytes that an xterm sends for them.

use std::str::FromStr;

use crate::{Error, ErrorKind, quoted};

/// A key with its modifiers, parsed from a name such as `Enter`, `ctrl+c`, `C-c`, `^C` or `<Esc>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    base: Base,
    shift: bool,
    alt: bool,
    ctrl: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Base {
    Char(char),
    /// An arrow, Home or End, by its final letter. It follows the program's cursor-key mode.
    Cursor(char),
    /// F1 to F4, by their final letter.
    Function(char),
    /// A key that is sent as a number and a tilde.
    Numbered(u8),
}

impl Key {
    /// The key that ends a line.
    pub const ENTER: Self = Self::plain(Base::Char('\r'));

    const fn plain(base: Base) -> Self {
        Self { base, shift: false, alt: false, ctrl: false }
    }

    /// What an xterm sends for it, in the program's cursor-key mode.
    pub fn encode(self, application_cursor: bool) -> String {
        let modifiers = 1 + u8::from(self.shift) + 2 * u8::from(self.alt) + 4 * u8::from(self.ctrl);
        match self.base {
            Base::Char(character) => {
                let alt = if self.alt { "\x1b" } else { "" };
                match character {
                    '\t' if self.shift => format!("{alt}\x1b[Z"),
                    _ if self.ctrl => format!("{alt}{}", control(character).unwrap_or(character)),
                    _ if self.shift => format!("{alt}{}", character.to_uppercase()),
                    _ => format!("{alt}{character}"),
                }
            }
            Base::Cursor(letter) | Base::Function(letter) if modifiers > 1 => {
                format!("\x1b[1;{modifiers}{letter}")
            }
            Base::Cursor(letter) if !application_cursor => format!("\x1b[{letter}"),
            Base::Cursor(letter) | Base::Function(letter) => format!("\x1bO{letter}"),
            Base::Numbered(number) if modifiers > 1 => format!("\x1b[{number};{modifiers}~"),
            Base::Numbered(number) => format!("\x1b[{number}~"),
        }
    }

    fn parse(name: &str) -> Option<Self> {
        let name = if name.trim().is_empty() { name } else { name.trim() };
        let bracketed = name.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        let mut rest = bracketed.unwrap_or(name);
        let (mut shift, mut alt, mut ctrl) = (false, false, false);
        if let Some(key) = rest.strip_prefix('^').filter(|key| !key.is_empty()) {
            (ctrl, rest) = (true, key);
        }
        while let Some((modifier, key)) = rest.split_once(['-', '+', '_', ' ']) {
            let held = match modifier.to_ascii_lowercase().as_str() {
                "c" | "ctrl" | "ctl" | "control" => &mut ctrl,
                "m" | "a" | "alt" | "meta" | "option" => &mut alt,
                "s" | "shift" => &mut shift,
                _ => break,
            };
            *held = true;
            rest = key.strip_prefix("+ ").unwrap_or(key);
        }
        let base = Base::parse(rest)?;
        let has_no_code = matches!(base, Base::Char(it) if ctrl && control(it).is_none());
        (!has_no_code).then_some(Self { base, shift, alt, ctrl })
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::parse(name).ok_or_else(|| {
            ErrorKind::InvalidArgument.because(format!(
                "keys has no key named {}. Use one character, Enter, Tab, Escape, Space, \
                 Backspace, Delete, Insert, Up, Down, Left, Right, Home, End, PageUp, PageDown or \
                 F1 to F12, with Ctrl-, Alt- or Shift- before it. Words belong in text",
                quoted(name)
            ))
        })
    }
}

impl Base {
    fn parse(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Some(Self::Char(if only == '\n' { '\r' } else { only }));
        }
        let name = name.to_ascii_lowercase().replace(['-', '_', ' '], "").replace("arrow", "");
        Some(match name.as_str() {
            "enter" | "return" | "ret" | "cr" => Self::Char('\r'),
            "tab" => Self::Char('\t'),
            "escape" | "esc" => Self::Char('\x1b'),
            "space" | "spacebar" | "spc" => Self::Char(' '),
            "backspace" | "bspace" | "bs" => Self::Char('\x7f'),
            "up" => Self::Cursor('A'),
            "down" => Self::Cursor('B'),
            "right" => Self::Cursor('C'),
            "left" => Self::Cursor('D'),
            "end" => Self::Cursor('F'),
            "home" => Self::Cursor('H'),
            "insert" | "ins" => Self::Numbered(2),
            "delete" | "del" => Self::Numbered(3),
            "pageup" | "pgup" | "ppage" => Self::Numbered(5),
            "pagedown" | "pgdown" | "pgdn" | "npage" => Self::Numbered(6),
            _ => match name.strip_prefix('f')?.parse::<u8>().ok()? {
                number @ 1..=4 => Self::Function(char::from(b'O' + number)),
                5 => Self::Numbered(15),
                number @ 6..=10 => Self::Numbered(number + 11),
                number @ 11..=12 => Self::Numbered(number + 12),
                _ => return None,
            },
        })
    }
}

/// What `character` sends with Ctrl held.
fn control(character: char) -> Option<char> {
    match character.to_ascii_uppercase() {
        upper @ '@'..='_' => Some(char::from(upper as u8 & 0x1f)),
        ' ' => Some('\0'),
        '/' | '-' => Some('\x1f'),
        '?' => Some('\x7f'),
        '\x7f' => Some('\x08'),
        '\r' | '\t' | '\x1b' => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_the_bytes_of_an_xterm() {
        #[track_caller]
        fn check(names: &[&str], expected: &str) {
            for name in names {
                assert_eq!(name.parse::<Key>().unwrap().encode(false), expected, "{name}");
            }
        }
        check(&["Ctrl-C", "ctrl+c", "C-c", "^C", "<C-c>", "Ctrl + C", "CTRL_C", "\x03"], "\x03");
        check(&["Enter", "return", "<CR>", "\n"], "\r");
        check(&["Up", "ArrowUp", "up_arrow"], "\x1b[A");
        check(&["Page Down", "pgdn", "page-down"], "\x1b[6~");
        check(&["Shift-Tab"], "\x1b[Z");
        check(&["Ctrl-Shift-Left"], "\x1b[1;6D");
        check(&["Alt-x", "M-x"], "\x1bx");
        check(&["Alt--"], "\x1b-");
        check(&["F1"], "\x1bOP");
        check(&["f12"], "\x1b[24~");
        check(&["Space", " "], " ");
        for character in ["G", "-", "+", "^", "<", "é"] {
            check(&[character], character);
        }
    }

    #[test]
    fn arrows_follow_the_cursor_key_mode() {
        assert_eq!("Down".parse::<Key>().unwrap().encode(true), "\x1bOB");
    }

    #[test]
    fn a_refusal_repeats_only_the_start_of_a_long_name() {
        let error = "é".repeat(5000).parse::<Key>().unwrap_err();
        assert!(error.message.contains(&format!("\"{}\"…", "é".repeat(120))), "{error}");
    }

    #[test]
    fn unknown_names_are_refused_by_name() {
        for name in ["Hyper-Banana", "", "Ctrl-", "F13", "Ctrl-é", "hello"] {
            let error = name.parse::<Key>().unwrap_err();
            assert!(error.message.contains(&format!("{name:?}")), "{error}");
        }
    }
}
