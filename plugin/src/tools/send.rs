//! `terminal_send`.

use termhost_guest_sdk::terminal::{self, Guard, Input};
use termhost_guest_sdk::{Output, Result, arguments, tool};

use super::{Until, given, wait};
use crate::advice::advise_send;
use crate::budget::Budget;
use crate::fields::Fields;
use crate::fit::fit;
use crate::status;

/// Run a command in a terminal, or answer the program running there. Returns the new output as
/// soon as the command finishes (with its exit code), asks for input, goes idle or matches waitFor,
/// so never sleep or poll. On timeout it keeps running: wait again with terminal_read.
#[tool(title = "Send to terminal", preview = preview)]
pub fn terminal_send(arguments: Arguments) -> Result<Output> {
    let Resize { rows, cols } = arguments.resize.unwrap_or_default();
    let input = Input {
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
    };
    let wait = wait(arguments.wait_for, arguments.until, arguments.timeout_ms);
    let budget = Budget::of_call();
    let report = terminal::send(&arguments.session_id, &input, &wait, Some(budget.bytes))
        .map_err(advise_send)?;
    let typed = input.text.is_some() || !input.keys.is_empty() || input.submit == Some(true);
    let describe = if typed { status::after_output } else { status::after_waiting };
    let fitted = fit(&report.content, &report.findings, &describe(&report, Some(&wait)), budget);
    Ok(Output::new(fitted.text)
        .field("kind", "foreground")
        .field("viewport", fitted.output)
        .field("truncated", fitted.truncated)
        .with_status("sessionStatus", &report.status))
}

/// Shows text with its real lines and quotes, which JSON makes hard to read.
fn preview(Arguments { session_id, text, keys, submit, .. }: Arguments) -> String {
    let enter = (submit == Some(true)).then(|| "Enter".to_owned());
    let keys = Vec::from_iter(keys.into_iter().flatten().chain(enter)).join(", ");
    match (given(text), keys.as_str()) {
        (Some(text), "") => format!("Type in {session_id}:\n{text}"),
        (Some(text), _) => format!("Type in {session_id}, then press {keys}:\n{text}"),
        (None, "") => format!("Send no text to {session_id}."),
        (None, _) => format!("Press {keys} in {session_id}."),
    }
}

#[arguments]
pub struct Arguments {
    /// The terminal's id or name.
    session_id: String,
    /// A command (any number of lines), or input for the running program.
    #[main]
    text: Option<String>,
    /// Pressed after the text, such as Enter, Escape, Up, Tab, Ctrl-C or q.
    keys: Option<Vec<String>>,
    /// Press Enter last. Default true, but false with keys.
    submit: Option<bool>,
    /// Type nothing unless the terminal is in this state. hidden is a password prompt.
    only_if: Option<OnlyIf>,
    /// Paste the text instead of typing it. Default: only indented blocks.
    paste: Option<bool>,
    /// Regex: return when new output matches, such as a server's ready line.
    wait_for: Option<String>,
    /// Keep waiting through idle spells.
    until: Option<Until>,
    /// Default 30000.
    timeout_ms: Option<u64>,
    /// Cut the middle out of a longer result. Default 30000.
    #[schemars(range(min = 32))]
    #[expect(dead_code, reason = "the host makes it the call's budget")]
    max_bytes: Option<u64>,
    /// Resize the screen first.
    resize: Option<Resize>,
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
