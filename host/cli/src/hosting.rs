//! The commands that run a host.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use serde_json::json;
use termhost_command::report::{self, Format};
use termhost_command::settings::Settings;
use termhost_os::{Executor, files};
use termhost_server::mcp;
use termhost_types::{Failure, one_line};

/// The command line of `termhost mcp`.
#[derive(clap::Args)]
pub struct Mcp {
    /// Move to this folder first, for a client that starts servers outside the project
    #[arg(long, value_name = "DIR")]
    workspace: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,

    /// Send each result's fields beside its text, for a client that is a program
    ///
    /// Some agents then show their model the fields in place of the text.
    #[arg(long, env = "TERMHOST_FIELDS", value_parser = switch)]
    fields: bool,

    /// Let the client name the owner, workspace and mode of each call; implies --fields
    #[arg(long)]
    multi_agent: bool,

    /// Let the client show the terminals to a person, who may take them over
    #[arg(long, requires = "multi_agent")]
    panel: bool,

    /// Stop when the client has sent nothing for this long; 0 lifts the limit
    ///
    /// For a client that pings over a link which can die without closing.
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_silence_ms: u32,
}

impl Mcp {
    pub fn run(self) -> Result<()> {
        let Self { workspace, settings, fields, multi_agent, panel, max_silence_ms } = self;
        if let Some(folder) = workspace {
            std::env::set_current_dir(files::locate(&folder)?)
                .with_context(|| format!("cannot use {} as the workspace", folder.display()))?;
        }
        let options = mcp::Options {
            caller: (!multi_agent).then(|| settings.sole_caller()).transpose()?,
            fields,
            panel,
            max_silence: (max_silence_ms > 0).then(|| Duration::from_millis(max_silence_ms.into())),
        };
        Executor::with_worker()?.block_on(mcp::serve(settings.config()?, options))
    }
}

/// An empty variable counts as unset.
fn switch(text: &str) -> Result<bool, &'static str> {
    match text.trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "t" | "yes" | "y" | "on" => Ok(true),
        "" | "0" | "false" | "f" | "no" | "n" | "off" => Ok(false),
        _ => Err("set TERMHOST_FIELDS to 1 or 0"),
    }
}

/// The command line of `termhost serve`.
#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    settings: Settings,

    #[command(flatten)]
    format: Format,
}

impl Serve {
    pub fn run(self) -> ExitCode {
        match self.serve() {
            // Success was reported when it became ready.
            Ok(()) => ExitCode::SUCCESS,
            Err(error) if is_wrong_line(&error) => report::reject(error),
            Err(error) => self.format.finish(Err(error)),
        }
    }

    fn serve(&self) -> Result<()> {
        let (caller, config) = (self.settings.sole_caller()?, self.settings.config()?);
        let announce = |folder: &Path, tools| {
            let (folder, pid) = (folder.to_string_lossy(), std::process::id());
            let shown = one_line(&folder, usize::MAX);
            // Whether or not anyone reads this, calls are served.
            let _ =
                self.format.say(&format!("Serving {tools} tools in {shown}, as process {pid}."));
            let _ = self.format.finish(Ok(json!({ "folder": folder, "pid": pid })));
        };
        Executor::with_worker()?.block_on(termhost_server::serve(config, caller, announce))
    }
}

/// A wrong `--confirm` shows only once the plugins have loaded.
fn is_wrong_line(error: &Error) -> bool {
    error.downcast_ref::<Failure>().is_some_and(|failure| failure.code == "invalid_argument")
}
