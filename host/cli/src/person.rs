//! The commands for a person, where a host has `--person`.

use std::net::SocketAddr;

use anyhow::Result;
use termhost_command::report::say;
use termhost_os::Executor;
use termhost_protocol::person::{self, Remote, Target};
use termhost_server::hosts;

/// Whose hosts to reach.
#[derive(clap::Args)]
pub struct Whose {
    /// Reach the hosts of another machine, through `ssh DEST`
    #[arg(long, value_name = "DEST")]
    host: Option<String>,

    /// How that machine's shell runs termhost, if it is not on the PATH there
    #[arg(long, value_name = "COMMAND", requires = "host")]
    remote_command: Option<String>,
}

impl Whose {
    pub fn target(self) -> Result<Target> {
        let termhost = self.remote_command.unwrap_or_else(|| "termhost".to_owned());
        Ok(Target {
            hosts: hosts()?,
            remote: self.host.map(|machine| Remote { machine, termhost }),
        })
    }
}

/// The command line of `termhost ui`.
#[derive(clap::Args)]
pub struct Ui {
    #[command(flatten)]
    whose: Whose,

    /// Print the link without opening a browser
    #[arg(long)]
    no_open: bool,

    /// Serve a trusted network, unencrypted, at this IP address of this machine
    #[arg(long, value_name = "IP[:PORT]", value_parser = termhost_web::parse_address)]
    listen: Option<SocketAddr>,

    /// Shut out a page that has been idle this long; 0 lifts the limit
    ///
    /// The default is 900000 with --listen, and otherwise 0.
    #[arg(long, value_name = "N")]
    max_idle_ms: Option<u32>,
}

impl Ui {
    pub fn run(self) -> Result<()> {
        let Self { whose, no_open, listen, max_idle_ms } = self;
        let options = termhost_web::Options { open: !no_open, listen, max_idle_ms };
        Executor::inline()?.block_on(termhost_web::serve(whose.target()?, options, say))
    }
}

pub fn relay() -> Result<()> {
    Executor::inline()?.block_on(person::relay(hosts()?))
}
