//! Reads what `pytest --tb=short` prints.

use crate::failure::{Failure, Findings, place};

pub fn read(log: &str) -> Findings {
    let mut findings = Findings::default();
    let (mut in_section, mut in_trace) = (false, false);
    for line in log.lines() {
        let heading = |mark| {
            let is_heading = line.starts_with(mark) && line.ends_with(mark);
            Some(line.trim_matches(mark))
                .filter(|it| is_heading && it.starts_with(' '))
                .map(str::trim)
        };
        if let Some(title) = heading('=') {
            (in_section, in_trace) = (["FAILURES", "ERRORS"].contains(&title), false);
            // The last heading is the totals.
            title.split(" in ").next().unwrap_or_default().clone_into(&mut findings.totals);
        } else if let Some(name) = heading('_').filter(|it| in_section && !it.starts_with("_ ")) {
            findings.failures.push(Failure::named(name));
            in_trace = true;
        } else if heading('-').is_some() {
            in_trace = false;
        } else if let Some(failure) = findings.failures.last_mut().filter(|_| in_trace) {
            match (line.strip_prefix("E "), place(line)) {
                (Some(cause), _) => {
                    // A syntax error names its place only here.
                    if let Some((file, number)) = cause
                        .trim()
                        .strip_prefix("File \"")
                        .and_then(|it| it.split_once("\", line "))
                    {
                        failure.place_at(&format!("{file}:{number}"));
                    }
                    failure.say(cause.strip_prefix("  ").unwrap_or(cause));
                }
                // The innermost frame of the project's own.
                (_, Some((file, ..))) if !line.starts_with(' ') && !is_library(file) => {
                    _ = failure.place_at(line)
                }
                _ => {}
            }
        }
    }
    if !findings.totals.starts_with(|it: char| it.is_ascii_digit()) {
        findings.totals.clear();
    }
    findings
}

fn is_library(file: &str) -> bool {
    file.starts_with(['/', '<']) || file.contains("/lib/python") || file.contains("-packages/")
}
