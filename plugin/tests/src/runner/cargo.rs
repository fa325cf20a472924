//! Reads what `cargo test` prints.

use crate::failure::{Failure, Findings};

pub fn read(log: &str) -> Findings {
    let mut failures = Vec::<Failure>::new();
    let (mut passed, mut failed, mut has_run) = (0, 0, false);
    // A compiler's error ends at an empty line, and a test's output at the next heading.
    let (mut in_error, mut in_test, mut in_trace) = (false, false, false);
    // What the current test program has printed outside those.
    let mut loose = Failure::default();
    for line in log.lines() {
        let test = line.strip_prefix("---- ").and_then(|it| it.strip_suffix(" stdout ----"));
        if let Some(name) = test {
            let mut failure = Failure::named(name);
            // A doc test is named `src/lib.rs - add (line 3)`.
            if let Some((file, rest)) = name.split_once(" - ") {
                let line = rest
                    .rsplit("(line ")
                    .next()
                    .and_then(|it| it.trim_end_matches(')').parse().ok());
                (failure.file, failure.line) = (Some(file.to_owned()), line);
            }
            failures.push(failure);
            in_test = true;
        } else if let Some(counts) = line.strip_prefix("test result: ") {
            let count = |word| counts.split(word).next()?.rsplit(' ').next()?.parse::<u64>().ok();
            passed += count(" passed").unwrap_or(0);
            failed += count(" failed").unwrap_or(0);
            has_run = true;
        } else if !in_test && line.starts_with("running ") {
            loose = Failure::named("a test program died");
        } else if line.starts_with("  process didn't exit successfully") && !loose.name.is_empty() {
            loose.say(line.rsplit_once("` ").map_or(line, |(_, how)| how));
            failures.push(std::mem::take(&mut loose));
        } else if line == "failures:" || (in_error && line.is_empty()) {
            (in_error, in_test) = (false, false);
        } else if !in_test && is_error(line) {
            failures.push(Failure::named(line));
            in_error = true;
        } else if let Some(failure) = failures.last_mut().filter(|_| in_error || in_test) {
            let leads =
                if in_error { &["--> "][..] } else { &[" panicked at ", " as expected at "] };
            let place = leads.iter().find_map(|lead| line.split_once(lead)).map(|it| it.1);
            let is_place =
                failure.file.is_none() && place.and_then(|it| failure.place_at(it)).is_some();
            in_trace = line == "stack backtrace:" || (in_trace && line.starts_with(' '));
            let is_advice = line.starts_with("note: ") && line.contains("RUST_BACKTRACE");
            if !(in_trace || is_advice || (is_place && !line.starts_with("note: "))) {
                failure.say(line);
            }
        } else if !line.starts_with("test ") && line != "Caused by:" {
            loose.say(line);
        }
    }
    let totals = if has_run { format!("{passed} passed, {failed} failed") } else { String::new() };
    Findings { is_partial: (failures.len() as u64) < failed, failures, totals, plain: None }
}

/// Cargo's closing errors only repeat the others.
fn is_error(line: &str) -> bool {
    let repeats = ["could not compile", "test failed", "doctest failed", " failed:"];
    line.starts_with("error[")
        || (line.starts_with("error: ") && !repeats.iter().any(|it| line.contains(it)))
}
