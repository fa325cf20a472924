//! The socket between a host and the user's other programs.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::SocketAddr;
use std::path::{Path, PathBuf};

use tokio::net::unix::UCred;
use tokio::net::{UnixListener, UnixStream};

use super::files::create_private_folder;
use crate::{Input, Output, Peer};

/// A host's end.
pub struct Listener(UnixListener);

impl Listener {
    /// Also makes `folder`, and closes it to other users.
    pub fn bind(folder: &Path, name: &str) -> io::Result<Self> {
        create_private_folder(folder)?;
        // One that was there already may be open.
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        UnixListener::bind(address(folder, &File::open(folder)?, name)?).map(Self)
    }

    /// Waits for the next connection.
    pub async fn accept(&self) -> io::Result<Peer> {
        let (stream, _) = self.0.accept().await?;
        let peer = stream.peer_cred().ok().filter(is_own_user);
        // A process outside this one's namespace has the id 0.
        let process = peer.and_then(|peer| peer.pid()?.try_into().ok()).filter(|&id| id > 0);
        let (input, output) = split(stream);
        Ok(Peer { process, input, output })
    }
}

/// Fails on a system whose hosts have no sockets, which this is not.
pub fn check_support(_feature: &str) -> io::Result<()> {
    Ok(())
}

/// Refuses a socket on which another user listens, who would read all that is sent.
pub async fn connect(folder: &Path, name: &str) -> io::Result<(Input, Output)> {
    let opened = File::open(folder)?;
    let stream = UnixStream::connect(address(folder, &opened, name)?).await?;
    if !is_own_user(&stream.peer_cred()?) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is another user's"));
    }
    Ok(split(stream))
}

/// An address holds about 100 bytes. On Linux, a longer path goes through the opened folder.
fn address(folder: &Path, opened: &File, name: &str) -> io::Result<PathBuf> {
    let path = folder.join(name);
    if SocketAddr::from_pathname(&path).is_ok() {
        Ok(path)
    } else if cfg!(target_os = "linux") {
        Ok(format!("/proc/self/fd/{}/{name}", opened.as_raw_fd()).into())
    } else {
        Err(io::Error::other("the path is too long for a socket. Set a shorter TERMHOST_HOME"))
    }
}

fn is_own_user(peer: &UCred) -> bool {
    peer.uid() == rustix::process::geteuid().as_raw()
}

fn split(stream: UnixStream) -> (Input, Output) {
    let (input, output) = stream.into_split();
    (Box::new(input), Box::new(output))
}
