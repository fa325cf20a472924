//! The history and the screen, under every order of output, reads and resizes.

use std::num::NonZeroU8;

use arbitrary::Arbitrary;
use termhost_screen::{Echo, Matcher, Output, Snapshot, read_page};
use termhost_types::{Excerpt, Page, Pattern, Position, Size};

const FRAGMENTS: &[&str] = &[
    "\r\n",
    "\r",
    "\n",
    "\t",
    "\x08",
    " ",
    "word",
    "$ ",
    "日本",
    "e\u{301}",
    "\x1b",
    "\x1b[",
    "\x1b7",
    "\x1b8",
    "\x1bM",
    "\x1bc",
    "\x1b(0",
    "\x1b)0",
    "\x0e",
    "\x0f",
    "\x1bH",
    "\x1b#8",
    "\x1b[!p",
    "\x1b_",
    "\x1bPq-",
    "\x1bP",
    "\x1b]11;?",
    "\x07",
    "\x1b\\",
];
const ACTIONS: &[u8] = b"@ABCDEFGHIJKLMPSTXZabcdefghlmnrstu";
const MODES: &[u16] = &[1, 6, 7, 25, 47, 1047, 1048, 1049, 2004];
const ROOMY: usize = 1 << 20;

thread_local! {
    static PATTERNS: [Pattern; 4] =
        ["^done$", "word", "^", "本.*$"].map(|source| Pattern::new("pattern", source).unwrap());
}

#[derive(Debug, Arbitrary)]
pub struct Case<'a> {
    size: (u8, u8),
    piece_bytes: NonZeroU8,
    steps: Vec<Step<'a>>,
}

#[derive(Debug, Arbitrary)]
enum Step<'a> {
    Print(Vec<Token<'a>>),
    Flood(Vec<Token<'a>>, u8),
    Type { text: &'a str, echo: Vec<Token<'a>>, submit: bool, may_be_absent: bool },
    Resize((u8, u8)),
    BeginCommand,
    EndCommand,
    RetractPrompt,
    RetractLine,
    TakeNew { budget: u8 },
    Screen { budget: u8 },
    Page { back: bool, line: Number, count: Number, search: Option<u8>, budget: u8 },
    Watch { pattern: u8, typed: Option<&'a str> },
}

#[derive(Debug, Arbitrary)]
enum Token<'a> {
    Fragment(u8),
    Control { action: u8, first: Number, second: Number },
    Mode(u8, bool),
    Bytes(&'a [u8]),
}

#[derive(Debug, Clone, Copy, Arbitrary)]
enum Number {
    Small(u8),
    Largest,
}

pub fn check(Case { size, piece_bytes, steps }: Case) {
    let mut whole = Terminal::new(size, usize::MAX);
    let mut split = Terminal::new(size, piece_bytes.get().into());
    let last = [Step::Screen { budget: u8::MAX }, Step::TakeNew { budget: u8::MAX }];
    for step in steps.iter().chain(&last) {
        assert_eq!(whole.take(step), split.take(step), "the split mattered at {step:?}");
    }
    assert_eq!(whole.history(), split.history(), "the split mattered");
    split.check_next_command();
}

struct Terminal {
    output: Output,
    matcher: Option<Matcher>,
    piece_bytes: usize,
}

impl Terminal {
    fn new(size: (u8, u8), piece_bytes: usize) -> Self {
        let output = Output::new(small_size(size), std::env::temp_dir());
        Self { output, matcher: None, piece_bytes }
    }

    /// Takes a step, and describes all that a caller learns from it.
    fn take(&mut self, step: &Step) -> String {
        let output = &mut self.output;
        let mut learnt = String::new();
        match *step {
            Step::Print(ref tokens) => self.feed(&bytes(tokens)),
            Step::Flood(ref tokens, times) => {
                self.feed(&bytes(tokens).repeat(usize::from(times % 40)))
            }
            Step::Type { text, echo: ref tokens, submit, may_be_absent } => {
                let mut echo = Echo::default();
                echo.expect(text);
                bytes(tokens).chunks(self.piece_bytes).for_each(|piece| echo.hold(piece, output));
                if submit {
                    echo.release_line(output, may_be_absent, None, |it, row| {
                        _ = it.begin_command(row)
                    });
                } else {
                    echo.release_draft(output);
                }
            }
            Step::Resize(size) => output.resize(small_size(size)),
            Step::BeginCommand => _ = output.begin_command("$ word"),
            Step::EndCommand => _ = output.end_command(),
            Step::RetractPrompt => output.retract_prompt(),
            Step::RetractLine => output.retract_line("word"),
            Step::TakeNew { budget } => learnt = checked(&output.take_new(budget.into()), budget),
            Step::Screen { budget } => {
                let screen = output.screen(budget.into());
                checked(&screen.text, budget);
                let (row, col) = screen.cursor;
                assert!(row < screen.size.rows() && col < screen.size.cols(), "{screen:?}");
                learnt = format!("{screen:?} {:?}", output.look());
            }
            Step::Page { back, line, count, search, budget } => {
                let position = if back { Position::Back } else { Position::From }(line.get());
                let page = Page {
                    position,
                    count: count.get(),
                    search: search.map(pattern),
                    command: None,
                };
                let lines =
                    read_page(&output.history(), None, &page, budget.into(), || true).unwrap();
                checked(&lines.text, budget);
                assert!(lines.begin <= lines.end && lines.end <= lines.total, "{lines:?}");
                assert!(lines.matches.unwrap_or(lines.end - lines.begin) <= page.count);
                learnt = format!("{lines:?}");
            }
            Step::Watch { pattern: index, typed } => {
                self.matcher = Some(match typed {
                    Some(typed) => Matcher::of_reply(pattern(index), output, typed),
                    None => Matcher::of_unread(pattern(index), output),
                });
            }
        }
        let matched = self.matcher.as_mut().map(|it| has_matched(it, &mut self.output));
        format!("{learnt} {matched:?} {:?}", std::mem::take(self.output.answers()))
    }

    fn feed(&mut self, bytes: &[u8]) {
        bytes.chunks(self.piece_bytes).for_each(|piece| self.output.feed(piece));
    }

    fn history(&self) -> Excerpt {
        let page =
            Page { position: Position::From(1), count: u64::MAX, search: None, command: None };
        read_page(&self.output.history(), None, &page, ROOMY, || true).unwrap().text
    }

    /// Nothing that came before may change what the next command is seen to print.
    fn check_next_command(mut self) {
        self.output.end_command();
        self.output.take_new(ROOMY);
        self.output.begin_command("$ next");
        let mut matcher = Matcher::of_reply(pattern(0), &mut self.output, "");
        assert!(!has_matched(&mut matcher, &mut self.output), "matched old output");
        self.feed(b"done\r\n");
        assert!(has_matched(&mut matcher, &mut self.output), "missed new output");
        assert_eq!(self.output.take_new(ROOMY).head, "done\n");
    }
}

/// Joins an excerpt, which must be plain text within its budget.
fn checked(excerpt: &Excerpt, budget: u8) -> String {
    let text = format!("{}{}", excerpt.head, excerpt.tail);
    assert!(text.len() <= budget.into(), "{excerpt:?} is over {budget}");
    assert!(!text.contains(|it: char| it.is_control() && !"\n\t".contains(it)), "{excerpt:?}");
    text
}

fn bytes(tokens: &[Token]) -> Vec<u8> {
    let of_token = |token: &Token| match *token {
        Token::Fragment(index) => pick(FRAGMENTS, index).into(),
        Token::Control { action, first, second } => {
            let action = char::from(pick(ACTIONS, action));
            format!("\x1b[{};{}{action}", first.get(), second.get()).into()
        }
        Token::Mode(index, on) => {
            format!("\x1b[?{}{}", pick(MODES, index), if on { 'h' } else { 'l' }).into()
        }
        Token::Bytes(bytes) => bytes.to_vec(),
    };
    tokens.iter().flat_map(of_token).collect()
}

impl Number {
    fn get(self) -> u64 {
        match self {
            Self::Small(number) => (number % 12).into(),
            Self::Largest => u64::MAX,
        }
    }
}

/// On a small screen, little output is enough to wrap and scroll.
fn small_size((rows, cols): (u8, u8)) -> Size {
    Size::new(1 + u32::from(rows % 8), 2 + u32::from(cols % 24)).unwrap()
}

fn pattern(index: u8) -> Pattern {
    PATTERNS.with(|patterns| pick(patterns, index))
}

fn pick<T: Clone>(choices: &[T], index: u8) -> T {
    choices[usize::from(index) % choices.len()].clone()
}

fn has_matched(matcher: &mut Matcher, output: &mut Output) -> bool {
    matcher.has_matched(&Snapshot::of(output), &|| true)
}
