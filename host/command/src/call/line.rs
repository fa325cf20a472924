//! The command line of `termhost call`.
//!
//! What follows the tool's name cannot be read before its schema is known. So [`Args`] only finds
//! the name, and [`crate::input`] then reads the whole line into [`Options`].

use std::ffi::OsString;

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
}

/// termhost's own flags.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub settings: Settings,
}
