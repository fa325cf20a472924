//! Finds where each escape sequence ends, so that one which never does cannot hide other output.

/// Far more than the parameters that any sequence has a use for.
const MAX_SEQUENCE_BYTES: usize = 256;
/// Room for an image or a clipboard.
pub(crate) const MAX_STRING_BYTES: usize = 8 << 20;

const BELL: u8 = 0x07;
const CANCEL: u8 = 0x18;
const SUBSTITUTE: u8 = 0x1a;
pub(crate) const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// Holds a sequence until it is whole. One that meets the line's end or its limit is given up.
#[derive(Default)]
pub(crate) struct Framer {
    state: State,
    /// The sequence so far, or the content of the string so far.
    held: String,
}

pub(crate) enum Piece<'a> {
    /// Characters and controls, with no escape among them.
    Text(&'a str),
    /// A whole sequence that is not a string.
    Sequence(&'a str),
    /// The content of an operating system command.
    Command { content: &'a str, ended_by_bell: bool },
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Sequence,
    String(Kind),
    /// After an escape in a string, which a backslash would make its terminator.
    StringEnd(Kind),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Command,
    DeviceControl,
    Other,
}

/// What may follow a line end inside a string.
#[derive(PartialEq)]
enum Fold {
    BeforeMore,
    BeforeTerminator,
}

impl Framer {
    pub fn is_idle(&self) -> bool {
        self.state == State::Idle
    }

    /// Takes `text` up to the end of one sequence, and returns the rest.
    /// While the framer is idle, `text` must be empty or start with an escape.
    pub fn advance<'a>(&mut self, mut text: &'a str, mut emit: impl FnMut(Piece)) -> &'a str {
        while let Some(&byte) = text.as_bytes().first() {
            let taken = match self.state {
                State::Idle | State::Sequence => self.continue_sequence(byte, &mut emit),
                State::String(kind) => self.continue_string(kind, text, &mut emit),
                State::StringEnd(kind) => self.end_string(kind, byte, &mut emit),
            };
            text = &text[taken..];
            if self.is_idle() {
                break;
            }
        }
        text
    }

    /// Ends what is unfinished. A string may have swallowed real output, so it shows as text.
    pub fn give_up(&mut self, mut emit: impl FnMut(Piece)) {
        if let State::String(_) | State::StringEnd(_) = self.state {
            emit(Piece::Text(&self.held));
        }
        self.enter(State::Idle);
    }

    /// Like the other steps, returns how many bytes it took.
    fn continue_sequence(&mut self, byte: u8, emit: &mut impl FnMut(Piece)) -> usize {
        if byte == b'\n' || !byte.is_ascii() || self.held.len() == MAX_SEQUENCE_BYTES {
            self.enter(State::Idle);
            return 0;
        }
        match (self.held.as_bytes(), byte) {
            (_, ESCAPE) => self.begin_sequence(),
            (_, CANCEL | SUBSTITUTE) => self.enter(State::Idle),
            (_, ..b' ' | DELETE) => emit(Piece::Text(char::from(byte).encode_utf8(&mut [0; 4]))),
            ([ESCAPE], b']') => self.enter(State::String(Kind::Command)),
            ([ESCAPE], b'P') => self.enter(State::String(Kind::DeviceControl)),
            ([ESCAPE], b'X' | b'^' | b'_') => self.enter(State::String(Kind::Other)),
            ([ESCAPE], b'[') | ([ESCAPE, b'[', ..], ..b'@') | (_, ..b'0') => {
                self.held.push(byte.into());
            }
            _ => {
                self.held.push(byte.into());
                emit(Piece::Sequence(&self.held));
                self.enter(State::Idle);
            }
        }
        1
    }

    fn continue_string(&mut self, kind: Kind, text: &str, emit: &mut impl FnMut(Piece)) -> usize {
        let room = MAX_STRING_BYTES - self.held.len();
        let first = text.chars().next().unwrap_or_default();
        match u8::try_from(first) {
            Ok(ESCAPE) => self.state = State::StringEnd(kind),
            Ok(end @ (BELL | 0x9c)) => self.finish_string(kind, end == BELL, emit),
            Ok(CANCEL | SUBSTITUTE) => self.enter(State::Idle),
            _ if first.len_utf8() > room || !self.goes_on(kind, first) => {
                self.give_up(emit);
                return 0;
            }
            // What follows a line end has to be judged by itself.
            Ok(line_end @ (b'\r' | b'\n')) => self.held.push(line_end.into()),
            _ => {
                let fitting = &text[first.len_utf8()..text.floor_char_boundary(room)];
                let run =
                    first.len_utf8() + fitting.find(char::is_control).unwrap_or(fitting.len());
                self.held.push_str(&text[..run]);
                return run;
            }
        }
        first.len_utf8()
    }

    fn end_string(&mut self, kind: Kind, byte: u8, emit: &mut impl FnMut(Piece)) -> usize {
        match byte {
            b'\\' => {
                self.finish_string(kind, false, emit);
                return 1;
            }
            // A sequence that is wrapped for tmux has its escapes doubled.
            ESCAPE => {}
            _ => self.give_up(emit),
        }
        self.begin_sequence();
        0
    }

    fn finish_string(&mut self, kind: Kind, ended_by_bell: bool, emit: &mut impl FnMut(Piece)) {
        if kind == Kind::Command {
            emit(Piece::Command { content: &self.held, ended_by_bell });
        }
        self.enter(State::Idle);
    }

    /// Whether `next` belongs to the string. Only line ends that an encoder puts into its data do.
    fn goes_on(&self, kind: Kind, next: char) -> bool {
        let is_line_end = matches!(next, '\r' | '\n');
        match self.held.as_bytes() {
            [.., b'\r'] => next == '\n',
            [lines @ .., b'\r', b'\n'] | [lines @ .., b'\n'] => {
                !is_line_end && fold(kind, lines) == Some(Fold::BeforeMore)
            }
            lines => !is_line_end || fold(kind, lines).is_some(),
        }
    }

    fn begin_sequence(&mut self) {
        self.enter(State::Sequence);
        self.held.push(ESCAPE.into());
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.held.clear();
        self.held.shrink_to(MAX_SEQUENCE_BYTES);
    }
}

/// Judges a line end after `content`, which wrapped base64 and the rows of a sixel image may have.
fn fold(kind: Kind, content: &[u8]) -> Option<Fold> {
    match kind {
        Kind::Command if content.starts_with(b"52;") || content.starts_with(b"1337;") => {
            let is_base64 = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
            match content.iter().rev().take_while(is_base64).count() {
                // The widths of `openssl base64` and of `base64`.
                64 | 76 => Some(Fold::BeforeMore),
                length => length.is_multiple_of(4).then_some(Fold::BeforeTerminator),
            }
        }
        Kind::DeviceControl => {
            let mut header = content.iter().take(MAX_SEQUENCE_BYTES);
            let is_sixel = header.find(|byte| !matches!(byte, b'0'..=b';')) == Some(&b'q');
            (is_sixel && matches!(content.last(), Some(b'$' | b'-'))).then_some(Fold::BeforeMore)
        }
        _ => None,
    }
}
