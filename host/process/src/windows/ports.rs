//! The TCP sockets of processes.

use std::mem::offset_of;

use windows_sys::Win32::Foundation::{ERROR_INSUFFICIENT_BUFFER, NO_ERROR};
use windows_sys::Win32::NetworkManagement::IpHelper::{
    GetExtendedTcpTable, MIB_TCP_STATE_ESTAB, MIB_TCP_STATE_LISTEN, MIB_TCP6ROW_OWNER_PID as Row6,
    MIB_TCPROW_OWNER_PID as Row4, TCP_TABLE_CLASS, TCP_TABLE_OWNER_PID_ALL,
    TCP_TABLE_OWNER_PID_LISTENER,
};
use windows_sys::Win32::Networking::WinSock::{AF_INET, AF_INET6};

use crate::socket::{Socket, Wanted};

const WORD: usize = size_of::<u32>();

/// An address family, the size of a row of its table, and where that has the state, the port and
/// the process.
const LAYOUTS: [(u16, usize, [usize; 3]); 2] = [
    (
        AF_INET,
        size_of::<Row4>(),
        [offset_of!(Row4, dwState), offset_of!(Row4, dwLocalPort), offset_of!(Row4, dwOwningPid)],
    ),
    (
        AF_INET6,
        size_of::<Row6>(),
        [offset_of!(Row6, dwState), offset_of!(Row6, dwLocalPort), offset_of!(Row6, dwOwningPid)],
    ),
];

pub fn sockets(pids: &[u32], wanted: Wanted) -> Vec<Socket> {
    let class = match wanted {
        Wanted::Listeners => TCP_TABLE_OWNER_PID_LISTENER,
        Wanted::ConnectionsToo => TCP_TABLE_OWNER_PID_ALL,
    };
    let mut sockets = Vec::new();
    for (family, row_size, offsets) in LAYOUTS {
        let table = table(family, class);
        let Some((&count, rows)) = table.split_first() else { continue };
        for row in rows.chunks_exact(row_size / WORD).take(count as usize) {
            let [state, port, pid] = offsets.map(|offset| row[offset / WORD]);
            let listens_on = match state.cast_signed() {
                MIB_TCP_STATE_LISTEN => Some(u16::from_be(port as u16)),
                MIB_TCP_STATE_ESTAB => None,
                _ => continue,
            };
            sockets.extend(pids.contains(&pid).then_some(Socket { pid, listens_on }));
        }
    }
    sockets
}

/// The number of rows, and then the rows.
fn table(family: u16, class: TCP_TABLE_CLASS) -> Vec<u32> {
    let mut bytes = 4096_u32;
    loop {
        let mut table = vec![0; (bytes as usize).div_ceil(WORD)];
        let start = table.as_mut_ptr().cast();
        // SAFETY: `table` has room for `bytes`, and the alignment of a row.
        match unsafe { GetExtendedTcpTable(start, &mut bytes, 0, family.into(), class, 0) } {
            NO_ERROR => return table,
            ERROR_INSUFFICIENT_BUFFER => {}
            _ => return Vec::new(),
        }
    }
}
