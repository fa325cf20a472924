//! The command line of `chat`, which an agent's file extends with flags of its own.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args as _, Parser};
use termhost_command::input::{self, Line};
use termhost_command::report::Format;
use termhost_os::files;

use super::agent::{Agent, Shipped};
use super::options::Options;

/// The command line of `termhost chat`.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// One request to answer; piped stdin can give it too. With neither, chat at the terminal
    #[arg(allow_negative_numbers = true)]
    words: Vec<String>,

    /// Be the agent that this file describes. Its own flags follow, and so does its --help
    #[arg(long, value_name = "FILE")]
    agent: Option<PathBuf>,

    /// Write a starter agent, with tests, into this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) init: Option<PathBuf>,

    #[command(flatten)]
    options: Options,
}

/// All that may stand beside `--init`. Conflicts would not do: a variable also sets one off.
#[derive(Parser)]
#[command(name = "termhost chat", no_binary_name = true)]
#[command(override_usage = "termhost chat --init <DIR> [--json]")]
pub struct Init {
    #[arg(long)]
    pub init: PathBuf,
    #[command(flatten)]
    pub format: Format,
}

pub struct Plan {
    pub options: Options,
    pub agent: Agent,
    /// `None` for a chat at the terminal.
    pub request: Option<String>,
}

impl Plan {
    /// Reads the agent's file and piped stdin. `args` came from `words`. Every error is a rejection.
    pub fn new(args: Args, words: Vec<OsString>) -> Result<Self> {
        let plan = match split_at_agent(&words) {
            Some((file, line)) => Self::shipped(Path::new(file), &line)?,
            None => Self::plain(args, words)?,
        };
        if plan.request.is_none() {
            const WAY_OUT: &str = "give one in words, or pipe it to stdin";
            ensure!(io::stdin().is_terminal(), "there is no request; {WAY_OUT}");
            ensure!(!plan.options.format.json, "--json needs a request; {WAY_OUT}");
        }
        Ok(plan)
    }

    fn plain(Args { words, options, .. }: Args, line: Vec<OsString>) -> Result<Self> {
        // Only the matches tell where each word stood.
        let command = Args::augment_args(clap::Command::new("chat")).no_binary_name(true);
        input::ensure_unbroken(&command.try_get_matches_from(line)?, "words")?;
        let text = if words.is_empty() { input::piped_text()? } else { Some(words.join(" ")) };
        let request = text.filter(|text| !text.trim().is_empty());
        Ok(Self { options, agent: Agent::assistant(), request })
    }

    fn shipped(file: &Path, line: &Line) -> Result<Self> {
        let Shipped { agent, description, form } = Shipped::read(&files::locate(file)?)?;
        let command = clap::Command::new(agent.name.clone()).about(description);
        let parsed = input::parse(command, line, &form.arguments)?;
        Ok(Self { options: parsed.own, agent, request: form.request(parsed.arguments) })
    }
}

/// The process's command line, less the flags around `chat --agent FILE`. What they mean
/// depends on the file, so [`crate::run`] parses them.
pub fn without_agent_flags() -> Vec<OsString> {
    let all = Vec::from_iter(env::args_os());
    if let [program, command, words @ ..] = &all[..]
        && command == "chat"
        && let Some((file, _)) = split_at_agent(words)
    {
        return vec![program.clone(), command.clone(), "--agent".into(), file.to_owned()];
    }
    all
}

fn split_at_agent(words: &[OsString]) -> Option<(&OsStr, Line)> {
    let mut flags = words.iter().take_while(|word| *word != "--").enumerate();
    let (file, start, end) =
        flags.find_map(|(index, word)| match word.to_str()?.strip_prefix("--agent")? {
            "" => Some((words.get(index + 1)?.as_os_str(), index, index + 2)),
            rest => Some((rest.strip_prefix('=')?.as_ref(), index, index + 1)),
        })?;
    Some((file, Line { before: words[..start].to_vec(), after: words[end..].to_vec() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_splits_at_the_agents_file() {
        #[track_caller]
        fn check(line: &str, expected: Option<[&str; 3]>) {
            let words = Vec::from_iter(line.split(' ').map(OsString::from));
            let join = |words: Vec<OsString>| words.join(OsStr::new(" "));
            let parts = split_at_agent(&words)
                .map(|(file, line)| [join(line.before), file.to_owned(), join(line.after)]);
            assert_eq!(parts, expected.map(|parts| parts.map(OsString::from)));
        }
        check("--json --agent a --days 3", Some(["--json", "a", "--days 3"]));
        check("--agent=a --agent b", Some(["", "a", "--agent b"]));
        check("--agents a", None);
        check("--json --agent", None);
        check("-- explain --agent a", None);
    }
}
