//! Tells when a command failed because of its mode, which the system's own errors do not say.

use termhost_guest_sdk::host::Mode;
use termhost_guest_sdk::json;
use termhost_guest_sdk::terminal::{Excerpt, Grant, GrantKind, Report, WorkspaceChange};

/// How programs word a write to a read-only mount.
const READ_ONLY: &[&str] = &["read-only file system", "read-only filesystem", "erofs:"];
/// What no grant helps with: how it is worded, what it is, and any other way to the goal.
const UNSUPPORTED: &[(&str, &str, &str)] = &[
    ("\"no new privileges\" flag", "sudo", ""),
    ("sudo must be owned by uid 0", "sudo", ""),
    ("sec_e_no_credentials", "HTTPS through Schannel", "for git, add -c http.sslBackend=openssl"),
    ("spawn eperm", "capturing a child's output in Node", "let the child inherit stdio"),
    ("create signal pipe, win32 error 5", "Git Bash", "use PowerShell"),
    ("createfilemapping s-1-5", "Git Bash", "use PowerShell"),
    ("[winerror 5]", "a private temporary folder of Python's", "make the folder with os.makedirs"),
];
const MAX_NAMED_FILES: usize = 3;

/// Names the mode, if the output shows a failure that the mode may have caused.
pub fn explain(Report { info, status, content, .. }: &Report<Excerpt>) -> Option<String> {
    // A nested shell may be on another machine.
    let mode = Some(&info.mode).filter(|_| status.via.is_none())?;
    // Whatever the output: a command may well succeed in the old folder.
    if let (Some(change), Mode::WorkspaceWrite, false) =
        (&status.workspace_change, mode, status.full_screen)
    {
        return Some(stale_workspace(change).to_owned());
    }
    let has_failed = status.exit_code().is_some_and(|code| code != 0);
    if let Some(grant) = &status.denied {
        return Some(denied(mode, grant));
    } else if !has_failed || *mode == Mode::FullAccess {
        return None;
    }
    let output = [&content.head, "\n", &content.tail].concat().to_ascii_lowercase();
    if let Some((_, what, other_way)) =
        UNSUPPORTED.iter().find(|(phrase, ..)| output.contains(phrase))
    {
        let other_way =
            if other_way.is_empty() { String::new() } else { format!("; or {other_way}") };
        return Some(format!(
            "{what} does not work in mode {mode}, which only the user can change{other_way}"
        ));
    }
    READ_ONLY.iter().any(|phrase| output.contains(phrase)).then(|| match mode {
        Mode::ReadOnly => denied_in_read_only(),
        _ => format!(
            "mode {mode} probably denied a write. If it is needed, send the command with its folder \
             in access.write and a justification, or the user can give that with termhost allow write"
        ),
    })
}

fn denied_in_read_only() -> String {
    "mode read-only probably denied a write: write in $TMPDIR, or ask the user for another mode"
        .into()
}

/// Says which start-up files have been put back as they were.
pub fn undone(files: &[String]) -> Option<String> {
    let grant = Grant { kind: GrantKind::Write, value: files.first()?.clone() };
    let named = files[..files.len().min(MAX_NAMED_FILES)].join(", ");
    let more = if files.len() > MAX_NAMED_FILES { " and more" } else { "" };
    Some(format!(
        "undid a change to {named}{more}, which programs outside the sandbox would act on. Tell \
         the user; a new file was moved into NAME.held beside it. {}",
        ways_to(&grant),
    ))
}

fn denied(mode: &Mode, grant: &Grant) -> String {
    let value = &grant.value;
    let what = match (&grant.kind, mode) {
        (GrantKind::Env, _) => {
            return format!("{value} is withheld as a secret. {}", ways_to(grant));
        }
        (GrantKind::Write, Mode::ReadOnly) => return denied_in_read_only(),
        (GrantKind::Write, _) => "a write to",
        (GrantKind::Read, _) => "reading",
        (GrantKind::Socket, _) => "the socket",
        _ => "the device",
    };
    format!("mode {mode} probably denied {what} {value}. {}", ways_to(grant))
}

fn ways_to(Grant { kind, value }: &Grant) -> String {
    let is_plain = value.chars().all(|it| it.is_alphanumeric() || "/._-+@:".contains(it));
    let word = if is_plain { value.clone() } else { format!("'{}'", value.replace('\'', r"'\''")) };
    format!(
        "If it is needed, send the command with access: {} and a justification, or the user can \
         run: termhost allow {kind} {word}",
        json!({ kind.as_str(): [value] }),
    )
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
        fn check(mode: &str, code: i32, output: &str, expected: Option<&str>) {
            let mut report = Report::<Excerpt>::default();
            report.info.mode = mode.to_owned().into();
            report.status.state = State::Prompt { exit_code: Some(code) };
            report.content.tail = output.to_owned();
            let explanation = explain(&report);
            assert_eq!(
                explanation.as_deref().and_then(|it| it.split([':', ',', '.']).next()),
                expected
            );
        }
        let write = Some("mode workspace-write probably denied a write");
        check("workspace-write", 1, "Error: EROFS: cannot open", write);
        check("workspace-write", 0, "Mount a read-only file system.", None);
        check("workspace-write", 255, "git@host: Permission denied (publickey).", None);
        check("danger-full-access", 1, "mkdir: x: Read-only file system", None);
        let (sudo, git) =
            ("sudo: The \"no new privileges\" flag is set", "schannel: SEC_E_NO_CREDENTIALS");
        check("read-only", 1, sudo, Some("sudo does not work in mode read-only"));
        check(
            "read-only",
            128,
            git,
            Some("HTTPS through Schannel does not work in mode read-only"),
        );
    }

    #[test]
    fn a_path_stays_one_word_in_the_line_for_the_user() {
        let ways = ways_to(&Grant { kind: GrantKind::Read, value: "/a b/it's $(x)".into() });
        assert!(ways.contains(r#"{"read":["/a b/it's $(x)"]}"#), "{ways}");
        assert!(ways.ends_with(r"termhost allow read '/a b/it'\''s $(x)'"), "{ways}");
    }
}
