//! The hooks' reports, picked out of a stream.

use std::num::NonZeroU8;

use arbitrary::Arbitrary;
use termhost_shell::{Mark, MarkScanner, Piece, Sign};

const INTRODUCER: &str = "\x1b]7;token;";

#[derive(Debug, Arbitrary)]
pub struct Case<'a> {
    piece_bytes: NonZeroU8,
    stream: Vec<Token<'a>>,
}

#[derive(Debug, Arbitrary)]
enum Token<'a> {
    Bytes(&'a [u8]),
    Introducer,
    CutIntroducer(u8),
    Prompt,
    Done(i32),
    Bell,
    Filler(u16),
}

pub fn check(Case { piece_bytes, stream }: Case) {
    let mut stream: Vec<u8> = stream.iter().take(16).flat_map(Token::bytes).collect();
    stream.extend(format!("{INTRODUCER}S\x07end").bytes());

    let whole = scan([stream.as_slice()]);
    assert!(
        whole.ends_with(&[Seen::Mark(Mark::Start), Seen::Output(b"end".into())]),
        "lost a mark"
    );
    assert!(whole == scan(stream.chunks(piece_bytes.get().into())), "the split mattered");
}

impl Token<'_> {
    fn bytes(&self) -> Vec<u8> {
        match *self {
            Self::Bytes(bytes) => bytes.into(),
            Self::Introducer => INTRODUCER.into(),
            Self::CutIntroducer(at) => INTRODUCER[..usize::from(at) % INTRODUCER.len()].into(),
            Self::Prompt => format!("{INTRODUCER}P\x07$").into(),
            Self::Done(code) => format!("{INTRODUCER}D{code};marked;/\r").into(),
            Self::Bell => vec![0x07],
            Self::Filler(length) => vec![b' '; usize::from(length) % 20_000],
        }
    }
}

#[derive(PartialEq)]
enum Seen {
    Output(Vec<u8>),
    Mark(Mark),
    Sign(u32, Sign),
}

/// The marks, and all the output between each two.
fn scan<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Seen> {
    let (mut scanner, mut seen) = (MarkScanner::new(INTRODUCER, ""), Vec::new());
    for piece in pieces {
        scanner.scan(piece, |piece| match (piece, seen.last_mut()) {
            (Piece::Output(more), Some(Seen::Output(bytes))) => bytes.extend(more),
            (Piece::Output(bytes), _) => seen.push(Seen::Output(bytes.into())),
            (Piece::Mark(mark), _) => seen.push(Seen::Mark(mark)),
            (Piece::Sign(frame, sign), _) => seen.push(Seen::Sign(frame, sign)),
        });
    }
    seen
}
