//! The commands for people who write plugins: `termhost plugin new`, `build` and `test`.

mod build;
mod language;
mod new;
mod project;
mod sdk;
mod test;

use std::path::PathBuf;

use serde_json::Value;
use termhost_command::report::{Format, OrCode};

use self::language::Language;
use self::project::Project;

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
    },
}

pub fn run(command: Command, format: Format) -> anyhow::Result<Value> {
    let open = |folder| Project::open(folder).or_code("invalid_argument");
    match command {
        Command::New { target, lang } => new::run(&target, lang, format),
        Command::Build { dir } => build::run(&open(&dir)?, format),
        Command::Test { dir, no_build } => test::run(&open(&dir)?, no_build, format),
    }
}
