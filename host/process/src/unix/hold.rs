//! The host's hold on a keeper.

use std::cell::Cell;
use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rustix::process::{self, Resource, Rlimit, Signal};
use termhost_types::Size;

use super::link::{Order, Report, is_readable, receive_with};
use super::warden::Warden;
use crate::helper::{receive, send};
use crate::news::KeeperNews;
use crate::plan::Plan;
use crate::posix::signal;
use crate::system::Family;

/// Longer than a warden takes to end what a killed keeper has left.
const SWEEP_PATIENCE: Duration = Duration::from_secs(2);

/// Each terminal takes several descriptors, so the host raises its own limit on first use.
/// Shells get the inherited one back: programs that use `select` cannot take more.
pub(super) static INHERITED_DESCRIPTOR_LIMIT: LazyLock<Option<u64>> = LazyLock::new(|| {
    let limit = process::getrlimit(Resource::Nofile);
    let wanted =
        limit.current.map(|current| current.max(8192).min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(Resource::Nofile, Rlimit { current: wanted, ..limit });
    limit.current
});

/// A keeper process. Dropping it ends it, and its terminal's processes.
pub struct Keeper {
    link: UnixStream,
    warden: Arc<Warden>,
    pub pid: u32,
    pub shell: u32,
    pub family: Family,
    /// Set once it has ended: to whether all its processes have, if its warden has said.
    end: Cell<Option<Option<bool>>>,
}

impl Keeper {
    /// Returns once the shell runs, with the master and the slave of its PTY.
    pub fn start(
        warden: &Arc<Warden>,
        plan: &Plan,
        size: Size,
    ) -> io::Result<(Self, [OwnedFd; 2])> {
        let link = warden.order(&Order::Keep, None)?;
        send(&link, &(plan, (size.rows(), size.cols()), *INHERITED_DESCRIPTOR_LIMIT))?;
        let (pid, enclosures) = match receive_with(&link)? {
            (Report::Kept(pid), enclosures) => (enclosures.sender.unwrap_or(pid), enclosures),
            (report, _) => return Err(failure(report)),
        };
        let (warden, family) = (Arc::clone(warden), Family::new(pid, None, plan));
        let mut keeper = Self { link, warden, pid, shell: 0, family, end: Cell::default() };
        let (pty, mut forked) = (enclosures.exactly()?, None);
        keeper.shell = loop {
            match receive_with(&keeper.link)? {
                (Report::Forked, enclosures) => forked = enclosures.sender,
                (Report::Started(shell), _) => break forked.unwrap_or(shell),
                (report, _) => return Err(failure(report)),
            }
        };
        keeper.family = Family::new(pid, Some(keeper.shell), plan);
        Ok((keeper, pty))
    }

    /// Readable when there is news.
    pub fn as_fd(&self) -> BorrowedFd<'_> {
        self.link.as_fd()
    }

    pub fn news(&self) -> KeeperNews {
        match receive(&self.link) {
            Ok(Report::ShellEnded(exit)) => return KeeperNews::ShellEnded(exit),
            Ok(Report::Gone(left_nothing)) => self.end.set(Some(Some(left_nothing))),
            _ => self.end.set(Some(None)),
        }
        KeeperNews::Gone
    }

    /// Tells it to end every process.
    pub fn hang_up(&self) {
        let _ = self.link.shutdown(Shutdown::Write);
        signal(self.end.get().is_none().then_some(self.pid), &[Signal::CONT]);
        self.warden.rouse();
    }

    /// Returns whether every process of the terminal is gone.
    pub fn finish(&mut self) -> bool {
        // Until the link closes, no other process can have its id.
        while self.end.get().is_none() && is_readable(self.link.as_fd()) {
            self.news();
        }
        if self.end.get().is_none() {
            signal(self.family.living().into_iter().chain([self.pid]), &[Signal::KILL]);
            self.warden.rouse();
            let _ = self.link.set_read_timeout(Some(SWEEP_PATIENCE));
            while let KeeperNews::ShellEnded(_) = self.news() {}
        }
        let left_nothing = self.end.get().flatten().unwrap_or_else(|| self.family.end());
        self.end.set(Some(Some(left_nothing)));
        left_nothing
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}

fn failure(report: Report) -> io::Error {
    match report {
        Report::NoShell(cause) => io::Error::new(io::ErrorKind::Unsupported, cause),
        // By itself, "no space" would point to the disk.
        Report::NoTerminal(cause) => {
            io::Error::other(format!("no pseudo-terminal can be opened ({cause})"))
        }
        _ => io::Error::other("the terminal's keeper has ended"),
    }
}
