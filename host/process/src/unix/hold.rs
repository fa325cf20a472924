//! The host's hold on a keeper.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use termhost_os::programs::own_program;

use crate::helper::KEEPER_FLAG;
use crate::plan::Plan;
use crate::system::{self, Family};

/// A keeper process. Dropping it ends it, and its terminal's processes.
pub struct Keeper {
    child: Child,
    pub family: Family,
    left_nothing: Option<bool>,
}

impl Keeper {
    pub fn spawn(plan: &Plan, link: OwnedFd, tty: OwnedFd) -> io::Result<Self> {
        let mut command = Command::new(own_program()?);
        command.arg0("term-keeper").arg(KEEPER_FLAG).env_clear().current_dir("/");
        let child = system::spawn_keeper(command.stdin(link).stdout(tty))?;
        Ok(Self { family: Family::new(child.id(), None, plan), child, left_nothing: None })
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Returns whether every process of the terminal is gone.
    pub fn finish(&mut self) -> bool {
        *self.left_nothing.get_or_insert_with(|| self.family.end(&mut self.child))
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}
