//! Reads what `pytest --tb=short --show-capture=no` prints.

use crate::failure::{Failure, Findings, place};

pub fn read(log: &str) -> Findings {
    let (mut failures, mut in_section) = (Vec::<Failure>::new(), false);
    for line in log.lines() {
        let heading = |mark| {
            let title = line.strip_prefix(mark)?.strip_suffix(mark)?.trim_matches(mark);
            title.strip_prefix(' ')?.strip_suffix(' ')
        };
        if let Some(title) = heading('=') {
            in_section = ["FAILURES", "ERRORS"].contains(&title);
        } else if let Some(name) = heading('_').filter(|it| in_section && !it.starts_with("_ ")) {
            failures.push(Failure::named(name));
        } else if let Some(failure) = failures.last_mut().filter(|_| in_section) {
            note(failure, line);
        } else if let Some((file, rest)) =
            line.strip_prefix("FAILED ").and_then(|it| it.split_once("::"))
        {
            // One that has no trace is placed only by the closing summary.
            let is_it = |it: &&mut Failure| {
                it.file.is_none() && rest.replace("::", ".").starts_with(&it.name)
            };
            if let Some(failure) = failures.iter_mut().find(is_it) {
                failure.file = Some(file.to_owned());
                if let Some((_, reason)) = rest.split_once(" - ")
                    && failure.lines.is_empty()
                {
                    failure.say(reason);
                }
            }
        }
    }
    let last = log.trim_end().lines().last().unwrap_or_default().trim_matches(['=', ' ']);
    let totals =
        last.rsplit_once(" in ").filter(|_| last.starts_with(|it: char| it.is_ascii_digit()));
    Findings {
        failures,
        totals: totals.map(|it| it.0.to_owned()).unwrap_or_default(),
        ..Findings::default()
    }
}

fn note(failure: &mut Failure, line: &str) {
    let cause = line.strip_prefix("E ").or(line.starts_with("[XPASS").then_some(line));
    // A syntax error and a missing fixture name their places in words.
    let words = cause.unwrap_or(line).trim();
    let named = words.strip_prefix("File ").or(words.strip_prefix("file "));
    if let Some((file, number)) = named.and_then(|it| it.rsplit_once(", line ")) {
        failure.place_at(&format!("{}:{number}", file.trim_matches('"')));
    } else if let Some(cause) = cause {
        failure.say(cause.strip_prefix("  ").unwrap_or(cause));
    } else if !line.starts_with(' ') && place(line).is_some_and(|(file, ..)| !is_library(file)) {
        // The last of these is the innermost frame of the project's own.
        failure.place_at(line);
    }
}

fn is_library(file: &str) -> bool {
    file.starts_with(['/', '<']) || file.contains("/lib/python") || file.contains("-packages/")
}
