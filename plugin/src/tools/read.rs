//! `terminal_read`.

use termhost_guest_sdk::terminal::{self, Lines, Page, Position, Report, Screen, Wait};
use termhost_guest_sdk::{Code, Output, Result, arguments, json, tool};

use super::{Until, commands, given, wait};
use crate::advice::advise;
use crate::budget::Budget;
use crate::fields::Fields;
use crate::fit::{Fitted, digest, fit};
use crate::matches;
use crate::note::Note;
use crate::status;

/// Read a terminal without typing: page or search its history or one command's output, list its
/// commands, get the output that is new, or see its screen. With waitFor, until or timeoutMs, it
/// waits as terminal_send does and returns the new output.
#[tool(title = "Read terminal", read_only)]
pub fn terminal_read(arguments: Arguments) -> Result<Output> {
    read(arguments).map_err(advise)
}

fn read(arguments: Arguments) -> Result<Output> {
    let session = match given(arguments.session_id.clone()) {
        Some(session) => session,
        None => terminal::current()?.ok_or_else(|| {
            Code::InvalidArgument.because("give sessionId, since no command has run without one")
        })?,
    };
    let budget = Budget::of_call();
    let max_bytes = Some(budget.bytes);
    match Plan::new(arguments)? {
        Plan::New(wait) => {
            let report = terminal::read_new(&session, wait.as_ref(), max_bytes)?;
            let note = status::after_waiting(&report, wait.as_ref()).detail_if(dropped(&report));
            let new = digest(&report, budget);
            Ok(output(fit(&new, &report.findings, &note, budget), &report))
        }
        Plan::History(wait, page) => {
            let read = || terminal::read_history(&session, &page, max_bytes);
            if wait.is_some() && (page.search.is_some() || page.command.is_some()) {
                // A wrong pattern or id must be refused before the wait takes the new output.
                terminal::read_history(
                    &session,
                    &Page { count: Some(1), ..page.clone() },
                    Some(0),
                )?;
            }
            let mut report = after(&session, wait.as_ref(), read)?;
            let status =
                Note::default().fact_if(dropped(&report)).then(match &report.content.command {
                    // The terminal's own exit code would pass for this command's.
                    Some((it, _)) => {
                        Note::new(format!("command {}: {}", it.id, commands::outcome(it)))
                    }
                    None => status::beside_view(&report, wait.as_ref()),
                });
            if page.search.is_some() {
                let keeps_newest = !matches!(page.position, Some(Position::From(_)));
                let room = room_for_matches(&report.content, &status, budget);
                matches::trim(&mut report.content, keeps_newest, room);
            }
            let lines = &report.content;
            let note = history_note(lines).then(status);
            let mut fitted = fit(&lines.text, &report.findings, &note, budget);
            fitted.truncated |= lines.next_match.is_some();
            Ok(output(fitted, &report)
                .field("totalLines", lines.total)
                .field("lineBegin", lines.begin)
                .field("lineEnd", lines.end)
                .optional("matches", lines.matches)
                .optional("nextMatch", lines.next_match))
        }
        Plan::Commands(wait, page) => {
            let report =
                after(&session, wait.as_ref(), || terminal::read_commands(&session, &page))?;
            Ok(commands::listing(&report, &page, budget))
        }
        Plan::Screen(wait) => {
            let read = || terminal::read_screen(&session, max_bytes);
            let report = after(&session, wait.as_ref(), read)?;
            let screen = &report.content;
            let note = status::beside_view(&report, wait.as_ref()).then(screen_note(screen));
            Ok(output(fit(&screen.text, &report.findings, &note, budget), &report)
                .field("rows", screen.rows)
                .field("cols", screen.cols)
                .field("cursor", json!({"row": screen.cursor.0, "col": screen.cursor.1}))
                .field("highlighted", screen.highlighted.as_slice()))
        }
    }
}

#[arguments]
#[derive(Default)]
pub struct Arguments {
    /// The terminal's id or name. Default: where the last command without one ran.
    #[main]
    session_id: Option<String>,
    /// history (default), new (since the last send or new read), screen or commands.
    view: Option<View>,
    /// Only this command's output. -1 is the latest.
    command_id: Option<i32>,
    /// Skip this many of the newest lines.
    offset: Option<u64>,
    /// Start at this line number instead.
    from_line: Option<u64>,
    /// Most lines or matches. Default 500.
    #[schemars(range(min = 1))]
    count: Option<u64>,
    /// Regex: return matching lines of the history, numbered, with context.
    search: Option<String>,
    /// Cut the middle out of a longer result. Default 30000.
    #[schemars(range(min = 32))]
    #[expect(dead_code, reason = "the host makes it the call's budget")]
    max_bytes: Option<u64>,
    /// Regex: wait until new output matches.
    wait_for: Option<String>,
    /// Wait for the command to finish or ask for input.
    until: Option<Until>,
    /// Longest wait. Default 30000.
    timeout_ms: Option<u64>,
}

#[arguments]
#[derive(Clone, Copy)]
enum View {
    History,
    New,
    Screen,
    Commands,
}

/// What to read, and what to wait for first.
#[derive(Debug, PartialEq)]
enum Plan {
    New(Option<Wait>),
    History(Option<Wait>, Page),
    Commands(Option<Wait>, Page),
    Screen(Option<Wait>),
}

impl Plan {
    fn new(arguments: Arguments) -> Result<Self> {
        let wait = Some(wait(arguments.wait_for, arguments.until, arguments.timeout_ms))
            .filter(|wait| *wait != Wait::default());
        // Models that fill in every argument write 0 for the numbers they do not want.
        let nonzero = |number: Option<u64>| number.filter(|&number| number > 0);
        let position = match (arguments.offset, arguments.from_line) {
            (Some(1..), Some(1..)) => {
                return Err(Code::InvalidArgument.because("give offset or fromLine, not both"));
            }
            (Some(offset), None | Some(0)) => Some(Position::Back(offset)),
            (_, Some(line)) => Some(Position::From(line.max(1))),
            (None, None) => None,
        };
        let search = given(arguments.search);
        let command = arguments.command_id.filter(|&id| id != 0);
        let history_only = [
            ("commandId", command.is_some()),
            ("search", search.is_some()),
            ("offset", nonzero(arguments.offset).is_some()),
            ("fromLine", nonzero(arguments.from_line).is_some()),
        ];
        let history_only = history_only.into_iter().find_map(|(name, given)| given.then_some(name));
        let count = arguments.count.map(|count| count.try_into().unwrap_or(u32::MAX));
        let page = Page { position, count, search, command };
        match (arguments.view, history_only) {
            (Some(View::New | View::Screen), Some(name))
            | (Some(View::Commands), Some(name @ "commandId")) => Err(Code::InvalidArgument
                .because(format!("{name} applies only to the history; leave out {name} or view"))),
            (Some(View::Screen), None) => Ok(Self::Screen(wait)),
            (Some(View::New), None) => Ok(Self::New(wait)),
            (None, None) if wait.is_some() => Ok(Self::New(wait)),
            (Some(View::Commands), _) => Ok(Self::Commands(wait, page)),
            (None | Some(View::History), _) => Ok(Self::History(wait, page)),
        }
    }
}

/// Waits, if asked to, and then reads.
fn after<T>(
    session: &str,
    wait: Option<&Wait>,
    read: impl FnOnce() -> Result<Report<T>>,
) -> Result<Report<T>> {
    let Some(wait) = wait else { return read() };
    let waited = terminal::read_new(session, Some(wait), Some(0))?;
    let mut report = read()?;
    report.status.wait_reason = waited.status.wait_reason;
    report.status.wait_limit = waited.status.wait_limit;
    report.findings.not_utf8 |= waited.findings.not_utf8;
    Ok(report)
}

fn output<T>(fitted: Fitted, report: &Report<T>) -> Output {
    Output::new(fitted.text)
        .field("text", fitted.output)
        .field("truncated", fitted.truncated)
        .optional("firstLine", first_line(report))
        .with_status("sessionStatus", &report.status)
}

/// The oldest line of the history, once older ones are gone.
fn first_line<T>(report: &Report<T>) -> Option<u64> {
    report.findings.oldest_line.filter(|&line| line > 1)
}

fn dropped<T>(report: &Report<T>) -> Option<String> {
    first_line(report).map(|line| format!("lines before {line} were dropped"))
}

/// What is left beside the longest status that any part of the matches could have.
fn room_for_matches(lines: &Lines, status: &Note, budget: Budget) -> Budget {
    let mut longest = Lines::default();
    (longest.matches, longest.next_match) = (lines.matches.max(Some(2)), Some(lines.total));
    let note = history_note(&longest).then(status.clone());
    budget.less(Budget::of_line(&note.within(usize::MAX)))
}

fn history_note(lines: &Lines) -> Note {
    let Lines { total, begin, end, .. } = *lines;
    let oldest = lines.command.as_ref().map_or(lines.oldest, |&(_, first)| first);
    match lines.matches {
        Some(0) if lines.command.is_some() => Note::new("no match"),
        None if lines.command.is_some() && oldest > total => Note::new("no output"),
        Some(0) => Note::new(format!("no match; the history ends at line {total}")),
        Some(count) => Note::new(format!("{count} match{}", if count == 1 { "" } else { "es" }))
            .fact_if(lines.next_match.map(|line| format!("for more, search with fromLine {line}"))),
        None if total == 0 => Note::new("the history is empty"),
        None if oldest > total => Note::new("no whole line is left"),
        None if begin >= end => {
            Note::new(format!("no lines there; the history has lines {oldest}-{total}"))
        }
        None => {
            let (first, last) = (total.saturating_sub(end) + 1, total.saturating_sub(begin));
            Note::new(format!("lines {first}-{last} of {total}"))
                .detail_if((first > oldest).then(|| format!("earlier: offset {end}")))
                .detail_if((last < total).then(|| format!("later: fromLine {}", last + 1)))
        }
    }
}

fn screen_note(screen: &Screen) -> Note {
    let Screen { rows, cols, cursor: (row, col), highlighted, .. } = screen;
    Note::default()
        .detail(format!("{rows} rows by {cols} columns, counted from 0"))
        .detail(format!("cursor at row {row}, column {col}"))
        .detail_if(status::listed(highlighted).map(|rows| format!("highlighted rows: {rows}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_choose_the_view() {
        #[track_caller]
        fn check(edit: fn(&mut Arguments), expected: Result<Plan, &str>) {
            let mut arguments = Arguments::default();
            edit(&mut arguments);
            let plan = Plan::new(arguments).map_err(|error| error.message);
            assert_eq!(plan, expected.map_err(str::to_owned));
        }
        let at = |position| Ok(Plan::History(None, Page { position, ..Page::default() }));
        let done = || Some(Wait::until_done());
        check(|_| {}, at(None));
        check(|it| (it.search, it.wait_for) = (Some("".into()), Some("".into())), at(None));
        check(|it| it.offset = Some(3), at(Some(Position::Back(3))));
        check(|it| it.from_line = Some(0), at(Some(Position::From(1))));
        check(|it| (it.offset, it.from_line) = (Some(0), Some(7)), at(Some(Position::From(7))));
        check(|it| (it.offset, it.from_line) = (Some(0), Some(0)), at(Some(Position::Back(0))));
        check(|it| (it.until, it.offset) = (Some(Until::Done), Some(0)), Ok(Plan::New(done())));
        check(
            |it| (it.until, it.view) = (Some(Until::Done), Some(View::Screen)),
            Ok(Plan::Screen(done())),
        );
        check(
            |it| (it.offset, it.from_line) = (Some(1), Some(7)),
            Err("give offset or fromLine, not both"),
        );
        check(
            |it| (it.view, it.search) = (Some(View::New), Some("x".into())),
            Err("search applies only to the history; leave out search or view"),
        );
    }

    #[test]
    fn a_page_says_where_it_lies() {
        #[track_caller]
        fn check(edit: fn(&mut Lines), expected: &str) {
            let mut lines = Lines::default();
            (lines.oldest, lines.total) = (1, 100);
            edit(&mut lines);
            assert_eq!(history_note(&lines).within(usize::MAX), expected);
        }
        check(|it| it.end = 100, "[lines 1-100 of 100]");
        check(
            |it| (it.begin, it.end) = (10, 12),
            "[lines 89-90 of 100; earlier: offset 12; later: fromLine 91]",
        );
        check(
            |it| (it.begin, it.end) = (100, 100),
            "[no lines there; the history has lines 1-100]",
        );
        check(|it| it.total = 0, "[the history is empty]");
        check(|it| it.matches = Some(1), "[1 match]");
        check(
            |it| (it.matches, it.next_match) = (Some(2), Some(40)),
            "[2 matches; for more, search with fromLine 40]",
        );
    }
}
