//! The Job object that holds a terminal's processes, however they were started.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};

use termhost_os::win32::{check, own, size};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, IsProcessInJob, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    PROCESS_QUERY_INFORMATION, PROCESS_SET_QUOTA, PROCESS_TERMINATE, TerminateProcess,
};

use super::process;

/// What a Unix shell reports after SIGKILL.
const KILLED: u32 = 137;
/// More members than these are ended with the rest, but not listed.
const MAX_LISTED: usize = 4096;

/// Closing it ends every member. Only the host has a handle, so its death does that too.
pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its entries.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    pids: [usize; MAX_LISTED],
}

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: the pointers may be null, and the handle is new.
        let job = unsafe { own(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: `limits` has the type and the size that this class takes.
        check(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size::<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>(),
            )
        })?;
        Ok(Self(job))
    }

    /// Takes in a process, and all that it starts from now on.
    pub fn add(&self, pid: u32) -> io::Result<()> {
        let process = process::open(pid, PROCESS_SET_QUOTA | PROCESS_TERMINATE)?;
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle()) })
    }

    pub fn members(&self) -> Vec<u32> {
        let mut members = Members { assigned: 0, listed: 0, pids: [0; MAX_LISTED] };
        // SAFETY: `members` has the layout that this class takes. One that is too short is filled.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectBasicProcessIdList,
                (&raw mut members).cast(),
                size::<Members>(),
                null_mut(),
            )
        };
        members.pids.iter().take(members.listed as usize).map(|&pid| pid as u32).collect()
    }

    /// Ends one member. The id of one that has ended may have gone to a stranger, who is spared.
    pub fn kill(&self, pid: u32) -> io::Result<()> {
        let process = process::open(pid, PROCESS_TERMINATE | PROCESS_QUERY_INFORMATION)?;
        let (process, mut is_member) = (process.as_raw_handle(), 0);
        // SAFETY: both handles are open.
        check(unsafe { IsProcessInJob(process, self.0.as_raw_handle(), &mut is_member) })?;
        if is_member == 0 {
            return Err(io::ErrorKind::NotFound.into());
        }
        // SAFETY: the handle is open.
        check(unsafe { TerminateProcess(process, KILLED) })
    }

    /// Starts to end every member.
    pub fn kill_all(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), KILLED) };
    }
}
