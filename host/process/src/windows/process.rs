//! What Windows tells of a process.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::Path;

use termhost_os::win32::{check, own, size};
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW, TH32CS_SNAPPROCESS,
};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, QueryFullProcessImageNameW,
};

const MAX_PATH_UNITS: u32 = 32 * 1024;
/// Windows counts in units of 100 ns, and a tick is 10 ms.
const UNITS_PER_TICK: u64 = 100_000;

pub fn open(pid: u32, access: u32) -> io::Result<OwnedHandle> {
    // SAFETY: the handle is new.
    unsafe { own(OpenProcess(access, 0, pid)) }
}

/// As it is typed, without `.exe`.
pub fn program_name(pid: u32) -> Option<String> {
    let process = open(pid, PROCESS_QUERY_LIMITED_INFORMATION).ok()?;
    let (mut path, mut length) = (vec![0; MAX_PATH_UNITS as usize], MAX_PATH_UNITS);
    // SAFETY: `path` has room for `length` units.
    let found = unsafe {
        QueryFullProcessImageNameW(process.as_raw_handle(), 0, path.as_mut_ptr(), &mut length)
    };
    check(found).ok()?;
    let path = String::from_utf16_lossy(path.get(..length as usize)?);
    Some(Path::new(&path).file_stem()?.to_str()?.into())
}

pub fn cpu_ticks(pid: u32) -> u64 {
    let Ok(process) = open(pid, PROCESS_QUERY_LIMITED_INFORMATION) else { return 0 };
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open. A failure leaves the times at zero.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user)
    };
    let units = |it: FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
    (units(kernel) + units(user)) / UNITS_PER_TICK
}

/// Those of `pids` that are not in `earlier`, and do not descend from one that is.
pub fn newcomers(mut pids: Vec<u32>, earlier: &[u32]) -> Vec<u32> {
    pids.retain(|pid| !earlier.contains(pid));
    if !pids.is_empty() && !earlier.is_empty() {
        let (parents, members) = (parents(), pids.clone());
        let parent = |pid: &u32| parents.get(pid).filter(|_| members.contains(pid)).copied();
        // Ids are reused, so a line of parents can be a loop.
        let line = |pid| std::iter::successors(Some(pid), parent).take(members.len() + 1);
        pids.retain(|&pid| !line(pid).any(|it| earlier.contains(&it)));
    }
    pids
}

/// The parent of every process.
fn parents() -> HashMap<u32, u32> {
    let mut parents = HashMap::new();
    let mut entry = PROCESSENTRY32W { dwSize: size::<PROCESSENTRY32W>(), ..Default::default() };
    // SAFETY: the handle is new and outlives its use, and `entry` states its own size.
    unsafe {
        let Ok(all) = own(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0)) else { return parents };
        let mut found = Process32FirstW(all.as_raw_handle(), &mut entry);
        while found != 0 {
            parents.insert(entry.th32ProcessID, entry.th32ParentProcessID);
            found = Process32NextW(all.as_raw_handle(), &mut entry);
        }
    }
    parents
}
