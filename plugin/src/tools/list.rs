//! `terminal_list`.

use std::time::Duration;

use termhost_guest_sdk::terminal::{self, Report};
use termhost_guest_sdk::{Output, Result, Value, arguments, host, tool};

use crate::budget::Budget;
use crate::fields::Fields;
use crate::status;

/// List your terminals and what each is doing.
#[tool(title = "List terminals", read_only)]
pub fn terminal_list(arguments: Arguments) -> Result<Output> {
    let reports = terminal::list(arguments.timeout_ms.map(Duration::from_millis))?;
    let has_waited = arguments.timeout_ms.is_some();
    Ok(listing(&reports, has_waited, Budget::of_call(), host::max_result_bytes()))
}

#[arguments]
pub struct Arguments {
    /// First wait up to this long for any to change, as when one of several builds ends.
    timeout_ms: Option<u64>,
}

fn listing(reports: &[Report], marks_changes: bool, budget: Budget, cap: usize) -> Output {
    let mut text = match reports {
        [] => "no terminals are open; terminal_send with a command opens one".to_owned(),
        _ => Vec::from_iter(reports.iter().map(|it| line(it, marks_changes))).join("\n"),
    };
    if let Some(note) = reports.first().and_then(|report| status::shortened(&report.status)) {
        text += &format!("\n[{note}]");
    }
    // The host fails a result whose fields pass eight times the cap, which a small cap allows.
    let mut room = cap * 8 - r#"{"sessions":[],"truncated":true}"#.len();
    let sessions = Vec::from_iter(reports.iter().map(row).map_while(|row| {
        room = room.checked_sub(row.to_string().len() + 1)?;
        Some(row)
    }));
    let truncated = sessions.len() < reports.len() || !budget.holds(&text);
    Output::new(text).field("sessions", sessions).optional("truncated", truncated.then_some(true))
}

fn line(Report { info, status, .. }: &Report, marks_change: bool) -> String {
    let note = status::describe(status).then(status::jobs(&status.jobs));
    let note = note.fact_if((marks_change && status.changed).then_some("changed"));
    format!("{} in {}: {}", status::label(info), status.cwd, note.facts())
}

fn row(report: &Report) -> Value {
    let row = Output::default().with_info(&report.info).with_status("status", &report.status);
    let row = row.optional("changed", report.status.changed.then_some(true));
    row.field("sessionStatus", crate::fields::session_status(&report.status)).fields.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_fits_a_small_cap() {
        let mut report = Report::<()>::default();
        (report.info.id, report.status.cwd) = ("pty-1".into(), "/app".into());
        let budget = Budget { bytes: 256, lines: usize::MAX };
        let whole = listing(&[report.clone()], false, budget, 256);
        assert_eq!(whole.text, "pty-1 in /app: the command is still running");
        assert!(!whole.fields.contains_key("truncated"));

        let cut = Value::from(listing(&vec![report; 32], false, budget, 256).fields);
        assert!((1700..=8 * 256).contains(&cut.to_string().len()), "{cut}");
        assert_eq!(cut["truncated"], true);
    }
}
