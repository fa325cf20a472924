//! Which file a Unix socket is bound to. Its path may since have been given to another's.

use rustix::fs::{Stat, major, minor};
use rustix::net::{AddressFamily, RecvFlags, SendFlags, SocketType, netlink, recv, send, socket};

/// From `<linux/sock_diag.h>` and `<linux/unix_diag.h>`.
const SOCK_DIAG_BY_FAMILY: u16 = 20;
const UDIAG_SHOW_VFS: u32 = 2;
const UNIX_DIAG_VFS: u16 = 1;
const REQUEST_BYTES: u32 = 40;
/// Where an answer's first attribute starts.
const ATTRIBUTE: usize = 32;

/// Whether the socket with the number `inode` is bound to `file`. No if the kernel will not say.
pub(super) fn is_bound_to(inode: u32, file: &Stat) -> bool {
    let device = (major(file.st_dev) << 20) | minor(file.st_dev);
    // The kernel gives only the low half of the file's number.
    let (header, expected) = (
        [12, UNIX_DIAG_VFS].map(u16::to_ne_bytes),
        [file.st_ino as u32, device].map(u32::to_ne_bytes),
    );
    ask(inode).is_ok_and(|answer| {
        answer[ATTRIBUTE..].starts_with(&[header.concat(), expected.concat()].concat())
    })
}

fn ask(inode: u32) -> rustix::io::Result<[u8; 128]> {
    let (any, none) = (u32::MAX.to_ne_bytes(), [0; 4]);
    let kind = [SOCK_DIAG_BY_FAMILY, libc::NLM_F_REQUEST as u16].map(u16::to_ne_bytes).concat();
    let header = [&REQUEST_BYTES.to_ne_bytes()[..], &kind, &none, &none].concat();
    let query = [
        [libc::AF_UNIX as u8, 0, 0, 0],
        any,
        inode.to_ne_bytes(),
        UDIAG_SHOW_VFS.to_ne_bytes(),
        any,
        any,
    ];
    let (link, mut answer) =
        (socket(AddressFamily::NETLINK, SocketType::DGRAM, Some(netlink::SOCK_DIAG))?, [0; 128]);
    send(&link, &[header, query.concat()].concat(), SendFlags::empty())?;
    recv(&link, &mut answer, RecvFlags::DONTWAIT).map(|_| answer)
}
