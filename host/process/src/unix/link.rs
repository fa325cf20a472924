//! The messages between the host, wardens and keepers, which may carry descriptors.

use std::ffi::OsString;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage,
    SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use termhost_sandbox::{Layer, Rule};
use termhost_types::Exit;

use crate::helper::{Header, encode, receive_body};
use crate::system;

/// Room for a few descriptors, and for who sent them.
const CONTROL_BYTES: usize = 128;

/// What a new warden is told first.
#[derive(Serialize, Deserialize)]
pub enum Role<B, C> {
    /// It serves an owner, and removes that owner's folder at its end.
    Commons(Option<B>, PathBuf),
    /// It serves one sandbox, in which these sockets stay reachable.
    Realm(C, Vec<(u32, PathBuf)>),
}

/// What a warden starts a child for. The first descriptor is the child's own link to the host.
#[derive(Serialize, Deserialize)]
pub enum Order {
    Keep,
    /// Run a further warden by this command line. The second descriptor is its stderr.
    Nest(Vec<OsString>),
    /// Mount these, and answer with those that have worked.
    Mount(Vec<Layer>),
    /// Apply these in the mount namespace that is the second descriptor.
    Cover(Vec<Rule>),
}

/// What the host hears of a keeper. Process ids are as the sender knows them.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// From the keeper, with the two ends of the PTY.
    Kept(u32),
    /// From the process that is about to become the shell.
    Forked,
    Started(u32),
    NoTerminal(String),
    NoShell(String),
    ShellEnded(Exit),
    /// From the warden: the keeper has ended, and whether all its processes have.
    Gone(bool),
}

/// What came with a message.
#[derive(Default)]
pub struct Enclosures {
    pub descriptors: Vec<OwnedFd>,
    /// As this process knows it, where that may differ from the id that it knows itself by.
    pub sender: Option<u32>,
}

pub fn send_with(
    mut link: &UnixStream,
    message: &impl Serialize,
    descriptors: &[BorrowedFd<'_>],
) -> io::Result<()> {
    let (bytes, mut space) = (encode(message)?, [MaybeUninit::uninit(); CONTROL_BYTES]);
    let mut control = SendAncillaryBuffer::new(&mut space);
    if !descriptors.is_empty() {
        control.push(SendAncillaryMessage::ScmRights(descriptors));
    }
    let sent =
        retry_on_intr(|| sendmsg(link, &[IoSlice::new(&bytes)], &mut control, SendFlags::empty()))?;
    link.write_all(&bytes[sent..])
}

pub fn receive_with<T: DeserializeOwned>(mut link: &UnixStream) -> io::Result<(T, Enclosures)> {
    let (mut header, mut space) = (Header::default(), [MaybeUninit::uninit(); CONTROL_BYTES]);
    let (mut control, mut enclosures) =
        (RecvAncillaryBuffer::new(&mut space), Enclosures::default());
    let receive =
        || recvmsg(link, &mut [IoSliceMut::new(&mut header)], &mut control, system::RECEIVE_FLAGS);
    let length = retry_on_intr(receive)?.bytes;
    for message in control.drain() {
        match message {
            RecvAncillaryMessage::ScmRights(descriptors) => {
                enclosures.descriptors.extend(descriptors)
            }
            other => enclosures.sender = system::sender(&other),
        }
    }
    enclosures.descriptors.iter().try_for_each(|it| fcntl_setfd(it, FdFlags::CLOEXEC))?;
    link.read_exact(&mut header[length..])?;
    Ok((receive_body(link, header)?, enclosures))
}

/// Whether a message has come, or the link has closed.
pub fn is_readable(link: BorrowedFd<'_>) -> bool {
    system::tty::await_readable([link], false, Some(&Default::default())) == [true]
}

impl Enclosures {
    /// The kernel drops those that this process has no room for.
    pub fn exactly<const N: usize>(self) -> io::Result<[OwnedFd; N]> {
        self.descriptors.try_into().map_err(|_| rustix::io::Errno::MFILE.into())
    }
}
