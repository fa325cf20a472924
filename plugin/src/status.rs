//! What a terminal is doing, and what to do next, in words.

use termhost_guest_sdk::terminal::{
    Awaiting, Control, Excerpt, Info, Job, Report, State, Status, Wait, WaitReason,
};

use crate::budget::clip;
use crate::denial;
use crate::note::Note;

/// The status that follows a command's new output.
pub fn after_output(report: &Report<Excerpt>, wait: Option<&Wait>) -> Note {
    let Report { status, findings, .. } = report;
    let own_jobs = status.jobs.iter().filter(|job| job.command_id == status.command_id);
    let dropped = findings.dropped_input.as_deref().map(|input| match input {
        "" => "the program left some input unread, which was dropped and has not run".to_owned(),
        _ => format!("the program left {input:?} unread, which was dropped and has not run"),
    });
    let state = describe(status)
        .then(jobs(own_jobs))
        .fact_if(dropped)
        .fact_if(denial::undone(&status.undone));
    let left = "a change of access took a new shell: earlier jobs remain, but fg, wait and %1 do not know them";
    let state = state.detail_if(status.left_jobs.then(|| left.to_owned()));
    around(state, report, wait).then(shortcomings(status)).detail_if(denial::explain(report))
}

/// What a new terminal has had to go without.
pub fn shortcomings(status: &Status) -> Note {
    let profile = status.profile_failure.as_deref().map(|cause| {
        let cause = clip(cause, 200);
        format!("the user's profile was not read, so their tools may be missing: {cause}")
    });
    let outdated = "the only Bash here is 3.2, which has no declare -A or mapfile, and fails on an \
        apostrophe in a here-document inside $( ): terminal_open with type \"zsh\" avoids that";
    Note::default().fact_if(profile).fact_if(status.outdated_shell.then_some(outdated))
}

/// Whether the latest command is not over, or has left a job.
pub fn leaves_work(status: &Status) -> bool {
    !matches!(status.state, State::Prompt { .. })
        || status.jobs.iter().any(|job| job.command_id == status.command_id)
}

/// The first few of these background jobs.
pub fn jobs<'a>(jobs: impl IntoIterator<Item = &'a Job>) -> Note {
    const SHOWN: usize = 5;
    let mut jobs = jobs.into_iter();
    let note = jobs.by_ref().take(SHOWN).fold(Note::default(), |note, job| {
        let command = clip(&Vec::from_iter(job.command.split_whitespace()).join(" "), 60);
        let doing = listening(&job.ports).unwrap_or_else(|| "is running".to_owned());
        note.fact_if(Some(format!("background job {} ({command}) {doing}", job.pid)))
    });
    note.fact_if(
        Some(jobs.count()).filter(|&more| more > 0).map(|more| format!("{more} more jobs")),
    )
}

/// The status that goes with the history or the screen, which gives no advice.
pub fn beside_view<T>(report: &Report<T>, wait: Option<&Wait>) -> Note {
    around(describe(&report.status).brief(), report, wait)
}

/// `state`, with all that did not go as the caller may think.
fn around<T>(state: Note, report: &Report<T>, wait: Option<&Wait>) -> Note {
    let has_pattern = wait.is_some_and(|wait| wait.pattern.is_some());
    let note = match report.status.wait_reason {
        Some(WaitReason::Pattern) => Note::default().detail("waitFor matched").then(state),
        Some(WaitReason::Timeout) if has_pattern => {
            Note::new("waitFor did not match in time").then(state)
        }
        // An exit code must be the last to go for want of room.
        _ => state.fact_if(has_pattern.then_some("waitFor did not match")),
    };
    let not_utf8 = "bytes that are not UTF-8 show as \u{fffd}";
    note.fact_if(shortened(&report.status)).fact_if(report.findings.not_utf8.then_some(not_utf8))
}

/// Says so if the host's limit ended the wait.
pub fn shortened(status: &Status) -> Option<String> {
    let limit = status.wait_limit?.as_millis();
    Some(format!("the host shortened the wait to its limit of {limit} ms"))
}

/// The status of a call that typed nothing, where a bare exit code would pass for a new one.
pub fn after_waiting(report: &Report<Excerpt>, wait: Option<&Wait>) -> Note {
    let note = after_output(report, wait);
    if report.content == Excerpt::default() && report.findings.background.is_none() {
        Note::new("no new output").then(note)
    } else {
        note
    }
}

/// What a terminal is doing, and what to do next.
pub fn describe(status: &Status) -> Note {
    let held = match status.control {
        Some(Control::Secret) => Note::new("a person has control, and is typing a secret"),
        // The advice for the state is to type, which would be refused.
        Some(Control::Person) => Note::new("a person has control").then(activity(status).brief()),
        _ => return activity(status),
    };
    held.detail("leave the terminal alone, or wait for it with terminal_handover")
}

fn activity(status: &Status) -> Note {
    let note = match &status.state {
        State::Prompt { exit_code: Some(code) } => Note::new(format!("exit code: {code}")),
        State::Prompt { exit_code: None } => Note::new("at the prompt"),
        State::Input { awaiting, guessed } => waiting(status, awaiting, *guessed),
        State::Exited { exit_code, signal } => Note::new(match (exit_code, signal) {
            (_, Some(signal)) => format!("the shell was ended by {signal}"),
            (Some(code), None) => format!("the shell exited with code {code}"),
            (None, None) => "the shell exited".to_owned(),
        })
        .detail("open a new terminal to go on"),
        _ => running(status),
    };
    let draft = status.draft.as_deref().map(|draft| {
        let draft = clip(draft, 60);
        format!("{draft:?} is typed but not submitted: press Enter to run it, or Ctrl-C to drop it")
    });
    let unsent = Some(status.unsent_bytes).filter(|&bytes| bytes > 0).map(|bytes| {
        format!("{bytes} bytes are queued until the program reads them: do not send them again")
    });
    let unread = status.unread_input.then(|| {
        Note::new(format!("what was typed has not run, as {} has not read it", program(status)))
            .detail("it waits its turn, and Ctrl-C drops it")
    });
    let lost = status.lost.as_deref().map(|via| {
        format!("{via} has ended or lost its connection, so this is the shell outside it again")
    });
    let is_at_prompt = matches!(status.state, State::Prompt { .. });
    let via = status.via.as_deref().filter(|_| is_at_prompt).map(|via| format!("via {via}"));
    let note = note.fact_if(via).fact_if(lost);
    note.then(unread.unwrap_or_default()).detail_if(draft).detail_if(unsent)
}

fn waiting(status: &Status, awaiting: &Awaiting, guessed: bool) -> Note {
    let program = program(status);
    let is = if guessed { "seems to be" } else { "is" };
    match (awaiting, serving(status)) {
        (Awaiting::Continuation, _) => Note::new("waiting for the rest of the command")
            .detail("a quote, block or here-document is open: send the rest, or press Ctrl-C"),
        (Awaiting::Hidden, _) => Note::new(format!("{program} {is} waiting for a password"))
            .detail(match status.control {
                Some(_) => "let the user type it: call terminal_handover with secret true",
                None => "send it with onlyIf \"hidden\", or ask the user",
            }),
        _ if status.full_screen => Note::new(format!("{program} {is} waiting for keys"))
            .detail("it is full-screen: send keys, or text with submit false"),
        (_, Some(serving)) => Note::new(format!("{serving}, and {is} open to input")).detail(SERVE),
        (_, None) if guessed => Note::new(format!("{program} {is} waiting for input"))
            .detail("answer with terminal_send, or wait with terminal_read"),
        (_, None) => Note::new(format!("{program} {is} waiting for input")),
    }
}

/// A test runner may listen too, and nothing tells it from a server.
const SERVE: &str = "if it is a server, go on: a command with no sessionId runs beside it; \
    if it should end, wait with terminal_read until \"done\"";

fn running(status: &Status) -> Note {
    if let Some(serving) = serving(status) {
        return Note::new(serving).detail(SERVE);
    }
    if status.full_screen {
        let note = Note::new(format!("{} is still running", program(status)));
        return note.detail("it is full-screen: this is its screen, and Ctrl-C may end it");
    }
    let quiet = status.quiet.as_secs();
    Note::new(format!("{} is still running", program(status)))
        .detail_if(match status.wait_reason {
            Some(WaitReason::InferredIdle) => Some(format!("idle for {quiet} s")),
            _ => (quiet >= 3).then(|| format!("no output for {quiet} s")),
        })
        .detail("wait with terminal_read until \"done\", or stop it with terminal_signal")
}

fn serving(status: &Status) -> Option<String> {
    Some(format!("{} {}", program(status), listening(&status.ports)?))
}

fn listening(ports: &[u16]) -> Option<String> {
    let plural = if ports.len() > 1 { "s" } else { "" };
    Some(format!("is listening on port{plural} {}", listed(ports)?))
}

fn program(status: &Status) -> &str {
    status.program.as_deref().unwrap_or("the command")
}

/// The first few of `numbers`, if there are any.
pub fn listed(numbers: &[u16]) -> Option<String> {
    let list = Vec::from_iter(numbers.iter().map(u16::to_string)).join(", ");
    (!list.is_empty()).then(|| clip(&list, 80))
}

/// A terminal's id, and its name if it has one.
pub fn label(info: &Info) -> String {
    match &info.name {
        Some(name) => format!("{} ({name})", info.id),
        None => info.id.clone(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn each_state_says_what_to_do_next() {
        #[track_caller]
        fn check(state: State, edit: fn(&mut Status), start: &str) {
            let mut status = Status::default();
            (status.state, status.program) = (state, Some("node".into()));
            edit(&mut status);
            let line = describe(&status).within(usize::MAX);
            assert!(line.starts_with(start), "{line}");
        }
        let input = |awaiting, guessed| State::Input { awaiting, guessed };
        let text = || input(Awaiting::Text, false);
        check(State::Prompt { exit_code: Some(3) }, |_| {}, "[exit code: 3]");
        check(
            State::Prompt { exit_code: None },
            |it| it.draft = Some("ls".into()),
            "[at the prompt; \"ls\" is typed but not submitted: press Enter",
        );
        check(text(), |_| {}, "[node is waiting for input]");
        check(text(), |it| it.full_screen = true, "[node is waiting for keys; it is full-screen");
        check(text(), |it| it.ports = vec![80], "[node is listening on port 80, and is open to");
        check(text(), |it| it.unsent_bytes = 9, "[node is waiting for input; 9 bytes are queued");
        check(input(Awaiting::Text, true), |_| {}, "[node seems to be waiting for input; answer");
        check(input(Awaiting::Hidden, false), |_| {}, "[node is waiting for a password; send it");
        check(
            input(Awaiting::Hidden, false),
            |it| it.control = Some(Control::Agent),
            "[node is waiting for a password; let the user type it: call terminal_handover",
        );
        check(
            input(Awaiting::Hidden, false),
            |it| it.control = Some(Control::Person),
            "[a person has control; node is waiting for a password; leave the terminal alone",
        );
        check(
            text(),
            |it| it.control = Some(Control::Secret),
            "[a person has control, and is typing a secret; leave the terminal alone",
        );
        check(input(Awaiting::Continuation, false), |_| {}, "[waiting for the rest of the command");
        check(State::Running, |_| {}, "[node is still running; wait with terminal_read");
        check(State::Running, |it| it.ports = vec![1, 2], "[node is listening on ports 1, 2; if");
        check(
            State::Running,
            |it| (it.wait_reason, it.quiet) = (Some(WaitReason::InferredIdle), Duration::new(3, 0)),
            "[node is still running; idle for 3 s; wait",
        );
        check(
            State::Exited { exit_code: None, signal: Some("SIGKILL".into()) },
            |_| {},
            "[the shell was ended by SIGKILL; open a new terminal",
        );
    }

    #[test]
    fn a_wait_for_a_pattern_says_how_it_ended() {
        #[track_caller]
        fn check(wait: Wait, reason: WaitReason, start: &str) {
            let mut report = Report::<Excerpt>::default();
            report.status.wait_reason = Some(reason);
            let line = after_output(&report, Some(&wait)).within(usize::MAX);
            assert!(line.starts_with(start), "{line}");
        }
        check(Wait::pattern("up"), WaitReason::Pattern, "[waitFor matched; the command is still");
        check(Wait::pattern("up"), WaitReason::Timeout, "[waitFor did not match in time; the");
        check(Wait::default(), WaitReason::Timeout, "[the command is still running");
    }

    #[test]
    fn what_was_missed_or_replaced_follows_the_exit_code() {
        let mut report = Report::<()>::default();
        report.status.state = State::Prompt { exit_code: Some(1) };
        report.status.wait_reason = Some(WaitReason::StdinRead);
        report.findings.not_utf8 = true;
        assert_eq!(
            beside_view(&report, Some(&Wait::pattern("up"))).facts(),
            "exit code: 1; waitFor did not match; bytes that are not UTF-8 show as \u{fffd}"
        );
    }
}
