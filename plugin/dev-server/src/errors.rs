//! Picks the errors out of a log.

use std::collections::HashMap;
use std::fmt;

/// Besides these, any word that ends in `error` or `exception`.
const WORDS: [&str; 8] =
    ["err", "errors", "failed", "fatal", "panic", "panicked", "traceback", "uncaught"];
const PHRASES: [&str; 3] = ["module not found", "cannot find module", "could not resolve"];

/// A line that reports an error, with the stack trace or the quoted source under it.
pub struct Error {
    text: String,
    times: usize,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.times {
            1 => write!(formatter, "{}", self.text),
            times => write!(formatter, "{}\n({times} times)", self.text),
        }
    }
}

/// The distinct errors in `log`, in the order that they first appear.
pub fn find(log: &str) -> Vec<Error> {
    let mut errors: Vec<Error> = Vec::new();
    let mut places = HashMap::new();
    let mut lines = log.lines().map(str::trim_end).filter(|line| !line.is_empty()).peekable();
    while let Some(first) = lines.find(|line| reports_error(line)) {
        let mut block = vec![first];
        let is_go = lines.peek().is_some_and(|line| line.starts_with("goroutine "));
        while let Some(line) = lines.next_if(|it| is_detail(it) || (is_go && is_go_frame(it))) {
            block.push(line);
        }
        // Python names the exception last.
        if first.starts_with("Traceback") {
            block.extend(lines.next());
        }
        let place = *places.entry(block).or_insert_with_key(|block| {
            errors.push(Error { text: block.join("\n"), times: 0 });
            errors.len() - 1
        });
        errors[place].times += 1;
    }
    errors
}

fn reports_error(line: &str) -> bool {
    let line = line.to_lowercase();
    // The marks are those of JSON and of `level=error`.
    let tokens = line.split(|it: char| it.is_whitespace() || "\"'=,:{}[]()".contains(it));
    let words = tokens.filter(|it| !it.is_empty()).map(|it| it.trim_end_matches(['!', '.']));
    let words = Vec::from_iter([""].into_iter().chain(words).chain([""]));
    let is_report = |words: &[&str]| {
        // A path such as /api/error is no report, and nor is "0 errors" or "error: null".
        let is_denied = ["0", "no", "without"].contains(&words[0])
            || ["0", "null", "false"].contains(&words[2]);
        let is_name = words[1].ends_with("error") || words[1].ends_with("exception");
        !is_denied && (WORDS.contains(&words[1]) || (is_name && !words[1].contains('/')))
    };
    words.windows(3).any(is_report) || PHRASES.iter().any(|it| line.contains(it))
}

/// Indented, or quoted source such as `12 | let x`.
fn is_detail(line: &str) -> bool {
    let after_number = line.trim_start_matches(|it: char| it.is_ascii_digit() || "> ".contains(it));
    line.starts_with([' ', '\t']) || after_number.starts_with('|')
}

/// Go indents only the files in a trace.
fn is_go_frame(line: &str) -> bool {
    line.starts_with("goroutine ") || line.starts_with("created by ") || line.ends_with(')')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_come_with_their_detail_and_without_the_rest() {
        #[track_caller]
        fn check(log: &str, expected: &[&str]) {
            assert_eq!(Vec::from_iter(find(log).iter().map(Error::to_string)), expected);
        }
        check("ready in 80 ms\nGET /api/error 200\nFound 0 errors.\nhmr update /error.js", &[]);
        check("loaded error-page.tsx\n{\"error\":null}", &[]);
        for line in
            [r#"{"level":"error","url":"/a"}"#, "level=error msg=a", "Module not found: ./x"]
        {
            check(line, &[line]);
        }
        check("a\nTypeError: x\n    at f (a.js:1)\nb", &["TypeError: x\n    at f (a.js:1)"]);
        check("error[E0308]: no\n12 | x\n   | ^\nBuilding", &["error[E0308]: no\n12 | x\n   | ^"]);
        check("Traceback:\n  File a\nHttp404: b\nGET /", &["Traceback:\n  File a\nHttp404: b"]);
        let go = "panic: nil map\ngoroutine 7 [running]:\npanic({0x1})\n\tpanic.go:890\nmain.f()\n\ta.go:3";
        check(&format!("{go}\nGET /"), &[go]);
        check("[ERROR] a\nok\nnpm ERR! b\n[ERROR] a", &["[ERROR] a\n(2 times)", "npm ERR! b"]);
    }
}
