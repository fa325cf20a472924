//! A termhost plugin. `cargo doc --open --package termhost-guest-sdk` shows what it can call.

use std::time::Duration;

use termhost_guest_sdk::terminal::{self, Input, Wait, WaitReason};
use termhost_guest_sdk::{Output, Result, arguments, plugin, tool};

#[arguments]
struct Run {
    /// The command line.
    #[main]
    command: String,
}

/// Run a command in a new terminal, and return its output and exit code.
#[tool]
fn new_plugin_run(run: Run) -> Result<Output> {
    // This returns once the command has finished, asks for input as a debugger does, or goes idle.
    let wait = Wait { timeout: Some(Duration::from_secs(600)), ..Wait::default() };
    let mut report = terminal::run(&Input::command(run.command), &wait, None)?;
    let mut text = report.content.to_string();
    if report.status.wait_reason == Some(WaitReason::InferredIdle) {
        // It may be waiting for a daemon.
        report = terminal::read_new(&report.info.id, Some(&Wait::until_done()), None)?;
        text += &report.content.to_string();
    }
    let exit_code = report.status.exit_code();
    let status = match exit_code {
        Some(code) => format!("exit code: {code}"),
        None => format!(
            "The command did not finish (state: {}), and was ended.",
            report.status.state.as_str()
        ),
    };
    Ok(Output::new(format!("{}\n{status}", text.trim_end())).optional("exitCode", exit_code))
}

plugin!(new_plugin_run);
