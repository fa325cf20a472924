//! `termhost call`: one call of any tool, through `serve` or on a host of its own.

mod backend;
mod line;

use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Command;
use serde_json::Map;
use termhost_os::{Executor, signals};
use termhost_protocol::Call;
use termhost_schema::{Tool, check_confirmed, no_tool};
use termhost_types::{Failure, Output, one_line, readable};

use self::backend::Backend;
pub use self::line::Args;
use self::line::Options;
use crate::input::{self, Parsed};
use crate::report::{self, Format};
use crate::settings::Settings;

/// How much of a tool's description the list of tools shows.
const SUMMARY_CHARS: usize = 120;

/// `command` is the one that gave `args`, for its help.
pub fn run(args: Args, command: Command) -> ExitCode {
    let answered = Executor::inline().and_then(|it| it.block_on(answer(&args, command)));
    answered.unwrap_or_else(|error| Format { json: args.mentions("--json") }.finish(Err(error)))
}

/// Fails only before the line can be read, while its format is a guess.
async fn answer(args: &Args, command: Command) -> Result<ExitCode> {
    let mut backend = Backend::find(args.mentions("--person")).await?;
    let tools = backend.tools().await?;
    let name = match args.tool() {
        Some(name) => name,
        None if args.help => return Ok(report::finish(help(command, &tools))),
        None => return Ok(report::reject(anyhow!("name the tool to call\n\n{}", list(&tools)))),
    };
    let line = match read_line(args, &name, &tools) {
        Ok(line) => line,
        Err(error) => return Ok(report::reject(error)),
    };
    let format = line.own.format;
    Ok(match call(backend, &name, line).await {
        Ok(Output { text, fields }) => {
            format.finish_with(Ok(fields.into()), &Map::from_iter([("text".into(), text.into())]))
        }
        Err(error) => format.finish(Err(error)),
    })
}

fn read_line(args: &Args, name: &str, tools: &[Tool]) -> Result<Parsed<Options>> {
    let tool = tools.iter().find(|tool| tool.name == name).ok_or_else(|| no_tool(name, tools))?;
    let command = Command::new(format!("termhost call {name}")).about(readable(&tool.description));
    let line = input::parse::<Options>(command, &args.line(), &tool.arguments)?;

    let confirmed = &line.own.settings.confirm;
    check_confirmed(confirmed, tools)?;
    // A plugin could otherwise do away with the question, by naming an argument `confirm`.
    ensure!(
        confirmed.iter().any(|it| it == name) || !args.mentions_confirming(name),
        "`--confirm {name}` would be read as an argument of the tool; put it before the tool's name"
    );
    Ok(line)
}

async fn call(backend: Backend, name: &str, line: Parsed<Options>) -> Result<Output> {
    let Parsed { own: Options { format, settings }, arguments, matches } = line;
    let backend = backend.adopt(&settings, Settings::flags_in(&matches)).await?;
    let signal = signals::stop().context("cannot catch signals")?;
    let stop = async {
        signal.await;
        Failure::new("interrupted", format!("a signal stopped the call of {name}"))
    };
    let (confirm, for_program) = (settings.confirm, format.json);
    let call = Call { tool: name.to_owned(), arguments: arguments.into(), confirm, for_program };
    let output = backend.call(call, stop).await?;
    if !output.text.is_empty() {
        format.say(output.text.strip_suffix('\n').unwrap_or(&output.text))?;
    }
    Ok(output)
}

/// Prints the help of `call`, with `tools` ahead of its examples.
fn help(call: Command, tools: &[Tool]) -> Result<()> {
    let examples = call.get_after_help().map(ToString::to_string).unwrap_or_default();
    let after = format!("{}\n\n{examples}", list(tools));
    let help = call.bin_name("termhost call").after_help(after).render_help();
    report::say(help.to_string().trim_end())
}

fn list(tools: &[Tool]) -> String {
    let width = tools.iter().map(|tool| tool.name.len()).max().unwrap_or_default();
    let rows = tools.iter().map(|Tool { name, description, .. }| {
        let description = one_line(description, SUMMARY_CHARS);
        let summary = description.split(". ").next().unwrap_or_default().trim_end_matches('.');
        format!("\n  {name:width$}  {summary}")
    });
    match String::from_iter(rows) {
        rows if rows.is_empty() => "There are no tools: every plugin is turned off.".to_owned(),
        rows => format!("Tools (`termhost call TOOL --help` shows one's flags):{rows}"),
    }
}
