//! The host's hold on a warden.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use rustix::process::Signal;
use termhost_os::programs::own_program;
use termhost_sandbox::{Backend, Confinement, Layer, Rule};

use super::hold::INHERITED_DESCRIPTOR_LIMIT;
use super::link::{Order, Role, is_readable, receive_with, send_with};
use crate::helper::{FLAG, START_LIMIT, receive, send};
use crate::news::{Pulse, UnixSockets};
use crate::patience::retry;
use crate::posix::signal;
use crate::system;

/// Its terminals have ended by the time that it is dropped, so it has only itself to end.
const END_LIMIT: Duration = Duration::from_secs(2);

/// A process that starts terminals, with whatever confinement it has taken on itself.
/// Dropping it ends it, and all that it has started.
pub struct Warden {
    link: UnixStream,
    /// Held while an order is written.
    floor: Mutex<()>,
    pid: u32,
    /// Its mount namespace, where the system has those.
    mounts: Option<OwnedFd>,
    /// Absent for one that another warden has started.
    child: Option<Child>,
}

impl Warden {
    /// One for an owner, which removes `folder` at its end, even if the host was killed.
    pub fn start(backend: Option<&Backend>, folder: &Path) -> io::Result<Self> {
        // Before it starts, since it takes a descriptor for each terminal too.
        LazyLock::force(&INHERITED_DESCRIPTOR_LIMIT);
        let program = system::program_path()?;
        let mut command = backend.map_or_else(|| Command::new(&program), |it| it.command(&program));
        if command.get_program() == program {
            command.arg0("term-warden");
        } else {
            // Signals meant for the host must leave the wrapper alone. The warden sees to itself.
            command.process_group(0);
        }
        let ((link, far_end), (errors, stderr)) = (system::link()?, io::pipe()?);
        command.arg(FLAG).env_clear().current_dir("/").stdin(OwnedFd::from(far_end));
        let child =
            system::spawn_warden(command.stdout(File::open(own_program()?)?).stderr(stderr))?;
        // Its copies of the far ends would hide the warden's death.
        drop(command);
        Self::greet(link, errors, &Role::Commons(backend, folder.into()), Some(child))
    }

    /// One inside this, which has taken on `confinement`.
    pub fn nest(&self, confinement: &Confinement) -> io::Result<Self> {
        let command = confinement.command(&system::program_path()?);
        let words =
            [command.get_program()].into_iter().chain(command.get_args()).chain([FLAG.as_ref()]);
        let (errors, stderr) = io::pipe()?;
        let link =
            self.order(&Order::Nest(words.map(Into::into).collect()), Some(stderr.as_fd()))?;
        drop(stderr);
        Self::greet(link, errors, &Role::Realm(confinement, self.sockets().own), None)
    }

    /// Returns those of `layers` that could be mounted.
    pub fn mount(&self, layers: Vec<Layer>) -> io::Result<Vec<Layer>> {
        receive(self.order(&Order::Mount(layers), None)?)
    }

    /// Applies `rules` in `realm`, which is nested in this.
    pub fn cover(&self, realm: &Self, rules: Vec<Rule>) -> io::Result<()> {
        let link = self.order(&Order::Cover(rules), realm.mounts.as_ref().map(AsFd::as_fd))?;
        receive::<Result<(), String>>(link)?.map_err(io::Error::other)
    }

    /// Whether it still takes orders. It says nothing unasked, so anything to read is its end.
    pub fn is_alive(&self) -> bool {
        !is_readable(self.link.as_fd())
    }

    /// Empty where the system does not list them.
    pub fn sockets(&self) -> UnixSockets {
        system::unix_sockets(self.pid)
    }

    /// Absent where the system keeps no such counts.
    pub fn pulse(&self) -> Option<Pulse> {
        system::pulse(self.pid)
    }

    /// Returns the link to the child that carries it out.
    pub(super) fn order(
        &self,
        order: &Order,
        more: Option<BorrowedFd<'_>>,
    ) -> io::Result<UnixStream> {
        let (link, far_end) = system::link()?;
        link.set_read_timeout(Some(START_LIMIT))?;
        let _floor = self.floor.lock().unwrap_or_else(PoisonError::into_inner);
        send_with(&self.link, order, &Vec::from_iter([far_end.as_fd()].into_iter().chain(more)))?;
        self.rouse();
        Ok(link)
    }

    /// A terminal may have stopped it.
    pub(super) fn rouse(&self) {
        signal(self.is_alive().then_some(self.pid), &[Signal::CONT]);
    }

    fn greet(
        link: UnixStream,
        mut errors: PipeReader,
        role: &Role<&Backend, &Confinement>,
        child: Option<Child>,
    ) -> io::Result<Self> {
        let mut warden = Self { link, floor: Mutex::default(), pid: 0, mounts: None, child };
        warden.link.set_read_timeout(Some(START_LIMIT))?;
        warden.link.set_write_timeout(Some(START_LIMIT))?;
        match send(&warden.link, role).and_then(|()| receive_with::<u32>(&warden.link)) {
            Ok((pid, mut enclosures)) => {
                (warden.pid, warden.mounts) =
                    (enclosures.sender.unwrap_or(pid), enclosures.descriptors.pop());
                Ok(warden)
            }
            Err(error) => {
                // Whoever has failed has printed why before closing the link.
                let mut text = String::new();
                let _ = rustix::io::ioctl_fionbio(&errors, true)
                    .map(|()| errors.read_to_string(&mut text));
                let text = text.trim().trim_start_matches("termhost: ");
                Err(if text.is_empty() {
                    error
                } else {
                    io::Error::new(io::ErrorKind::Unsupported, text)
                })
            }
        }
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        self.rouse();
        let _ = self.link.shutdown(Shutdown::Write);
        self.mounts = None;
        if let Some(child) = &mut self.child {
            let has_ended = retry(END_LIMIT, || !matches!(child.try_wait(), Ok(None)));
            system::end_warden(child, has_ended);
        }
    }
}
