//! `termhost chat`: an agent that has the tools, and thinks with an OpenAI-compatible server.
//!
//! `line` reads the command line and the `agent`. A `conversation` passes between the
//! `model` and the `toolbox`, shows itself on the `screen`, and keeps its `memory` and
//! `spend`. A person holds an `interactive` one at the `prompt`.

mod agent;
mod command;
mod conversation;
mod interactive;
mod line;
mod memory;
mod model;
mod options;
mod prompt;
mod screen;
mod spend;
mod stop;
mod toolbox;

use std::env;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::Value;
use termhost_command::report::{self, Format};
use termhost_os::Executor;

use self::conversation::Conversation;
pub use self::line::{Args, without_agent_flags};
use self::line::{Init, Plan};
use self::memory::Memory;
use self::model::{Key, Model};
use self::screen::Screen;
use self::spend::Spend;
use self::stop::Stop;
use self::toolbox::Toolbox;

/// `write_starter` does what `--init` asks.
pub fn run(args: Args, write_starter: fn(&Path, Format) -> Result<Value>) -> ExitCode {
    let words = Vec::from_iter(env::args_os().skip(2));
    let started = Key::take().and_then(|key| match args.init {
        Some(_) => {
            let Init { init, format } = Init::try_parse_from(words)?;
            Ok(format.finish(write_starter(&init, format)))
        }
        None => talk(Plan::new(args, words)?, key),
    });
    started.unwrap_or_else(report::reject)
}

/// Fails only while nothing has run.
fn talk(Plan { options, agent, request }: Plan, key: Key) -> Result<ExitCode> {
    let mut names = [&options.model, &agent.model].into_iter().flatten().map(|name| name.trim());
    let name = names.find(|name| !name.is_empty()).map(str::to_owned);
    let name = name.context("no model is named; pass --model or set TERMHOST_MODEL")?;
    let fields = [&agent.request_fields[..], &options.request_fields].concat();
    let model = Model::from_environment(&name, fields, key)?;
    let spend = Spend::new(options.prices()?, options.max_steps, options.max_cost);

    let executor = Executor::with_worker()?;
    let toolbox = executor.block_on(Toolbox::start(&options.settings, &agent))?;
    let stop = Stop::catch(executor.handle(), request.is_some()).context("cannot catch signals")?;
    let key = Arc::clone(&model.key);
    let screen = Screen::new(Arc::clone(&key), options.format, request.is_none());
    let memory = Memory::new(agent.instructions);
    let mut chat = Conversation { model, toolbox, memory, spend, screen };
    let Some(request) = request else {
        report::note(&format!("{} on {name}. /help lists the commands.", agent.name));
        return Ok(report::finish(prompt::serve(&key, |prompt| {
            let outcome = executor.block_on(interactive::converse(&mut chat, prompt, &stop));
            executor.block_on(chat.toolbox.shut_down());
            outcome
        })));
    };
    let outcome = executor.block_on(chat.turn(request, &stop));
    // First, so that a slow reader of the answer keeps no terminal alive.
    executor.block_on(chat.toolbox.shut_down());
    Ok(chat.screen.report(outcome, chat.spend.turn))
}
