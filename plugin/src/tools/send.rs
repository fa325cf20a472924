//! `terminal_send`.

use std::collections::BTreeMap;

use termhost_guest_sdk::terminal::{self, Grant, Guard, Input};
use termhost_guest_sdk::{Code, Output, Result, arguments, tool};

use super::{Until, given, wait};
use crate::advice::advise_send;
use crate::budget::Budget;
use crate::fields::Fields;
use crate::fit::{digest, fit};
use crate::status;

/// Run a shell command, or type to a running program. Returns the output as soon as the command
/// ends (with its exit code), asks for input, goes idle or matches waitFor: never sleep or poll.
/// With command alone, no terminal need be open; folder, variables and functions carry over, exit
/// and set -e end only that command, and a new terminal steps in while the last is busy. A sandbox
/// may limit writes to the workspace and /tmp. On timeout it keeps running: wait with terminal_read.
#[tool(title = "Send to terminal", preview = preview)]
pub fn terminal_send(arguments: Arguments) -> Result<Output> {
    let Resize { rows, cols } = arguments.resize.unwrap_or_default();
    let input = Input {
        command: given(arguments.command),
        text: arguments.text,
        keys: arguments.keys.unwrap_or_default(),
        submit: arguments.submit,
        only_if: arguments.only_if.map(|state| match state {
            OnlyIf::Prompt => Guard::Prompt,
            OnlyIf::Input => Guard::Input,
            OnlyIf::Hidden => Guard::Hidden,
        }),
        paste: arguments.paste,
        rows,
        cols,
        access: arguments.access.into_iter().flatten().flat_map(grants).collect(),
        justification: given(arguments.justification),
    };
    let wait = wait(arguments.wait_for, arguments.until, arguments.timeout_ms);
    let budget = Budget::of_call();
    let session = given(arguments.session_id);
    let report = match (&session, &input.command) {
        (Some(session), _) => terminal::send(session, &input, &wait, Some(budget.bytes)),
        (None, Some(_)) => terminal::run(&input, &wait, Some(budget.bytes)),
        (None, None) => Err(Code::InvalidArgument.because(
            "give command to run one, or sessionId to type text or keys in that terminal",
        )),
    };
    let report = report.map_err(|error| advise_send(error, input.command.is_some()))?;

    let has_keys = !input.keys.is_empty() || input.submit == Some(true);
    let typed = input.command.is_some() || input.text.is_some() || has_keys;
    let describe = if typed { status::after_output } else { status::after_waiting };
    let note = describe(&report, Some(&wait));
    let output = digest(&report, budget);
    let mut fitted = fit(&output, &report.findings, &note, budget);
    if session.is_none() && (fitted.truncated || status::leaves_work(&report.status)) {
        let note = note.naming(&report.info);
        fitted = fit(&output, &report.findings, &note, budget);
    }
    Ok(Output::new(fitted.text)
        .field("kind", "foreground")
        .field("sessionId", report.info.id.as_str())
        .optional("commandId", report.status.command_id)
        .field("viewport", fitted.output)
        .optional("background", fitted.background)
        .field("truncated", fitted.truncated)
        .with_status("sessionStatus", &report.status))
}

fn grants((kind, values): (String, Vec<String>)) -> impl Iterator<Item = Grant> {
    let values = values.into_iter().filter(|value| !value.is_empty());
    values.map(move |value| Grant { kind: kind.clone().into(), value })
}

/// Shows text with its real lines and quotes, which JSON makes hard to read.
fn preview(Arguments { session_id, command, text, keys, submit, .. }: Arguments) -> String {
    let session = given(session_id).unwrap_or_else(|| "the current terminal".to_owned());
    let enter = (submit == Some(true)).then(|| "Enter".to_owned());
    let keys = Vec::from_iter(keys.into_iter().flatten().chain(enter)).join(", ");
    match (given(command), given(text), keys.as_str()) {
        (Some(command), ..) => format!("Run in {session}:\n{command}"),
        (None, Some(text), "") => format!("Type in {session}:\n{text}"),
        (None, Some(text), _) => format!("Type in {session}, then press {keys}:\n{text}"),
        (None, None, "") => format!("Send no text to {session}."),
        (None, None, _) => format!("Press {keys} in {session}."),
    }
}

#[arguments]
pub struct Arguments {
    /// Run at the shell's prompt, as a script of any length; with sessionId also inside ssh or
    /// docker exec. Never typed into a program.
    #[schemars(extend("x-replaces-main" = true))]
    command: Option<String>,
    /// The terminal's id or name. Needed for text and keys.
    session_id: Option<String>,
    /// Input for the running program.
    #[main]
    text: Option<String>,
    /// Pressed after the text, such as Enter, Escape, Up, Tab, Ctrl-C or q.
    keys: Option<Vec<String>>,
    /// Press Enter last. Default true, but false with keys.
    submit: Option<bool>,
    /// Type nothing unless the terminal is in this state. Give hidden for any password.
    only_if: Option<OnlyIf>,
    /// Paste the text instead of typing it. Default: only indented blocks.
    paste: Option<bool>,
    /// Regex: return when new output matches, such as a server's ready line.
    wait_for: Option<String>,
    /// Keep waiting through silence or an open port: for builds and tests.
    until: Option<Until>,
    /// Default 30000; the host may cut it to 55000. 0 starts the command and returns at once.
    timeout_ms: Option<u64>,
    /// A longer result loses its middle, but for error lines. Default 30000.
    #[schemars(range(min = 32))]
    #[expect(dead_code, reason = "the host makes it the call's budget")]
    max_bytes: Option<u64>,
    /// Resize the screen first.
    resize: Option<Resize>,
    /// After a denial, ask the user for more. Keys: write, read, socket, device, env.
    access: Option<BTreeMap<String, Vec<String>>>,
    /// Why the command needs access.
    justification: Option<String>,
}

#[arguments]
enum OnlyIf {
    Prompt,
    Input,
    Hidden,
}

#[arguments]
#[derive(Default)]
struct Resize {
    #[schemars(range(min = 1))]
    rows: Option<u32>,
    #[schemars(range(min = 2))]
    cols: Option<u32>,
}
