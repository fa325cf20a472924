//! Has each background job of a command start as it would in a script.

use super::outline::{Job, Outline};

/// What goes around a command that ends with `&`. Only without job control would the shell itself
/// keep it from the terminal. Another shell may be given the text, in a function, and has no hooks.
const BEFORE_JOB: &str = r#"{ { "${__termhost_job-:}" starting && :; } 2>/dev/null; "#;
const AFTER_JOB: &str = r#" { "${__termhost_job-:}" started && :; } 2>/dev/null; }"#;

/// `text` with its jobs reported and kept from the terminal, if it has any. The `&` of a job may
/// have one of `suffixes`.
pub(crate) fn enclose(text: &str, suffixes: &[char]) -> Option<String> {
    let Outline { jobs, .. } = Outline::of(text)?;
    let (mut script, mut copied) = (String::new(), 0);
    for Job { span, has_input } in jobs {
        let end = span.end + usize::from(text[span.end..].starts_with(suffixes));
        let input = if has_input { "; " } else { " </dev/null; " };
        let (before, job) = (text.get(copied..span.start)?, &text[span.start..end]);
        script.extend([before, BEFORE_JOB, job, AFTER_JOB, input]);
        copied = end;
    }
    // The line feed makes it a script, which is handed over unseen.
    (copied > 0).then(|| script + &text[copied..] + "\n")
}
