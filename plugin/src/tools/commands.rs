//! The view of `terminal_read` that lists a terminal's commands.

use termhost_guest_sdk::terminal::{Command, Commands, Page, Position, Report};
use termhost_guest_sdk::{Output, Value, host, json};

use crate::budget::{Budget, clip};
use crate::fields::Fields;
use crate::note::Note;

/// Enough to know a command by. The fields have more, and the history has all.
const SHOWN_BYTES: usize = 120;
/// The longest status, with its line feed.
const STATUS: Budget = Budget { bytes: 130, lines: 1 };

/// As many of the page's commands as fit: the newest, or the first if it starts at an id.
pub fn listing(report: &Report<Commands>, page: &Page, budget: Budget) -> Output {
    let Commands { entries, oldest, .. } = &report.content;
    let (mut room, mut field_room) = (budget.less(STATUS), host::max_result_bytes() * 6);
    let fits = |command: &&Command| {
        let left = room.checked_less(Budget::of_line(&line(command, None)));
        let field_left = field_room.checked_sub(row(command).to_string().len());
        left.zip(field_left).inspect(|&it| (room, field_room) = it).is_some()
    };
    let shown = match page.position {
        Some(Position::From(_)) => &entries[..entries.iter().take_while(fits).count()],
        _ => &entries[entries.len() - entries.iter().rev().take_while(fits).count()..],
    };

    let folders_before = [None].into_iter().chain(shown.iter().map(|it| Some(&*it.cwd)));
    let lines = shown.iter().zip(folders_before).map(|(it, before)| line(it, before) + "\n");
    let text = String::from_iter(lines);
    let note = match (shown.first(), shown.last()) {
        (Some(first), Some(last)) => Note::new(format!("commands {}-{}", first.id, last.id))
            .detail("commandId gives the output of one"),
        _ => Note::new("no commands"),
    };
    let note = note.fact_if((*oldest > 1).then(|| format!("those before {oldest} were dropped")));
    Output::new(text.clone() + &note.within(budget.bytes - text.len()))
        .field("text", text)
        .field("commands", Vec::from_iter(shown.iter().map(row)))
        .field("truncated", shown.len() < entries.len())
        .optional("firstCommandId", Some(*oldest).filter(|&id| id > 1))
        .with_status("sessionStatus", &report.status)
}

/// How a command has ended, or that it has not.
pub fn outcome(command: &Command) -> String {
    match (command.exit_code, command.duration) {
        (Some(code), Some(duration)) => format!("exit code {code} in {} ms", duration.as_millis()),
        (None, Some(_)) => "no exit code".to_owned(),
        (_, None) => "still running".to_owned(),
    }
}

/// It names the folder only where that differs from the one `before`.
fn line(command: &Command, before: Option<&str>) -> String {
    let text = clip(&command.text.trim().replace('\n', " ⏎ "), SHOWN_BYTES);
    let folder = (before != Some(&command.cwd)).then(|| format!(", from {:?}", command.cwd));
    format!("{}: {text} [{}{}]", command.id, outcome(command), folder.unwrap_or_default())
}

fn row(Command { id, text, cwd, exit_code, duration, .. }: &Command) -> Value {
    let duration = duration.map(|it| u64::try_from(it.as_millis()).unwrap_or(u64::MAX));
    json!({"commandId": id, "command": text, "cwd": cwd, "exitCode": exit_code, "durationMs": duration})
}
