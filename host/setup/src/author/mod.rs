//! The commands for people who write plugins: `termhost plugin new`, `build`, `test` and `pack`.

mod build;
mod language;
mod new;
mod pack;
mod project;
mod sdk;
mod sources;
mod test;

use std::path::PathBuf;

use serde_json::Value;
use termhost_command::report::{Format, OrCode};
use termhost_runtime::toml_file;
use termhost_schema::{Misspelling, Tool, keywords};

use self::language::Language;
pub use self::project::Project;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a plugin in a new folder
    New {
        /// The folder to make, whose name is the plugin's
        #[arg(value_name = "NAME", value_parser = new::Target::parse)]
        target: new::Target,
        /// The language to write it in
        #[arg(long, ignore_case = true)]
        lang: Language,
    },
    /// Compile a plugin's component into its folder
    Build {
        /// The folder with the plugin's manifest.toml
        #[arg(default_value = ".")]
        dir: PathBuf,
    },
    /// Build a plugin, and run its tests/*.toml in this host
    ///
    /// The plugin is not installed. For the tests, it gets all that its manifest requests.
    Test {
        /// The folder with the plugin's manifest.toml
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// Test the component as it is
        #[arg(long)]
        no_build: bool,
        /// Do so again after each change, until Ctrl-C
        #[arg(long)]
        watch: bool,
    },
    /// Build a plugin, and write it as one file that others can add
    Pack {
        /// The folder with the plugin's manifest.toml
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// The file to write [default: NAME.wasm]
        #[arg(long, short, value_name = "FILE.wasm")]
        output: Option<PathBuf>,
        /// Pack the component as it is
        #[arg(long)]
        no_build: bool,
    },
}

pub fn run(command: Command, format: Format) -> anyhow::Result<Value> {
    let open = |folder| Project::open(folder).or_code("invalid_argument");
    match command {
        Command::New { target, lang } => new::run(&target, lang, format),
        Command::Build { dir } => build::run(&open(&dir)?, format),
        Command::Test { dir, no_build, watch } => test::run(&open(&dir)?, no_build, watch, format),
        Command::Pack { dir, output, no_build } => {
            pack::run(&open(&dir)?, output, no_build, format)
        }
    }
}

/// A line for each key in the schemas of `tools` that is no keyword, and so checks nothing.
pub fn misspellings(tools: &[Tool]) -> Vec<String> {
    let found =
        tools.iter().flat_map(|tool| tool.misspellings().into_iter().map(move |it| (tool, it)));
    let line = |(tool, Misspelling { place, key }): (&Tool, _)| {
        let (place, mistake) =
            (place.unwrap_or("the schema"), toml_file::unknown("keyword", key, &keywords()));
        format!("in {:.64} of {}: {mistake}", place.escape_debug().to_string(), tool.name)
    };
    found.take(20).map(line).collect()
}
