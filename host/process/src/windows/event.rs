//! A flag that one thread raises, and another waits for and lowers.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::null;
use std::time::Duration;

use termhost_os::win32::own;
use windows_sys::Win32::System::Threading::{
    CreateEventW, INFINITE, SetEvent, WaitForMultipleObjects,
};

/// Starts lowered.
pub struct Event(OwnedHandle);

impl Event {
    /// Fails only when handles have run out.
    pub fn new() -> io::Result<Self> {
        // SAFETY: the pointers may be null, and the handle is new.
        unsafe { own(CreateEventW(null(), 0, 0, null())) }.map(Self)
    }

    /// Raises the flag.
    pub fn wake(&self) {
        // SAFETY: the handle is open.
        unsafe { SetEvent(self.0.as_raw_handle()) };
    }

    /// Waits for [`Event::wake`].
    pub fn sleep(&self, timeout: Option<Duration>) {
        Self::sleep_on([self], timeout);
    }

    /// Waits for any of `events`.
    pub fn sleep_on<const N: usize>(events: [&Self; N], timeout: Option<Duration>) {
        // Rounded down, the last millisecond would be spent spinning.
        let milliseconds = timeout.and_then(|it| it.as_micros().div_ceil(1000).try_into().ok());
        let handles = events.map(|event| event.0.as_raw_handle());
        // SAFETY: there are `N` handles, and they are open.
        unsafe {
            WaitForMultipleObjects(N as u32, handles.as_ptr(), 0, milliseconds.unwrap_or(INFINITE))
        };
    }
}
