//! The command line of `termhost call`.
//!
//! What follows the tool's name cannot be read before its schema is known. So [`Args`] only finds
//! the name, and [`crate::input`] then reads the whole line into [`Options`].

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{ArgMatches, Command, FromArgMatches};

use crate::input::{Line, Whole};
use crate::report::Format;
use crate::settings::Settings;

/// The line as far as it can be read without a schema.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// The tool's name, and then its flags and words
    #[arg(value_name = "TOOL", trailing_var_arg = true)]
    words: Vec<OsString>,

    // These are here for help and completion, and to be told from the tool's name.
    #[command(flatten)]
    _whole: Whole,
    #[command(flatten)]
    _options: Options,

    /// Print help, and list the tools
    #[arg(short, long)]
    pub(super) help: bool,
}

impl Args {
    pub(super) fn tool(&self) -> Option<String> {
        self.words.first().map(|name| name.to_string_lossy().into_owned())
    }

    pub(super) fn line(&self) -> Line {
        // Two words are `termhost call`.
        let mut before = Vec::from_iter(std::env::args_os().skip(2));
        before.truncate(before.len().saturating_sub(self.words.len()));
        before.pop_if(|word| word == "--");
        Line { before, after: self.words.iter().skip(1).cloned().collect() }
    }

    /// Whether `flag` seems to be on the line. Only the tool's schema can tell for certain.
    pub(super) fn mentions(&self, flag: &str) -> bool {
        self.possible_flags().iter().any(|word| word == flag)
    }

    /// Whether `--confirm TOOL` seems to be on the line.
    pub(super) fn mentions_confirming(&self, tool: &str) -> bool {
        self.mentions(&format!("--confirm={tool}"))
            || self.possible_flags().windows(2).any(|pair| pair == ["--confirm", tool])
    }

    fn possible_flags(&self) -> Vec<OsString> {
        let Line { before, after } = self.line();
        before.into_iter().chain(after).take_while(|word| word != "--").collect()
    }

    /// The format for what fails before the line can be read.
    pub(super) fn first_format(&self) -> Format {
        from_flags(self.mentions("--json").then_some("--json")).unwrap_or_default()
    }
}

/// termhost's own flags.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub chosen: Chosen,
}

/// The settings, and which of them are on the line.
pub struct Chosen {
    pub settings: Settings,
    /// Such as `--mode`.
    pub flags: Vec<String>,
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let all = <Settings as clap::Args>::augment_args(Command::new("settings"));
        let given = all.get_arguments().filter(|arg| {
            matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        });
        let flags = given.filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect();
        Ok(Self { settings: Settings::from_arg_matches(matches)?, flags })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

impl clap::Args for Chosen {
    fn augment_args(command: Command) -> Command {
        Settings::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Settings::augment_args_for_update(command)
    }
}

/// What `flags` alone would give.
pub fn from_flags<T: clap::Args>(flags: Option<&str>) -> Result<T, clap::Error> {
    let command = T::augment_args(Command::new("call")).no_binary_name(true);
    T::from_arg_matches(&command.try_get_matches_from(flags)?)
}

/// The help of `call`, with `tools` ahead of its examples.
pub fn help(call: Command, tools: &str) -> String {
    let examples = call.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut call = call.bin_name("termhost call").after_help(format!("{tools}\n\n{examples}"));
    call.render_help().to_string().trim_end().to_owned()
}
