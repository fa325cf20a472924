//! The TCP ports that processes listen on.

use super::libproc::{descriptor_record, descriptors, field};

/// From `<sys/proc_info.h>`.
const PROC_PIDFDSOCKETINFO: i32 = 3;
const SOCKINFO_TCP: i32 = 2;
const TSI_S_LISTEN: i32 = 1;
/// Where `socket_fdinfo` has `soi_kind`, and the TCP record's `insi_lport` and `tcpsi_state`.
const KIND: usize = 256;
const LOCAL_PORT: usize = 268;
const STATE: usize = 344;

pub fn listening(pids: &[u32]) -> Vec<u16> {
    pids.iter().flat_map(|&pid| ports_of(pid)).collect()
}

fn ports_of(pid: u32) -> impl Iterator<Item = u16> {
    let descriptors = descriptors(pid).into_iter();
    let sockets = descriptors.filter(|it| it.proc_fdtype.cast_signed() == libc::PROX_FDTYPE_SOCKET);
    sockets.filter_map(move |socket| {
        let record = descriptor_record(pid, socket.proc_fd, PROC_PIDFDSOCKETINFO);
        let number = |offset| field(&record, offset).map(i32::from_ne_bytes);
        let listens = number(KIND)? == SOCKINFO_TCP && number(STATE)? == TSI_S_LISTEN;
        u16::try_from(number(LOCAL_PORT)?).ok().map(u16::from_be).filter(|_| listens)
    })
}
