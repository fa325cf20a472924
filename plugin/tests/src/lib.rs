//! Runs a project's tests for an agent, and shows it the failures without the passes.

mod failure;
mod runner;

use std::time::Duration;

use termhost_guest_sdk::terminal::{self, Input, Open, State, Wait};
use termhost_guest_sdk::{Output, Result, arguments, files, host, json, plugin, tool};

use crate::failure::Findings;
use crate::runner::Runner;

const LOG_BYTES: usize = 8 << 20;
const MAX_SHOWN: usize = 20;
const LAST_LINES: usize = 30;

plugin!(tests_run);

#[arguments]
struct Run {
    /// Further arguments for the runner, such as a file, a test's name or `-k login`. Quotes work
    /// as in a shell, but nothing is expanded.
    #[main]
    args: Option<String>,
    /// The project's folder, from the workspace.
    cwd: Option<String>,
    /// By default, the one that the project's files point to.
    runner: Option<Runner>,
    /// When to end a run that has not finished. The default is 600000.
    timeout_ms: Option<u64>,
}

/// Run the project's tests with cargo, go, pytest, Vitest or Jest. Returns only the failures, each
/// with its file, line and cause.
#[tool(title = "Run the tests")]
fn tests_run(Run { args, cwd, runner, timeout_ms }: Run) -> Result<Output> {
    let opened = terminal::open(&Open { cwd, ..Open::default() })?;
    let (id, folder) = (opened.info.id, opened.status.cwd);
    let runner = runner.or(host::setting("runner")?).map_or_else(|| Runner::detect(&folder), Ok)?;
    // Calls may run at once, and no two terminals have one id.
    let report_file = format!("{}/{id}.json", files::scratch_folder()?);
    let command = runner.command(&folder, &args.unwrap_or_default(), &report_file);
    let timeout = Duration::from_millis(timeout_ms.filter(|&ms| ms > 0).unwrap_or(600_000));
    let wait = Wait { timeout: Some(timeout), ..Wait::until_done() };
    let ran = terminal::send(&id, &Input::command(command), &wait, Some(LOG_BYTES))?;

    let log = ran.content.to_string();
    let report =
        files::read_to_string(&report_file).and_then(|it| files::remove(&report_file).map(|()| it));
    let Findings { mut failures, is_partial, totals, plain } =
        runner.read(&log, &report.unwrap_or_default(), &folder);
    let exit_code = ran.status.exit_code();
    let has_passed = exit_code == Some(0);
    failures.retain(|_| !has_passed);
    failures.iter_mut().for_each(|it| it.locate(&folder, &host::workspace()));

    let verdict = match (exit_code, &ran.status.state) {
        (Some(0), _) if totals == "0 passed, 0 failed" => "No tests ran.".to_owned(),
        (Some(0), _) => "The tests passed.".to_owned(),
        (Some(5), _) if matches!(runner, Runner::Pytest) => "No tests ran.".to_owned(),
        (Some(code), _) => format!("The tests failed, with exit code {code}."),
        (_, State::Input { .. }) => "The tests waited for input, and were ended.".to_owned(),
        _ => format!("The tests did not finish in {} ms, and were ended.", timeout.as_millis()),
    };
    let mut parts = vec![format!("{verdict} {totals}").trim_end().to_owned()];
    parts.extend(failures.iter().take(MAX_SHOWN).map(ToString::to_string));
    if failures.len() > MAX_SHOWN {
        parts.push(format!("And {} more failures.", failures.len() - MAX_SHOWN));
    }
    if !has_passed && (failures.is_empty() || is_partial || exit_code.is_none()) {
        let lines = Vec::from_iter(plain.as_ref().unwrap_or(&log).trim_end().lines());
        parts.push(format!(
            "The output ends:\n{}",
            lines[lines.len().saturating_sub(LAST_LINES)..].join("\n")
        ));
    }
    if !has_passed && ran.content.gap.is_some() {
        parts.push("The output was too long to search in full.".into());
    }
    let fields = failures.iter().take(1000).map(
        |it| json!({ "name": it.name, "file": it.file, "line": it.line, "message": it.message() }),
    );
    Ok(Output::new(parts.join("\n\n"))
        .field("passed", has_passed)
        .optional("exitCode", exit_code)
        .field("failures", Vec::from_iter(fields)))
}
