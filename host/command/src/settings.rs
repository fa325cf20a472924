//! The settings of every command that runs tools, and the host that they describe.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, Parser};
use termhost_runtime::MIN_RESULT_BYTES;
use termhost_server::Config;
use termhost_terminal::ProfileUse;
use termhost_types::{Caller, Mode, Network, Sandbox, Shell};

/// How the host confines terminals and bounds results.
#[derive(Parser)]
pub struct Settings {
    /// What terminals may write to: read-only, workspace-write or danger-full-access
    ///
    /// The workspace is the current folder.
    #[arg(long, default_value_t = Mode::WorkspaceWrite, value_parser = choice::<Mode>)]
    mode: Mode,

    /// One more writable folder in workspace-write; repeatable
    #[arg(long, value_name = "DIR", value_parser = existing_folder)]
    writable: Vec<PathBuf>,

    /// Whether confined terminals may use the network: on, or off for a loopback of their own
    #[arg(long, value_name = "on|off", default_value_t = Network::On, value_parser = choice::<Network>)]
    network: Network,

    /// How modes are enforced: auto, bwrap, landlock, seatbelt or token
    #[arg(long, value_name = "BACKEND", env = "TERMHOST_SANDBOX", value_parser = sandbox)]
    #[arg(default_value_t = Sandbox::Auto)]
    sandbox: Sandbox,

    /// What terminals run unless a call names a shell: bash, zsh or pwsh [default: bash; pwsh on Windows]
    #[arg(long, value_name = "TYPE", value_parser = choice::<Shell>)]
    #[arg(default_value_t = Shell::Default, hide_default_value = true)]
    shell: Shell,

    /// Do not give terminals the variables and functions of the user's login shell
    #[arg(long)]
    no_profile: bool,

    /// Have each shell read the user's profile itself, for its aliases and options too
    #[arg(long, conflicts_with = "no_profile")]
    login: bool,

    /// The most bytes in each result [default: 30000 in 1500 lines, or maxBytes up to 262144]
    #[arg(long, value_name = "N", value_parser = result_cap)]
    max_result_bytes: Option<usize>,

    /// The longest that a send, read or list waits; 0 lifts the limit
    #[arg(long, value_name = "N", default_value_t = 55_000)]
    max_wait_ms: u64,

    /// Let a person watch terminals, take them over and type secrets, with attach or ui
    #[arg(long)]
    person: bool,

    /// A tool whose every call a person must allow; repeatable
    #[arg(long, value_name = "TOOL")]
    pub confirm: Vec<String>,

    /// How long a person has to allow a call
    #[arg(long, value_name = "N", default_value_t = 600_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    confirm_wait_ms: u32,
}

impl Settings {
    /// Those that stood on the command line, such as `--mode`.
    pub(crate) fn flags_in(matches: &ArgMatches) -> Vec<String> {
        let all = Self::command();
        let given = all.get_arguments().filter(|arg| {
            matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        });
        given.filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect()
    }

    /// The host that they describe.
    pub fn config(&self) -> anyhow::Result<Config> {
        let home = termhost_os::files::home()?;
        let terminals = termhost_terminal::Config {
            home: home.clone(),
            sandbox: self.sandbox,
            network: self.network,
            writable: self.writable.clone(),
            shell: self.shell,
            profile: match (self.login, self.no_profile) {
                (true, _) => ProfileUse::InEachShell,
                (_, true) => ProfileUse::Never,
                _ => ProfileUse::Once,
            },
            max_wait: (self.max_wait_ms > 0).then(|| Duration::from_millis(self.max_wait_ms)),
        };
        let runtime = termhost_runtime::Settings {
            workspace: std::env::current_dir().ok(),
            max_result_bytes: self.max_result_bytes,
            person: self.person,
            confirm: self.confirm.clone(),
            confirm_wait: Duration::from_millis(self.confirm_wait_ms.into()),
            ..termhost_runtime::Settings::new(home)
        };
        Ok(Config { terminals, runtime, has_socket: self.person })
    }

    /// The caller of a host that serves one agent, who works in the current folder.
    pub fn sole_caller(&self) -> anyhow::Result<Caller> {
        let workspace = std::env::current_dir()
            .context("the current folder is the workspace, and it cannot be read")?;
        Ok(Caller::new("client", workspace, self.mode))
    }
}

/// One of the names that `T` has.
pub fn choice<T: FromStr<Err = termhost_types::Error>>(name: &str) -> Result<T, String> {
    name.parse().map_err(|error: T::Err| error.message)
}

/// An empty variable counts as unset.
pub fn sandbox(name: &str) -> Result<Sandbox, String> {
    if name.is_empty() { Ok(Sandbox::Auto) } else { choice(name) }
}

fn existing_folder(path: &str) -> Result<PathBuf, String> {
    match std::fs::metadata(path) {
        Ok(found) if found.is_dir() => std::path::absolute(path).map_err(|error| error.to_string()),
        Ok(_) => Err("this is a file; name a folder".to_owned()),
        Err(error) => Err(format!("{error}; name a folder that exists")),
    }
}

fn result_cap(number: &str) -> Result<usize, String> {
    let cap = number.parse().ok().filter(|&cap| cap >= MIN_RESULT_BYTES);
    cap.ok_or_else(|| format!("give a whole number of bytes, at least {MIN_RESULT_BYTES}"))
}
