//! The TCP sockets of processes.

use super::libproc::{descriptor_record, descriptors, field};
use crate::socket::{Socket, Wanted};

/// From `<sys/proc_info.h>`.
const PROC_PIDFDSOCKETINFO: i32 = 3;
const SOCKINFO_TCP: i32 = 2;
const TSI_S_LISTEN: i32 = 1;
const TSI_S_ESTABLISHED: i32 = 4;
/// Where `socket_fdinfo` has `soi_kind`, and the TCP record's `insi_lport` and `tcpsi_state`.
const KIND: usize = 256;
const LOCAL_PORT: usize = 268;
const STATE: usize = 344;

pub fn sockets(pids: &[u32], wanted: Wanted) -> Vec<Socket> {
    pids.iter().flat_map(|&pid| sockets_of(pid, wanted)).collect()
}

fn sockets_of(pid: u32, wanted: Wanted) -> impl Iterator<Item = Socket> {
    let descriptors = descriptors(pid).into_iter();
    let sockets = descriptors.filter(|it| it.proc_fdtype.cast_signed() == libc::PROX_FDTYPE_SOCKET);
    sockets.filter_map(move |socket| {
        let record = descriptor_record(pid, socket.proc_fd, PROC_PIDFDSOCKETINFO);
        let number = |offset| field(&record, offset).map(i32::from_ne_bytes);
        let listens_on = match (number(KIND)?, number(STATE)?) {
            (SOCKINFO_TCP, TSI_S_LISTEN) => {
                Some(u16::from_be(number(LOCAL_PORT)?.try_into().ok()?))
            }
            (SOCKINFO_TCP, TSI_S_ESTABLISHED) if wanted == Wanted::ConnectionsToo => None,
            _ => return None,
        };
        Some(Socket { pid, listens_on })
    })
}
