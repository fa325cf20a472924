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

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::Value;
use termhost_command::report::{self, Format};
use termhost_os::Executor;

use self::conversation::Conversation;
pub use self::line::{Args, without_agent_flags};
use self::line::{Job, Plan};
use self::memory::Memory;
use self::model::{Key, Model};
use self::screen::Screen;
use self::spend::Spend;
use self::stop::Stop;
use self::toolbox::Toolbox;

/// `write_starter` does what `--init` asks.
pub fn run(args: Args, write_starter: fn(&Path, Format) -> Result<Value>) -> ExitCode {
    let started = Key::take().and_then(|key| match args.job()? {
        Job::Init(folder, format) => Ok(format.finish(write_starter(&folder, format))),
        Job::Talk(plan) => talk(*plan, key),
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
    let (memory, format) = (Memory::new(agent.instructions), options.format);
    Ok(match request {
        Some(request) => {
            let screen = Screen::for_one_request(model.key(), format);
            let conversation = Conversation { model: &model, toolbox, memory, spend, screen };
            executor.block_on(answer_once(conversation, request, &stop))
        }
        None => {
            report::note(&format!("{} on {name}. /help lists the commands.", agent.name));
            let executor = &executor;
            let outcome = prompt::serve(move |prompt| {
                let screen = Screen::live(model.key());
                let conversation = Conversation { model: &model, toolbox, memory, spend, screen };
                executor.block_on(interactive::converse(conversation, prompt, &stop))
            });
            format.finish(outcome.map(Into::into))
        }
    })
}

async fn answer_once(mut conversation: Conversation<'_>, request: String, stop: &Stop) -> ExitCode {
    let outcome = conversation.turn(request, stop).await;
    // First, so that a slow reader of the answer keeps no terminal alive.
    conversation.toolbox.shut_down().await;
    conversation.screen.report(outcome, conversation.spend.of_turn())
}
