//! Tells when a command failed because of its mode, which the system's own errors do not say.

use termhost_guest_sdk::host::Mode;
use termhost_guest_sdk::terminal::{Enforcement, Excerpt, Report, WorkspaceChange};

/// How programs word a write to a read-only mount.
const READ_ONLY: &[&str] = &["read-only file system", "read-only filesystem", "erofs:"];
/// That wording as an error's cause, not as prose.
const READ_ONLY_ERROR: &[&str] = &[": read-only file system", "] read-only file system"];
/// How programs word a write that an access rule denies, or that permissions do.
const DENIED: &[&str] = &["permission denied", "eacces", "' is denied", "access is denied"];
/// How ssh words a failed login.
const LOGIN: &[&str] =
    &["permission denied (publickey", "permission denied (password", "try again"];
/// How sudo words its lack of privileges.
const SUDO: &[&str] = &["\"no new privileges\" flag", "sudo must be owned by uid 0"];

/// Names the mode, if the output shows a failure that the mode may have caused.
pub fn explain(Report { info, status, content, .. }: &Report<Excerpt>) -> Option<String> {
    let mode = &info.mode;
    if status.full_screen || *mode == Mode::FullAccess {
        return None;
    }
    // Whatever the output: a command may well succeed in the old folder.
    if let (Some(change), Mode::WorkspaceWrite) = (&status.workspace_change, mode) {
        return Some(stale_workspace(change).to_owned());
    }
    let output = [&content.head, "\n", &content.tail].concat().to_ascii_lowercase();
    let has = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let failed = status.exit_code().is_some_and(|code| code != 0);
    if failed && has(&output, SUDO) {
        return Some(format!("sudo does not work in mode {mode}, which only the user can change"));
    }
    let verdict = if !failed {
        // A pipe into `tail`, a REPL and a server all outlive a denied write.
        has(&output, READ_ONLY_ERROR).then_some("may have denied")?
    } else if has(&output, READ_ONLY) {
        "denied"
    } else if info.enforcement != Enforcement::Full
        // That code is the shell's for a file that cannot be run.
        && status.exit_code() != Some(126)
        && has(&output, DENIED)
        && output.lines().any(|line| has(line, DENIED) && !has(line, LOGIN))
    {
        "may have denied"
    } else {
        return None;
    };
    let allowed = match mode {
        Mode::WorkspaceWrite => "the workspace or /tmp",
        _ => "$TMPDIR",
    };
    Some(format!("mode {mode} {verdict} a write: write in {allowed}, or ask the user for access"))
}

fn stale_workspace(change: &WorkspaceChange) -> &'static str {
    match change {
        WorkspaceChange::Deleted => {
            "the workspace was deleted or moved: ask the user to restore it, then open a new terminal"
        }
        _ => {
            "the workspace was deleted or moved and made again, and this terminal's sandbox holds \
             the old folder: open a new terminal"
        }
    }
}

#[cfg(test)]
mod tests {
    use termhost_guest_sdk::terminal::State;

    use super::*;

    #[test]
    fn the_mode_is_named_only_when_it_may_be_the_cause() {
        #[track_caller]
        fn check(mode: &str, enforcement: &str, code: i32, output: &str, expected: Option<&str>) {
            let mut report = Report::<Excerpt>::default();
            report.info.mode = mode.to_owned().into();
            report.info.enforcement = enforcement.to_owned().into();
            report.status.state = State::Prompt { exit_code: Some(code) };
            report.content.tail = output.to_owned();
            let explanation = explain(&report);
            assert_eq!(explanation.as_deref().and_then(|it| it.split([':', ',']).next()), expected);
        }
        let (mount, rule) = ("mkdir: x: Read-only file system", "touch: x: Permission denied");
        let denied = Some("mode workspace-write denied a write");
        let maybe = Some("mode read-only may have denied a write");
        check("workspace-write", "full", 1, mount, denied);
        check("workspace-write", "full", 1, "Error: EROFS: cannot open", denied);
        check("read-only", "full", 0, mount, maybe);
        check("read-only", "full", 0, "OSError: [Errno 30] Read-only file system: 'x'", maybe);
        check("read-only", "full", 0, "Mount a read-only file system.", None);
        check("read-only", "partial", 0, rule, None);
        check("workspace-write", "full", 1, rule, None);
        check("workspace-write", "full", 1, "mkdir: x: No such file or directory", None);
        check("danger-full-access", "full", 1, mount, None);
        check("read-only", "partial", 1, rule, maybe);
        check("read-only", "partial", 243, "npm error code EACCES", maybe);
        check("read-only", "partial", 1, "Access to the path '/x' is denied.", maybe);
        check("read-only", "partial", 255, "git@host: Permission denied (publickey).", None);
        check("read-only", "partial", 255, "Permission denied, please try again.", None);
        check(
            "read-only",
            "full",
            1,
            "sudo: The \"no new privileges\" flag is set",
            Some("sudo does not work in mode read-only"),
        );
    }
}
