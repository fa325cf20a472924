//! `termhost call`: one call of any tool, through `serve` or on a host of its own.

mod alone;
mod backend;
mod line;

use std::process::ExitCode;

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::Command;
use serde_json::{Map, Value};
use termhost_os::{Executor, signals};
use termhost_protocol::Call;
use termhost_schema::{Tool, check_confirmed, no_tool};
use termhost_types::{Failure, Output, one_line, readable};

use self::backend::Backend;
pub use self::line::Args;
use self::line::Options;
use crate::input;
use crate::report::{self, Format};

/// How much of a tool's description the list of tools shows.
const SUMMARY_CHARS: usize = 120;

/// Why a call gave no result.
enum Stop {
    /// The command line is wrong, or asks for help. Nothing ran.
    Rejected(Error),
    Failed(Error),
}

/// `command` is the one that gave `args`, for its help.
pub fn run(args: Args, command: Command) -> ExitCode {
    // The words after the tool's name may change it, once they can be read.
    let mut format = args.first_format();
    let executor = Executor::inline().map_err(Stop::Failed);
    match executor.and_then(|it| it.block_on(call(&args, command, &mut format))) {
        Ok(Some(Output { text, fields })) => {
            format.finish_with(Ok(fields.into()), &Map::from_iter([("text".into(), text.into())]))
        }
        Ok(None) => ExitCode::SUCCESS,
        Err(Stop::Failed(error)) => format.finish(Err(error)),
        Err(Stop::Rejected(error)) => report::reject(error),
    }
}

/// Gives no result where the line asks only for help.
async fn call(args: &Args, command: Command, format: &mut Format) -> Result<Option<Output>, Stop> {
    let mut backend = Backend::find(args.mentions("--person")).await.map_err(Stop::Failed)?;
    let tools = backend.tools().await.map_err(Stop::Failed)?;
    let Some(name) = args.tool() else {
        return answer_without_tool(args, command, &tools, format).map(|()| None);
    };
    let (options, arguments) = read_line(args, &name, &tools).map_err(Stop::Rejected)?;
    *format = options.format;

    let (confirm, for_program) = (options.chosen.settings.confirmed().to_vec(), format.is_json());
    let call = Call { tool: name.clone(), arguments: arguments.into(), confirm, for_program };
    let backend = backend.adopt(options.chosen).await.map_err(Stop::Failed)?;
    let signal = signals::stop().context("cannot catch signals").map_err(Stop::Failed)?;
    let stop = async {
        signal.await;
        Failure::new("interrupted", format!("a signal stopped the call of {name}"))
    };
    let output = backend.call(call, stop).await.map_err(Stop::Failed)?;
    if !output.text.is_empty() {
        format.say(output.text.strip_suffix('\n').unwrap_or(&output.text)).map_err(Stop::Failed)?;
    }
    Ok(Some(output))
}

fn read_line(args: &Args, name: &str, tools: &[Tool]) -> Result<(Options, Map<String, Value>)> {
    let tool = tools.iter().find(|tool| tool.name == name);
    let tool = tool.ok_or_else(|| no_tool(name, tools))?;
    let command = Command::new(format!("termhost call {name}")).about(readable(&tool.description));
    let (options, arguments) = input::parse::<Options>(command, &args.line(), &tool.arguments)?;

    let confirmed = options.chosen.settings.confirmed();
    check_confirmed(confirmed, tools)?;
    // A plugin could otherwise do away with the question, by naming an argument `confirm`.
    ensure!(
        confirmed.iter().any(|it| it == name) || !args.mentions_confirming(name),
        "`--confirm {name}` would be read as an argument of the tool; put it before the tool's name"
    );
    Ok((options, arguments))
}

fn answer_without_tool(
    args: &Args,
    command: Command,
    tools: &[Tool],
    format: &mut Format,
) -> Result<(), Stop> {
    let list = list(tools);
    if !args.help {
        return Err(Stop::Rejected(anyhow!("name the tool to call\n\n{list}")));
    }
    *format = Format::default();
    format.say(&line::help(command, &list)).map_err(Stop::Failed)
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
