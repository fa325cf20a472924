//! The `termhost` command: flags, and the crate that each command's work falls to.

// The futures of rmcp, a call and a guest nest deeper than the default allows.
#![recursion_limit = "256"]

mod help;
mod hosting;
mod line;
mod logging;
mod person;

use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use clap_complete::Shell;
use termhost_attach::events;
use termhost_command::call;
use termhost_command::report::{self, Format, finish, say};
use termhost_setup::{allow, doctor, install, plugin, skill, starter, uninstall};

use self::line::{Command, command};

fn main() -> ExitCode {
    // This binary is also each sandbox's warden, which must start with no other thread.
    termhost_terminal::run_helper();
    termhost_os::signals::survive_file_size_limit();

    let matches = command().try_get_matches_from(termhost_chat::without_agent_flags());
    let parsed = match matches.and_then(|it| Command::from_arg_matches(&it)) {
        Ok(parsed) => parsed,
        Err(error) => return report::reject(error.into()),
    };
    logging::init();
    match parsed {
        Command::Mcp(args) => finish(args.run()),
        Command::Call(args) => {
            call::run(args, command().find_subcommand("call").cloned().unwrap_or_default())
        }
        Command::Serve(args) => args.run(),
        Command::Chat(args) => termhost_chat::run(*args, starter::write),
        Command::Attach { name, whose } => {
            finish(whose.target().and_then(|it| termhost_attach::run(&it, name.as_deref(), say)))
        }
        Command::Ui(args) => finish(args.run()),
        Command::Events(whose) => finish(whose.target().and_then(|it| events::run(&it))),
        Command::Relay => finish(person::relay()),
        Command::Allow(args) => args.format.finish(allow::run(args)),
        Command::Install(args) => install::run(args),
        Command::Uninstall(args) => finish(uninstall::run(args)),
        Command::Skill(args) => args.format.finish(skill::run(args)),
        Command::Plugin(args) => args.format.finish(plugin::run(args)),
        Command::Doctor(args) => args.format.finish(doctor::run(args)),
        Command::Completions { shell } => finish(print_completions(shell)),
    }
}

fn print_completions(shell: Shell) -> Result<()> {
    // Written straight to a closed pipe, it would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "termhost", &mut script);
    Format::default().show(&String::from_utf8(script)?)
}
