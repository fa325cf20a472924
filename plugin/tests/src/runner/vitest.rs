//! Adds to Vitest's JSON report what only its log has.

use super::jest;
use crate::failure::{Failure, Findings};

/// Headings and the ends of errors are drawn with it.
const RULE: char = '⎯';

pub fn read(log: &str, report: &str) -> Findings {
    let mut findings = jest::read(report);
    for section in log.split(&format!("\n{RULE}")).skip(1) {
        let (heading, body) = section.split_once('\n').unwrap_or_default();
        let heading = heading.trim_matches([RULE, ' ']);
        let (message, trace) = body.split_once("\n ❯ ").unwrap_or((body, ""));
        if ["Unhandled Rejection", "Uncaught Exception"].contains(&heading) {
            findings.failures.push(unhandled(heading, message, trace));
        }
        // Tests that fail alike share one error.
        for title in message.lines().filter_map(|line| line.strip_prefix(" FAIL ")) {
            let (file, name) = title.trim().split_once(" > ").unwrap_or_default();
            let (file, name) = (file.rsplit(' ').next().unwrap_or(file), name.replace(" > ", " "));
            let is_it =
                |it: &&mut Failure| it.name == name && it.file.iter().any(|it| it.ends_with(file));
            if let Some(failure) = findings.failures.iter_mut().find(is_it) {
                changes(message).for_each(|line| failure.say(line));
            }
        }
    }
    findings
}

/// The lines of a diff that differ. The others could crowd them out.
fn changes(message: &str) -> impl Iterator<Item = &str> {
    let leads = ["- ", "+ ", "Expected: ", "Received: "];
    message.lines().filter(move |line| leads.iter().any(|lead| line.starts_with(lead)))
}

fn unhandled(heading: &str, message: &str, trace: &str) -> Failure {
    let mut failure = Failure::named(heading);
    message.lines().for_each(|line| failure.say(line));
    let frames = trace.split("\n ❯ ").filter_map(|it| it.lines().next()?.rsplit(' ').next());
    frames.filter(|it| !it.contains("node_modules")).find_map(|it| failure.place_at(it));
    failure
}
