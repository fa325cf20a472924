//! The reports that the hooks print, and how they are picked out of the output.

use std::path::PathBuf;

use memchr::memmem::Finder;
use percent_encoding::percent_decode_str;

use crate::notices::Notices;
use crate::posix::Sign;

/// Longer than any report of a folder that a system allows.
const MAX_REPORT_BYTES: usize = 16 * 1024;

/// A report from the shell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mark {
    /// A command starts.
    Start,
    /// A command has ended.
    Done {
        /// Its exit code.
        code: i32,
        /// What it has left of the line editor.
        editor: Editor,
        /// The shell's folder.
        cwd: PathBuf,
    },
    /// The line editor waits for a command, or draws its prompt again.
    Prompt,
    /// The same, for the rest of a command.
    Continuation,
    /// Whether PowerShell hides what is typed from now on.
    Hiding(bool),
    /// The shell has loaded the hooks.
    Loaded(Vintage),
    /// The command ends the shell with this code. Unless it is stopped, the shell then goes on.
    Leaving(i32),
    /// The shell drops all input until [`Chore::StopDropping`](crate::Chore::StopDropping).
    Dropping,
    /// The start of what it has dropped.
    Dropped(String),
    /// The command has a trap for SIGINT, which only the foreground program would get.
    TrapsInterrupt,
    /// A background job is about to start.
    JobStarting,
    /// The newest background job.
    Job {
        /// Its first process.
        pid: u32,
        /// The shell's own number for it, if the shell announces its end.
        number: Option<u32>,
        /// How many lines that announcement has.
        lines: usize,
        /// As the shell prints it, or the start of that.
        command: String,
    },
}

/// What a shell's line editor can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Vintage {
    /// All that termhost uses.
    Modern,
    /// Bash before 4.4 takes no paste, and does not mark a command's start.
    /// Before 4.0 a key cannot insert staged text either.
    Old,
}

/// The state of the shell's line editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Editor {
    /// It works, and its prompts have their marks.
    Marked,
    /// Its prompts, its echo and the other marks go where the shell's stderr goes.
    Silent,
    /// Output goes through a pipe, as to `tee`, and so may come after the report.
    Relayed,
    /// It is turned off, or a program has left the terminal raw.
    Broken,
}

impl Mark {
    /// The prompt that the shell prints after this mark.
    pub fn prompt(&self) -> &'static str {
        match self {
            Self::Prompt => "$ ",
            Self::Continuation => "> ",
            _ => "",
        }
    }

    fn parse(report: &[u8]) -> Option<Self> {
        match report.split_first()? {
            (b'S', []) => Some(Self::Start),
            (b'P', rest) if rest.trim_ascii().is_empty() => Some(Self::Prompt),
            (b'C', rest) if rest.trim_ascii().is_empty() => Some(Self::Continuation),
            (b'H', []) => Some(Self::Hiding(true)),
            (b'V', []) => Some(Self::Hiding(false)),
            (b'M', []) => Some(Self::Loaded(Vintage::Modern)),
            (b'O', []) => Some(Self::Loaded(Vintage::Old)),
            (b'E', code) => Some(Self::Leaving(str::from_utf8(code).ok()?.parse().ok()?)),
            (b'W', []) => Some(Self::Dropping),
            (b'U', text) => Some(Self::Dropped(unescape(&String::from_utf8_lossy(text)))),
            (b'I', []) => Some(Self::TrapsInterrupt),
            (b'L', []) => Some(Self::JobStarting),
            (b'J', fields) => {
                let fields = unescape(&String::from_utf8_lossy(fields));
                let (pid, rest) = fields.split_once(';')?;
                let (lines, listing) = rest.split_once(';')?;
                let (pid, lines) = (pid.parse().ok()?, lines.parse().ok()?);
                let (number, command) = parse_listing(listing);
                Some(Self::Job { pid, number, lines, command: command.into() })
            }
            (b'D', fields) => {
                let fields = String::from_utf8_lossy(fields);
                let is_raw = !fields.ends_with('\r');
                let (code, rest) = fields.trim_end_matches('\r').split_once(';')?;
                let (editor, cwd) = rest.split_once(';')?;
                let editor = match editor {
                    "marked" if !is_raw => Editor::Marked,
                    // PowerShell's hooks bring an editor that works in any mode. They send no line
                    // feed to test the mode with, since ConPTY may drop it from a mark.
                    "own" => Editor::Marked,
                    "silent" => Editor::Silent,
                    "relayed" => Editor::Relayed,
                    _ => Editor::Broken,
                };
                Some(Self::Done { code: code.parse().ok()?, editor, cwd: unescape(cwd).into() })
            }
            _ => None,
        }
    }
}

pub(crate) fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// The number and the command in a line of `jobs`. PowerShell gives the command alone.
fn parse_listing(listing: &str) -> (Option<u32>, &str) {
    let parts =
        listing.strip_prefix('[').and_then(|it| it.split_once(']')).and_then(|(number, rest)| {
            let (_state, command) = rest.get(3..)?.split_once("  ")?;
            let command = command.split("  (wd: ").next()?.trim();
            Some((Some(number.parse().ok()?), command.trim_end_matches('&').trim_end()))
        });
    parts.unwrap_or((None, listing))
}

/// A stretch of a terminal's stream.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// What programs and the line editor printed.
    Output(&'a [u8]),
    /// What the hooks printed.
    Mark(Mark),
    /// What those of a nested shell printed, and the number of its frame.
    Sign(u32, Sign),
}

/// Splits a stream into output and marks. It comes before any other parsing, so that no broken
/// character or endless sequence can swallow a mark.
pub struct MarkScanner {
    /// Holds a random token, so that output cannot pass for a mark.
    introducer: Finder<'static>,
    /// What follows it in a mark of the terminal's own shell.
    key: Box<[u8]>,
    /// The end of the stream so far, if it may be the start of a mark.
    held: Vec<u8>,
    /// What is left of the prompt that belongs to the last mark.
    prompt: &'static [u8],
    notices: Notices,
}

impl MarkScanner {
    /// Each report starts with `introducer`. A mark goes on with `key`, and a sign with `@`.
    pub fn new(introducer: &str, key: &str) -> Self {
        let (introducer, key) = (Finder::new(introducer).into_owned(), key.as_bytes().into());
        Self { introducer, key, held: Vec::new(), prompt: b"", notices: Notices::default() }
    }

    /// Emits the pieces of `bytes`, but for notices of jobs, and an end that may start a mark.
    pub fn scan(&mut self, bytes: &[u8], mut emit: impl FnMut(Piece<'_>)) {
        let mut joined = std::mem::take(&mut self.held);
        let mut rest = if joined.is_empty() {
            bytes
        } else {
            joined.extend_from_slice(bytes);
            &joined
        };
        let introducer = self.introducer.needle();
        while !rest.is_empty() {
            let matching = rest.iter().zip(self.prompt).take_while(|(a, b)| a == b).count();
            rest = &rest[matching..];
            self.prompt = if rest.is_empty() { &self.prompt[matching..] } else { b"" };

            let start = self.introducer.find(rest).unwrap_or_else(|| {
                let mut ends = rest.len().saturating_sub(introducer.len())..rest.len();
                ends.find(|&at| introducer.starts_with(&rest[at..])).unwrap_or(rest.len())
            });
            self.notices.remove_from(&rest[..start], |bytes| emit(Piece::Output(bytes)));
            rest = &rest[start..];
            let after = rest.get(introducer.len()..).unwrap_or_default();
            let within_limit = &after[..after.len().min(MAX_REPORT_BYTES)];
            let end = memchr::memchr2(0x07, b'\n', within_limit);
            let report = &within_limit[..end.unwrap_or(within_limit.len())];
            if report.len() == MAX_REPORT_BYTES || self.introducer.find(report).is_some() {
                // Its end was lost, as when Ctrl-C flushes the terminal. What follows is output.
                rest = after.strip_prefix(&*self.key).unwrap_or(after);
                continue;
            }
            let Some(end) = end else {
                self.held = rest.to_vec();
                return;
            };
            if let Some((frame, sign)) = report.strip_prefix(b"@").and_then(Sign::parse) {
                emit(Piece::Sign(frame, sign));
            } else if let Some(mark) = report.strip_prefix(&*self.key).and_then(Mark::parse) {
                self.prompt = mark.prompt().as_bytes();
                self.notices.note(&mark);
                emit(Piece::Mark(mark));
            }
            rest = &after[end + 1..];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(stream: &[u8], expected_marks: &[Mark], expected_output: &[u8]) {
        for size in (1..100).chain([stream.len()]) {
            let mut scanner = MarkScanner::new("\x1b]7;t", ";");
            let (mut output, mut marks) = (Vec::new(), Vec::new());
            for piece in stream.chunks(size) {
                scanner.scan(piece, |piece| match piece {
                    Piece::Output(bytes) => output.extend_from_slice(bytes),
                    Piece::Mark(mark) => marks.push(mark),
                    Piece::Sign(..) => {}
                });
            }
            assert_eq!(marks, expected_marks, "in pieces of {size}");
            assert_eq!(output, expected_output, "in pieces of {size}");
        }
    }

    #[test]
    fn marks_are_found_however_the_stream_is_split() {
        let stream =
            b"a\x1b]7;bad;S\x07\x1b]7;t;D3;marked;/a;%250A%0A\r\n\x1b]7;t;P\r\r\n$ $ \x1b]7;t;C\x07b";
        let done = Mark::Done { code: 3, editor: Editor::Marked, cwd: "/a;%0A\n".into() };
        check(stream, &[done, Mark::Prompt, Mark::Continuation], b"a\x1b]7;bad;S\x07$ b");
    }

    #[test]
    fn a_mark_needs_the_whole_token() {
        check(b"a\x1b]7;tS\x07\x1b]7;t@1;S\x07b", &[], b"ab");
    }

    #[test]
    fn a_job_is_read_from_its_listing() {
        let job =
            |number, command: &str| Mark::Job { pid: 7, number, lines: 2, command: command.into() };
        let stream = b"\x1b]7;t;J7;2;[1]+  Running     a |  b &  (wd: /x)\x07\
            \x1b]7;t;J7;2;[12]   Exit 3      c;%0Ad\x07\x1b]7;t;J7;2;$a[0]\x07";
        check(stream, &[job(Some(1), "a |  b"), job(Some(12), "c;\nd"), job(None, "$a[0]")], b"");
    }

    #[test]
    fn powershell_reports_without_a_line_feed() {
        let done = Mark::Done { code: -1, editor: Editor::Marked, cwd: r"C:\a b".into() };
        check(b"\x1b]7;t;D-1;own;C:\\a b\x07", &[done], b"");
    }

    #[test]
    fn a_report_without_an_end_swallows_neither_output_nor_the_next_mark() {
        for length in [0, 2, MAX_REPORT_BYTES - 3, MAX_REPORT_BYTES + 1] {
            let output = vec![b'x'; length];
            let stream = [b"\x1b]7;t;", output.as_slice(), b"\x1b]7;t;S\x07"].concat();
            check(&stream, &[Mark::Start], &output);
        }
    }
}
