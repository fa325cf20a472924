//! What a sleeping thread waits for, from the system call that it is in.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::time::Duration;

use super::process::read;

/// No program asks about more descriptors than this while it waits for a person.
const MAX_DESCRIPTORS: u64 = 1024;

#[derive(Debug, PartialEq)]
pub(super) enum Activity {
    Running,
    Reads(u64),
    /// Waits until one of these descriptors can be read.
    Polls {
        fds: Vec<u64>,
        timeout: Option<Duration>,
    },
    Sleeps,
    /// Waits on a lock or a condition, until a deadline.
    TimedLock,
    Other,
}

/// Fails where the kernel will not say, as for a setuid program.
pub(super) fn activity(pid: u32, thread: u32) -> io::Result<Activity> {
    let line = read(format!("/proc/{pid}/task/{thread}/syscall"))?;
    let mut words = line.split_ascii_whitespace();
    let Some(Ok(number)) = words.next().map(str::parse::<libc::c_long>) else {
        return Ok(Activity::Running);
    };
    let argument = |word: &str| u64::from_str_radix(word.trim_start_matches("0x"), 16).ok();
    let arguments: Vec<u64> = words.filter_map(argument).collect();
    let &[first, second, third, fourth, fifth, ..] = arguments.as_slice() else {
        return Ok(Activity::Other);
    };
    let memory = Memory(pid);
    let (fds, timeout) = match number {
        libc::SYS_read | libc::SYS_readv | libc::SYS_splice => return Ok(Activity::Reads(first)),
        // A sleep that was stopped and continued goes on as a restarted call.
        libc::SYS_nanosleep | libc::SYS_clock_nanosleep | libc::SYS_restart_syscall => {
            return Ok(Activity::Sleeps);
        }
        libc::SYS_futex if fourth != 0 => return Ok(Activity::TimedLock),
        libc::SYS_pselect6 => (memory.fd_set(second, first)?, memory.timeout(fifth)?),
        libc::SYS_ppoll => (memory.poll_fds(first, second)?, memory.timeout(third)?),
        libc::SYS_epoll_pwait => (epoll_fds(pid, first)?, milliseconds(fourth)),
        libc::SYS_epoll_pwait2 => (epoll_fds(pid, first)?, memory.timeout(fourth)?),
        // Newer architectures have only the calls above.
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => (memory.fd_set(second, first)?, memory.timeout(fifth)?),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => (memory.poll_fds(first, second)?, milliseconds(third)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => (epoll_fds(pid, first)?, milliseconds(fourth)),
        _ => return Ok(Activity::Other),
    };
    Ok(Activity::Polls { fds, timeout })
}

/// The memory of a process, where a call's larger arguments are.
struct Memory(u32);

impl Memory {
    fn read(&self, address: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; if address == 0 { 0 } else { length as usize }];
        if !bytes.is_empty() {
            File::open(format!("/proc/{}/mem", self.0))?.read_exact_at(&mut bytes, address)?;
        }
        Ok(bytes)
    }

    /// The whole seconds of a `timespec` or `timeval`, which both start with them.
    fn timeout(&self, address: u64) -> io::Result<Option<Duration>> {
        let bytes = self.read(address, 8)?;
        Ok(bytes.first_chunk().map(|seconds| Duration::from_secs(u64::from_ne_bytes(*seconds))))
    }

    fn fd_set(&self, address: u64, count: u64) -> io::Result<Vec<u64>> {
        let count = count.min(MAX_DESCRIPTORS);
        let bytes = self.read(address, count.div_ceil(64) * 8)?;
        let words = bytes.as_chunks().0;
        let is_set = |fd: &u64| {
            words
                .get(*fd as usize / 64)
                .is_some_and(|word| u64::from_ne_bytes(*word) >> (fd % 64) & 1 == 1)
        };
        Ok((0..count).filter(is_set).collect())
    }

    fn poll_fds(&self, address: u64, count: u64) -> io::Result<Vec<u64>> {
        let bytes = self.read(address, count.min(MAX_DESCRIPTORS) * 8)?;
        let readable = |&[a, b, c, d, e, f, ..]: &[u8; 8]| {
            let fd = u64::try_from(i32::from_ne_bytes([a, b, c, d])).ok();
            fd.filter(|_| i16::from_ne_bytes([e, f]) & libc::POLLIN != 0)
        };
        Ok(bytes.as_chunks().0.iter().filter_map(readable).collect())
    }
}

fn epoll_fds(pid: u32, epoll: u64) -> io::Result<Vec<u64>> {
    let readable = |line: &str| {
        let mut words = line.strip_prefix("tfd:")?.split_ascii_whitespace();
        let (fd, events) = (words.next()?.parse().ok()?, words.nth(1)?);
        (u32::from_str_radix(events, 16).ok()? & libc::EPOLLIN as u32 != 0).then_some(fd)
    };
    let info = read(format!("/proc/{pid}/fdinfo/{epoll}"))?;
    Ok(info.lines().filter_map(readable).take(MAX_DESCRIPTORS as usize).collect())
}

/// A negative timeout means none.
fn milliseconds(argument: u64) -> Option<Duration> {
    u64::try_from(argument as i32).ok().map(Duration::from_millis)
}
