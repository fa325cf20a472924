//! Safe calls of libproc and sysctl. A process that has gone, or is hidden, gives nothing.
//!
//! The `libproc` crate lacks the short record, vnodes and arguments, and its build needs libclang.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use libc::{proc_bsdshortinfo, proc_fdinfo, proc_taskinfo};

/// From `<sys/proc_info.h>`.
const PROC_PPID_ONLY: u32 = 6;

/// Unlike the longer record, this one is given for other users' processes too, such as `sudo`.
pub fn identity(pid: u32) -> Option<proc_bsdshortinfo> {
    // SAFETY: the flavour fills in this type, which holds only numbers.
    let identity: proc_bsdshortinfo = unsafe { record(pid, libc::PROC_PIDT_SHORTBSDINFO) }?;
    (identity.pbsi_status != libc::SZOMB).then_some(identity)
}

pub fn task(pid: u32) -> Option<proc_taskinfo> {
    // SAFETY: the flavour fills in this type, which holds only numbers.
    unsafe { record(pid, libc::PROC_PIDTASKINFO) }
}

pub fn children(parent: u32) -> Vec<u32> {
    // SAFETY: the call writes at most `size` bytes of ids, and returns how many bytes.
    unsafe { list(|to, size| libc::proc_listpids(PROC_PPID_ONLY, parent, to, size)) }
}

pub fn descriptors(pid: u32) -> Vec<proc_fdinfo> {
    let pid = pid.cast_signed();
    // SAFETY: the call writes at most `size` bytes of such entries, and returns how many bytes.
    unsafe { list(|to, size| libc::proc_pidinfo(pid, libc::PROC_PIDLISTFDS, 0, to, size)) }
}

/// The record of one descriptor, as bytes: the `libc` crate lacks these types.
pub fn descriptor_record(pid: u32, fd: i32, flavour: c_int) -> Vec<u8> {
    const ROOM: c_int = 2048;
    let mut bytes = vec![0_u8; ROOM as usize];
    let to = bytes.as_mut_ptr().cast();
    // SAFETY: the call writes at most `ROOM` bytes.
    let written = unsafe { libc::proc_pidfdinfo(pid.cast_signed(), fd, flavour, to, ROOM) };
    bytes.truncate(written.try_into().unwrap_or(0));
    bytes
}

/// The `N` bytes of a record that start at `offset`.
pub fn field<const N: usize>(record: &[u8], offset: usize) -> Option<[u8; N]> {
    record.get(offset..)?.first_chunk().copied()
}

/// What a process was started with.
#[derive(PartialEq, Eq)]
pub struct Launch {
    pub arguments: Vec<String>,
    /// Each as `NAME=value`, followed by some strings of the kernel's own.
    /// Those of Apple's protected programs, such as `/bin/bash`, are hidden.
    pub variables: Vec<String>,
}

pub fn launch(pid: u32) -> Option<Launch> {
    let mut name = [libc::CTL_KERN, libc::KERN_PROCARGS2, pid.cast_signed()];
    let mut ask = |to: *mut c_void, mut size: usize| {
        // SAFETY: `name` has three parts, and `to` is null or has room for `size` bytes.
        let failed = unsafe { libc::sysctl(name.as_mut_ptr(), 3, to, &mut size, null_mut(), 0) };
        (failed == 0).then_some(size)
    };
    // A buffer that is only just large enough gets the wrong end of the strings.
    let mut bytes = vec![0_u8; ask(null_mut(), 0)? + 4096];
    let size = ask(bytes.as_mut_ptr().cast(), bytes.len())?;
    // The count of arguments, the program's path, padding, the arguments, the variables.
    let (count, strings) = bytes.get(..size)?.split_first_chunk()?;
    let strings = strings.split(|&byte| byte == 0).skip(1).skip_while(|it| it.is_empty());
    let mut strings = strings.map(|it| String::from_utf8_lossy(it).into_owned());
    let arguments = strings.by_ref().take(u32::from_ne_bytes(*count) as usize).collect();
    Some(Launch { arguments, variables: strings.collect() })
}

/// # Safety
/// `flavour` must fill in a `T`.
unsafe fn record<T>(pid: u32, flavour: c_int) -> Option<T> {
    let mut record = MaybeUninit::<T>::zeroed();
    let size = c_int::try_from(size_of::<T>()).ok()?;
    // SAFETY: the call writes at most `size` bytes, and the record is used only if it wrote all.
    unsafe {
        let to = record.as_mut_ptr().cast();
        (libc::proc_pidinfo(pid.cast_signed(), flavour, 0, to, size) == size)
            .then(|| record.assume_init())
    }
}

/// # Safety
/// `fill` must write whole `T`s, no more bytes than it is told, and return how many bytes it wrote.
unsafe fn list<T>(fill: impl Fn(*mut c_void, c_int) -> c_int) -> Vec<T> {
    let mut room = 64;
    loop {
        let mut entries = Vec::<T>::with_capacity(room);
        let Ok(size) = c_int::try_from(room * size_of::<T>()) else { return entries };
        let written = usize::try_from(fill(entries.as_mut_ptr().cast(), size)).unwrap_or(0);
        let count = written / size_of::<T>();
        if count < room {
            // SAFETY: that many entries have been written.
            unsafe { entries.set_len(count) };
            return entries;
        }
        room *= 8;
    }
}
