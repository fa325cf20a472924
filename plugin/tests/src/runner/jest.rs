//! Reads the JSON report of Jest, which Vitest writes too.

use serde_json::Value;

use crate::failure::{Failure, Findings};

pub fn read(report: &str) -> Findings {
    let Ok(report) = serde_json::from_str::<Value>(report) else { return Findings::default() };
    let mut failures = Vec::new();
    for suite in failed(&report["testResults"]) {
        let (file, before) = (text(&suite["name"]), failures.len());
        for test in failed(&suite["assertionResults"]) {
            failures.push(failure(
                text(&test["fullName"]),
                file,
                text(&test["failureMessages"][0]),
            ));
        }
        if failures.len() == before {
            failures.push(failure("the file does not run", file, text(&suite["message"])));
        }
    }
    let totals =
        format!("{} passed, {} failed", report["numPassedTests"], report["numFailedTests"]);
    Findings { failures, totals, ..Findings::default() }
}

fn failure(name: &str, file: &str, message: &str) -> Failure {
    let mut failure = Failure { file: Some(file.to_owned()), ..Failure::named(name) };
    for line in without_colors(message).lines() {
        let Some(frame) = line.trim_start().strip_prefix("at ") else {
            failure.say(line);
            continue;
        };
        let place = frame.rsplit_once(" (").map_or(frame, |it| it.1).trim_start_matches("file://");
        if failure.line.is_none() && !place.contains("node_modules") {
            failure.place_at(place);
        }
    }
    failure
}

fn failed(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten().filter(|it| it["status"] == "failed")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn without_colors(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    first.into_iter().chain(parts.map(|it| it.split_once('m').map_or(it, |it| it.1))).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_failure_is_placed_at_the_projects_innermost_frame() {
        let trace = "Error: \x1b[31mexpected 2\x1b[39m\n    at is (/p/node_modules/e/i.js:1:2)\n    \
                     at Object.<anonymous> (/p/a.test.js:4:9)\n    at file:///p/b.js:7:1";
        let tests = json!([
            { "status": "passed", "fullName": "adds" },
            { "status": "failed", "fullName": "sums up", "failureMessages": [trace] },
        ]);
        let suites = json!([
            { "status": "failed", "name": "/p/a.test.js", "assertionResults": tests },
            { "status": "failed", "name": "/p/c.test.js", "message": "No such module" },
        ]);
        let found = read(&json!({ "testResults": suites }).to_string()).failures;
        assert_eq!(
            Vec::from_iter(found.iter().map(Failure::to_string)),
            [
                "/p/a.test.js:4: sums up\nError: expected 2",
                "/p/c.test.js: the file does not run\nNo such module"
            ]
        );
    }
}
