//! Reads what `go test -json` prints.

use std::collections::HashMap;

use serde_json::Value;

use crate::failure::{Failure, Findings, place};

/// Go tests packages, so a file stands for its own, and the default is all of them.
pub fn arguments(args: &str, module: &str) -> String {
    let (mut words, mut has_package) = (Vec::<String>::new(), false);
    for word in args.split(' ') {
        let is_pattern =
            words.last().is_some_and(|it| ["-run", "-skip", "-bench"].contains(&&**it));
        let is_file = !is_pattern && word.ends_with(".go");
        let is_import = !word.is_empty() && format!("{word}/").starts_with(&format!("{module}/"));
        has_package |= is_file || (!is_pattern && (word.starts_with('.') || is_import));
        words.push(match word.rsplit_once('/') {
            _ if !is_file => word.to_owned(),
            Some((folder, _)) if word.starts_with(['/', '.']) => folder.to_owned(),
            other => format!("./{}", other.unwrap_or_default().0),
        });
    }
    format!("{}{}", if has_package { "" } else { "./... " }, words.join(" "))
}

/// `module` is the name in go.mod, and `top` the folder that holds that.
pub fn read(log: &str, module: &str, top: &str) -> Findings {
    let (mut failures, mut plain) = (Vec::<Failure>::new(), String::new());
    let (mut printed, mut passed, mut failed) = (HashMap::<_, String>::new(), 0, 0);
    for line in log.lines() {
        let event = serde_json::from_str::<Value>(line).unwrap_or_default();
        let text = |key: &str| event[key].as_str().unwrap_or_default().to_owned();
        let (package, test) = (text("Package"), text("Test"));
        // Before Go 1.24, the compiler's messages are no events.
        let output = if event.is_object() { text("Output") } else { format!("{line}\n") };
        plain += &output;
        match &*text("Action") {
            "output" => *printed.entry((package, test)).or_default() += &output,
            "pass" if !test.is_empty() => passed += 1,
            "fail" => {
                let folder = [top, package.strip_prefix(module).unwrap_or_default()].concat();
                let output = printed.remove(&(package, test.clone())).unwrap_or_default();
                let failure = failure(&test, &output, &folder, top);
                // A package, or a test with subtests, may fail only through those in it.
                let has_inner = failures.iter().any(|it| it.name.starts_with(&format!("{test}/")));
                if !failure.lines.is_empty() || !(test.is_empty() || has_inner) {
                    failures.push(failure);
                    failed += 1;
                }
            }
            _ if place(&output).is_some_and(|(file, ..)| file.ends_with(".go")) => {
                let mut failure = Failure::named("does not compile");
                let message = failure.place_at(&output).unwrap_or_default();
                failure.say(message);
                failures.push(failure);
            }
            _ => {}
        }
    }
    Findings {
        failures,
        totals: format!("{passed} passed, {failed} failed"),
        plain: Some(plain),
        is_partial: false,
    }
}

fn failure(test: &str, output: &str, folder: &str, top: &str) -> Failure {
    let mut failure = Failure::named(if test.is_empty() { "the package" } else { test });
    let (messages, trace) = output.split_once("\ngoroutine ").unwrap_or((output, ""));
    for line in messages.lines().map(str::trim) {
        if !["=== ", "--- ", "FAIL", "exit status"].iter().any(|it| line.starts_with(it)) {
            failure.say(line);
            // A message names its file alone. Those that only log mostly come before the failure.
            if place(line).is_some_and(|(file, ..)| file.ends_with(".go")) {
                failure.place_at(&format!("{folder}/{line}"));
            }
        }
    }
    trace
        .lines()
        .map(str::trim)
        .filter(|it| it.starts_with(top))
        .find_map(|it| failure.place_at(it));
    failure
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_packages_are_tested_unless_one_is_named() {
        for (given, expected) in [
            ("", "./... "),
            ("-run . -tags apple", "./... -run . -tags apple"),
            ("-v app/sums", "-v app/sums"),
            ("a_test.go sums/b_test.go ../c/c_test.go", "./ ./sums ../c"),
        ] {
            assert_eq!(super::arguments(given, "app"), expected);
        }
    }
}
