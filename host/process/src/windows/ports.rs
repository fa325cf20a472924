//! The TCP ports that processes listen on.

use std::mem::offset_of;

use windows_sys::Win32::Foundation::{ERROR_INSUFFICIENT_BUFFER, NO_ERROR};
use windows_sys::Win32::NetworkManagement::IpHelper::{
    GetExtendedTcpTable, MIB_TCP6ROW_OWNER_PID as Row6, MIB_TCPROW_OWNER_PID as Row4,
    TCP_TABLE_OWNER_PID_LISTENER,
};
use windows_sys::Win32::Networking::WinSock::{AF_INET, AF_INET6};

const WORD: usize = size_of::<u32>();

/// An address family, the size of a row of its table, and where that has the port and the process.
const LAYOUTS: [(u16, usize, usize, usize); 2] = [
    (AF_INET, size_of::<Row4>(), offset_of!(Row4, dwLocalPort), offset_of!(Row4, dwOwningPid)),
    (AF_INET6, size_of::<Row6>(), offset_of!(Row6, dwLocalPort), offset_of!(Row6, dwOwningPid)),
];

pub fn listening(pids: &[u32]) -> Vec<u16> {
    let mut ports = Vec::new();
    for (family, row_size, port, pid) in LAYOUTS {
        let table = listeners(family);
        let Some((&count, rows)) = table.split_first() else { continue };
        let rows = rows.chunks_exact(row_size / WORD).take(count as usize);
        let ours = rows.filter(|row| pids.contains(&row[pid / WORD]));
        ports.extend(ours.map(|row| u16::from_be(row[port / WORD] as u16)));
    }
    ports
}

/// The number of rows, and then the rows.
fn listeners(family: u16) -> Vec<u32> {
    let mut bytes = 4096_u32;
    loop {
        let mut table = vec![0; (bytes as usize).div_ceil(WORD)];
        let (start, class) = (table.as_mut_ptr().cast(), TCP_TABLE_OWNER_PID_LISTENER);
        // SAFETY: `table` has room for `bytes`, and the alignment of a row.
        match unsafe { GetExtendedTcpTable(start, &mut bytes, 0, family.into(), class, 0) } {
            NO_ERROR => return table,
            ERROR_INSUFFICIENT_BUFFER => {}
            _ => return Vec::new(),
        }
    }
}
