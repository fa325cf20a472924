//! The commands.

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use termhost_command::call;
use termhost_setup::{allow, doctor, install, plugin, skill, uninstall};

use crate::{help, hosting, person};

/// Persistent, confined terminals for coding agents.
#[derive(Parser)]
#[command(version)]
pub enum Command {
    /// Serve the tools over MCP on stdin and stdout
    Mcp(hosting::Mcp),
    /// Run one tool, with flags from its schema
    Call(call::Args),
    /// Keep this folder's terminals alive between calls, until stopped
    Serve(hosting::Serve),
    /// Talk to an agent that has the tools, on any OpenAI-compatible server
    Chat(Box<termhost_chat::Args>),
    /// Watch a terminal, take it over and answer questions, where a server has --person
    Attach {
        /// A terminal's name or id. Without one, choose from a list
        name: Option<String>,
        #[command(flatten)]
        whose: person::Whose,
    },
    /// Show every terminal on a web page, where a server has --person
    Ui(person::Ui),
    /// Print what happens in the terminals as JSON lines, where a server has --person
    Events(person::Whose),
    /// The far end of --host
    #[command(hide = true)]
    Relay,
    /// Give terminals in this workspace access beyond their mode, or take it back
    Allow(allow::Args),
    /// Add termhost to an agent
    Install(install::Args),
    /// Remove termhost from agents
    Uninstall(uninstall::Args),
    /// Teach agents when to use a terminal, and how to recover one
    Skill(skill::Args),
    /// Add, list, turn off and write plugins
    Plugin(plugin::Args),
    /// Check the shells, the sandbox, the plugins and the agents, and show how to fix them
    Doctor(doctor::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell that will load it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

pub fn command() -> clap::Command {
    help::with_examples(Command::command(), "")
}

#[cfg(test)]
mod tests {
    use clap::error::ErrorKind;

    use super::*;

    #[test]
    fn every_command_has_examples() {
        fn check(command: &clap::Command) {
            assert!(command.get_after_help().is_some(), "{command} has no example");
            command.get_subcommands().for_each(check);
        }
        check(&command());
    }

    #[test]
    fn every_example_parses() {
        for example in help::EXAMPLES.iter().flat_map(|(_, examples)| *examples) {
            let words = example.split(' ').take_while(|word| *word != ">");
            let parsed = command().try_get_matches_from(["termhost"].into_iter().chain(words));
            if let Err(error) = parsed {
                // The folders that examples name are not here.
                assert_eq!(error.kind(), ErrorKind::ValueValidation, "{example}: {error}");
            }
        }
    }
}
